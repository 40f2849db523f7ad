"""The rules of thumb, and a lesson on each."""

from game.engine.drills import parse_drill
from game.page.browser.dom import escape
from game.page.sheets.learn.help import TIPS
from game.page.sheets.parts import box, button, note, picture, row_button
from game.page.sheets.stack import Sheet, Stack
from game.records.learning.schedule import Schedule
from game.session.session import Session
from game.session.side_games.drilling import LESSON_DRILLS, stock_lines
from game.words.board import TRY_AGAIN
from game.words.errors import REASONS
from game.words.habits import drill_words
from game.words.lessons import AVERAGE, HOW, LESSONS


def lessons_html(session: Session) -> str:
    schedule, rules, others = Schedule(session.store), [], []
    for n, lesson in enumerate(LESSONS):
        done = "✓ Drills done" * (schedule.done(lesson.name) >= LESSON_DRILLS)
        if lesson.worth is None:
            others.append(row_button("lesson", lesson.name, lesson.title, done, ""))
        else:
            worth = f"+{lesson.worth:.1f}<small>a round</small>"
            rules.append(row_button("lesson", lesson.name, f"{n + 1}. {lesson.title}", done, worth))
    return (
        f"<p>Followed to the letter, these {len(rules)} rules average <b>{AVERAGE}</b> on the daily. {HOW}</p>"
        + box("list", rules)
        + "<h3>The matches</h3>"
        + box("list", others)
        + f"<h3>The usual advice</h3>{TIPS}"
    )


class LessonSheet(Sheet):
    size = "tall"

    def __init__(self, stack: Stack, name: str) -> None:
        super().__init__(stack)
        number = [each.name for each in LESSONS].index(name)
        self._lesson = lesson = LESSONS[number]
        self.title = lesson.title if lesson.worth is None else f"Rule {number + 1}"
        self._position = ""
        self.on_fetch("")

    def html(self) -> str:
        lesson, rule = self._lesson, ""
        if lesson.worth is not None:
            rule = f'<p class="lesson"><b>{lesson.title}</b> It is worth {lesson.worth:.1f} points a round.</p>'
        drills = box("buttons", [button("Try three drills", "visit", f"drill/{lesson.name}", "button main")])
        return f"{rule}<p>{lesson.text}</p>{self._position}{drills}"

    def on_fetch(self, value: str) -> None:
        self.session.device.read_stock(self._arrived, self._failed)

    def _arrived(self, stock: str) -> None:
        drill = parse_drill(stock_lines(stock, self._lesson.name)[0])
        shown = picture(drill.round().place(drill.best), marked=drill.best)
        self._position = box("example", [shown]) + note(escape(drill_words(drill, drill.best)))
        self.redraw()

    def _failed(self) -> None:
        self._position = note(f"{REASONS['no-stock']} {button(TRY_AGAIN, 'fetch', style='link')}")
        self.redraw()
