"""The expected final score through a round."""

from game.engine.round import Round
from game.page.sheets.charts import BOTTOM, TOP, Chart, as_table
from game.words.cards import card_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def chart_html(moves: "list[Any]", round: Round) -> str:
    points = [(turn, move[when]) for turn, move in enumerate(moves) for when in ("before", "after")]
    chart = Chart(len(moves), min([value for _, value in points]), max([value for _, value in points]))
    chart.line(points)
    for turn, move in enumerate(moves):
        if move["mistake"]:
            chart.line([(turn, move["before"]), (turn, move["after"])], "costly")
            chart.dot(turn, move["after"], "costly")
        if turn % 5 == 4 or not turn:
            chart.label(turn, turn + 1)
    for turn in range(len(moves)):
        area = f'x="{chart.x(turn - 0.5)}" y="{TOP}" width="{chart.pitch:.1f}" height="{BOTTOM - TOP}"'
        chart.shapes.append(f'<rect class="step" data-do="turn" data-value="{turn}" {area}/>')
    rows: list[list[object]] = [
        [f"{turn + 1}. {card_words(round.deal[turn])}", f"{move['after']:.1f}", f"{move['lost']:.1f}"]
        for turn, move in enumerate(moves)
    ]
    title = "Expected final score, card by card"
    return f"<h3>{title}</h3>" + chart.svg(title) + as_table(["Card", "Expected", "Lost"], rows)
