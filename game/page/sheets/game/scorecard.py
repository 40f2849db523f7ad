"""A match's scorecard."""

from game.page.sheets.confirm import confirm_clearing
from game.page.sheets.parts import box, button, figures, note, row_button, term
from game.page.sheets.stack import Sheet, Stack
from game.records.history.mode_records import ModeRecords
from game.words.games import title
from game.words.results import hands_words


class Scorecard(Sheet):
    shows_records = True

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self.title = title(self.session.table.play.game.rules) + " scorecard"

    def html(self) -> str:
        game = self.session.table.play.game
        best = ModeRecords(self.session.store, game.rules.name).tally().best
        rows = [
            row_button(
                "round", n, f"Round {n + 1}", term(hands_words(each)) if each.finished else "Unfinished", each.score
            )
            for n, each in enumerate(game.rounds)
        ]
        record = "–" if best is None else f"{best.total:,}"
        return (
            figures([("Total", f"{game.total:,}"), ("To win", game.win), ("Personal best", record)])
            + box("list", rows)
            + note("Open a finished round to review it, or to challenge a friend to it.")
            + ("" if best is None else button("Clear personal best", "clear", style="link"))
        )

    def on_round(self, value: str) -> None:
        self.stack.back_to_board()
        self.session.look_at(int(value))

    def on_clear(self, value: str) -> None:
        self.stack.show(confirm_clearing(self.stack, self.session.table.play.game.rules.name))
