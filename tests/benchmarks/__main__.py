"""Times everything that a player or an owner waits for: `make bench`."""

import argparse

from playwright.sync_api import sync_playwright

from game.tools.build.site import site_files
from tests.benchmarks import page, world
from tests.benchmarks.regular import DEALS, regular, sociable
from tests.benchmarks.stock import stock_files
from tests.support import chromium
from tests.support.pages import Pages

PARTS = ("start-up", "inputs", "friends", "imports", "coach", "world")
COLUMNS = "median ms: no history, 10,000 rounds, and their ratio"


def report(heading, rows):
    print(f"\n{heading}", flush=True)
    for what, figure in rows:
        print(f"  {what:<40}{figure}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--slowdown", type=int, action="append", help=f"default: 1 and {page.SLOWDOWN}")
    options = parser.parse_args()
    parts = options.only or PARTS

    with sync_playwright() as playwright, Pages(site_files(), level=6).warm() as ours:
        browser = chromium.launch(playwright)
        if "start-up" in parts:
            with Pages(stock_files(), level=6).warm() as stock:
                heading = "Against an empty PyScript page on Pyodide, at 9 Mbit/s and 85 ms (median of 9)"
                report(heading, page.start_up(browser, ours.url, stock.url, runs=9))
            report("Other first visits", page.first_visits(browser, ours.url))
            report("Downloads", page.downloads(browser, ours))
        if "friends" in parts:
            tab = sociable()
            for slowdown in options.slowdown or (1, page.SLOWDOWN):
                heading = f"{DEALS:,} deals of three friends each, CPU slowed {slowdown}×"
                report(heading, page.friends(browser, ours.url, tab, slowdown))
        if "imports" in parts:
            report("Importing a backup", page.imports(browser, ours.url))
        if "inputs" in parts or "coach" in parts:
            tab = regular()
            stored, backup = tab.storage.items, tab.backup().encode()
            size = sum(len(key) + len(text) for key, text in stored.items())
            report("10,000 rounds", [("in storage", f"{size:,} characters"), ("as a backup", f"{len(backup):,} bytes")])
            for slowdown in (options.slowdown or (1, page.SLOWDOWN)) if "inputs" in parts else ():
                both = [page.inputs(browser, ours.url, each, slowdown) for each in ({}, stored)]
                report(f"CPU slowed {slowdown}×, {COLUMNS}", page.compared(*both))
            if "coach" in parts:
                both = [page.coaching(browser, ours.url, each) for each in ({}, stored)]
                report(f"The coach, {COLUMNS}", page.compared(*both))
    if "world" in parts:
        print()
        world.main()


main()
