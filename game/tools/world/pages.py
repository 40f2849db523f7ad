"""Deploying to GitHub Pages through its API.

Pages names a deploy by a commit, and ignores a second deploy of that name. GitHub's own action always gives the
run's commit, which new lists do not change (actions/deploy-pages#383).
"""

import json
import os
import time
from urllib.request import Request, urlopen

from game.tools.world.errors import WorldError
from game.tools.world.github import GitHub, api

_FAILED = ("deployment_failed", "deployment_content_failed", "deployment_cancelled", "deployment_lost")
_POLLS = 120


def deploy_artifact(github: GitHub, artifact: int, commit: str) -> None:
    """Returns once Pages serves it. `commit` must be in the repository, and never have been deployed."""
    deployments = f"repos/{github.repository}/pages/deployments"
    fields = {"pages_build_version": commit, "oidc_token": _identity_token()}
    api(deployments, "--method=POST", "--silent", f"--field=artifact_id={artifact}", **fields)
    status = ""
    for _ in range(_POLLS):
        time.sleep(github.pause)
        try:
            status = json.loads(api(f"{deployments}/{commit}", "--method=GET"))["status"]
        except WorldError as error:
            # The deploy goes on whether or not it can be asked about.
            status = str(error)
        if status == "succeed":
            return
        if status in _FAILED:
            break
    raise WorldError(f"Pages did not finish the deploy ({status}). The next run tries again.")


def _identity_token() -> str:
    """Proves to Pages which workflow and branch the deploy comes from."""
    headers = {"Authorization": f"Bearer {os.environ['ACTIONS_ID_TOKEN_REQUEST_TOKEN']}"}
    with urlopen(Request(os.environ["ACTIONS_ID_TOKEN_REQUEST_URL"], headers=headers), timeout=60) as answer:
        return str(json.load(answer)["value"])
