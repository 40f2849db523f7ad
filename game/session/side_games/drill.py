"""A drill on the board: one move, its verdict, and then the next."""

from game.engine.drills import Drill
from game.engine.game import Game
from game.records.play import Play
from game.session.session import Session
from game.session.side_games.side_game import ANY_MOVE, SideGame
from game.words import learning as words
from game.words.games import title
from game.words.habits import drill_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class DrillGame(SideGame):
    refusal = "answered"
    is_drill = is_waiting = True

    def __init__(
        self, session: Session, address: str, drill: Drill, about: str, answered: "Callable[[bool], str]"
    ) -> None:
        """`answered` is told whether the move was right, and gives the step that follows."""
        super().__init__(address, Play(Game(drill.rules, "0" * 16, 1, (drill.round(),))))
        self._session = session
        self._drill = drill
        self._about = about
        self._answered = answered
        self._step = "leave"

    def keep(self, play: Play) -> Play:
        drill, cell = self._drill, play.game.round.moves[-1]
        is_right = drill.is_right(cell)
        lost = 0.0 if is_right else drill.costs[cell] / 10
        self.verdict = (lost, words.verdict_heading(lost), drill_words(drill, cell))
        self.costs = {} if is_right else {each: 0.0 for each in drill.costs if drill.is_right(each)}
        self._step = self._answered(is_right)
        return super().keep(Play(play.game.face_down(self.play.game.round)))

    def open_moves(self) -> int:
        return 0 if self.verdict else ANY_MOVE

    def next_step(self) -> str:
        return self._step

    def advance(self) -> None:
        session = self._session
        if self._step == "next-drill":
            session.visit(self.address, push=False)
        else:
            session.visit("", push=False)
            if self._step == "to-lessons":
                session.on_request("help", "Lessons")

    def offers(self, usual: dict[str, str]) -> dict[str, str]:
        return {"chart": "chart", "unseen": "unseen", "next": self._step}

    def facts(self) -> list[str]:
        rules = self._drill.rules
        return [words.DRILL, self._about] + [title(rules)] * (rules.coach != "daily")

    def remark(self) -> str:
        return "" if self.verdict else words.DRILL_QUESTION
