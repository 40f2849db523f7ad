"""A match's scorecard."""

from game.page import app
from game.page.sheets.bests import BestsSheet
from game.page.sheets.parts import box, button, figures, note, row_button
from game.page.sheets.stack import back_to_board
from game.page.words import hands_words
from game.records.book import Book


class Scorecard(BestsSheet):
    def __init__(self) -> None:
        self.book = Book(app.shelf, app.table.play.game.rules.name)
        self.title = app.table.play.game.rules.title + " scorecard"

    def html(self) -> str:
        game, best = app.table.play.game, self.book.tally().best
        rows = [
            row_button("round", n, f"Round {n + 1}", hands_words(each) if each.finished else "Unfinished", each.score)
            for n, each in enumerate(game.rounds)
        ]
        win = game.rules.win * game.length
        record = f"{best.total:,}" if best else "–"
        return (
            figures([("Total", f"{game.total:,}"), ("To win", win), ("Personal best", record)])
            + box("list", rows)
            + note("Open a finished round to review it, or to challenge a friend to it.")
            + (button("Clear personal best", "clear", style="link") if best else "")
        )

    def on_round(self, value: str) -> None:
        back_to_board()
        game, index = app.table.play.game, int(value)
        is_live = index >= len(game.rounds) - 1 and not (game.finished and game.length > 1)
        app.look_at(None if is_live else min(index, len(game.rounds) - 1))


def show_scorecard() -> None:
    Scorecard().show()
