"""Challenges: paste a link in, or reopen a deal that friends have played."""

from game.engine.codes import MAX_TEXT
from game.engine.errors import FormatError
from game.engine.game import parse_game_id
from game.page.sheets.game.settings import name_field, rename
from game.page.sheets.parts import box, button, name_html, note, row_button, term
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.links import LINK, challenge_link, read_link
from game.records.friends.results import Friends, latest_deals
from game.words.errors import error_words
from game.words.games import deal_title

_PAGE = 20


class Challenges(Sheet):
    title = "Friends"

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._shown = _PAGE

    def html(self) -> str:
        field = f'<textarea rows="2" maxlength="{MAX_TEXT + 1}" autocapitalize="off" spellcheck="false"></textarea>'
        deals = latest_deals(self.session.store)
        rows = [self._row(game_id) for game_id in deals[: self._shown]]
        return (
            note("Finish any round or match and press Challenge. Whoever opens the link plays your cards.")
            + f"<label><b>Paste a link or code</b>{field}</label>"
            + '<p id="link-fault" class="fault" role="alert"></p>'
            + box("buttons", [button("Open the challenge", "paste", style="button main")])
            + name_field(self.session)
            + ("<h3>Deals with friends</h3>" + box("list", rows) if rows else "")
            + (button("Show more", "more", style="link") if len(deals) > self._shown else "")
        )

    def _row(self, game_id: str) -> str:
        others = Friends(self.session.store, game_id).others()
        rules, seed, length = parse_game_id(game_id)
        names = ", ".join([name_html(result.name) for result in others[:5]])
        heading = term(deal_title(rules, seed)) + " match" * (length > 1)
        return row_button("open", game_id, heading, names, f"{others[0].total:,}")

    def _open(self, text: str) -> None:
        try:
            read_link(text)
        except FormatError as error:
            self.find("#link-fault").textContent = error_words(error)
            return
        self.on_visit(LINK + text)

    def on_paste(self, value: str) -> None:
        self._open(self.find("textarea").value)

    def on_open(self, game_id: str) -> None:
        best = Friends(self.session.store, game_id).others()[0]
        self._open(challenge_link(best.game(), 0, best.name, ""))

    def on_name(self, value: str) -> None:
        rename(self.session, value)

    def on_more(self, value: str) -> None:
        self._shown += _PAGE
        self.redraw()
