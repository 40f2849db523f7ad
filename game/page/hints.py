"""The hint: what each legal cell would cost, against the coach's choice."""

from game.page import app, board, notices
from game.page.adviser import FAILED, READY, adviser
from game.words.grid import cell_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def ask_for_hint() -> None:
    play, round = app.table.play, app.view.round()
    if not play.may_hint:
        return

    def still_wanted() -> bool:
        return app.table.play.deal == play.deal and app.view.round().cells == round.cells

    def report() -> None:
        if not still_wanted():
            return
        if adviser.state == FAILED:
            adviser.watcher = None
            adviser.forget(answered)
            notices.toast(adviser.status(), "Try again", "hint-again", seconds=20)
        elif adviser.state != READY:
            notices.toast(adviser.status(), seconds=90)

    def answered(hint: "Any") -> None:
        if still_wanted() and app.move(app.table.take_hint):
            _show(hint["cell"], {int(cell): value for cell, value in hint["values"].items()})

    adviser.watcher = report
    request = {"ask": "hint", "rules": round.rules.name, "grid": round.grid, "card": round.card}
    request["on_deck"] = round.on_deck
    adviser.ask(request, answered, waiting=True)
    report()


def _show(best: int, values: dict[int, float]) -> None:
    view = app.view
    # A gap too small to print is no gap: such a cell is as good as the best.
    view.costs = {cell: max(0.0, round(values[best] - value, 1)) for cell, value in values.items()}
    view.cursor, view.steered = best, True
    app.draw()
    board.focus(best)
    notices.announce(f"The coach would play {cell_words(best)}, and expects to finish on {values[best]:.0f}.")
