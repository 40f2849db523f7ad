"""A play is a game as one player played it. Saves, history and backups all hold it as the same line."""

from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, game_moves, parse_game_id, parse_game_moves, replay
from game.engine.marks import ABANDONED, ALL_MARKS, CHALLENGE, CLEARED, HINTED
from game.engine.moves import ROUND_END
from game.records.store.checks import VERSION, checked_line, line_text, whole_number

CHALLENGES = "challenge"
_TIME_AT, _ID_AT = 2, 13


def id_in(line: str) -> str:
    """The game that a play's line names, without the cost of checking the line."""
    return line[_ID_AT : line.find(" ", _ID_AT)]


def time_in(line: str) -> str:
    """Ten digits, so that times can be compared as text."""
    return line[_TIME_AT : _ID_AT - 1]


class Play:
    """Never changes. `lost` has the tenths of a point lost to choices in each round that the coach has reviewed."""

    def __init__(self, game: Game, marks: int = 0, time: int = 0, lost: dict[int, int] | None = None) -> None:
        self.game = game
        self.marks = marks
        self.time = time
        self.lost = lost or {}
        self.id = game.id
        self.over = game.finished or bool(marks & ABANDONED)
        self.in_progress = game.begun and not self.over
        self.book = CHALLENGES if marks & CHALLENGE else game.rules.name  # the history that it counts in

    def moved(self, game: Game, time: int) -> "Play":
        return Play(game, self.marks, time, self.lost)

    def with_marks(self, marks: int) -> "Play":
        return Play(self.game, marks, self.time, self.lost)

    def reviewed(self, index: int, tenths: int) -> "Play":
        lost = dict(self.lost)
        lost[index] = tenths
        return Play(self.game, self.marks, self.time, lost)

    def line(self) -> str:
        game = self.game
        lost = ",".join([str(self.lost[n]) if n in self.lost else "-" for n in range(len(game.rounds))])
        return checked_line(f"{self.time:010d} {self.id} {self.marks} {game.total} {game_moves(game)} {lost}")


class Entry:
    """A play's line, read but not yet replayed: enough for a list."""

    def __init__(self, line: str) -> None:
        fields = line_text(line).split(" ")
        if len(fields) != 6 or len(fields[0]) != 10:
            raise FormatError("play")
        time, self.id, marks, total, self.moves, self._lost = fields
        self.line = line
        self.rules, self.seed, self.length = parse_game_id(self.id)
        self.time = whole_number(time)
        self.marks = whole_number(marks)
        self.total = whole_number(total)
        self.may_be_best = not self.marks & (HINTED | CHALLENGE | ABANDONED)

    def lost(self) -> dict[int, int]:
        return {index: whole_number(text) for index, text in enumerate(self._lost.split(",")) if text != "-"}

    def finished_rounds(self) -> int:
        """At least."""
        return self.moves.count(ROUND_END) - bool(self.marks & ABANDONED)

    def cleared_line(self) -> str:
        """Its line, with the mark that keeps it from being the personal best."""
        if not self.may_be_best:
            return self.line
        marks = self.marks | CLEARED
        return checked_line(f"{self.time:010d} {self.id} {marks} {self.total} {self.moves} {self._lost}")

    def replay(self) -> Play:
        try:
            game = replay(self.rules, self.seed, self.length, parse_game_moves(self.moves))
        except IllegalMoveError as error:
            raise FormatError("illegal", error) from None
        if game.total != self.total:
            raise FormatError("score", game.total, self.total)
        lifted = game.length != game.rules.rounds
        if (
            self.marks & ~ALL_MARKS
            or self._lost.count(",") + 1 != len(game.rounds)
            or (lifted and not self.marks & CHALLENGE)
            or (game.finished and self.marks & ABANDONED)
        ):
            raise FormatError("play")
        return Play(game, self.marks, self.time, self.lost())


def parse_play(line: str) -> Play:
    return Entry(line).replay()


def entry_of(line: str) -> Entry | None:
    try:
        return Entry(line)
    except ValueError:
        return None


def upgraded(line: str, cleared: str) -> str:
    """A line of history in today's format. Format 1 kept the time of a clearing in place of a mark on each game."""
    if not line.startswith("1 "):
        return line
    if cleared and time_in(line) <= cleared and (entry := entry_of(line)):
        line = entry.cleared_line()
    return f"{VERSION}{line[1:]}"
