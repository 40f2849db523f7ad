"""What the reviews of a round and of a match share: the opening words, the sum, the costliest moves, the wait."""

from game.engine.grades import grade
from game.engine.marks import HINTED
from game.page.browser.dom import escape
from game.page.sheets.parts import box, button, note, row_button
from game.session.coaching.review import Review
from game.words import coach as words
from game.words.board import TRY_AGAIN
from game.words.cards import card_words
from game.words.reasons import reason_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COSTLIEST = 3
_TERMS = (
    "Par is what the coach expects before any card. Luck is how the deal moved that. "
    "Each choice is judged only on what you could see at the time."
)


def review_html(review: Review, rest: str) -> str:
    data = " ".join([f'data-{name}="{review.total(name):.1f}"' for name in ("par", "luck", "lost")])
    return (
        f'<div id="review" {data}>{box("stack opening", [_opening(review), _lesson(review), _sum(review)])}{rest}</div>'
    )


def waiting_html(review: Review) -> str:
    if review.fault:
        return f'<p role="status">{words.failure_words(review.fault)}</p>' + box("buttons", [button(TRY_AGAIN, "ask")])
    stage, percent = review.status()
    value = f'max="100" value="{percent // 5 * 5}"' if stage != "starting" and percent else ""
    status = f'<p role="status">{words.status_words(stage, percent)}</p>'
    return f'{status}<progress aria-label="The coach’s progress" {value}></progress>'


def comparison_html(review: Review) -> str:
    score, coachs = round(review.total("score")), review.coachs_score()
    if coachs is None:
        return f"<b>You {score}</b><small>The coach is playing the same cards…</small>"
    return f"<b>You {score} · Coach {coachs}</b><small>{words.comparison_words(score, coachs)}</small>"


def costliest_html(review: Review) -> str:
    rows = [
        row_button("move", f"{index} {turn}", _card(review, index, turn), _reason(move), f"−{move['lost']:.1f}")
        for index, turn, move in review.moves("mistake")[:_COSTLIEST]
    ]
    rows += [
        row_button("move", f"{index} {turn}", _card(review, index, turn), words.PRAISE, "✓")
        for index, turn, move in review.moves("hard")[-1:]
    ]
    return "<h3>The moves that mattered</h3>" + box("list", rows) if rows else ""


def terms_html(review: Review) -> str:
    return note(_TERMS + " This was played with hints." * bool(review.play.marks & HINTED))


def _opening(review: Review) -> str:
    letter = grade(review.play.game.rules, review.total("lost") / len(review.rounds))
    badge = f'<div class="grade"><span translate="no">{letter}</span> <small>grade</small></div>'
    # It takes the focus, so that a screen reader says it as soon as it is there.
    return f'<div class="lead" tabindex="-1" autofocus><p id="comparison">{comparison_html(review)}</p>{badge}</div>'


def _lesson(review: Review) -> str:
    for index, turn, move in review.moves("mistake"):
        heading = f"One thing to learn: {_card(review, index, turn).lower()}."
        return f'<p class="lesson"><b>{heading}</b> {_reason(move)}</p>'
    return '<p class="lesson"><b>The coach found no mistake.</b></p>'


def _sum(review: Review) -> str:
    luck = review.total("luck")
    terms = [
        f"<span>{review.total('par'):.1f} <small>par</small></span> <span>{'−' if luck < 0 else '+'}</span>",
        f"<span>{abs(luck):.1f} <small>{'bad luck' if luck < 0 else 'luck'}</small></span> <span>−</span>",
        f"<span>{review.total('lost'):.1f} <small>lost to choices</small></span> <span>=</span>",
        f"<span>{review.total('score'):.0f} <small>your score</small></span>",
    ]
    return f'<p class="sum">{" ".join(terms)}</p>'


def _card(review: Review, index: int, turn: int) -> str:
    where = f"Round {index + 1}, card" if len(review.rounds) > 1 else "Card"
    return f"{where} {turn + 1}, the {card_words(review.play.game.rounds[index].deal[turn])}"


def _reason(move: "Any") -> str:
    return escape(reason_words(move["reason"])) if move["reason"] else ""
