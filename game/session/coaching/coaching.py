"""The parts of coaching, put together."""

from game.session.coaching.advice import Advice
from game.session.coaching.analysis import Analysis
from game.session.coaching.client import CoachClient
from game.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.device import CoachPort


class Coaching:
    def __init__(self, session: Session, port: "CoachPort") -> None:
        self.client = CoachClient(session, port)
        self.advice = Advice(session, self.client)
        self.analysis = Analysis(session, self.client)
