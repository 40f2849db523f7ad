"""A drill: one position, what each cell costs there, and why. Its verdicts need no coach."""

from game.engine.cards import DECK
from game.engine.digits import digits_of
from game.engine.disguises import Disguise
from game.engine.drill_reasons import MOST_TENTHS, Reader, disguised_reason, read_reason, reason_digits, small_digits
from game.engine.errors import FormatError
from game.engine.grid import CELLS, cells_in, legal_mask
from game.engine.habits import HABITS
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME
from game.engine.seen import Seen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

ERROR = 10  # the coach's, in tenths of a point
_LONGEST = 2000  # characters, which leaves room for a reason on every cell


class Drill:
    def __init__(
        self, seen: Seen, habit: str, costs: dict[int, int], best: int, tempting: int, reasons: "dict[int, Data]"
    ) -> None:
        self.rules = seen.rules
        self.grid = seen.grid
        self.card = seen.card
        self.on_deck = seen.on_deck
        self.habit = habit
        self.costs = costs  # in tenths of a point, for every legal cell
        self.best = best
        self.tempting = tempting  # the cell of the mistake that it came from
        self.reasons = reasons  # for that cell at least

    def is_right(self, cell: int) -> bool:
        return self.costs[cell] < ERROR

    def reason(self, cell: int) -> "Data | None":
        if cell not in self.reasons:
            return None
        cards = {"card": self.card, "on_deck": self.on_deck}
        cost = {"lost": self.costs[cell] / 10, "close": self.is_right(cell)}
        return dict(dict(self.reasons[cell], **cards), cell=cell, best=self.best, **cost)

    def round(self) -> Round:
        """A round that stands at this position. Its order of play, and its cards to come, are made up."""
        cells = _order_of_play(self.rules.placement, self.grid)
        shown = [card for card in [self.grid[cell] for cell in cells] + [self.card, self.on_deck] if card is not None]
        deal = shown + [card for card in DECK if card not in shown]
        return Round(self.rules, tuple(deal[:25]), tuple(cells))

    def line(self) -> str:
        position = small_digits(self.grid + [self.card, self.on_deck, self.best, self.tempting])
        costs = "".join([digits_of(self.costs[cell], 2) for cell in sorted(self.costs)])
        reasons = [small_digits([cell]) + reason_digits(self.reasons[cell]) for cell in sorted(self.reasons)]
        return "/".join([self.rules.name, self.habit, position + costs] + reasons)


def parse_drill(line: str) -> Drill:
    fields = line.split("/") if len(line) <= _LONGEST else []
    if len(fields) < 4 or fields[1] not in HABITS:
        raise FormatError("changed")
    reader = Reader(fields[2])
    seen = _read_seen(fields[0], reader)
    best, tempting = reader.below(25), reader.below(25)
    filled = sum([1 << cell for cell in CELLS if seen.grid[cell] is not None])
    costs = {cell: reader.tenths() for cell in cells_in(legal_mask(seen.rules.placement, filled))}
    reasons = {}
    for digits in map(Reader, fields[3:]):
        cell = digits.below(25)
        reasons[cell] = read_reason(digits, seen.rules, cell)
    not_wrong = [cell for cell in reasons if costs.get(cell, 0) < ERROR]
    if reader.more() or costs.get(best) != 0 or tempting not in reasons or not_wrong:
        raise FormatError("changed")
    return Drill(seen, fields[1], costs, best, tempting, reasons)


def drill_of(seen: Seen, verdict: "Data") -> Drill | None:
    """None unless the move was wrong, and the right cells beat all the rest by more than the coach's error."""
    cell, reason = verdict["cell"], verdict["reason"]
    if seen.rules.piles or not reason:
        return None
    values = verdict["values"]
    top = values[str(verdict["best"])]
    costs = {int(each): min(round(10 * (top - value)), MOST_TENTHS) for each, value in values.items()}
    # The values come rounded, and the cost must be the one that the review gave.
    costs[cell] = min(round(10 * reason["lost"]), MOST_TENTHS)
    worst_right = max([cost for cost in costs.values() if cost < ERROR])
    if costs[cell] < ERROR or [cost for cost in costs.values() if ERROR <= cost <= worst_right + ERROR]:
        return None
    return Drill(seen, verdict["habit"], costs, verdict["best"], cell, {cell: reason})


def disguised(drill: Drill, number: int) -> Drill:
    disguise = Disguise(drill.rules, number)
    cells = disguise.cells
    cards = [None if card is None else disguise.card(card) for card in drill.grid + [drill.on_deck]]
    seen = Seen(drill.rules, [cards[cells.index(cell)] for cell in CELLS], disguise.card(drill.card), cards[25])
    costs = {cells[cell]: cost for cell, cost in drill.costs.items()}
    reasons = {cells[cell]: disguised_reason(reason, disguise) for cell, reason in drill.reasons.items()}
    return Drill(seen, drill.habit, costs, cells[drill.best], cells[drill.tempting], reasons)


def _read_seen(name: str, reader: Reader) -> Seen:
    rules = RULES_BY_NAME.get(name)
    grid, card, on_deck = [reader.maybe(52) for _ in CELLS], reader.below(52), reader.maybe(52)
    cards = [each for each in grid + [card, on_deck] if each is not None]
    if not rules or not rules.coach or rules.piles or rules.swaps or len(set(cards)) < len(cards):
        raise FormatError("changed")
    if (on_deck is not None) != rules.on_deck or len(_order_of_play(rules.placement, grid)) < 25 - grid.count(None):
        raise FormatError("changed")
    return Seen(rules, grid, card, on_deck)


def _order_of_play(placement: int, grid: "list[int | None]") -> list[int]:
    """The filled cells, as far as the rules allow any order of them."""
    waiting, filled = [cell for cell in CELLS if grid[cell] is not None], 0
    order: list[int] = []
    while True:
        legal = legal_mask(placement, filled)
        for cell in waiting:
            if legal >> cell & 1:
                break
        else:
            return order
        waiting.remove(cell)
        order.append(cell)
        filled |= 1 << cell
