"""What the coach says of one position: a hint, or the verdict on a move. Recent answers are kept."""

from functools import lru_cache
from typing import Any

from game.coach.habits import habit_of
from game.coach.outlook import Outlook, percentages
from game.coach.position import position_seen
from game.coach.reasons import Reason, reason_for
from game.coach.search import Coach, best_cell
from game.coach.uses import appeal
from game.engine.seen import Seen

MARGIN = 1.0  # points; looking further moves the gap between two cells by less than this about 99 times in 100
_HARD_GAP = 2.0  # American points, by which a hard move beats the cells that look right
_ALIKE = 1.5  # cells whose appeal differs by no more look equally right
_KEPT = 512  # moves: a whole match, and as many again for questions about it

_Key = tuple[tuple[int | None, ...], int, int | None, tuple[int, ...]]


class Verdicts:
    """What it gives is shared with later callers, and must not be changed."""

    def __init__(self, coach: Coach) -> None:
        self.coach = coach
        self._values = lru_cache(_KEPT)(lambda key: coach.values(self._seen(key)))
        self._outlook = lru_cache(32)(lambda key, cell: coach.outlook(self._seen(key), cell))
        self._verdict = lru_cache(_KEPT)(self._judge)

    def values(self, seen: Seen) -> dict[int, float]:
        return self._values(_key(seen))

    def outlook(self, seen: Seen, cell: int) -> Outlook:
        return self._outlook(_key(seen), cell)

    def advice(self, seen: Seen) -> dict[str, Any]:
        values = self.values(seen)
        return {"cell": best_cell(values), "values": {str(cell): round(value, 3) for cell, value in values.items()}}

    def hint(self, seen: Seen) -> dict[str, Any]:
        values = self.values(seen)
        top = max(values.values())
        worse = {cell: value for cell, value in values.items() if tenths(top - value)}
        return {**self.advice(seen), "why": self._reason(seen, best_cell(worse)) if worse else None}

    def verdict(self, seen: Seen, cell: int) -> dict[str, Any]:
        return self._verdict(_key(seen), cell)

    def _judge(self, key: _Key, cell: int) -> dict[str, Any]:
        seen, values = self._seen(key), self._values(key)
        top = max(values.values())
        # In whole tenths, so that the figures add up as they are shown.
        before, lost = tenths(top), tenths(top - values[cell])
        best = best_cell(values) if lost else cell
        mistake, reason = lost >= tenths(MARGIN), self._reason(seen, cell) if lost else None
        outlook, best_outlook = self._outlook(key, cell), self._outlook(key, best)
        return {
            "cell": cell,
            "best": best,
            "before": before / 10,
            "after": (before - lost) / 10,
            "lost": lost / 10,
            "mistake": mistake,
            "hard": not mistake and self._beats_the_obvious(seen, cell),
            "reason": reason,
            "habit": habit_of(seen, cell, best, outlook, best_outlook, reason) if reason and mistake else None,
            "values": self.advice(seen)["values"],
            "outlook": [percentages(line) for line in outlook],
            "best_outlook": [percentages(line) for line in best_outlook],
        }

    def _reason(self, seen: Seen, cell: int) -> Reason:
        values = self.values(seen)
        best = best_cell(values)
        lost = tenths(values[best] - values[cell])
        reason = reason_for(seen, cell, best, self.outlook(seen, cell), self.outlook(seen, best), lost / 10)
        return {**reason, "close": lost < tenths(MARGIN)}

    def _beats_the_obvious(self, seen: Seen, cell: int) -> bool:
        values, position = self.values(seen), position_seen(seen)
        appeals = {each: appeal(seen.rules, position, seen.card, each) for each in values}
        most = max(appeals.values())
        obvious = max(value for each, value in values.items() if appeals[each] >= most - _ALIKE)
        return values[cell] - obvious >= _HARD_GAP * self.coach.scale

    def _seen(self, key: _Key) -> Seen:
        grid, card, on_deck, waste = key
        return Seen(self.coach.rules, list(grid), card, on_deck, (waste,) * self.coach.rules.piles)


def tenths(points: float) -> int:
    return round(10 * points)


def _key(seen: Seen) -> _Key:
    return tuple(seen.grid), seen.card, seen.on_deck, seen.waste()
