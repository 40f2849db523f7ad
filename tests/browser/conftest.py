"""Every browser test plays the built site under a sub-path, and fails on a page error or a request elsewhere."""

import pytest
from playwright.sync_api import expect, sync_playwright

from game.tools.build.site import site_files
from tests.support import chromium
from tests.support.pages import Pages
from tests.support.player import SAVE_DATA, Player
from tests.tools.world.stand_in import REPOSITORY

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, for_tests=True)


@pytest.fixture(scope="session")
def site():
    return site_files(repository=REPOSITORY)


@pytest.fixture
def pages(site):
    with Pages(site) as host:
        yield host


@pytest.fixture
def device(browser, pages):
    """Makes a browser with its own storage, and gives its first tab, not yet opened."""
    contexts, faults = [], []

    def note_message(message):
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            faults.append(message.text)

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith(pages.url.removesuffix("some/where/")):
            faults.append(request.url)

    def make(script=None, at=None, save_data=True, offline_play=False, **options):
        # Motion and the service worker cost more than most tests do, so a test that needs them asks.
        options = {"reduced_motion": "reduce", "service_workers": "allow" if offline_play else "block"} | options
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        context.set_default_timeout(15_000)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("console", note_message)
        context.on("request", note_request)
        for source in filter(None, (save_data and SAVE_DATA, script)):
            context.add_init_script(source)
        if at:
            context.clock.set_system_time(at)
        return Player(context.new_page(), pages.url)

    make.faults = faults
    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def player(device):
    return device().open()
