"""Gets a Chromium for the tests: the one on PATH, else Debian's when root, else Playwright's download."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser")
# The same engine without a browser's windows, which cost more than most tests do. Timings use the whole browser.
SHELL = "chromium-headless-shell"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    # Each window would start renderers for an address bar that nobody sees, and they cost more than the game.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton,"
    # These are Playwright's own choices, which the flag above would otherwise replace.
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding",
]


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def install():
    if on_path():
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", NAMES[0], SHELL], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def options(for_tests=False):
    # Optimising WebAssembly takes two seconds, which only a test that keeps the coach busy can repay.
    flags = FLAGS + ["--js-flags=--wasm-tiering-budget=1000000000"] * for_tests
    path = (for_tests and shutil.which(SHELL)) or on_path()
    return {"args": flags} | ({"executable_path": path} if path else {} if for_tests else {"channel": "chromium"})


def launch(playwright, for_tests=False):
    return playwright.chromium.launch(**options(for_tests))


if __name__ == "__main__":
    install()
