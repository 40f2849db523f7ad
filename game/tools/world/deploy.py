"""`python -m game.tools.world.deploy`: the workflows' steps, which deploy only tested code, and only for a change.

Each compares what the site should show with what it does, so any later run makes up for one that died.
"""

import argparse
import json
import os
import sys
import time
from pathlib import Path

from game.tools.world.branch import data_branch, head_of
from game.tools.world.deploys import Deploys, list_hashes, read_deploys, update_deploys
from game.tools.world.errors import WorldError
from game.tools.world.github import GitHub
from game.tools.world.ledger import Ledger
from game.tools.world.lists import FILE, Lists
from game.tools.world.pages import deploy_artifact


def main() -> int:
    options = _parser().parse_args()
    try:
        options.run(GitHub(os.environ["GITHUB_REPOSITORY"], options.pause), options)
    except (WorldError, OSError) as error:
        print(f"deploy: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="The steps by which the workflows deploy the site.")
    parser.add_argument("--now", type=int, default=int(time.time()), metavar="EPOCH", help="picks the lists' weeks")
    parser.add_argument("--pause", type=float, default=5, metavar="SECONDS", help="the wait between requests")
    steps = parser.add_subparsers(required=True)

    step = steps.add_parser("tested", help="note that a commit of main passed its tests, then do as `request`")
    step.add_argument("commit")
    step.set_defaults(run=_tested)

    step = steps.add_parser("request", help="start the Pages workflow if the site is out of date")
    step.set_defaults(run=_request)

    step = steps.add_parser("plan", help="print commit=SHA, the commit to build, if the site is out of date")
    step.add_argument("--force", action="store_true", help="even if it is not")
    step.set_defaults(run=_plan)

    step = steps.add_parser("publish", help="deploy an uploaded site, and note what it shows")
    step.add_argument("commit", help="what it was built from")
    step.add_argument("site", type=Path, help="its folder")
    step.add_argument("artifact", type=int, help="the id of its upload")
    step.set_defaults(run=_publish)
    return parser


def _tested(github: GitHub, options: argparse.Namespace) -> None:
    # Running an old commit's tests again must not bring its site back.
    if head_of(github.remote, "main") == options.commit:
        update_deploys(github.remote, github.repository, f"Pass {options.commit}", tested=options.commit)
    _request(github, options)


def _request(github: GitHub, options: argparse.Namespace) -> None:
    if _is_due(github, read_deploys(github.remote, github.repository), options.now):
        # A push made with a workflow's token starts nothing, but a dispatch does.
        github.start_workflow("pages.yml")
        print("Started the Pages workflow.")
    else:
        print("There is nothing new to deploy.")


def _plan(github: GitHub, options: argparse.Namespace) -> None:
    deploys = read_deploys(github.remote, github.repository)
    if not deploys.tested:
        raise WorldError("no commit has passed its tests yet: run the Test workflow on main")
    if options.force or _is_due(github, deploys, options.now):
        print(f"commit={deploys.tested}")


def _publish(github: GitHub, options: argparse.Namespace) -> None:
    remote, repository, commit = github.remote, github.repository, options.commit
    lists = list_hashes(json.loads((options.site / FILE).read_bytes())["weeks"])
    fresh = update_deploys(remote, repository, f"Start a deploy of {commit}", live=None, lists=None)
    deploy_artifact(github, options.artifact, fresh)
    update_deploys(remote, repository, f"Finish the deploy of {commit}", live=commit, lists=lists)
    print(f"The site shows {commit}.")


def _is_due(github: GitHub, deploys: Deploys, now: int) -> bool:
    with data_branch(github.remote) as branch:
        ledger = Ledger.read(branch.folder) if branch.exists else Ledger()
    return deploys.is_due(Lists(ledger).weeks(now))


if __name__ == "__main__":
    sys.exit(main())
