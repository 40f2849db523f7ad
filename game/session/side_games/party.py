"""A party on the board: the grid of whoever's turn it is, and the coach's moves for the seats that it has."""

from game.engine.errors import FormatError
from game.engine.opponents import opponents_move
from game.records.friends.party import PARTIES, Party, Seat, drop_old_parties, keep_party, parse_party
from game.records.play import Play
from game.records.store.items import Items
from game.session.coaching.analysis import move_request
from game.session.coaching.client import CoachClient, Question
from game.session.session import Session
from game.session.side_games.side_game import ANY_MOVE, SideGame
from game.words import friends as words
from game.words.board import round_words
from game.words.coach import failure_words, status_words
from game.words.games import title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PARTY = "party"

_LOOK = 750  # milliseconds for which a grid stays after its card has landed
_THINK = 350


def start_party(session: Session, seats: list[Seat]) -> str:
    """Gives its address."""
    drop_old_parties(session.store)
    party = Party(seats)
    keep_party(session.store, party, session.device.now())
    return f"{PARTY}/{party.id}"


class PartyGame(SideGame):
    place = "friends"

    def __init__(self, session: Session, client: CoachClient, address: str) -> None:
        self._session = session
        self._client = client
        self._id = address[len(PARTY) + 1 :]
        self._line = self._fault = ""
        self._question: Question | None = None
        self._coach_moves = False
        self.party: Party
        self.seat = 0  # whose grid is on show
        super().__init__(address, self.load())

    def load(self) -> Play:
        item = Items(self._session.store, PARTIES).get(self._id)
        if not item:
            raise FormatError("not-here")
        if item.line != self._line:
            self._line, self.party = item.line, parse_party(item)
            self._turn_to(None)
        return self.play

    def keep(self, play: Play) -> Play:
        party, before = self.party, self.play.game.round
        party.seats[self.seat].game = play.game
        self._save()
        if party.turn() == self.seat:
            self._turn_to(None)
            return self.play
        # The next card is not called until everyone has placed this one.
        shown = self.play = Play(play.game.face_down(before))
        self._session.device.later(lambda: self.show(None) if self._is_on(shown) else None, _LOOK)
        return shown

    def show(self, seat: int | None) -> None:
        """Any seat's grid once the round is over, and until then the one whose turn it is."""
        self._turn_to(seat)
        self._session.catch_up()

    def open_moves(self) -> int:
        seat = self.party.seats[self.seat]
        return ANY_MOVE if self.party.turn() == self.seat and (self._coach_moves or not seat.strength) else 0

    def next_step(self) -> str:
        if self.is_waiting:
            return "try-again" * bool(self._fault)
        return "rematch" if self.party.is_finished() else "next-round"

    def advance(self) -> None:
        step, session, seats = self.next_step(), self._session, self.party.seats
        if step == "rematch":
            game = session.table.fresh_game(seats[0].game.rules)
            session.visit(
                start_party(session, [Seat(each.name, each.strength, game) for each in seats[1:] + seats[:1]])
            )
            return
        if step == "next-round" and self.play is self.load():
            for seat in seats:
                seat.game = seat.game.next_round()
            self._save()
        self.show(None)

    def offers(self, usual: dict[str, str]) -> dict[str, str]:
        if self.is_waiting:
            usual = {"chart": "chart", "unseen": "unseen"}
        step = self.next_step()
        return dict(usual, grids="grids", **({"next": step} if step else {}))

    def facts(self) -> list[str]:
        game = self.play.game
        return [words.PARTY, title(game.rules)] + [round_words(len(game.rounds) - 1, game.length)] * (game.length > 1)

    def remark(self) -> str:
        stage, percent = self._client.status(self._question.coach) if self._question else ("thinking", 0)
        if self._fault or stage != "thinking":
            return failure_words(self._fault) if self._fault else status_words(stage, percent)
        return words.turn_words(self.name(self.seat)) * self.is_waiting

    def seats(self) -> list[tuple[str, int, bool]]:
        return [(self.name(n), seat.game.total, n == self.seat) for n, seat in enumerate(self.party.seats)]

    def outcome(self) -> tuple[str, str, str]:
        party = self.party
        verdict = words.leader_words(list(map(self.name, party.leaders())), party.is_finished())
        return self.name(self.seat) + ":", verdict, ""

    def name(self, number: int) -> str:
        seat = self.party.seats[number]
        return words.seat_name(seat.name, seat.strength, number)

    def _save(self) -> None:
        self._line = keep_party(self._session.store, self.party, self._session.device.now())

    def _turn_to(self, seat: int | None) -> None:
        turn, was_waiting = self.party.turn(), self.is_waiting
        self.seat = turn if turn is not None else self.party.leaders()[0] if seat is None else seat
        self.is_waiting, self._fault = turn is not None, ""
        play = self.play = Play(self.party.seats[self.seat].game)
        if turn is not None and self.party.seats[turn].strength:
            self._session.device.later(lambda: self._ask_coach(play), _THINK)
        elif turn is None and was_waiting:
            self._session.device.later(lambda: self._is_on(play) and self._session.on_request("offer-grids", ""), _LOOK)

    def _is_on(self, play: Play) -> bool:
        return self._session.table.side is self and self.play is play

    def _ask_coach(self, play: Play) -> None:
        session, client, game = self._session, self._client, play.game

        def ended(fault: str) -> None:
            self._question, self._fault = None, fault
            client.watchers.remove(session.changed)
            session.changed()

        def answered(hint: "Any") -> None:
            ended("")
            if self._is_on(play):
                values = {int(move): value for move, value in hint["values"].items()}
                occasion = f"{game.id} {self.seat} {len(game.rounds)} {game.round.drawn}"
                self._coach_moves = True
                session.place(opponents_move(game.rules, values, self.party.seats[self.seat].strength, occasion))
                self._coach_moves = False

        if self._is_on(play):
            self._question = Question(game.rules.coach, move_request("hint", game.round), answered, ended)
            client.watchers.append(session.changed)
            client.ask(self._question)
            session.changed()
