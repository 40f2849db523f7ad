"""Registers the service worker, and says when it has fetched a new release."""

from game.page.browser.dom import call, document, listen, shim, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def keep_offline(updated: "Callable[[], None]") -> None:
    def registered(registration: "Any") -> None:
        def check(event: object = None) -> None:
            # The browser may have evicted some of its files.
            call(registration.active, "postMessage", ["refill"])

        check()
        listen(window, "online", check)
        # An installed app can stay open for weeks without the navigation that would check for an update.
        listen(document, "visibilitychange", lambda event: call(registration, "update", []))

    # Where service workers are blocked, there may be no registration and no error either.
    call(shim.container, "register", ["service-worker.js"], lambda value: registered(value) if value else None)
    call(shim.updated, "then", [], lambda value: updated())
