"""What each habit has cost in the latest rounds that the coach has reviewed."""

from game.engine.errors import FormatError
from game.engine.game import parse_game_id
from game.engine.habits import HABITS
from game.engine.marks import HINTED
from game.records.history.mode_records import COACHED_BOOKS
from game.records.history.pages import History
from game.records.play import Play
from game.records.store.checks import whole_number
from game.records.store.items import Item, Items, readable
from game.records.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    # A habit's tenths of an American point in one round; then its worst move's tenths, turn and card.
    Cost = tuple[str, int, int, int, int]

LEAKS = "leaks"
ROUNDS = 100  # older play says little about today's habits

_FOR_A_TREND = 10
_EXAMPLES = 3
_NONE = "-"


class Example:
    def __init__(self, item: Item, cost: "Cost") -> None:
        self.game_id, _, index = item.id.rpartition("/")
        self.index, self.time = int(index), item.time
        self.tenths, self.turn, self.card = cost[2:]


class Leak:
    """In points a round."""

    def __init__(self, habit: str, rounds: "list[tuple[Item, list[Cost]]]") -> None:
        self.habit = habit
        found = [(cost, n) for n, (_, costs) in enumerate(rounds) for cost in costs if cost[0] == habit]
        half = len(rounds) // 2
        total, newer = sum([cost[1] for cost, _ in found]), sum([cost[1] for cost, n in found if n < half])
        self.points = total / 10 / len(rounds)
        # The older half of the rounds, and the newer.
        self.trend = None
        if len(rounds) >= _FOR_A_TREND:
            self.trend = ((total - newer) / 10 / (len(rounds) - half), newer / 10 / half)
        worst = sorted([(-cost[2], n, cost) for cost, n in found])[:_EXAMPLES]
        self.examples = [Example(rounds[n][0], cost) for _, n, cost in worst]


class LeakReport:
    def __init__(self, store: Store) -> None:
        rounds = readable(Items(store, LEAKS).newest_first()[:ROUNDS], parse_leaks)
        self.rounds = len(rounds)
        leaks = [Leak(habit, rounds) for habit in HABITS if rounds]
        order = sorted([(-leak.points, n) for n, leak in enumerate(leaks) if leak.examples])
        self.leaks = [leaks[n] for _, n in order]  # the costliest first


def parse_leaks(item: Item) -> "list[Cost]":
    game_id, _, index = item.id.rpartition("/")
    rules, _, length = parse_game_id(game_id)
    if whole_number(index) >= length:
        raise FormatError("changed")
    costs = []
    for text in item.value.split(",") if item.value != _NONE else ():
        habit, *figures = text.split(":")
        if habit not in HABITS or len(figures) != 4:
            raise FormatError("changed")
        tenths, worst, turn, card = map(whole_number, figures)
        if turn >= rules.cards or card >= 52:
            raise FormatError("changed")
        costs.append((habit, tenths, worst, turn, card))
    return costs


def is_sorted(store: Store, game_id: str, index: int) -> bool:
    return f" {game_id}/{index} " in Items(store, LEAKS).text()


def note_leaks(store: Store, play: Play, index: int, verdicts: "list[Any]") -> None:
    played, costs = play.game.rounds[index], []
    for habit in HABITS:
        moves = [(round(10 * each["lost"]), turn) for turn, each in enumerate(verdicts) if each["habit"] == habit]
        if moves:
            tenths, (worst, turn) = round(sum([lost for lost, _ in moves]) / played.rules.scoring.scale), max(moves)
            costs.append(f"{habit}:{tenths}:{worst}:{turn}:{played.deal[turn]}")
    items = Items(store, LEAKS)
    items.put(f"{play.id}/{index}", play.time, ",".join(costs) or _NONE)
    items.remove(items.newest_first()[ROUNDS:])


def find_unsorted(store: Store, found: list[tuple[str, int]]) -> "Iterator[None]":
    """Fills `found` with the rounds in history that belong in the report and are not in it, the latest last."""
    kept = Items(store, LEAKS).newest_first()
    since = kept[ROUNDS - 1].time if len(kept) >= ROUNDS else -1
    rounds: list[tuple[int, str, int]] = []
    for book in COACHED_BOOKS:
        limit = len(rounds) + ROUNDS
        for count, entry in enumerate(History(store, book).newest_first()):
            if len(rounds) >= limit or count >= 2 * ROUNDS:
                break
            if entry.rules.coach and entry.time > since and not entry.marks & HINTED:
                rounds += [(entry.time, entry.id, index) for index in range(entry.finished_rounds())]
            if not count % 20:
                yield None
        rounds = sorted(rounds)[-ROUNDS:]
        yield None
    known = {item.id for item in kept}
    found[:] = [(game_id, index) for _, game_id, index in rounds if f"{game_id}/{index}" not in known]
