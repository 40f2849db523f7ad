"""The drills for each habit: positions of a good player's rounds in which the likeliest mistake is that habit."""

from itertools import count

from game.coach.verdicts import Verdicts
from game.engine.draws import RUNS
from game.engine.drills import Drill
from game.engine.habits import BROKE_FLUSH, CASHED_IN, HABITS, KILLED_SET, LONG_SHOT, MISSED_FIT, WASTED_CELL
from game.engine.hands import FLUSH
from game.engine.rules import STANDARD
from game.tools.bench.players import CARELESS
from game.tools.coaches import load_coach
from game.tools.drills.positions import Choice, easy_to_hard, positions


def habit_drills(seed: str, each: int) -> dict[str, list[Drill]]:
    verdicts = Verdicts(load_coach(STANDARD))
    found: dict[str, list[Drill]] = {habit: [] for habit in HABITS}
    numbers = count()
    # A round gives each habit one drill at most, so that no two look alike.
    while wanted := {habit for habit, drills in found.items() if len(drills) < each}:
        for seen in positions(STANDARD, CARELESS["careless-1"], f"{seed}/habits/{next(numbers)}"):
            choice = Choice(verdicts, seen)
            for drill in map(choice.drill, choice.most_appealing[:1] + choice.cheapest[:1]):
                if drill and drill.habit in wanted and _is_plain(drill):
                    found[drill.habit].append(choice.explained(drill))
                    wanted.remove(drill.habit)
                    break
    return {habit: easy_to_hard(drills) for habit, drills in found.items()}


def _is_plain(drill: Drill) -> bool:
    """Whether its reason tells the same story as its habit."""
    reason = drill.reasons[drill.tempting]
    cause, gain = reason["cause"], reason["gain"] or {"line": None}
    is_won_back = gain["line"] in drill.rules.lines_through(drill.tempting) and gain["alone"]
    stories = {
        BROKE_FLUSH: cause == "spoilt" and reason["hand"] == FLUSH,
        KILLED_SET: cause == "third-rank",
        MISSED_FIT: cause == "missed",
        LONG_SHOT: is_won_back and RUNS >> gain["hand"] & 1,
        CASHED_IN: reason["tempting"] or (is_won_back and gain["chances"][0] == 100),
        WASTED_CELL: cause in ("started", "cells", "spoilt", "third-rank"),
    }
    return bool(stories[drill.habit])
