"""Dealing a game again from its code, and the replays and rearrangements that are kept."""

from game.engine.codes import MAX_TEXT
from game.engine.errors import FormatError
from game.page.browser.dom import escape
from game.page.sheets.parts import box, button, date_words, note, paste_field, row_button, term
from game.page.sheets.stack import Sheet
from game.records.replays import latest_replays, replay_address
from game.session.chats import game_in
from game.session.side_games.replay import replay_facts
from game.words.board import OFF_THE_RECORD
from game.words.errors import error_words

_LISTED = 25


class Replays(Sheet):
    title = "Deal a game again"

    def html(self) -> str:
        table = self.session.table
        parts = [note(OFF_THE_RECORD)]
        if table.play.over and table.route.on_record:
            parts.append(box("buttons", [button("The game on the table", "visit", replay_address(table.play.id))]))
        parts.append(paste_field("<b>A game’s link or code</b>", "Deal", MAX_TEXT))
        return "".join(parts) + '<p class="fault" role="alert"></p>'

    def rest(self) -> str:
        rows = []
        for item, game in latest_replays(self.session.store, _LISTED):
            kind, name = replay_facts(item.id, game)
            heading = term(name) + " <mark>in progress</mark>" * (not game.finished)
            rows.append(row_button("visit", item.id, heading, f"{kind} · {date_words(item.time)}", game.total))
        return box("list games", rows)

    def on_paste(self, value: str) -> None:
        try:
            self.on_visit(replay_address(game_in(self.find("textarea").value)))
        except FormatError as error:
            self.say(".fault", escape(error_words(error)))
