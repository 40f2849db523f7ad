"""A browser whose storage is on disk, and which can be killed as a phone or a power cut would kill it."""

import time
from contextlib import suppress

import psutil
from playwright.sync_api import Error

from tests.support import chromium
from tests.support.player import SAVE_DATA, Player


class Profile:
    def __init__(self, playwright, folder, url, prepare=lambda context: None, **options):
        options |= chromium.options(for_tests=True)
        self.launch = lambda: playwright.chromium.launch_persistent_context(folder, **options)
        self.folder, self.url, self.prepare = folder, url, prepare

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
        time.sleep(1)
        page = self.context.pages[0]
        # Storage first, so that it cannot write while the others go.
        for process, command in sorted(self.processes().items(), key=lambda found: "storage" not in found[1]):
            if browser_too or "--type=renderer" in command:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        if not browser_too:
            # A tab that opens before the browser has noticed is given a dead process.
            page.wait_for_event("crash")
            return Player(self.context.new_page(), self.url)
        with suppress(Error):
            self.context.close()
        return self

    def processes(self):
        """With their commands. Only this test's own descendants are looked at, so nothing else can be killed."""
        commands = {}
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                commands[process] = " ".join(process.cmdline())
        browser = next(each for each, command in commands.items() if f"--user-data-dir={self.folder}" in command)
        return {each: commands.get(each, "") for each in (browser, *browser.children(recursive=True))}
