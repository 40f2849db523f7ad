"""The benchmark's figures, as text."""

import json
from collections.abc import Iterable, Iterator

from game.tools.bench.figures import Figures
from game.tools.bench.matches import ONE_IN
from game.tools.bench.outlooks import LEAST_MISTAKE

_CLEAR_LEAD = 2  # standard errors
_LEAST_WIDTH = 12


class Report:
    """Its columns are as wide as these names need."""

    def __init__(self, rules: Iterable[str], players: Iterable[str]) -> None:
        self._widths = [max(_LEAST_WIDTH, *map(len, names)) + 1 for names in (rules, players)]

    def heading(self) -> str:
        return self._row("Rules", "Player", "Games", "Raw mean", "Luck removed", "s a game")

    def player(self, rules: str, row: Figures) -> Iterator[str]:
        if "fault" in row:
            yield self._row(rules, row["player"], "stopped", "-", "-", "-")
            return
        steady = _mean(row["luck_removed"]) if row["luck_removed"] else "-"
        yield self._row(rules, row["player"], row["games"], _mean(row["raw"]), steady, f"{row['seconds']:.3f}")
        if "predictions" in row:
            yield f"  {row['predictions']['positions']} positions a game"
            for card, miss in row["predictions"]["misses"].items():
                yield f"  predicted at card {card}, less achieved: {_mean(miss)}"
        if "outlook" in row:
            yield from _calibration("in the rounds", row["outlook"])
        if "reasons" in row:
            yield from _reasons(row["reasons"])
        if "review" in row:
            yield from _review(row["review"])
        if "limit" in row:
            yield f"  once in {ONE_IN:,} matches: {row['limit']}"

    def _row(self, rules: str, player: str, games: int | str, raw: str, steady: str, seconds: str) -> str:
        return f"{rules:<{self._widths[0]}}{player:<{self._widths[1]}}{games:>7}{raw:>17}{steady:>17}{seconds:>10}"


def closing(table: Figures) -> Iterator[str]:
    """What follows the rows of one set of rules."""
    rows = table["players"]
    sections = {
        "Paired differences": [_difference(each) for each in table["differences"]],
        "Worst rounds": [_worst(row["player"], row["worst"]) for row in rows if "worst" in row],
        "Faults": [line for row in rows if "fault" in row for line in _fault(row["player"], row["fault"])],
    }
    for title, lines in sections.items():
        if lines:
            yield from ["", f"{title} in {table['rules']}:", *[f"  {line}" for line in lines]]


def _difference(lead: Figures) -> str:
    clear = lead["mean"] > _CLEAR_LEAD * lead["error"]
    return f"{lead['better']} leads {lead['worse']} by {_mean(lead)}" + ("" if clear else ": too close to call")


def _worst(player: str, worst: Figures) -> str:
    return f"{player} scored {worst['score']} on deal {worst['deal']}: {worst['link']}"


def _fault(player: str, fault: Figures) -> Iterator[str]:
    if fault["deal"] is None:
        yield f"{player} did not start: {fault['cause']}"
    else:
        yield f"{player} stopped on deal {fault['deal']} ({fault['seed']}), move {fault['move']}: {fault['cause']}"
        yield f"  It was asked {json.dumps(fault['question'])}"


def _review(review: Figures) -> Iterator[str]:
    shares = ", ".join(f"{letter} {share:.0%}" for letter, share in review["grades"].items())
    yield f"  points lost: {_mean(review['lost'])}; median grade {review['median_grade']} ({shares})"
    yield f"  the review's mean luck: {_mean(review['luck'])}"


def _calibration(against: str, tenths: list[Figures]) -> Iterator[str]:
    for title, name in ("chances by tenth", "predicted"), (against, "happened"):
        yield f"  {title + ':':<17} {' '.join(f'{each[name]:.3f}' for each in tenths)}"
    yield f"  largest gap: {max(abs(each['predicted'] - each['happened']) for each in tenths):.3f}"


def _reasons(reasons: Figures) -> Iterator[str]:
    right, count, mistakes = reasons["right"], reasons["mistakes"], f"mistakes of {LEAST_MISTAKE:.0f} points or more"
    if not count:
        yield f"  no {mistakes}"
        return
    yield f"  the blamed hand is right for {right} of {count} {mistakes} ({right / count:.1%})"
    yield f"  its points are off by {reasons['points_off']:.2f} on average"
    yield from _calibration("in play-outs", reasons["outlook"])


def _mean(figure: Figures) -> str:
    return f"{figure['mean']:.2f} ± {figure['error']:.2f}"
