"""Two to four players round one device, each with a grid of their own for the same cards."""

from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, game_moves, parse_game_id, parse_game_moves, replay
from game.engine.opponents import STRENGTHS
from game.engine.rules import Rules
from game.records.friends.names import quote_name, unquote_name
from game.records.store.items import Item, Items, readable
from game.records.store.store import Store

PARTIES = "parties"
SEATS = (2, 3, 4)

_MOST_FINISHED = 10


class Seat:
    def __init__(self, name: str, strength: str, game: Game) -> None:
        self.name = name
        self.strength = strength  # the coach's, or "" for a person
        self.game = game


class Party:
    def __init__(self, seats: list[Seat]) -> None:
        self.seats = seats
        self.id = seats[0].game.id

    def turn(self) -> int | None:
        """Whose it is, until the round is over. Who goes first moves on by one with every card and every round."""
        waiting = []
        for n, seat in enumerate(self.seats):
            drawn, first = seat.game.round.drawn, len(seat.game.rounds) - 1
            if not seat.game.round.finished:
                waiting.append((drawn, (n - drawn - first) % len(self.seats), n))
        return min(waiting)[2] if waiting else None

    def is_begun(self) -> bool:
        return any(seat.game.begun for seat in self.seats)

    def is_finished(self) -> bool:
        return all(seat.game.finished for seat in self.seats)

    def leaders(self) -> list[int]:
        best = max([seat.game.total for seat in self.seats])
        return [n for n, seat in enumerate(self.seats) if seat.game.total == best]


def suits_a_party(rules: Rules) -> bool:
    return not (rules.dated or rules.swaps)


def parse_party(item: Item) -> Party:
    rules, seed, length = parse_game_id(item.id)
    fields = [seat.split(",") for seat in item.value.split(";")]
    strengths = [""] + [name for name, _, _ in STRENGTHS if rules.coach]
    if len(fields) not in SEATS or not suits_a_party(rules):
        raise FormatError("play")
    if [each for each in fields if len(each) != 3 or each[0] not in strengths]:
        raise FormatError("play")
    try:
        games = [replay(rules, seed, length, parse_game_moves(moves)) for _, _, moves in fields]
    except IllegalMoveError as error:
        raise FormatError("illegal", error) from None
    if len({len(game.rounds) for game in games}) > 1:
        raise FormatError("play")
    return Party([Seat(unquote_name(name), strength, game) for (strength, name, _), game in zip(fields, games)])


def keep_party(store: Store, party: Party, now: int) -> str:
    """Gives its line."""
    seats = [f"{seat.strength},{quote_name(seat.name)},{game_moves(seat.game)}" for seat in party.seats]
    return Items(store, PARTIES).put(party.id, now, ";".join(seats))


def latest_parties(store: Store) -> "list[tuple[Item, Party]]":
    return readable(Items(store, PARTIES).newest_first(), parse_party)


def drop_old_parties(store: Store) -> None:
    """Only those that are finished, or were never begun."""
    idle = [item for item, party in latest_parties(store) if party.is_finished() or not party.is_begun()]
    Items(store, PARTIES).remove(idle[_MOST_FINISHED:])
