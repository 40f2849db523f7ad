"""Learn: the player's leaks, the lessons, and the rules."""

from game.page.sheets.learn.help import TOPICS, topic_html
from game.page.sheets.learn.leaks import drills_html, leaks_html
from game.page.sheets.learn.lessons import LessonSheet, lessons_html
from game.page.sheets.parts import tabs
from game.page.sheets.stack import Sheet, Stack
from game.records.history.mode_records import BOOKS
from game.records.history.pages import has_history
from game.session.routes import game_address

_LEAKS, _LESSONS = "Leaks", "Lessons"


class Learn(Sheet):
    title = "Learn"
    size = "tall"
    shows_records = keeps_place = True

    def __init__(self, stack: Stack, topic: str) -> None:
        super().__init__(stack)
        self._learning = stack.coaching.learning
        has_played = any(has_history(self.session.store, name) for name in BOOKS)
        self._topic = topic or (_LEAKS if has_played else TOPICS[0])
        self._open = ""  # the habit whose examples are on show, if not the costliest

    def opened(self) -> None:
        self._learning.changed = self.redraw
        self.stack.coaching.client.watchers.append(self.redraw)
        self.session.device.later(self._learning.take_in_history, 200)

    def closed(self) -> None:
        self.stack.coaching.client.watchers.remove(self.redraw)

    def html(self) -> str:
        topic = self._topic
        head = tabs("Topic", "topic", [(each, each) for each in (_LEAKS, _LESSONS) + TOPICS], topic, "tabs many")
        if topic == _LEAKS:
            return head + drills_html(self.session)
        return head + (lessons_html(self.session) if topic == _LESSONS else topic_html(topic))

    def rest(self) -> str:
        return leaks_html(self._learning, self._open) if self._topic == _LEAKS else ""

    def on_topic(self, value: str) -> None:
        self._topic = value
        self.redraw()

    def on_habit(self, habit: str) -> None:
        self._open = habit
        self.redraw()

    def on_example(self, value: str) -> None:
        game_id, _, move = value.partition(" ")
        self.on_visit(game_address(game_id))
        if self.session.table.play.id == game_id and self.session.table.play.game.rounds[0].finished:
            self.session.on_request("review", move)

    def on_sort(self, value: str) -> None:
        self._learning.insist()
        self.redraw()

    def on_lesson(self, name: str) -> None:
        self.stack.show(LessonSheet(self.stack, name))
