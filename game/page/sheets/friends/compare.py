"""A finished deal's table of friends, with the player's grid beside any of theirs."""

from game.engine.game import Game, parse_game_id
from game.engine.invites import table_of
from game.engine.marks import HINTED
from game.page.sheets.friends.parts import grids_html, tally_html
from game.page.sheets.friends.sharing import can_share, copy_text, message, share_text
from game.page.sheets.game.settings import name_field, rename
from game.page.sheets.parts import box, button, name_html, note, row_button
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.challenges import own_result
from game.records.friends.people import People
from game.records.friends.results import Friends, Result
from game.records.friends.tallies import table_tally
from game.records.history.pages import find_play
from game.words.games import deal_title


class Comparison(Sheet):
    shows_records = True

    def __init__(self, stack: Stack, value: str) -> None:
        """`value` may name a game and the friend to show first. Otherwise it is the game on the table."""
        super().__init__(stack)
        self._id, _, self._first = (value or self.session.table.play.id).partition(" ")
        self._rules, self._seed, _ = parse_game_id(self._id)
        self.title = "Same cards: " + deal_title(self._rules, self._seed)
        self._beside: int | None = None  # among the results as they are stored
        self._round = 0
        self._name_field = "" if self.session.settings["name"] else name_field(self.session)
        self._games: dict[str, Game] = {}

    def html(self) -> str:
        friends, people = Friends(self.session.store, self._id), People(self.session.store)
        mine = own_result(self.session.saves, friends)
        if not mine:
            return note("The grids show here once you have finished this deal.")
        others = people.shown(friends.others())
        picked = [each for each in others if friends.results.index(each) == self._beside]
        pair = [mine] + (picked or [each for each in others if each.id and each.id == self._first] or others)[:1]
        ahead = len([each for each in others if each.total > mine.total])
        ranked, rows = others[:ahead] + [mine] + others[ahead:], []
        names = ["You" if each is mine else name_html(people.name_on(each)) for each in ranked]
        totals = [each.total for each in ranked]
        for name, each in zip(names, ranked):
            number = -1 if each is mine else friends.results.index(each)
            extra = f'data-player="{"me" if each is mine else number}" ' + 'aria-current="true"' * (each in pair)
            heading = f"{1 + totals.index(each.total)}. {name}"
            rows.append(row_button("friend", number, heading, "with hints" * each.hinted, f"{each.total:,}", extra))
        grids = grids_html([names[ranked.index(each)] for each in pair], list(map(self._game, pair)), self._round)
        return grids + box("list", rows) + note("Results that friends send back will show here.") * (not others)

    def rest(self) -> str:
        session, table = self.session, table_of(self._seed)
        if not own_result(session.saves, Friends(session.store, self._id)):
            return ""
        ways = [button("Share", "share", style="button main")] * can_share()
        ways.append(button("Copy your result to send back", "copy", style="button" + " main" * (not ways)))
        parts = [self._name_field, box("buttons", ways), note("Your link carries everyone in this table.")]
        if table:
            people = People(session.store)
            lines = table_tally(session.saves, people, self._rules, table[0])
            parts += ["<h3>This table so far</h3>" + tally_html(lines, people)] if lines else []
            again = f'<button class="button" data-action="rematch" data-value="{self._id}">Rematch</button>'
            parts.append(box("buttons", [again]))
        return "".join(parts)

    def _game(self, result: Result) -> Game:
        if result.code not in self._games:
            self._games[result.code] = result.game()
        return self._games[result.code]

    def _message(self) -> str:
        saves = self.session.saves
        play, mine = find_play(saves, self._id), Friends(saves.store, self._id).mine()
        if play and play.game.finished:
            return message(self.stack, play.game, play.marks)
        return message(self.stack, mine.game(), HINTED * mine.hinted) if mine else ""

    def on_round(self, value: str) -> None:
        self._round = int(value)
        self.redraw()

    def on_friend(self, number: str) -> None:
        self._beside = int(number) if int(number) >= 0 else self._beside
        self.redraw()

    def on_name(self, value: str) -> None:
        rename(self.session, value)

    def on_share(self, value: str) -> None:
        share_text(self.stack, self._message(), "The result")

    def on_copy(self, value: str) -> None:
        copy_text(self.stack, self._message(), "The result")
