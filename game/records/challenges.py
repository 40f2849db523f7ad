"""What opening a challenge link does to the records."""

from game.engine.game import Game, new_game
from game.engine.marks import CHALLENGE
from game.engine.rules import DAILY
from game.records.friends import Friends, add_result, result_of
from game.records.play import Play, deal_name
from game.records.saves import Saves
from game.records.table import place_of


def accept(saves: Saves, game: Game, marks: int, name: str, now: int) -> str:
    """Note a friend's result. Gives the place to play its deal, or "" if the player has finished it already."""
    add_result(saves.shelf, game, marks, now, name)
    deal = deal_name(game)
    if standings(saves, deal).mine():
        return ""
    slot = _slot_of(saves, deal)
    # A daily's link leads to that daily itself, so it is still the one attempt.
    if game.rules is not DAILY and not saves.load(slot):
        saves.store(slot, Play(new_game(game.rules, game.seed, game.length), CHALLENGE, now))
    return place_of(slot)


def standings(saves: Saves, deal: str) -> Friends:
    """A deal's friends, with the player among them once the player has finished it."""
    friends = Friends(saves.shelf, deal)
    play = saves.load(_slot_of(saves, deal))
    if play and play.game.finished:
        friends.include(result_of(play.game, play.marks, play.time, mine=True))
    return friends


def _slot_of(saves: Saves, deal: str) -> str:
    mode = deal.split("/")[0].split("-")[0]
    own = saves.saved(mode)
    return mode if own and own.deal == deal else deal
