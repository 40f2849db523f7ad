"""A local GitHub for the real `poker-squares world`: issues and Pages behind a fake `gh`, and a bare git remote.

github = StandIn(tmp_path)
issue = github.submit("player-1", code)
github.run("--out", site)
"""

import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from zlib import crc32

from tests.tools.world.forked import Forked

REPOSITORY = "owner/poker-squares"
BRANCH = "world-data"
GITHUB_FOLDER = Path(__file__).parents[3] / ".github"
FORM = (GITHUB_FOLDER / "ISSUE_TEMPLATE" / "world.yml").read_text("utf-8")

# Hands its arguments to the thread that started the command. In sh, since the benchmark starts it 2,000 times.
_GH = r"""#!/bin/sh
printf '%s\0' "$@" >"$STAND_IN/request"
read -r status complaint <"$STAND_IN/status"
[ "$status" = 0 ] || { printf 'gh: %s\n' "$complaint" >&2; exit 1; }
[ ! -s "$STAND_IN/response" ] || exec cat "$STAND_IN/response"
"""


class ApiError(Exception):
    """What `gh` prints as it fails."""


class Crash(BaseException):
    """Raise this from `StandIn.before` to kill the command on the spot."""


@dataclass
class Issue:
    number: int
    login: str | None
    title: str
    body: str
    created: int
    account: int | None = None  # by default, one for each login
    edited: int | None = None
    locked: bool = False
    pull_request: bool = False
    state: str = "open"
    state_reason: str | None = None
    comments: list[str] = field(default_factory=list)  # by other people
    answers: list[str] = field(default_factory=list)  # by the command

    def node(self):
        comments = [{"viewerDidAuthor": False, "body": body} for body in self.comments]
        comments += [{"viewerDidAuthor": True, "body": body} for body in self.answers]
        return {
            "number": self.number,
            "title": self.title,
            "body": self.body,
            "createdAt": _date_time(self.created),
            "lastEditedAt": self.edited and _date_time(self.edited),
            "locked": self.locked,
            "author": self.login and {"login": self.login, "databaseId": self.account},
            "comments": {"nodes": comments[-10:]},
        }


def form_body(code):
    """The body that GitHub makes from the real form."""
    return f"### {re.search(r'(?m)^ +label: (.+)', FORM)[1]}\n\n{code}"


