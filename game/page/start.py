"""Importing this starts the game: first all that the first card needs, then the rest."""

from game.engine.rules import DAILY
from game.page import app, caption, controls
from game.page.dom import document, later, listen, window
from game.records.shelf import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_catching_up = 0


def _storage_changed(event: "Any") -> None:
    """Waits for a pause, since another tab's move is several writes and they arrive one by one."""
    global _catching_up
    # A cleared storage has no key.
    if not isinstance(event.key, str) or event.key.startswith(PREFIX):
        window.clearTimeout(_catching_up)
        _catching_up = later(app.catch_up, 30)


def _tick() -> None:
    later(_tick, 1000 - window.Date.new().getMilliseconds())
    if app.table.play.game.rules is DAILY and not app.turn_day():
        caption.draw(app.view, app.device)


def _start_the_rest() -> None:
    from game.page.adviser import adviser
    from game.page.offline import keep_offline
    from game.page.warm_up import warm_up

    # A tab that was closed on the last card left its game uncounted.
    for slot in app.saves.everything():
        app.saves.settle(slot)
    keep_offline()
    adviser.prepare()
    warm_up()


app.view.steered = bool(window.matchMedia("(hover: hover)").matches)
app.arrive(app.address.place)
controls.bind()
listen(window, "storage", _storage_changed)
# A page brought back from the back-forward cache has missed every storage event.
listen(window, "pageshow", lambda event: app.catch_up() if event.persisted else None)
document.documentElement.setAttribute("data-ready", "")
_tick()
later(_start_the_rest, 150)
