"""Puts on the table the side game that an address names."""

from game.engine.codes import read_table
from game.engine.errors import FormatError
from game.engine.game import Game
from game.records.counting import note_cards_seen
from game.records.history.pages import find_play
from game.records.play import Play
from game.records.replays import REARRANGE, REPLAY, replay_address
from game.session.coaching.coaching import Coaching
from game.session.links import check_solvable
from game.session.routes import DRILL, GUIDE, POSITION, PRACTICE, REVIEW, Route
from game.session.session import Session
from game.session.side_games.drilling import group_of, own_drill, stock_drill
from game.session.side_games.party import PARTY, PartyGame
from game.session.side_games.practice import Guide, Practice, SecondTry
from game.session.side_games.replay import Replay
from game.session.side_games.side_game import SideGame
from game.words.board import REST_LOADING

_PATIENCE = 400  # milliseconds


class SideGames:
    def __init__(self, session: Session, coaching: Coaching) -> None:
        self._session = session
        self._coaching = coaching
        self._practice: Practice | None = None  # so that Back can return to it
        self._asked: Route | None = None

    def open(self, route: Route, push: bool) -> None:
        self._asked = route
        try:
            self._open(route, push)
        except FormatError as error:
            self._session.turn_away(error, push)

    def practise(self, index: int, turn: int) -> None:
        """Set up a round of the game on the table again, as it stood after `turn` moves."""
        session, practice = self._session, self._practice
        if practice and session.table.side is practice:
            game = practice.play.game
            practice.play = Play(game.with_moves(game.round.moves[:turn]))
        else:
            practice = self._practice = SecondTry(session, index, turn)
        session.open_side(practice, True)

    def _open(self, route: Route, push: bool) -> None:
        session, kind, address = self._session, route.check, route.name
        side: SideGame | None
        if kind == DRILL:
            if not (side := own_drill(session, address)):
                self._open_stock(route, push)
                return
        elif kind == PARTY:
            side = PartyGame(session, self._coaching.client, address)
        elif kind == GUIDE:
            side = Guide(session, address)
        elif kind in (REVIEW, POSITION):
            side = self._practice = Practice(session, self._coded_round(address), address)
        elif kind in (REPLAY, REARRANGE):
            side = self._replay(kind, address)
        elif kind == PRACTICE and self._practice:
            side = self._practice
        else:
            session.visit("", push=False)
            return
        session.open_side(side, push)
        if kind == REVIEW and side.play.game.finished and side.play.game.rules.coach:
            session.on_request("review", "")

    def _open_stock(self, route: Route, push: bool) -> None:
        session = self._session
        showing, placed = session.table.route, session.placed
        group_of(route.name)

        def is_wanted() -> bool:
            return self._asked is route and session.table.route is showing and session.placed == placed

        def arrived(stock: str) -> None:
            if is_wanted():
                session.open_side(stock_drill(session, self._coaching.learning, route.name, stock), push)

        def failed() -> None:
            if is_wanted():
                session.turn_away(FormatError("no-stock"), push)

        session.device.later(lambda: session.tell(REST_LOADING, seconds=0) if is_wanted() else None, _PATIENCE)
        session.device.read_stock(arrived, failed)

    def _replay(self, kind: str, address: str) -> Replay:
        is_a_code = kind == REPLAY and not address.startswith(REPLAY + "/")
        side = Replay(self._session, replay_address(read_table(address)[0].id) if is_a_code else address)
        if kind == REPLAY:
            self._check_known(side.play.game)
            check_solvable(side.play.game)
        return side

    def _coded_round(self, address: str) -> Game:
        dealt, players = read_table(address)
        game = players[0].game if players else dealt
        self._check_known(game)
        return game.single(len(game.rounds) - 1)

    def _check_known(self, game: Game) -> None:
        """Cards that the player has yet to play for the record are not to be seen off it."""
        play = find_play(self._session.saves, game.id)
        if game.rules.dated and not (play and play.over):
            raise FormatError("daily-not-played", game.seed)
        if play and not play.over:
            raise FormatError("not-finished")
        if play and not play.game.finished:
            note_cards_seen(self._session.saves, play)
