"""Plays a game, reloads it and gets a review in Firefox and in WebKit: `make browsers`."""

import argparse
import shutil
import sys
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from game.tools.build.site import site_files
from tests.support.pages import Pages
from tests.support.player import STATE


def program(name, source):
    return shutil.which(name) or sys.exit(f"{name} is not on PATH: install {source}")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr", "Debian's firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver", "it from Mozilla or conda-forge"))
    return webdriver.Firefox(options=options, service=service)


def webkit():
    options = webdriver.WebKitGTKOptions()
    service = WebKitService(program("WebKitWebDriver", "Debian's webkit2gtk-driver"))
    return webdriver.WebKitGTK(options=options, service=service)


def play(driver, pages, picture):
    def find(selector):
        return WebDriverWait(driver, 120, 0.05).until(lambda _: driver.find_element("css selector", selector))

    def state():
        find("html[data-ready]")
        driver.execute_script("onerror = (message) => { sessionStorage.fault = message }")
        return driver.execute_script(f"return ({STATE})()")

    def choose(mode):
        time.sleep(0.5)  # or the page would take it for a double click
        find('[data-action="games"]').click()
        find(f'#sheet [data-value="{mode}"]').click()

    def placed():
        return 25 - state()["grid"].count(None)

    def reloaded():
        # As a player reloads. Firefox's driver would do a hard reload, which goes round the service worker.
        driver.execute_script("document.documentElement.removeAttribute('data-ready'); location.reload()")
        return state()

    driver.set_window_size(1100, 800)
    driver.get(pages.url)
    assert placed() == 0
    for cell in range(10):
        find(f'[data-cell="{cell}"]').click()
    for key in (Keys.ENTER, Keys.SPACE) * 3:
        ActionChains(driver).send_keys(Keys.ARROW_DOWN, "l", key).perform()
    before = state()
    assert placed() == 16, "each click and each press places one card"
    find('[data-action="hint"]').click()
    find(".cost")
    picture("hint")
    assert reloaded()["grid"] == before["grid"]

    while legal := state()["legal"]:
        find(f'[data-cell="{legal[0]}"]').click()
    score = state()["score"]
    find('[data-action="review"]').click()
    par, luck, lost = (float(find("#review").get_attribute("data-" + name)) for name in ("par", "luck", "lost"))
    assert round(par + luck - lost, 1) == score
    find("#others figure:nth-child(3)")
    picture("review")
    driver.back()
    find("#sheet:not([open])")

    choose("pro")
    ActionChains(driver).send_keys(Keys.ENTER).perform()
    picture("match")
    for action, shown in (("world", "#time-left"), ("records", ".figures")):
        find(f'[data-action="{action}"]').click()
        assert find(shown).text
        ActionChains(driver).send_keys(Keys.ESCAPE).perform()
        find("#sheet:not([open])")
    choose("shuffle")
    grid = state()["grid"]
    ActionChains(driver).drag_and_drop(find('[data-cell="0"]'), find('[data-cell="7"]')).perform()
    assert state()["grid"][7] == grid[0]
    find("#links:empty")  # the target has come
    driver.execute_script("location.hash = 'drill'")
    find('[data-kind="drill"] [data-legal]').click()
    assert find("#verdict").text
    picture("drill")
    for action, shown in (("friends", "select"), ("invite", "#qr svg")):
        find(f'[data-action="{action}"]').click()
        find(shown)
        picture(action)
    while driver.execute_script("return sheet.open"):
        ActionChains(driver).send_keys(Keys.ESCAPE).pause(0.3).perform()
    choose("pro")
    assert not driver.execute_script("return sessionStorage.fault")

    WebDriverWait(driver, 30).until(lambda _: driver.execute_script("return !!navigator.serviceWorker.controller"))
    pages.down = True
    assert reloaded()["grid"].count(None) == 24
    choose("free")
    find('[data-action="review"]').click()
    find("#review")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.webdriver", description=__doc__)
    parser.add_argument("--only", choices=("firefox", "webkit"))
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="save screenshots here")
    options = parser.parse_args()
    for start in (firefox, webkit):
        if options.only in (None, start.__name__):
            with Pages(site_files()) as pages, start() as driver:

                def picture(name, driver=driver, browser=start.__name__):
                    if options.pictures:
                        driver.save_screenshot(options.pictures / f"{browser}-{name}.png")

                play(driver, pages, picture)
                print(f"{start.__name__} {driver.capabilities['browserVersion']}: passed")


if __name__ == "__main__":
    main()
