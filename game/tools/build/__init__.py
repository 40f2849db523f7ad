"""`poker-squares build`: write the static site."""

import argparse
import os
import re
import sys
from pathlib import Path

from game.tools.build.errors import BuildError
from game.tools.build.output import write_site
from game.tools.build.runtimes import INTERPRETERS
from game.tools.build.site import site_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write")
    parser.add_argument("--interpreter", choices=INTERPRETERS, default="micropython", help="what runs the page")
    parser.add_argument("--url", type=_address, default="", help="the site's address, for the picture in link previews")
    parser.add_argument(
        "--repository",
        type=_repository,
        default=os.environ.get("GITHUB_REPOSITORY", ""),
        metavar="OWNER/NAME",
        help="the GitHub repository that keeps the World lists (default: $GITHUB_REPOSITORY, else none)",
    )


def run(options: argparse.Namespace) -> int:
    try:
        write_site(site_files(options.interpreter, options.repository, options.url), options.out)
    except (BuildError, OSError) as error:
        print(f"poker-squares build: {error}", file=sys.stderr)
        return 1
    print(f"Wrote the site to {options.out}")
    return 0


def _address(text: str) -> str:
    if text and not re.fullmatch(r"https?://[^\s?#]+", text):
        raise argparse.ArgumentTypeError("write it like https://example.org/poker-squares/")
    return text and text.rstrip("/") + "/"


def _repository(text: str) -> str:
    if text and not re.fullmatch(r"[\w.-]+/[\w.-]+", text, re.ASCII):
        raise argparse.ArgumentTypeError("write it as OWNER/NAME")
    return text
