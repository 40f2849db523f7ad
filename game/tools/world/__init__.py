"""`poker-squares world`: record what waits, write the lists, and only then answer."""

import argparse
import os
import sys
import time
from pathlib import Path

from game.tools.world.accounts import UNKNOWN, Author
from game.tools.world.answers import answer_all
from game.tools.world.branch import data_branch
from game.tools.world.errors import PushError, WorldError
from game.tools.world.github import GitHub, Issue
from game.tools.world.judge import Verdict, judge_all
from game.tools.world.ledger import Ledger
from game.tools.world.lists import Lists

_PUSH_TRIES = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    repository = os.environ.get("GITHUB_REPOSITORY")
    parser.add_argument(
        "--repository",
        default=repository,
        required=not repository,
        metavar="OWNER/NAME",
        help="the repository that keeps the lists (default: $GITHUB_REPOSITORY)",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="write world.json into this built site")
    parser.add_argument("--lists-only", action="store_true", help="read no issues and change nothing on GitHub")
    parser.add_argument("--now", type=int, metavar="EPOCH", help="the moment that picks the weeks of world.json")
    parser.add_argument(
        "--pause", type=float, default=1, metavar="SECONDS", help="wait after each write, as GitHub asks (default: 1)"
    )


def run(options: argparse.Namespace) -> int:
    try:
        _check(options)
        github = GitHub(options.repository, options.pause)
        ledger, verdicts = _record(github, None if options.lists_only else github.open_issues())
        lists = Lists(ledger)
        if options.out:
            lists.write(options.out, int(time.time()) if options.now is None else options.now)
        print(f"{len(ledger.entries):,} on record, {len(ledger.entries) - len(lists.entries):,} of them struck.")
        answer_all(github, verdicts, lists)
    except (WorldError, OSError) as error:
        print(f"poker-squares world: {error}", file=sys.stderr)
        return 1
    return 0


def _check(options: argparse.Namespace) -> None:
    if options.lists_only and not options.out:
        raise WorldError("--lists-only needs --out")
    if options.out and not options.out.is_dir():
        raise WorldError(f"{options.out} is not a folder: build the site first")
    if not 0 <= options.pause <= 3600:
        raise WorldError("--pause is from 0 to 3600 seconds")
    if not 0 <= (options.now or 0) < 10**11:
        raise WorldError("--now is in seconds since 1970")


def _record(github: GitHub, issues: list[Issue] | None, tries: int = _PUSH_TRIES) -> tuple[Ledger, list[Verdict]]:
    """Gives verdicts only once the remote holds their scores, so no answer promises what a crash could lose."""
    try:
        with data_branch(github.remote) as branch:
            ledger = Ledger.read(branch.folder) if branch.exists else Ledger.start(branch.folder)
            if issues is None:
                return ledger, []
            _find_authors(github, ledger)
            verdicts = judge_all(issues, ledger)
            scores, authors = ledger.append_to(branch.folder)
            if scores or authors:
                branch.push(f"Record {scores:,} for the World lists" if scores else "Note the players' accounts")
            return ledger, verdicts
    except PushError:
        if tries == 1:
            raise
    # Another writer may have got there first, and taken a deal: judge again on top of its work.
    return _record(github, issues, tries - 1)


def _find_authors(github: GitHub, ledger: Ledger) -> None:
    """For scores that an earlier release recorded by login alone. The lists can go on without, until the next run."""
    if entries := ledger.without_author():
        try:
            authors = {(author.issue, author.time): author for author in github.authors()}
        except WorldError as error:
            print(f"poker-squares world: earlier scores are matched by login for now. {error}", file=sys.stderr)
            return
        for entry in entries:
            ledger.note(authors.get((entry.issue, entry.time), Author(entry.time, entry.issue, UNKNOWN, entry.login)))
