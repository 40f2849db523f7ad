"""The parts of coaching, put together."""

from game.session.coaching.advice import Advice
from game.session.coaching.analysis import Analysis
from game.session.coaching.client import CoachClient, Question
from game.session.coaching.learning import Learning
from game.session.coaching.target import Target
from game.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.device import CoachPort


class Coaching:
    def __init__(self, session: Session, port: "CoachPort") -> None:
        self.client = CoachClient(session, port)
        self.advice = Advice(session, self.client)
        self.analysis = Analysis(session, self.client)
        self.learning = Learning(session, self.client, self.analysis)
        self.target = Target(session, self.client)
        self.client.background = self._next_question
        self.client.work()

    def _next_question(self) -> Question | None:
        return self.target.next_question() or self.analysis.next_question() or self.learning.next_question()
