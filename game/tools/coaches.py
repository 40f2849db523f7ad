"""The coach of each set of rules, from the weights on disk."""

from functools import cache
from pathlib import Path

from game.coach.search import Coach
from game.engine.rules import ALL_RULES, Rules
from game.tools.paths import ASSETS

WEIGHTS = ASSETS / "coach"
COACHED = {rules.name: rules for rules in ALL_RULES if rules.coach}


def weights_file(rules: Rules, folder: Path = WEIGHTS) -> Path:
    return folder / f"{rules.coach}.bin"


@cache
def load_coach(rules: Rules, folder: Path = WEIGHTS) -> Coach:
    return Coach(rules, weights_file(rules, folder).read_bytes())
