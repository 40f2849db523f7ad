"""One round played from some turn, and never stored: a move tried again, a position from a link, or the guide."""

from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.grid import CELLS
from game.engine.guide import GUIDED_CELLS, guide_game
from game.engine.moves import moves_text, parse_moves
from game.records.play import Play
from game.session.routes import GAME, GUIDE, OWN, PRACTICE, Route, route_text
from game.session.session import Session
from game.session.side_games.side_game import ANY_MOVE, SideGame
from game.words.board import SIDE_GAMES
from game.words.games import title
from game.words.guide import STEPS
from game.words.results import original_words


class Practice(SideGame):
    is_judged = True

    def __init__(self, session: Session, game: Game, address: str = PRACTICE) -> None:
        super().__init__(address, Play(game))
        self.session = session

    def next_step(self) -> str:
        return "leave-practice"

    def advance(self) -> None:
        self.session.visit("", push=False)

    def offers(self, usual: dict[str, str]) -> dict[str, str]:
        is_over_for_good = self.play.over and self.play.game.rules.swaps
        return dict(usual, undo="undo") if self.play.game.round.moves and not is_over_for_good else usual

    def facts(self) -> list[str]:
        return [SIDE_GAMES[PRACTICE], title(self.play.game.rules)]


class SecondTry(Practice):
    """Of a round of the game on the table, to which it leads back."""

    def __init__(self, session: Session, index: int, turn: int) -> None:
        table = session.table
        game = table.play.game
        single = game.single(index)
        super().__init__(session, single.with_moves(single.round.moves[:turn]))
        self._original, self._source, self._index, self._turn = single.total, game.id, index, turn
        # A daily goes by its number, since midnight may pass meanwhile.
        is_todays = game.rules.dated and table.route.kind == OWN
        self._way_back = route_text(Route(GAME, game.id) if is_todays else table.route)
        self._side, self._looking_at = table.side, table.looking_at

    def advance(self) -> None:
        session = self.session
        if self._side:
            session.open_side(self._side, push=False)  # as it was left, with the same player's grid on show
        else:
            session.visit(self._way_back, push=False)
        if session.table.play.id == self._source:
            session.look_at(self._looking_at)
            session.on_request("review", f"{self._index} {self._turn}")

    def outcome(self) -> tuple[str, str, str]:
        return "", "", original_words(self._original)


class Guide(Practice):
    refusal = "guided"
    is_judged = False

    def __init__(self, session: Session, address: str) -> None:
        """Its moves are in its address, so that a reload goes on from them."""
        moves = parse_moves(address[len(GUIDE) + 1 :])
        if moves[: len(GUIDED_CELLS)] != GUIDED_CELLS[: len(moves)] or len(set(moves) & set(CELLS)) < len(moves):
            raise FormatError("route")
        super().__init__(session, guide_game().with_moves(moves), address)
        session.settings.choose("intro", "hidden")

    def keep(self, play: Play) -> Play:
        self.address = self.session.table.route.name = f"{GUIDE}/{moves_text(play.game.round.moves)}".rstrip("/")
        self.session.on_address(self.address, False)
        return super().keep(play)

    def open_moves(self) -> int:
        cells = GUIDED_CELLS[len(self.play.game.round.moves) :]
        return 1 << cells[0] if cells else ANY_MOVE

    def next_step(self) -> str:
        return "leave-guide" if self.open_moves() == ANY_MOVE else "skip-guide"

    def facts(self) -> list[str]:
        return [SIDE_GAMES[GUIDE]]

    def remark(self) -> str:
        return "".join(STEPS[len(self.play.game.round.moves) :][:1])
