"""The coach as an opponent. It plays below its best by misjudging every cell a little."""

from game.engine.deal import digest
from game.engine.rules import Rules

# By strength, the most that a cell is misjudged by in American points, and the average that gives on the daily's rules.
STRENGTHS = (("easy", 18.4, 80), ("medium", 10.9, 105), ("best", 0.0, 126))


def opponents_move(rules: Rules, values: dict[int, float], strength: str, occasion: str) -> int:
    """The same for the same `occasion`, so neither a reload nor a second tab changes it."""
    reach = rules.scoring.scale * max([most for name, most, _ in STRENGTHS if name == strength])
    errors = {move: sum(digest(f"{occasion} {move}")[:3]) / 382.5 - 1 for move in values}
    return max([(values[move] + reach * errors[move], move) for move in values])[1]
