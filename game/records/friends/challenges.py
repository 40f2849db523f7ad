"""What sending and opening a challenge link do to the records."""

from game.engine.codes import Player
from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.marks import CHALLENGE
from game.records.friends.results import MAX_FRIENDS, Friends, result_of
from game.records.history.pages import find_play
from game.records.play import Play
from game.records.store.saves import Saves


def accept(saves: Saves, dealt: Game, players: list[Player], now: int) -> bool:
    """Note the results that a link brings, and get its deal ready. True if the player has finished it already."""
    friends = Friends(saves.store, dealt.id)
    results = [result_of(each.game, each.marks, now, each.name) for each in players if each.game.finished]
    if results:
        if not max([friends.include(result) for result in results]):
            raise FormatError("table-full", MAX_FRIENDS)
        friends.keep()
    if standings(saves, dealt.id).mine():
        return True
    # A daily's link leads to that daily itself, so it is still the one attempt.
    if not dealt.rules.dated and not find_play(saves, dealt.id):
        saves.save(Play(dealt, CHALLENGE, now))
    return False


def note_sent(saves: Saves, game: Game, marks: int, now: int) -> None:
    """So that a reply is known for one, even when this was a single round of a match."""
    friends = Friends(saves.store, game.id)
    friends.include(result_of(game, marks, now, mine=True))
    friends.keep()


def standings(saves: Saves, game_id: str) -> Friends:
    """A deal's friends, with the player among them once the player has finished it."""
    friends, play = Friends(saves.store, game_id), find_play(saves, game_id)
    if play and play.game.finished:
        friends.include(result_of(play.game, play.marks, play.time, mine=True))
    return friends
