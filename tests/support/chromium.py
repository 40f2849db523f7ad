"""Gets a Chromium for the tests: the one on PATH, else Debian's when root, else Playwright's download."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser")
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
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def options(short_lived=False):
    # A test's page is gone before optimised WebAssembly could repay the two seconds that compiling it takes.
    flags = FLAGS + ["--js-flags=--liftoff-only"] * short_lived
    return {"args": flags} | ({"executable_path": on_path()} if on_path() else {"channel": "chromium"})


def launch(playwright, short_lived=False):
    return playwright.chromium.launch(**options(short_lived))


if __name__ == "__main__":
    install()
