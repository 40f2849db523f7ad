"""The games, as rows of data. Nothing else asks which game it has, only what its rules allow."""

from game.engine.errors import FormatError
from game.engine.grid import ANYWHERE, BESIDE, LEFTMOST, LINES
from game.engine.scoring import AMERICAN, ENGLISH, PAT_HANDS, WINNING_RANK, Scoring

PILE_SIZE = 5


class Rules:
    def __init__(
        self,
        mode: str,
        *,
        scoring: Scoring = AMERICAN,
        lines: int = 10,
        placement: int = ANYWHERE,
        rounds: int = 1,
        win: int = 0,
        on_deck: bool = False,
        piles: int = 0,
        reserve: bool = False,
        swaps: bool = False,
        dated: bool = False,
        ranked: bool = False,
        coach: str = "",
        hints: bool = False,
        featured: bool = False,
    ) -> None:
        self.mode = mode  # rows that differ only in their scoring share a mode, and so an address and a save
        self.name = f"{mode}-{scoring.name}" if scoring is ENGLISH else mode
        self.scoring = scoring
        self.lines = LINES[:lines]
        self.placement = placement
        self.rounds = rounds
        # A round's, and by default the same points a line however many lines there are.
        self.win = win or scoring.ladder[WINNING_RANK] * lines // 10
        self.on_deck = on_deck  # the next card is shown
        self.piles = piles  # that a card may go on instead of the grid
        self.reserve = reserve  # a pile's top card may be placed; otherwise a pile is waste
        self.swaps = swaps  # the cards start on the grid
        self.cards = 25 + PILE_SIZE * piles
        self.dated = dated  # the day's number is the seed, and there is one attempt
        self.ranked = ranked
        self.coach = coach  # the name of its weights, if it has a coach
        self.hints = hints
        self.featured = featured  # it is one of the main games

    def lines_through(self, cell: int) -> list[int]:
        row, column = divmod(cell, 5)
        diagonals = [10] * (row == column) + [11] * (row + column == 4) if len(self.lines) > 10 else []
        return [row, 5 + column] + diagonals if len(self.lines) > 5 else [row]


FREE = Rules("free", on_deck=True, ranked=True, coach="free", hints=True, featured=True)
FREE_ENGLISH = Rules("free", scoring=ENGLISH, on_deck=True, ranked=True, coach="free-english", hints=True)
DAILY = Rules("daily", dated=True, ranked=True, coach="daily", featured=True)
CLASSIC = Rules("classic", lines=12, rounds=10, coach="classic", featured=True)
PRO = Rules("pro", lines=12, placement=LEFTMOST, rounds=10, coach="pro", featured=True)
ULTRA = Rules("ultra", lines=12, placement=BESIDE, rounds=10, coach="ultra", featured=True)
STANDARD = Rules("standard", ranked=True, coach="daily")
WASTE = Rules("waste", piles=1, win=100, coach="waste", hints=True)
RESERVE = Rules("reserve", piles=1, reserve=True, win=100)
RESERVE_2 = Rules("reserve-2", piles=2, reserve=True, win=100)
SHUFFLE = Rules("shuffle", swaps=True, win=200)
MAVERICK = Rules("maverick", scoring=PAT_HANDS, lines=5, swaps=True, win=5)
SINGLE_ROUNDS = [
    Rules("classic-round", lines=12, coach="classic"),
    Rules("classic-round", scoring=ENGLISH, lines=12, win=75),
    Rules("pro-round", lines=12, placement=LEFTMOST, coach="pro"),
    Rules("ultra-round", lines=12, placement=BESIDE, coach="ultra"),
]

# Replay codes hold positions in this list, so new rules go at the end.
ALL_RULES = [FREE, FREE_ENGLISH, DAILY, CLASSIC, PRO, ULTRA, STANDARD, WASTE, RESERVE, RESERVE_2, SHUFFLE, MAVERICK]
ALL_RULES += SINGLE_ROUNDS
MATCH_RULES = tuple([rules for rules in ALL_RULES if rules.rounds > 1])
MODES = tuple([rules.mode for rules in ALL_RULES if rules.name == rules.mode])
RULES_BY_NAME = {rules.name: rules for rules in ALL_RULES}


def scorings_of(mode: str) -> dict[str, Rules]:
    return {rules.scoring.name: rules for rules in ALL_RULES if rules.mode == mode}


def rules_for(mode: str, scoring: str = "") -> Rules:
    rows = scorings_of(mode)
    if not rows:
        raise FormatError("mode", mode[:20])
    if scoring and scoring not in rows:
        raise FormatError("scoring", mode, scoring[:20])
    return rows[scoring] if scoring else RULES_BY_NAME[mode]
