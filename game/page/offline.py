"""Registers the service worker, and says when it has fetched a new release."""

from game.page import notices
from game.page.dom import call, document, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep_offline() -> None:
    def registered(registration: "Any") -> None:
        # An installed app can stay open for weeks without the navigation that would check for an update.
        listen(document, "visibilitychange", lambda event: call(registration, "update", []))

    call(window.shim.container, "register", ["service-worker.js"], registered)
    call(window.shim.updated, "then", [], lambda value: notices.warn(notices.UPDATED))
