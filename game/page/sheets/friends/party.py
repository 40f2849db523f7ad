"""Round one device: seating the players, and their grids side by side."""

from game.engine.opponents import STRENGTHS
from game.engine.rules import RULES_BY_NAME, STANDARD
from game.page.browser.dom import escape
from game.page.sheets.friends.parts import game_choice, grids_html
from game.page.sheets.parts import box, button, date_words, name_html, note, row_button, select, term
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.names import MAX_NAME, clean_name
from game.records.friends.party import SEATS, Party, Seat, latest_parties, suits_a_party
from game.records.store.items import Item
from game.session.side_games.party import PARTY, PartyGame, start_party
from game.words import friends as words
from game.words.games import title


def _names(party: Party) -> list[str]:
    return [name_html(words.seat_name(seat.name, seat.strength, n)) for n, seat in enumerate(party.seats)]


def _row(item: Item, party: Party) -> str:
    heading = term(title(party.seats[0].game.rules)) + " <mark>in progress</mark>" * (not party.is_finished())
    return row_button(
        "visit", f"{PARTY}/{party.id}", heading, f"{', '.join(_names(party))} · {date_words(item.time)}", ""
    )


class Seating(Sheet):
    title = words.PARTY

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._earlier = latest_parties(self.session.store)
        self._rules, self._seats = STANDARD, [[self.session.settings["name"], ""], ["", ""]]
        for _, party in self._earlier[:1]:
            self._rules, self._seats = party.seats[0].game.rules, [[seat.name, seat.strength] for seat in party.seats]

    def html(self) -> str:
        counts = [button("Add a player", "seats", 1, "link")] * (len(self._seats) < max(SEATS))
        counts += [button("One fewer", "seats", -1, "link")] * (len(self._seats) > min(SEATS))
        begun = [(item, party) for item, party in self._earlier if party.is_begun()]
        going_on = [_row(item, party) for item, party in begun if not party.is_finished()]
        finished = [_row(item, party) for item, party in begun if party.is_finished()]
        return (
            box("list games", going_on)
            + note("Everyone places the same card on a grid of their own, in turn.")
            + game_choice(self._rules, suits_a_party)
            + "".join([self._seat(n) for n in range(len(self._seats))])
            + box("links", counts)
            + box("buttons", [button("Start", "start", style="button main")])
            + ("<h3>Earlier games</h3>" + box("list games", finished) if finished else "")
        )

    def _seat(self, n: int) -> str:
        name, strength = self._seats[n]
        # The averages were measured on the daily's rules.
        is_measured = self._rules.coach == STANDARD.coach
        kinds = [(f"{n} ", "A person")]
        for kind, _, average in STRENGTHS if self._rules.coach else ():
            kinds.append((f"{n} {kind}", words.seat_name("", kind, n) + f" (about {average})" * is_measured))
        attributes = f'data-do="name" data-value="{n}" maxlength="{MAX_NAME}" value="{escape(name)}"'
        field = f'<input type="text" {attributes} aria-label="Player {n + 1}’s name" placeholder="Name">'
        choice = select(f"Player {n + 1}", "kind", kinds, f"{n} {strength}", f'data-value="{n}"')
        return box("field seat", [choice, "" if strength else field])

    def on_game(self, name: str) -> None:
        self._rules = RULES_BY_NAME[name]
        self._seats = [[each, strength * bool(self._rules.coach)] for each, strength in self._seats]
        self.redraw()

    def on_kind(self, value: str) -> None:
        number, _, strength = value.partition(" ")
        self._seats[int(number)][1] = strength
        self.redraw()

    def on_name(self, name: str) -> None:
        self._seats[int(self.find(self.pressed).getAttribute("data-value"))][0] = name

    def on_seats(self, step: str) -> None:
        self._seats = (self._seats + [["", ""]])[: len(self._seats) + int(step)]
        self.redraw()

    def on_start(self, value: str) -> None:
        game = self.session.table.fresh_game(self._rules)
        seats = [Seat(clean_name(name), strength, game) for name, strength in self._seats]
        self.on_visit(start_party(self.session, seats))


class Grids(Sheet):
    title = "All grids"
    shows_records = True

    def __init__(self, stack: Stack, side: PartyGame) -> None:
        super().__init__(stack)
        self._side = side
        self._round = len(side.play.game.rounds) - 1

    def html(self) -> str:
        party = self._side.party
        names, games = _names(party), [seat.game for seat in party.seats]
        grids = grids_html(names, games, self._round)
        if party.turn() is not None:
            return grids
        order = [n for _, n in sorted([(-game.total, n) for n, game in enumerate(games)])]
        rows = [row_button("seat", n, names[n], "", f"{games[n].total:,}", f'data-player="{n}"') for n in order]
        verdict = words.leader_words([names[n] for n in party.leaders()], party.is_finished())
        return f"<h3>{verdict}</h3>{grids}{box('list', rows)}" + note("Pick a player to put their grid on the table.")

    def on_round(self, value: str) -> None:
        self._round = int(value)
        self.redraw()

    def on_seat(self, number: str) -> None:
        self.stack.back_to_board()
        self._side.show(int(number))


def grids_of(stack: Stack, value: str) -> Sheet | None:
    side = stack.session.table.side
    return Grids(stack, side) if isinstance(side, PartyGame) else None
