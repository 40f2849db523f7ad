"""Friends: start a table, paste what they have sent, and see the week and the deals that you have with them."""

from game.engine.errors import GameError
from game.engine.game import parse_game_id
from game.engine.invites import table_of
from game.engine.rules import RULES_BY_NAME, STANDARD
from game.page.browser.dom import escape
from game.page.sheets.friends.compare import Comparison
from game.page.sheets.friends.parts import game_choice
from game.page.sheets.friends.people import PeopleSheet
from game.page.sheets.friends.week import week_html
from game.page.sheets.game.settings import name_field, rename
from game.page.sheets.parts import box, button, name_html, note, paste_field, row_button, term
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.challenges import own_result
from game.records.friends.deals import is_listed, latest_deals
from game.records.friends.identity import own_ids
from game.records.friends.links import MAX_CHAT
from game.records.friends.people import People
from game.records.friends.results import Friends
from game.session.chats import Chat, read_chat
from game.session.tables import deal_address
from game.words.board import table_words
from game.words.errors import error_words
from game.words.friends import PARTY, chat_words
from game.words.games import deal_title

_PAGE = 10


class FriendsSheet(Sheet):
    title = "Friends"
    size = "tall"
    shows_records = True

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._rules = STANDARD
        self._skip = self._weeks_back = 0
        self._is_reading = False

    def html(self) -> str:
        invite = f'<button class="button main" data-action="invite" data-value="{self._rules.name}">Invite</button>'
        table = "<h3>Make a table</h3><p>Everyone plays the same cards at once, each on their own device.</p>"
        party = f"<span>{PARTY}<small>Two to four take turns here. The coach can take a seat.</small></span>"
        return (
            box("invite", [table, box("field", [game_choice(self._rules, lambda rules: True), invite])])
            + box("list games", [f'<button data-action="party">{party}</button>'])
            + paste_field("<b>Paste a link</b>, code or chat", "Open", MAX_CHAT)
            + '<p id="pasted" role="status"></p>'
            + name_field(self.session) * (not self.session.settings["name"])
            + '<div id="lists" class="stack"></div>'
        )

    def drawn(self) -> None:
        if self.scroll:
            self.redraw()
        else:
            self.session.device.later(self.redraw, 20)

    def redraw(self) -> None:
        """Only the lists, so that nothing being typed is lost."""
        if self.is_top():
            self.stack.dialog.draw_part("#lists", self._lists())

    def _lists(self) -> str:
        session = self.session
        store, people = session.store, People(session.store)
        deals, own = latest_deals(store, self._skip + _PAGE + 1)[self._skip :], own_ids(store)
        parts = [week_html(session, people, self._weeks_back)]
        if deals:
            parts += [
                "<h3>Deals with friends</h3>",
                box("list", [self._row(each, people, own) for each in deals[:_PAGE]]),
            ]
        elif not is_listed(store):
            parts.append(note("Listing your deals…"))
        links = [button("Newer deals", "page", -_PAGE, "link")] * bool(self._skip)
        links += [button("Older deals", "page", _PAGE, "link")] * (len(deals) > _PAGE)
        links += [button("Rename, merge or remove a friend", "people", style="link")] * bool(people.everyone())
        return "".join(parts) + box("links", links)

    def _row(self, game_id: str, people: People, own: list[str]) -> str:
        others = people.shown(Friends(self.session.store, game_id, own).others())
        rules, seed, length = parse_game_id(game_id)
        names = ", ".join([name_html(people.name_on(each)) for each in others[:5]]) or "No results yet"
        heading = term(deal_title(rules, seed)) + " match" * (length > 1)
        heading += f" · {table_words(table[1]).lower()}" if (table := table_of(seed)) else ""
        return row_button("open", game_id, heading, names, f"{others[0].total:,}" if others else "")

    def _say(self, markup: str) -> None:
        self._is_reading = False
        self.say("#pasted", markup)

    def _failed(self, error: GameError) -> None:
        self._say(f'<span class="fault">{escape(error_words(error))}</span>')

    def _read(self, chat: Chat) -> None:
        self._say(chat_words(chat.added, len(chat.deals), len(chat.faults)) if chat.deals else "")
        if self.is_top() and chat.address:
            self.on_visit(chat.address)
        elif self.is_top():
            self.find("textarea").value = ""

    def on_paste(self, value: str) -> None:
        if not self._is_reading:
            self._say('<progress aria-label="Reading"></progress>')
            self._is_reading = True
            read_chat(self.session, self.find("textarea").value, self._read, self._failed)

    def on_open(self, game_id: str) -> None:
        if own_result(self.session.saves, Friends(self.session.store, game_id)):
            self.stack.show(Comparison(self.stack, game_id))
        else:
            self.on_visit(deal_address(self.session, game_id))

    def on_game(self, name: str) -> None:
        self._rules = RULES_BY_NAME[name]
        self.find("[data-action=invite]").setAttribute("data-value", name)

    def on_name(self, value: str) -> None:
        rename(self.session, value)

    def on_week(self, step: str) -> None:
        self._weeks_back += int(step)
        self.redraw()

    def on_page(self, step: str) -> None:
        self._skip += int(step)
        self.redraw()

    def on_people(self, value: str) -> None:
        self.stack.show(PeopleSheet(self.stack))
