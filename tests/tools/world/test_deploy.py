"""The workflows' steps, in their order, against the stand-in."""

import json
import signal

import pytest

from tests.tools.world.matches import code_of
from tests.tools.world.stand_in import REPOSITORY, ApiError, Crash, StandIn

NOW = 1799409600
WEEK = 7 * 86400


class Host(StandIn):
    now = NOW

    def step(self, *arguments, status=0):
        return self.deploy("--now", self.now, *arguments, status=status)

    def push_to_main(self):
        tree = self.git("hash-object", "-w", "-t", "tree", "/dev/null").strip()
        parents = [f"-p{commit}" for commit in self.git("for-each-ref", "--format=%(objectname)", "*/*/main").split()]
        commit = self.git("commit-tree", *parents, "-m", "Change the game", tree).strip()
        self.git("update-ref", "refs/heads/main", commit)
        return commit

    def release(self):
        commit = self.push_to_main()
        self.step("tested", commit)
        self.run_pages_if_started()
        return commit

    def run_world(self):
        """Gives whether it started the Pages workflow."""
        self.run()
        self.step("request")
        return self.run_pages_if_started()

    def run_pages_if_started(self, status=0):
        started, self.dispatched = self.dispatched, []
        if started:
            self.run_pages(status=status)
        return started == ["pages.yml"]

    def run_pages(self, *flags, status=0):
        if commit := self.step("plan", *flags).stdout.strip().removeprefix("commit="):
            self.run("--lists-only", "--out", self.folder, "--now", self.now)
            weeks = json.loads((self.folder / "world.json").read_text())["weeks"].values()
            self.artifacts.append((commit, sorted(row["login"] for lists in weeks for row in lists["classic"])))
            self.step("publish", commit, self.folder, len(self.artifacts) - 1, status=status)

    def send_match(self, deal):
        self.submit(f"player-{deal}", code_of(deal), created=NOW)

    def fail(self, method, error, times=1):
        errors = [error] * times

        def before(*request):
            if request[0] == method and "/pages/" in request[1] and errors:
                raise errors.pop()

        self.before = before


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path, forks=True)


def test_nothing_is_deployed_before_a_commit_passes(host):
    host.push_to_main()
    host.send_match(1)
    assert not host.run_world()
    assert "run the Test workflow" in host.step("plan", "--force", status=1).stderr
    assert (host.release(), ["player-1"]) == host.site


def test_new_lists_go_up_with_the_last_commit_that_passed(host):
    passed = host.release()
    host.push_to_main()
    for deal in (1, 2):
        host.send_match(deal)
        assert host.run_world()
    assert host.site == (passed, ["player-1", "player-2"])


def test_an_old_test_run_does_not_bring_back_an_old_site(host):
    old, new = host.release(), host.release()
    host.forks = False  # once, just as the workflows start it
    host.step("tested", old)
    assert not host.dispatched and host.site == (new, [])


def test_what_changes_no_list_causes_no_deploy(host):
    host.send_match(1)
    host.run()
    host.release()
    host.open_issue("player-2", "An idea", "")
    host.submit("player-3", "not a code")
    host.submit("player-4", code_of(4), created=NOW - 9 * WEEK)
    for weeks in range(3):
        host.now = NOW + weeks * WEEK
        assert not host.run_world()
    host.run_pages()
    assert len(host.deployments) == 1
    host.run_pages("--force")
    assert len(host.deployments) == 2


def test_any_later_run_deploys_the_scores_of_one_that_died_and_a_strike(host):
    commit = host.release()
    host.send_match(1)
    host.run()
    assert host.run_world() and host.site == (commit, ["player-1"])
    host.commit("struck.txt", "#1\n")
    assert host.run_world() and host.site == (commit, [])


@pytest.mark.parametrize("last", ["deployment_failed", "deployment_queued"])
def test_a_deploy_that_pages_does_not_finish_is_tried_again(host, last):
    host.next_statuses = [last]
    commit = host.push_to_main()
    host.step("tested", commit)
    assert host.run_pages_if_started(status=1) and not host.site
    host.next_statuses = ["succeed"]
    assert host.run_world() and host.site == (commit, [])


def test_a_deploy_that_went_up_unrecorded_is_not_taken_for_the_one_before(host):
    commit = host.release()
    host.send_match(1)
    host.run()
    host.fail("GET", Crash())
    host.run_pages(status=-signal.SIGKILL)
    assert host.site == (commit, ["player-1"])
    host.commit("struck.txt", "#1\n")
    assert host.run_world() and host.site == (commit, [])


def test_a_status_that_cannot_be_read_is_asked_for_again(host):
    host.fail("GET", ApiError("Server Error (HTTP 502)"), times=3)
    assert (host.release(), []) == host.site
    assert not host.run_world()


def test_a_push_that_is_refused_once_is_made_again(host):
    hook = host.remote / "hooks" / "pre-receive"
    hook.write_text('#!/bin/sh\nrm "$0"\nexit 1\n')
    hook.chmod(0o755)
    assert (host.release(), []) == host.site


def test_a_fork_does_not_take_its_parents_site_for_its_own(host):
    host.release()
    host.commit("deploys.json", host.git("show", "deploys:deploys.json").replace(REPOSITORY, "a/parent"), "deploys")
    assert host.run_world()


def test_a_damaged_record_deploys_nothing_and_says_what_to_do(host):
    host.release()
    host.commit("deploys.json", "[]", "deploys")
    assert "delete the deploys branch" in host.step("request", status=1).stderr
    assert not host.dispatched
