"""The coach's reasons as a drill holds them: in digits, less what the drill itself says, and under a disguise."""

from game.engine.digits import DIGITS, digits_of, parse_digits
from game.engine.errors import FormatError
from game.engine.hands import HANDS
from game.engine.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.engine.disguises import Disguise

    Data = dict[str, Any]

# Lines hold positions in these, so new names go at the end.
_CAUSES = ("spread", "missed", "spoilt", "third-rank", "started", "rival", "cells", "indirect")
_USES = ("makes", "suit", "run", "second-rank", "starts")
_FIGURES = {"makes": "hand", "suit": "count", "run": "count"}
_NONE = len(DIGITS) - 1
MOST_TENTHS = len(DIGITS) ** 2 - 1


class Reader:
    """Takes numbers off the front of some digits."""

    def __init__(self, text: str) -> None:
        if text.strip(DIGITS):
            raise FormatError("changed")
        self._text, self._at = text, 0

    def more(self) -> bool:
        return self._at < len(self._text)

    def below(self, limit: int) -> int:
        width = 1 + (limit > len(DIGITS))
        number = parse_digits(self._text[self._at : self._at + width])
        self._at += width
        if number >= limit or self._at > len(self._text):
            raise FormatError("changed")
        return number

    def maybe(self, limit: int) -> int | None:
        number = self.below(len(DIGITS))
        if limit <= number != _NONE:
            raise FormatError("changed")
        return None if number == _NONE else number

    def flag(self) -> bool:
        return bool(self.below(2))

    def tenths(self) -> int:
        return self.below(MOST_TENTHS + 1)


def small_digits(numbers: "list[Any]") -> str:
    """One for each number, flag or None."""
    return "".join([DIGITS[_NONE if number is None else int(number)] for number in numbers])


def reason_digits(reason: "Data") -> str:
    text = _shift_digits(reason)
    text += small_digits([reason["overall"], reason["dumped"], _CAUSES.index(reason["cause"]), reason["tempting"]])
    for share in (reason["also"], reason["gain"]):
        text += "1" + _shift_digits(share) + small_digits([share.get("alone", False)]) if share else "0"
    text += small_digits([len(reason["uses"])])
    for use in reason["uses"]:
        text += small_digits([_USES.index(use["kind"]), use["line"], use.get(_FIGURES.get(use["kind"]), 0)])
    return text + small_digits(reason["cards"])


def read_reason(reader: Reader, rules: Rules, cell: int) -> "Data":
    """Whatever this accepts can be put into words."""
    reason = _read_shift(reader, rules)
    reason["overall"], reason["dumped"] = reader.flag(), reader.flag()
    reason["cause"], reason["tempting"] = _CAUSES[reader.below(len(_CAUSES))], reader.maybe(len(HANDS))
    for name in ("also", "gain"):
        reason[name] = None
        if reader.flag():
            reason[name] = _read_shift(reader, rules)
            reason[name]["alone"] = reader.flag()
    reason["uses"] = [_read_use(reader, rules, cell) for _ in range(reader.below(5))]
    lines = [shift["line"] for shift in (reason, reason["gain"]) if shift and shift["line"] is not None]
    reason["lines"] = lines[:1] if len(set(lines)) == 1 else lines
    reason["cards"] = cards = []
    while reader.more():
        cards.append(reader.below(52))
    # No line is helped by a whole suit, since it must hold a card of that suit itself.
    is_one_suit = len({card & 3 for card in cards}) == 1
    if reason["hand"] is None or len(set(cards)) < len(cards) or (is_one_suit and len(cards) > 12):
        raise FormatError("changed")
    return reason


def disguised_reason(reason: "Data", disguise: "Disguise") -> "Data":
    def moved(part: "Data") -> "Data":
        return part if part.get("line") is None else dict(part, line=disguise.lines[part["line"]])

    return dict(
        moved(reason),
        gain=reason["gain"] and moved(reason["gain"]),
        uses=[moved(use) for use in reason["uses"]],
        lines=[disguise.lines[line] for line in reason["lines"]],
        cards=sorted([disguise.card(card) for card in reason["cards"]]),
    )


def _shift_digits(shift: "Data") -> str:
    """A hand and its points, then the line that shows it and its two chances, if there is one."""
    text = small_digits([shift["hand"], shift.get("line")])
    text += digits_of(min(round(10 * shift["points"]), MOST_TENTHS), 2)
    for chance, exact in zip(shift.get("chances", ()), shift.get("exact", ())):
        text += digits_of(2 * chance + exact, 2)
    return text


def _read_shift(reader: Reader, rules: Rules) -> "Data":
    hand, line, tenths = reader.maybe(len(HANDS)), reader.maybe(len(rules.lines)), reader.tenths()
    if hand is None and line is not None:
        raise FormatError("changed")
    both = [] if line is None else [reader.below(2 * 101), reader.below(2 * 101)]
    chances, exact = [each >> 1 for each in both], [bool(each & 1) for each in both]
    return {"hand": hand, "line": line, "points": tenths / 10, "chances": chances, "exact": exact}


def _read_use(reader: Reader, rules: Rules, cell: int) -> "Data":
    kind, line, figure = _USES[reader.below(len(_USES))], reader.below(len(rules.lines)), reader.below(len(HANDS))
    use = {"kind": kind, "line": line, "shared": line in rules.lines_through(cell)}
    if kind in _FIGURES:
        use[_FIGURES[kind]] = figure
    return use
