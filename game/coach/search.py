"""The coach: the expected final score of every legal cell, and the outlook from it. It is handed only a `Seen`."""

from collections.abc import Sequence
from math import fsum

from game.coach.endgame import nearly_solve, solvable, solve, solve_outlook
from game.coach.features import LINE_CELLS, distinct_cells
from game.coach.network import Appraisal, Network
from game.coach.outlook import Outlook, OutlookNetwork
from game.coach.position import Position, cards_in, discards_in, legal_targets, position_of, position_seen
from game.coach.weights import read_weights
from game.engine.grid import cells_in
from game.engine.moves import PILE
from game.engine.rules import Rules
from game.engine.seen import Seen

# In American points; `Coach.scale` converts them.
REACH = 6.0  # a cell whose guess is this far below the best guess is not appraised
_PLAN_GAP = 3.0  # nor is a cell for the card on deck followed up when it is this far below the best
_CLOSE = 0.2  # cells this near the best are looked into; a wider net gains under 0.01 a round
_MOST_CONTENDERS = 3
_MOST_PLANS = 3
_MOST_REPLIES = 4
FIRST_SEARCHED_TURN = 8  # searching earlier would cost twice as much again, for 0.01 a round


class Coach:
    def __init__(self, rules: Rules, weights: bytes) -> None:
        self.rules = rules
        self.weights = read_weights(weights, rules.coach)
        self.network = Network(rules, self.weights)
        self._outlook_network = OutlookNetwork(self.network, self.weights.outlook)
        self.par = self.network.appraise(position_of(rules, [])).value
        self.scale = rules.scoring.scale

    def values(self, seen: Seen) -> dict[int, float]:
        """The expected final score with the card in each legal cell or the waste, if the coach plays on."""
        position, card, on_deck = position_seen(seen), seen.card, seen.on_deck
        turn = position.filled.bit_count()
        legal = legal_targets(seen)
        if solvable(self.rules, position.place(card, legal[0])):
            return {cell: self._endgame(position.place(card, cell), _shown(seen)) for cell in legal}

        plans = self._all_plans(position, card, on_deck)
        values = {cell: each[0].value for cell, each in plans.items()}
        ranked = sorted(values, key=values.__getitem__, reverse=True)[:_MOST_CONTENDERS]
        close = [cell for cell in ranked if values[cell] > values[ranked[0]] - _CLOSE * self.scale]
        if len({values[cell] for cell in close}) > 1 and turn >= FIRST_SEARCHED_TURN:
            deeper = {cell: self._look_ahead(plans[cell]) for cell in close}
            # Only the differences are taken, so that these cells stay comparable with the rest.
            shift = fsum([values[cell] - deeper[cell] for cell in close]) / len(close)
            values |= {cell: value + shift for cell, value in deeper.items()}
        return {cell: values[cell] if cell in values else values[_twin(cell, position.filled)] for cell in legal}

    def outlook(self, seen: Seen, cell: int) -> Outlook:
        """Each line's chance of ending as each hand, with the card on this cell and the coach's play from there on."""
        placed = position_seen(seen).place(seen.card, cell)
        if solvable(self.rules, placed):
            return solve_outlook(self.rules, placed, _shown(seen))
        start = self.network.appraise(placed)
        plans = [start] if seen.on_deck is None else self.follow([start], seen.on_deck, REACH)
        # Mirror images tie, and the coach will then take the first cell.
        plan = min(plans, key=lambda each: (-each.value, each.position.filled))
        return self._outlook_network.outlook(start, plan)

    def network_choice(self, seen: Seen) -> int:
        """The cell that the network alone would choose, with neither search nor exact endgame."""
        plans = self._all_plans(position_seen(seen), seen.card, seen.on_deck)
        return best_cell({cell: each[0].value for cell, each in plans.items()})

    def cells(self, position: Position) -> list[int]:
        return cells_in(distinct_cells(len(self.rules.lines), self.rules.placement, position.filled))

    def waste(self, position: Position) -> list[int]:
        """The waste, as a list to add to the cells."""
        return [PILE] if discards_in(self.rules, position) else []

    def follow(self, starts: Sequence[Appraisal], card: int, reach: float, most: int = 625) -> list[Appraisal]:
        """Appraise the promising ways to add a card to any one of these positions. The best comes first."""
        options = []
        for start in starts:
            cells = self.cells(start.position)
            options += [(guess, start, cell) for guess, cell in zip(self.network.guess(start, card, cells), cells)]
        options.sort(key=lambda option: -option[0])
        floor = options[0][0] - reach * self.scale
        appraise = self.network.appraise
        found = [appraise(start.position.place(card, cell)) for guess, start, cell in options[:most] if guess >= floor]
        found += [appraise(start.position.place(card, cell)) for start in starts for cell in self.waste(start.position)]
        return sorted(found, key=lambda each: -each.value)

    def _endgame(self, placed: Position, shown: tuple[int, ...]) -> float:
        return solve(self.rules, placed, shown) if solvable(self.rules, placed) else nearly_solve(self.rules, placed)

    def _all_plans(self, position: Position, card: int, on_deck: int | None) -> dict[int, list[Appraisal]]:
        targets = self.cells(position) + self.waste(position)
        return {cell: self._plans(position.place(card, cell), on_deck) for cell in targets}

    def _plans(self, placed: Position, on_deck: int | None) -> list[Appraisal]:
        """The position, or the best few that it leads to once the card on deck is placed too."""
        start = self.network.appraise(placed)
        if on_deck is None:
            return [start]
        plans = self.follow([start], on_deck, REACH)[:_MOST_PLANS]
        return [plan for plan in plans if plan.value > plans[0].value - _PLAN_GAP * self.scale]

    def _look_ahead(self, plans: list[Appraisal]) -> float:
        """One ply of expectimax."""
        draws = cards_in(plans[0].position.unseen)
        return fsum([self.follow(plans, card, REACH, _MOST_REPLIES)[0].value for card in draws]) / len(draws)


def best_cell(values: dict[int, float]) -> int:
    return max(values, key=values.__getitem__)


def _shown(seen: Seen) -> tuple[int, ...]:
    return () if seen.on_deck is None else (seen.on_deck,)


def _twin(cell: int, filled: int) -> int:
    """The cell that stands for this one: an empty row or column gives way to the first that is empty."""
    rows, columns = ([n for n in range(5) if not filled & LINE_CELLS[start + n]] for start in (0, 5))
    row, column = divmod(cell, 5)
    return 5 * (rows[0] if row in rows else row) + (columns[0] if column in columns else column)
