"""How a game passes from its save into history, and back.

Two tabs can write one page of history at once, and storage can refuse it. So a game that is over keeps its save until
a later look finds it in history, and counting it again is always safe.
"""

from game.engine.errors import FormatError
from game.engine.game import game_moves
from game.engine.marks import ABANDONED, HINTED
from game.records.attempts import choose, continues
from game.records.friends.results import FRIENDS, take_in_results
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import ASIDE, History, find_play, past_play
from game.records.play import Play, parse_play
from game.records.store.items import LIST, Items, items_in
from game.records.store.saves import SAVE, Saves
from game.records.store.store import SPARE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def count(saves: Saves, play: Play) -> bool:
    """Make history agree with a saved game. True if it did already."""
    store = saves.store
    known = past_play(store, play.id)
    counted = play
    if known:
        # An abandoned game gives way to its save, which has been taken back; a finished one does not.
        counted, other = choose(known, play) if known.game.finished or play.over else choose(play, known)
        _set_aside(store, other)
        if counted is not play and not (counted is known and play.over and continues(play, known)):
            saves.save(counted)
        if counted is known:
            return True
        ModeRecords(store, known.book).remove(known)
    if counted.over:
        ModeRecords(store, counted.book).add(counted)
    return not known and not counted.over


def tidy(saves: Saves, counted: set[str]) -> "Iterator[None]":
    """Count every saved game. `counted` holds the slots that the last pass found in history, whose saves can now go;
    it is left holding those that need another pass."""
    store = saves.store
    store.retry()
    for key, text in store.take_displaced():
        if key.startswith(SAVE):
            _take_in(saves, parse_play(text))
        elif key.startswith(FRIENDS):
            take_in_results(store, key, text)
        elif key.startswith(LIST):
            Items(store, key[len(LIST) :]).take_in(items_in(store, text))
    earlier = set(counted)
    counted.clear()
    for slot in saves.slots():
        yield None
        play = saves.at(slot)
        if not play or not play.game.begun:
            continue
        if slot == play.id and saves.find(slot) is not play:
            saves.remove(slot)  # its mode's own slot holds this deal too
            _take_in(saves, play)
            play = saves.find(slot) or play
        agreed = count(saves, play)
        if slot == play.id and play.over and not store.unsaved:
            if agreed and slot in earlier:
                saves.remove(slot)
            else:
                counted.add(slot)


def take_in_strays(saves: Saves) -> None:
    """A tab of an older release cannot read today's saves, and plays on under a spare key."""
    for key in saves.store.names(SAVE):
        if key.endswith(SPARE) and len(key) > len(saves.key(key[len(SAVE) :].rstrip(SPARE))):
            try:
                play = parse_play(saves.store.get(key) or "")
            except FormatError:
                continue
            _take_in(saves, play)
            saves.store.remove(key)


def abandon(saves: Saves, play: Play) -> None:
    """Count a game that is about to be replaced: as abandoned, if it was not finished."""
    if not play.over:
        play = play.with_marks(play.marks | ABANDONED)
        saves.save(play)
    count(saves, play)


def take_back(saves: Saves, game_id: str) -> None:
    play = find_play(saves, game_id)
    if not play:
        raise FormatError("not-here")
    play = play.with_marks(play.marks & ~ABANDONED)
    saves.make_own(play)
    count(saves, play)


def note_cards_seen(saves: Saves, play: Play) -> None:
    """An abandoned game can be taken back, and by then its cards are known."""
    marked = play.with_marks(play.marks | HINTED)
    if saves.find(play.id):
        saves.save(marked)
    if past := past_play(saves.store, play.id):
        ModeRecords(saves.store, past.book).amend(past.with_marks(past.marks | HINTED))


def note_review(saves: Saves, play: Play, index: int, tenths: int) -> None:
    """Keep the points lost in a round, wherever its game now lies."""
    moves = play.game.rounds[index].moves

    def holds_round(other: Play) -> bool:
        return [each.moves for each in other.game.rounds[index:][:1]] == [moves]

    if (saved := saves.find(play.id)) and holds_round(saved):
        saves.save(saved.reviewed(index, tenths))
    if (past := past_play(saves.store, play.id)) and holds_round(past):
        ModeRecords(saves.store, past.book).amend(past.reviewed(index, tenths))


def _take_in(saves: Saves, play: Play) -> None:
    if play.game.begun:
        saved = saves.find(play.id)
        counted, other = choose(saved, play) if saved else (play, None)
        _set_aside(saves.store, other)
        saves.save(counted)


def _set_aside(store: Store, play: Play | None) -> None:
    if play:
        aside, moves = History(store, ASIDE), game_moves(play.game)
        if moves not in [entry.moves for entry in aside.containing(f" {play.id} ")]:
            aside.append(play.line())
