"""A play is a game as one player played it. Saves, history and backups all hold it as the same line."""

from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, replay
from game.engine.marks import ABANDONED, ALL_MARKS, CHALLENGE, HINTED
from game.engine.rules import ALL_RULES, RULES_BY_NAME, Rules
from game.records.seal import OPENING, seal, unseal, whole_number

CHALLENGES = "challenge"
BOOKS = tuple([rules.name for rules in ALL_RULES] + [CHALLENGES])
# Dictionaries, so that `map` can do the looping, which MicroPython does many times faster than a comprehension.
_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxy"))
_CELLS = {ord(letter): cell for cell, letter in _LETTERS.items()}
_DEAL_AT = len(OPENING + "0123456789 ")


def deal_name(game: Game) -> str:
    """The same for everyone who is dealt this game, however they play it."""
    return f"{game.rules.name}/{game.seed}/{game.length}"


def moves_text(game: Game) -> str:
    """Cells are the letters a to y, and each round ends with a full stop."""
    return ".".join(["".join(map(_LETTERS.__getitem__, each.cells)) for each in game.rounds]) + "."


def deal_in(line: str) -> str:
    """The deal that a play's line names, without the cost of checking the line."""
    return line[_DEAL_AT : line.find(" ", _DEAL_AT)]


def book_of(rules: Rules, marks: int) -> str:
    """Which book of history a game is kept and counted in."""
    return CHALLENGES if marks & CHALLENGE else rules.name


class Play:
    """Never changes. `lost` has the tenths of a point lost to choices in each round that the coach has reviewed."""

    def __init__(self, game: Game, marks: int = 0, time: int = 0, lost: dict[int, int] | None = None) -> None:
        self.game = game
        self.marks = marks
        self.time = time
        self.lost = lost or {}
        self.deal = deal_name(game)
        self.over = game.finished or bool(marks & ABANDONED)
        self.in_progress = game.begun and not self.over
        self.may_hint = game.rules.hints and not self.over and not marks & CHALLENGE

    def moved(self, game: Game, time: int) -> "Play":
        return Play(game, self.marks, time, self.lost)

    def marked(self, mark: int) -> "Play":
        return Play(self.game, self.marks | mark, self.time, self.lost)

    def reviewed(self, index: int, tenths: int) -> "Play":
        lost = dict(self.lost)
        lost[index] = tenths
        return Play(self.game, self.marks, self.time, lost)

    def line(self) -> str:
        lost = ",".join([str(self.lost.get(index, "-")) for index in range(len(self.game.rounds))])
        return seal(f"{self.time:010d} {self.deal} {self.marks} {self.game.total} {moves_text(self.game)} {lost}")


class Entry:
    """A play's line, read but not yet replayed: enough for a list."""

    def __init__(self, line: str) -> None:
        fields = unseal(line).split(" ")
        if len(fields) != 6 or len(fields[0]) != 10:
            raise FormatError("It is not a game.")
        time, self.deal, marks, total, self.moves, self._lost = fields
        parts = self.deal.split("/")
        if len(parts) != 3 or parts[0] not in RULES_BY_NAME:
            raise FormatError("It names no mode of this game.")
        self.line = line
        self.rules = RULES_BY_NAME[parts[0]]
        self.seed = parts[1]
        self.length = whole_number(parts[2])
        self.time = whole_number(time)
        self.marks = whole_number(marks)
        self.total = whole_number(total)
        self.may_be_best = not self.marks & (HINTED | CHALLENGE | ABANDONED)

    def won(self) -> bool:
        return not self.marks & ABANDONED and self.total >= self.rules.win * self.length

    def lost(self) -> dict[int, int]:
        return {index: whole_number(text) for index, text in enumerate(self._lost.split(",")) if text != "-"}

    def replay(self) -> Play:
        try:
            placements = [tuple(map(_CELLS.__getitem__, text.encode())) for text in self.moves.split(".")[:-1]]
            game = replay(self.rules, self.seed, self.length, placements)
        except KeyError:
            raise FormatError("It names a cell that does not exist.") from None
        except IllegalMoveError as error:
            raise FormatError(f"It breaks the rules. {error}") from None
        play = Play(game, self.marks, self.time, self.lost())
        if game.total != self.total:
            raise FormatError(f"Its cards score {game.total}, not {self.total}.")
        lifted = game.length != game.rules.rounds
        if (
            play.deal != self.deal
            or self.marks & ~ALL_MARKS
            or not self.moves.endswith(".")
            or self._lost.count(",") + 1 != len(placements)
            or (lifted and not self.marks & CHALLENGE)
            or (game.finished and self.marks & ABANDONED)
        ):
            raise FormatError("It is not a game that could have been played.")
        return play


def parse_play(line: str) -> Play:
    return Entry(line).replay()
