"""A game dealt again, or a finished grid rearranged. It is saved after every move."""

from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.marks import HINTED
from game.engine.rules import RULES_BY_NAME
from game.records.play import Play
from game.records.replays import REARRANGE, REPLAYS, keep_replay, replayed, start_of
from game.records.store.items import Items
from game.session.session import Session
from game.session.side_games.side_game import SideGame
from game.words.board import OFF_THE_RECORD, REARRANGING, SIDE_GAMES
from game.words.games import deal_title, title
from game.words.results import original_words


def replay_facts(address: str, game: Game) -> list[str]:
    kind, name = address.split("/")[:2]
    rules = RULES_BY_NAME[name]
    return [SIDE_GAMES[kind], title(rules) if kind == REARRANGE else deal_title(rules, game.seed)]


class Replay(SideGame):
    place = "play"

    def __init__(self, session: Session, address: str) -> None:
        self._start = start_of(address)
        super().__init__(address, Play(self._start))
        self._session = session
        self._kind = address.split("/")[0]
        self._line = ""
        self.load()

    def load(self) -> Play:
        item = Items(self._session.store, REPLAYS).get(self.address)
        if item and item.line != self._line:
            self._line = item.line
            try:
                self.play = Play(replayed(item), self.play.marks & HINTED)
            except FormatError:
                self.play = Play(self._start)
        return self.play

    def keep(self, play: Play) -> Play:
        self._line = keep_replay(self._session.store, self.address, play.game, self._session.device.now())
        return super().keep(play)

    def next_step(self) -> str:
        game = self.play.game
        return "next-round" if game.round.finished and not game.finished else "leave"

    def advance(self) -> None:
        session = self._session
        if self.next_step() == "next-round":
            session.change_table(session.table.next_round)
        else:
            session.visit("")

    def restart(self) -> None:
        self._session.change_table(lambda: self._session.table.start_again(self._start))

    def offers(self, usual: dict[str, str]) -> dict[str, str]:
        return dict(usual, restart="start-again") if self.play.over else usual

    def facts(self) -> list[str]:
        return replay_facts(self.address, self._start)

    def remark(self) -> str:
        return "" if self.play.game.begun else REARRANGING if self._kind == REARRANGE else OFF_THE_RECORD

    def outcome(self) -> tuple[str, str, str]:
        return "", "", original_words(self._start.total) if self._kind == REARRANGE else OFF_THE_RECORD
