"""The deal that teaches the plan: a flush down the first column, and four kings along the first row."""

from game.engine.cards import parse_card
from game.engine.game import Game
from game.engine.round import Round
from game.engine.rules import STANDARD

_DEAL = "Kh 7h Ks 2h Kd 9h 7s Kc Jh 9d 2s 7c 9c 4s 2d 7d 5d Js 9s Jc 2c 3c Qd 6h 8s"
# Where its first cards go. The player is free from there.
GUIDED_CELLS = (0, 5, 1, 10, 2, 15, 6, 3, 20)


def guide_game() -> Game:
    return Game(STANDARD, "0" * 16, 1, (Round(STANDARD, tuple(map(parse_card, _DEAL.split()))),))
