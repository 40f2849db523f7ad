"""The drills for each lesson: positions in which what it teaches is what decides."""

from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random

from game.coach.search import Coach, best_cell
from game.coach.verdicts import Verdicts
from game.engine.drills import Drill
from game.engine.habits import WASTED_CELL
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, STRAIGHT, STRAIGHT_FLUSH, THREE_OF_A_KIND, TWO_PAIR
from game.engine.rules import CLASSIC, PRO, STANDARD, ULTRA, Rules
from game.engine.seen import Seen
from game.tools.bench.players import Player, chase_pairs, daily_coach
from game.tools.coaches import load_coach
from game.tools.drills.positions import Choice, easy_to_hard, positions
from game.tools.thumb import RULES, all_but, cells_left, rules_of_thumb

EACH_LESSON = 4

_ROWS, _COLUMNS, _DIAGONALS = range(5), range(5, 10), range(10, 12)
# What the coach's reason must blame, if it is to teach the rule: the hands, the lines and the cause.
_STORIES = {
    "straight-flush": ((STRAIGHT_FLUSH,), _COLUMNS, "missed"),
    "join-rank": ((FULL_HOUSE, FOUR_OF_A_KIND), _ROWS, "missed"),
    "follow-suit": ((FLUSH,), _COLUMNS, "missed"),
    "spare-flushes": ((FLUSH,), _COLUMNS, "spoilt"),
    "take-pair": ((TWO_PAIR, THREE_OF_A_KIND), _ROWS, "missed"),
    "two-ranks": ((FULL_HOUSE,), _ROWS, "third-rank"),
    "emptiest-row": ((FULL_HOUSE, FOUR_OF_A_KIND), _ROWS, "missed"),
}

Finder = Callable[[Verdicts, Seen], Drill | None]


def lesson_drills(seed: str) -> dict[str, list[Drill]]:
    lessons: dict[str, tuple[Rules, Player, Finder]] = {
        **{name: (STANDARD, rules_of_thumb, partial(_rule_decides, name)) for name in RULES},
        "diagonals": (CLASSIC, best_play, _diagonal_decides),
        "pro": (PRO, best_play, _row_flush_decides),
        "ultra": (ULTRA, best_play, _room_decides),
    }
    return {name: _collect(f"{seed}/{name}", *lesson) for name, lesson in lessons.items()}


def best_play(coach: Coach, seen: Seen, random: Random) -> int:
    return best_cell(coach.values(seen))


def _collect(seed: str, rules: Rules, player: Player, find: Finder) -> list[Drill]:
    verdicts, numbers = Verdicts(load_coach(rules)), count()
    found: list[Drill] = []
    while len(found) < EACH_LESSON:
        for seen in positions(rules, player, f"{seed}/{next(numbers)}"):
            if drill := find(verdicts, seen):
                found.append(Choice(verdicts, seen).explained(drill))
                break
    return easy_to_hard(found)


def _rule_decides(name: str, verdicts: Verdicts, seen: Seen) -> Drill | None:
    """The list goes wrong without this rule. With it, a reader who has got no further in the list cannot."""
    names = list(RULES)
    left, tempting = cells_left(seen, names[: names.index(name) + 1]), cells_left(seen, all_but(name))[0]
    drill = None if tempting in left else Choice(verdicts, seen).drill(tempting)
    if not drill or drill.best != cells_left(seen, names)[0] or not all(map(drill.is_right, left)):
        return None
    return drill if _blames(drill, *_STORIES[name]) else None


def _diagonal_decides(verdicts: Verdicts, seen: Seen) -> Drill | None:
    """The daily's best cell misses a straight on a diagonal."""
    drill = Choice(verdicts, seen).drill(daily_coach(verdicts.coach, seen, Random(0)))
    return drill if drill and _blames(drill, (STRAIGHT,), _DIAGONALS, "missed") else None


def _row_flush_decides(verdicts: Verdicts, seen: Seen) -> Drill | None:
    """The most points now would spoil a row's flush."""
    drill = Choice(verdicts, seen).drill(chase_pairs(verdicts.coach, seen, Random(0)))
    return (
        drill
        if drill and _blames(drill, (FLUSH,), _ROWS, "spoilt") and drill.reasons[drill.tempting]["tempting"]
        else None
    )


def _room_decides(verdicts: Verdicts, seen: Seen) -> Drill | None:
    """A cell that spoils nothing, and looks as good as the best, opens two cells fewer."""
    choice = Choice(verdicts, seen)
    drill = choice.drill(choice.most_appealing[0]) if choice.cheapest else None
    if not drill or drill.habit != WASTED_CELL or choice.appeals[drill.tempting] < choice.appeals[drill.best]:
        return None
    more, fewer = (len(drill.round().place(cell).legal_cells()) for cell in (drill.best, drill.tempting))
    return drill if more >= fewer + 2 else None


def _blames(drill: Drill, hands: tuple[int, ...], lines: range, cause: str) -> bool:
    reason = drill.reasons[drill.tempting]
    return bool(reason["hand"] in hands and reason["line"] in lines and reason["cause"] == cause)
