"""Saved games. Each mode has one game of its own, which its address opens; any other is saved under its id."""

from game.engine.scoring import ENGLISH
from game.records.play import Play, parse_play
from game.records.store.store import SPARE, Store

SAVE = "save:"
LAST_ABANDONED = "abandoned:"  # by mode: the id of the game that can be taken back, and the seed that followed it

_ENGLISH = "-" + ENGLISH.name  # all by which a game's rules can differ from its mode


class Saves:
    """Reads storage every time, since another tab may have moved on. A slot is a mode or a game's id."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._known: dict[str, tuple[str, Play]] = {}  # by slot: the line last read or written, and its play

    def at(self, slot: str) -> Play | None:
        return self._read(slot)[1]

    def find(self, game_id: str) -> Play | None:
        own = self.at(game_id.split("/")[0].replace(_ENGLISH, ""))
        return own if own and own.id == game_id else self.at(game_id)

    def save(self, play: Play) -> None:
        """Where its game is saved already."""
        slot = play.game.rules.mode
        key, own = self._read(slot)
        if own and own.id == play.id:
            self._write(key, slot, play)
        else:
            self.put(play.id, play)

    def make_own(self, play: Play) -> None:
        """The game that this replaces stays saved, under its id."""
        mode = play.game.rules.mode
        old = self.at(mode)
        if old and old.game.begun and old.id != play.id:
            self.put(old.id, old)
        self.put(mode, play)
        self.remove(play.id)

    def put(self, slot: str, play: Play) -> None:
        self._write(self._read(slot)[0], slot, play)

    def remove(self, slot: str) -> None:
        key, play = self._read(slot)
        if play:
            self.store.remove(key)
            del self._known[slot]

    def slots(self) -> list[str]:
        return list({key[len(SAVE) :].rstrip(SPARE) for key in self.store.names(SAVE)})

    def key(self, slot: str) -> str:
        return self._read(slot)[0]

    def _write(self, key: str, slot: str, play: Play) -> None:
        line = play.line()
        self._known[slot] = (line, play)
        self.store.put(key, line)

    def _read(self, slot: str) -> tuple[str, Play | None]:
        def parse(line: str) -> Play:
            # Nearly always the line that this tab last wrote, which needs no second replay.
            if slot not in self._known or self._known[slot][0] != line:
                self._known[slot] = (line, parse_play(line))
            return self._known[slot][1]

        return self.store.read(SAVE + slot, parse)
