"""Registers the service worker, and says when it has fetched a new release."""

from game.page import notices
from game.page.dom import call, document, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep_offline() -> None:
    container = window.shim.serviceWorker()
    if not container:
        return
    installed = bool(container.controller)

    def taken_over(event: object) -> None:
        nonlocal installed
        if installed:
            notices.warn(notices.UPDATED)
        installed = True

    def registered(registration: "Any") -> None:
        # An installed app can stay open for weeks without the navigation that would check for an update.
        listen(document, "visibilitychange", lambda event: call(registration, "update", []))

    listen(container, "controllerchange", taken_over)
    call(container, "register", ["service-worker.js"], registered)
