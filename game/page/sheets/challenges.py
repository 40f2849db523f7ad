"""Challenges: paste a link in, or reopen a deal that friends have played."""

from game.engine.codes import MAX_TEXT
from game.engine.errors import FormatError
from game.engine.rules import DAILY, RULES_BY_NAME
from game.page import app
from game.page.dom import escape
from game.page.links import open_link, take_up
from game.page.sheets.parts import box, button, note, row_button
from game.page.sheets.settings import SettingsSheet, name_field
from game.records.friends import Friends, latest_deals

_PAGE = 20


class Challenges(SettingsSheet):
    title = "Challenges"

    def __init__(self) -> None:
        self._shown = _PAGE

    def html(self) -> str:
        field = f'<textarea rows="2" maxlength="{MAX_TEXT + 1}" autocapitalize="off" spellcheck="false"></textarea>'
        deals = latest_deals(app.shelf)
        rows = [_row(deal) for deal in deals[: self._shown]]
        return (
            note("Finish any round or match and press Challenge. Whoever opens the link plays your cards.")
            + f"<label><b>Paste a link or code</b>{field}</label>"
            + '<p id="link-fault" class="fault" role="alert"></p>'
            + box("buttons", [button("Open the challenge", "paste", style="button main")])
            + name_field()
            + ("<h3>Deals with friends</h3>" + box("list", rows) if rows else "")
            + (button("Show more", "more", style="link") if len(deals) > self._shown else "")
        )

    def on_paste(self, value: str) -> None:
        text = self.find("textarea").value
        try:
            open_link(text)
        except FormatError as error:
            self.find("#link-fault").textContent = str(error)

    def on_open(self, deal: str) -> None:
        best = Friends(app.shelf, deal).others()[0]
        take_up(best.game(), 0, best.name)

    def on_more(self, value: str) -> None:
        self._shown += _PAGE
        self.redraw()


def _row(deal: str) -> str:
    others = Friends(app.shelf, deal).others()
    name, seed, length = deal.split("/")
    rules = RULES_BY_NAME[name]
    title = f"Daily #{seed}" if rules is DAILY else rules.title + " match" * (length != "1")
    names = ", ".join([f"<bdi>{escape(result.name or 'A friend')}</bdi>" for result in others[:5]])
    return row_button("open", deal, title, names, f"{others[0].total:,}")


def show_challenges() -> None:
    Challenges().show()
