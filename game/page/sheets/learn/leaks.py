"""The habits that cost the player most, with their own examples."""

from game.engine.game import parse_game_id
from game.page.sheets.parts import box, button, date_words, note, row_button, term
from game.records.learning.leaks import Example, Leak
from game.records.learning.schedule import Schedule
from game.session.coaching.learning import Learning
from game.session.session import Session
from game.words.cards import card_words
from game.words.games import deal_title
from game.words.habits import HABIT_WORDS
from game.words.learning import trend_words
from game.words.text import counted

_NONE_YET = "Finish a round without hints, and the coach sorts your mistakes into habits here, the costliest first."


def drills_html(session: Session) -> str:
    due = Schedule(session.store).count_due(session.device.now())
    words = f"Drill {counted(due, 'mistake')} of your own" if due else "Start a drill"
    return box("buttons", [button(words, "visit", "drill", "button main")])


def leaks_html(learning: Learning, opened: str) -> str:
    report, parts = learning.report(), []
    if report.leaks:
        lost = sum([leak.points for leak in report.leaks])
        rounds, each = (f"{report.rounds} rounds", " a round") if report.rounds > 1 else ("round", "")
        parts.append(f"<p>In your last {rounds}, mistakes cost <b>{lost:.1f} points{each}</b>.</p>")
        parts += [_leak(leak, leak.habit == (opened or report.leaks[0].habit)) for leak in report.leaks]
    elif report.rounds or not learning.waiting:
        parts.append(note(f"No mistake in {counted(report.rounds, 'round')}." if report.rounds else _NONE_YET))
    if left := len(learning.waiting):
        waiting = f"{counted(left, 'earlier round')} still to go through"
        if learning.is_held_up():
            parts.insert(0, note(f"{waiting}. {button('Fetch the coach (5 MB)', 'sort', style='link')}"))
        else:
            parts.append(note(f"The coach has {waiting}."))
    return "".join(parts)


def _leak(leak: Leak, is_open: bool) -> str:
    name, advice = HABIT_WORDS[leak.habit]
    detail, figure = trend_words(*leak.trend) if leak.trend else "", f"−{leak.points:.1f}<small>a round</small>"
    parts = [
        row_button("habit", leak.habit, f"<b>{name}</b>", detail, figure, f'aria-expanded="{str(is_open).lower()}"')
    ]
    if is_open:
        parts += [f"<p>{advice}</p>"] + list(map(_example, leak.examples))
        parts.append(button("Drill this habit", "visit", f"drill/{leak.habit}", "link"))
    return box("list leak", parts)


def _example(example: Example) -> str:
    rules, seed, _ = parse_game_id(example.game_id)
    return row_button(
        "example",
        f"{example.game_id} {example.index} {example.turn}",
        f"Card {example.turn + 1}, the {card_words(example.card)}",
        f"{term(deal_title(rules, seed))} · {date_words(example.time)}",
        f"−{example.tenths / 10:.1f}",
    )
