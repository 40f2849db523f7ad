"""A browser whose storage is on disk, and which can be killed as a phone or a power cut would kill it."""

import os
import signal
import time
from contextlib import suppress

from playwright.sync_api import Error

from tests.support import chromium
from tests.support.player import SAVE_DATA, Player


class Profile:
    def __init__(self, playwright, folder, url, prepare=lambda context: None, **options):
        self.launch = lambda: playwright.chromium.launch_persistent_context(folder, **chromium.options(), **options)
        self.url, self.prepare = url, prepare

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.context.close()

    def start(self):
        self.context = self.launch()
        self.context.add_init_script(SAVE_DATA)
        self.prepare(self.context)
        return Player(self.context.pages[0], self.url)

    def kill(self, browser_too=True):
        """A second from now. Without the browser, only its pages die, and this gives a new tab."""
        tools = self.context.browser.new_browser_cdp_session()
        processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
        time.sleep(1)
        for process in sorted(processes, key=lambda process: "storage" not in process["type"]):
            if browser_too or process["type"] == "renderer":
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)
        if not browser_too:
            return Player(self.context.new_page(), self.url)
        with suppress(Error):
            self.context.close()
        return self
