"""The coach's review as markup: the sum, the chart, the costliest moves, and each move in words."""

from game.engine.round import Round
from game.page.dom import escape
from game.page.sheets.charts import BOTTOM, TOP, Chart, as_table
from game.page.sheets.parts import box, button, note, row_button
from game.page.words import capital
from game.words.cards import card_words
from game.words.grid import cell_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TERMS = (
    "Par is what the coach expects before any card. Luck is how the deal moved that. "
    "Each choice is judged only on what you could see at the time."
)


def review_html(review: "Any", round: Round, hinted: bool, others: str) -> str:
    stepper = [
        button("‹", "by", -1, extra='aria-label="Card before"'),
        '<input type="range" min="1" max="25" data-do="slide" aria-label="Card">',
        button("›", "by", 1, extra='aria-label="Card after"'),
    ]
    beside = [
        '<p id="step-words" aria-live="polite"></p><p class="legend"><span>You</span><span>Coach</span></p>',
        button("Try again from here", "practise"),
    ]
    moment = [box("pager", stepper), box("moment", ['<div id="step-grid"></div>', box("stack", beside)])]
    terms = note(_TERMS + " This round was played with hints." * hinted)
    parts = [
        box("stack chart-part", [_chart(review["moves"])]),
        box("stack moment-part", moment),
        box("stack", [_costliest(review, round), _table(review["moves"], round), terms]),
    ]
    data = " ".join([f'data-{name}="{review[name]:.1f}"' for name in ("par", "luck", "lost")])
    return (
        f'<div id="review" class="stack" {data}>{_sum(review)}{box("review-parts", parts)}'
        f'<h3>The same 25 cards</h3><div id="others" class="stack">{others}</div></div>'
    )


def is_agreed(move: "Any") -> bool:
    return bool(move["best"] == move["cell"] or not move["lost"])


def move_words(move: "Any", round: Round, turn: int) -> str:
    if is_agreed(move):
        verdict = "The coach agrees."
    elif move["mistake"]:
        verdict = f"{capital(cell_words(move['best']))} was better by <b>{move['lost']:.1f}</b>."
    else:
        verdict = f"The coach leans to {cell_words(move['best'])}, but it is too close to call."
    placed = f"<b>Card {turn + 1}:</b> {card_words(round.deal[turn])} at {cell_words(move['cell'])}."
    return f"{placed} {verdict} Expected final score: {move['after']:.1f}."


def _sum(review: "Any") -> str:
    luck = review["luck"]
    terms = [
        f"<span>{review['par']:.1f} <small>par</small></span> <span>{'−' if luck < 0 else '+'}</span>",
        f"<span>{abs(luck):.1f} <small>{'bad luck' if luck < 0 else 'luck'}</small></span> <span>−</span>",
        f"<span>{review['lost']:.1f} <small>lost to choices</small></span> <span>=</span>",
        f"<span>{review['score']} <small>your score</small></span>",
    ]
    # It takes the focus, so that a screen reader says it as soon as it is there.
    return (
        f'<div class="sum" tabindex="-1" autofocus><div class="grade">{review["grade"]} <small>grade</small></div>'
        f"<p>{' '.join(terms)}</p></div>"
    )


def _chart(moves: "list[Any]") -> str:
    points = [(turn, move[when]) for turn, move in enumerate(moves) for when in ("before", "after")]
    chart = Chart(25, min([value for _, value in points]), max([value for _, value in points]))
    chart.line(points)
    for turn, move in enumerate(moves):
        if move["mistake"]:
            chart.line([(turn, move["before"]), (turn, move["after"])], "costly")
            chart.dot(turn, move["after"], "costly")
        if turn % 5 == 4 or not turn:
            chart.label(turn, turn + 1)
    for turn in range(25):
        area = f'x="{chart.x(turn - 0.5)}" y="{TOP}" width="{chart.pitch:.1f}" height="{BOTTOM - TOP}"'
        chart.shapes.append(f'<rect class="step" data-do="turn" data-value="{turn}" {area}/>')
    title = "Expected final score, card by card"
    return f"<h3>{title}</h3>" + chart.svg(title)


def _table(moves: "list[Any]", round: Round) -> str:
    rows: list[list[object]] = [
        [f"{turn + 1}. {card_words(round.deal[turn])}", f"{move['after']:.1f}", f"{move['lost']:.1f}"]
        for turn, move in enumerate(moves)
    ]
    return as_table(["Card", "Expected", "Lost"], rows)


def _costliest(review: "Any", round: Round) -> str:
    rows = []
    for costly in review["costliest"]:
        turn = costly["turn"]
        title = f"Card {turn + 1}, {card_words(round.deal[turn])}"
        lost = review["moves"][turn]["lost"]
        rows.append(row_button("costly", turn, title, escape(costly["sentence"]), f"−{lost:.1f}"))
    return "<h3>Costliest moves</h3>" + (box("list", rows) if rows else "<p>The coach found no mistake.</p>")