class StandIn:
    def __init__(self, folder, forks=False):
        """With `forks`, a command is forked and not started afresh, which is quicker for a test that runs many."""
        self.forks = forks
        self.folder = Path(folder) / "github"
        self.remote = self.folder / f"{REPOSITORY}.git"
        self.issues = []
        self.requests = []
        self.dispatched = []  # workflows that were started
        self.artifacts = []  # sites that were uploaded
        self.deployments = {}  # by commit, the statuses that Pages has yet to report
        self.next_statuses = ["deployment_in_progress", "succeed"]
        self.site = None  # the artifact that Pages serves
        # Called with the method and path of each request, before it takes effect.
        self.before = lambda method, path: None
        self.remote.mkdir(parents=True)
        gh = self.folder / "gh"
        gh.write_text(_GH)
        gh.chmod(0o755)
        self.environment = os.environ | {
            "PATH": f"{self.folder}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(GITHUB_FOLDER.parent),
            "GITHUB_REPOSITORY": REPOSITORY,
            "ACTIONS_ID_TOKEN_REQUEST_URL": 'data:,{"value":"identity"}',
            "ACTIONS_ID_TOKEN_REQUEST_TOKEN": "stand-in",
            "GITHUB_SERVER_URL": self.folder.as_uri(),
            "GIT_ALLOW_PROTOCOL": "file",
            "GIT_CONFIG_GLOBAL": os.devnull,
            "GIT_CONFIG_NOSYSTEM": "1",
        }
        self.git("init", "--bare")
        self.git("config", "receive.denyNonFastForwards", "true")

    def submit(self, login, code, title="World list", **details):
        """Send the issue form."""
        return self.open_issue(login, title, form_body(code), **details)

    def open_issue(self, login, title, body, created=None, **details):
        issue = Issue(len(self.issues) + 1, login, title, body, created or int(time.time()), **details)
        issue.account = issue.account or crc32(str(login).lower().encode())
        self.issues.append(issue)
        return issue

    def rename(self, login, new_login):
        """Gives the account. As on GitHub, its old issues show the new login."""
        issues = [issue for issue in self.issues if issue.login == login]
        for issue in issues:
            issue.login = new_login
        return issues[0].account

    def run(self, *arguments, status=0):
        """Run the real command to its end. `status` is how it must exit."""
        program = [Path(sys.executable).with_name("poker-squares")]
        return self._run(program, "game.tools.cli", ["world", "--pause=0", *map(str, arguments)], status)

    def deploy(self, *arguments, status=0):
        """Run a step of a deploy, likewise."""
        module = "game.tools.world.deploy"
        return self._run([sys.executable, "-m", module], module, ["--pause=0", *map(str, arguments)], status)

    def _run(self, program, module, arguments, status):
        with TemporaryDirectory(dir=self.folder) as pipes:
            pipes = Path(pipes)
            os.mkfifo(pipes / "request")
            os.mkfifo(pipes / "status")
            env = self.environment | {"STAND_IN": str(pipes), "TMPDIR": str(pipes)}
            if self.forks:
                process = Forked(module, arguments, self.folder, env, pipes)
            else:
                output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
                command = [*program, *arguments]
                process = subprocess.Popen(command, cwd=self.folder, env=env, start_new_session=True, **output)
            server = Thread(target=self._serve, args=(pipes, process), daemon=True)
            server.start()
            stdout, stderr = process.communicate()
            (pipes / "request").write_bytes(b"")
            server.join()
        assert process.returncode == status and "Traceback" not in stderr, stderr
        return subprocess.CompletedProcess(arguments, status, stdout, stderr)

    def git(self, *arguments, folder=None):
        options = {"cwd": folder or self.remote, "env": self.environment, "capture_output": True, "text": True}
        identity = ["-c", "user.name=owner", "-c", "user.email=owner@example.com"]
        return subprocess.run(["git", *identity, *arguments], check=True, **options).stdout

    def read(self, name):
        """A file of the data branch."""
        return self.git("show", f"{BRANCH}:{name}")

    def commit(self, name, text, branch=BRANCH):
        """Change a file of a branch as its owner would. No text deletes it."""
        with TemporaryDirectory(dir=self.folder) as clone:
            self.git("clone", "--branch", branch, self.remote, clone)
            if text is None:
                Path(clone, name).unlink()
            else:
                Path(clone, name).write_text(text, "utf-8")
            self.git("commit", "--all", "--message", f"Edit {name}", folder=clone)
            self.git("push", folder=clone)

    def _serve(self, pipes, process):
        while request := (pipes / "request").read_bytes():
            try:
                (pipes / "response").write_text(self._gh(request.decode().split("\0")[:-1]))
                status = "0"
            except Crash:
                os.killpg(process.pid, signal.SIGKILL)
                continue
            except Exception as error:
                status = f"1 {error if isinstance(error, ApiError) else f'Traceback in the stand-in: {error!r}'}"
            (pipes / "status").write_text(status + "\n")

    def _gh(self, arguments):
        verb, path, *flags = arguments
        fields = dict(flag.split("=", 2)[1:] for flag in flags if flag.startswith("--raw-field="))
        fields |= {flag.split("=")[1]: int(flag.split("=")[2]) for flag in flags if flag.startswith("--field=")}
        flags = {flag for flag in flags if not flag.startswith(("--raw-field=", "--field="))}
        method = next((method for method in ("GET", "PATCH") if f"--method={method}" in flags), "POST")
        assert verb == "api"
        self.before(method, path)
        self.requests.append((method, path))
        if method == "GET":
            statuses = self.deployments[path.removeprefix(f"repos/{REPOSITORY}/pages/deployments/")]
            return json.dumps({"status": statuses.pop(0) if len(statuses) > 1 else statuses[0]})
        if path != "graphql":
            assert flags == {f"--method={method}", "--silent"}
            self.rest(method, path, fields)
            return ""
        assert flags <= {"--paginate", "--slurp"}
        pages = [self.graphql(fields)]
        while "--paginate" in flags and (info := pages[-1]["data"]["repository"]["issues"]["pageInfo"])["hasNextPage"]:
            pages.append(self.graphql(fields | {"endCursor": info["endCursor"]}))
        return json.dumps(pages) if "--slurp" in flags else "".join(map(json.dumps, pages))

    def graphql(self, fields):
        """One page of issues."""
        query = fields["query"]
        if f"{fields['owner']}/{fields['name']}" != REPOSITORY:
            raise ApiError("Could not resolve to a Repository")
        size = int(re.search(r"issues\(.* first: (\d+), after: \$endCursor\)", query)[1])
        assert size <= 100 and "pageInfo { hasNextPage endCursor }" in query
        assert "author { login ... on User { databaseId } }" in query, "an Actor has no databaseId of its own"
        states = ("open",) if "states: OPEN" in query else ("open", "closed")
        later = self.issues[int(fields.get("endCursor", 0)) :]
        waiting = [issue for issue in later if issue.state in states and not issue.pull_request]
        nodes = [{key: value for key, value in issue.node().items() if key in query} for issue in waiting[:size]]
        info = {"hasNextPage": len(waiting) > size, "endCursor": str(nodes[-1]["number"]) if nodes else None}
        return {"data": {"repository": {"issues": {"pageInfo": info, "nodes": nodes}}}}

    def rest(self, method, path, fields):
        if workflow := re.fullmatch(rf"repos/{REPOSITORY}/actions/workflows/(.+)/dispatches", path):
            assert fields == {"ref": "main"} and (GITHUB_FOLDER / "workflows" / workflow[1]).exists()
            self.dispatched.append(workflow[1])
        elif path == f"repos/{REPOSITORY}/pages/deployments":
            self._start_deployment(**fields)
        else:
            self._write_to_issue(method, path, fields)

    def _start_deployment(self, artifact_id, pages_build_version, oidc_token):
        """As Pages is reported to: it wants a real commit, and takes a second deploy of one for the first."""
        assert oidc_token == "identity"
        if pages_build_version not in self.git("rev-list", "--all").split():
            raise ApiError("Not Found (HTTP 404)")
        if pages_build_version not in self.deployments:
            self.deployments[pages_build_version] = list(self.next_statuses)
            if self.next_statuses[-1] == "succeed":
                self.site = self.artifacts[artifact_id]

    def _write_to_issue(self, method, path, fields):
        number, part = re.fullmatch(rf"repos/{REPOSITORY}/issues/(\d+)(/comments)?", path).groups()
        issue = self.issues[int(number) - 1]
        if (method, part) == ("POST", "/comments"):
            if issue.locked:
                raise ApiError("Unable to create comment because issue is locked. (HTTP 403)")
            issue.answers.append(fields["body"])
        else:
            assert (method, part) == ("PATCH", None) and fields["state_reason"] in ("completed", "not_planned")
            issue.state, issue.state_reason = fields["state"], fields["state_reason"]


def _date_time(moment):
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
