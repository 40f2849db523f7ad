"""The real command, against the stand-in."""

import json
import signal
from datetime import datetime

import pytest

from game.engine.rules import CLASSIC, MATCH_RULES, PRO
from game.words.games import title
from tests.tools.world.matches import code_of, played
from tests.tools.world.stand_in import BRANCH, ApiError, Crash, StandIn, form_body


def utc(text):
    return int(datetime.fromisoformat(text + "Z").timestamp())


WEEK = utc("2027-01-05T15:00")
LAST_WEEK = utc("2026-12-29T15:00")
NOW = utc("2027-01-08T12:00")
EMPTY = {"classic": [], "pro": [], "ultra": []}
# Deals in rising order of total, no two alike.
LOW, MIDDLE, HIGH = [deal for _, deal in sorted({played(deal).total: deal for deal in range(1, 9)}.items())][:3]


@pytest.fixture
def github(tmp_path):
    return StandIn(tmp_path, forks=True)


def publish(github, *arguments, now=NOW, status=0):
    """Run the command, and give the weeks that the site then shows."""
    github.run("--out", github.folder, "--now", now, *arguments, status=status)
    return json.loads((github.folder / "world.json").read_text())["weeks"]


def submit(github, *deals):
    return [github.submit(f"player-{deal}", code_of(deal), created=NOW) for deal in deals]


def logins(weeks, week=WEEK):
    return [row["login"] for row in weeks[str(week)]["classic"]]


def row(login, game, time=NOW):
    return {"login": login, "score": game.total, "time": time, "deal": game.seed[:8]}


def recorded(github):
    return [int(line.split("\t")[1]) for line in github.read("scores.tsv").splitlines()[1:]]


def fail_at(github, method, number, error):
    def before(*request):
        if request[0] == method and f"/issues/{number}/" in request[1] + "/":
            raise error

    github.before = before


def mend(github):
    github.before = lambda method, path: None


def test_a_match_is_recorded_answered_closed_and_listed(github):
    github.forks = False
    game, code = played(1, PRO), code_of(1, PRO)
    issue = github.submit("Player-1", code, title="World list: Classic 9,999", created=NOW - 60)
    publish(github)
    assert json.loads((github.folder / "world.json").read_text()) == {
        "version": 1,
        "updated": NOW,
        "weeks": {
            str(WEEK): EMPTY | {"pro": [row("Player-1", game, NOW - 60)]},
            str(LAST_WEEK): EMPTY,
        },
    }
    assert github.read("scores.tsv").splitlines() == [
        "time\tissue\tlogin\tmode\tscore\tseed\tcode",
        f"{NOW - 60}\t1\tPlayer-1\tpro\t{game.total}\t{game.seed}\t{code}",
    ]
    [answer] = issue.answers
    assert f"Your {game.total} takes place 1 on the Pro list for the week from 5 January 2027." in answer
    assert (issue.state, issue.state_reason) == ("closed", "completed")


def test_a_fresh_fork_has_empty_lists_and_gets_no_branch(github):
    assert publish(github) == {str(WEEK): EMPTY, str(LAST_WEEK): EMPTY}
    assert not github.git("for-each-ref")


def test_several_pages_of_submissions_land_in_one_commit(github):
    entrants = [(CLASSIC, deal) for deal in range(1, 121)]
    entrants += [(MATCH_RULES[1 + deal % 2], deal) for deal in range(121, 221)]
    issues = [github.submit(f"player-{deal}", code_of(deal, rules), created=WEEK + deal) for rules, deal in entrants]
    lists = publish(github)[str(WEEK)]
    for rules in MATCH_RULES:
        order = sorted((-played(deal, rules).total, deal) for mode, deal in entrants if mode is rules)
        assert lists[rules.mode] == [row(f"player-{deal}", played(deal, rules), WEEK + deal) for _, deal in order[:100]]
        for place, (_, deal) in enumerate(order, 1):
            [answer] = issues[deal - 1].answers
            assert f"place {place} on the {title(rules)} list" in answer
            assert ("shows the first 100" in answer) == (place > 100)
    assert len({row["score"] for row in lists["classic"]}) < 100, "these deals should put ties to the test"
    assert {issue.state for issue in issues} == {"closed"}
    assert github.git("rev-list", "--count", BRANCH) == "1\n"


def test_a_list_shows_each_players_best_and_the_file_only_grows(github):
    github.submit("player-1", code_of(HIGH), created=NOW)
    publish(github)
    before = github.read("scores.tsv")
    github.submit("player-2", code_of(MIDDLE), created=NOW)
    worse = github.submit("PLAYER-1", code_of(LOW), created=NOW)
    assert logins(publish(github)) == ["PLAYER-1", "player-2"]
    assert f"Your best, {played(HIGH).total} in #1, holds place 1" in worse.answers[0]
    assert github.read("scores.tsv").startswith(before) and recorded(github) == [1, 2, 3]


def test_a_renamed_account_is_one_player_and_its_old_login_is_free(github):
    github.submit("old", code_of(HIGH), created=NOW)
    publish(github)
    worse = github.submit("new", code_of(LOW), created=NOW, account=github.rename("old", "new"))
    github.submit("old", code_of(MIDDLE), created=NOW, account=7)
    assert publish(github)[str(WEEK)]["classic"] == [row("new", played(HIGH)), row("old", played(MIDDLE))]
    assert "in #1, holds place 1" in worse.answers[0]


def test_a_strike_follows_an_account_through_renames(github):
    github.submit("first", code_of(1), created=NOW)
    publish(github)
    github.commit("struck.txt", "@first\n@unrecorded\n")
    github.submit("unrecorded", code_of(2), created=NOW)
    publish(github)
    renamed = [
        github.submit(new, code_of(deal), created=NOW, account=github.rename(old, new))
        for deal, old, new in ((3, "first", "second"), (4, "unrecorded", "another"))
    ]
    assert logins(publish(github)) == [] and all("struck" in issue.answers[0] for issue in renamed)
    github.commit("struck.txt", "@Second\n")
    assert logins(publish(github, "--lists-only")) == []


def earlier_release(github, **deals):
    """Leave the data branch as it was before accounts were noted."""
    for login, deal in deals.items():
        github.submit(login, code_of(deal), created=NOW)
    publish(github)
    github.commit("accounts.tsv", None)


def test_earlier_scores_join_their_accounts_although_renamed_since(github):
    earlier_release(github, old=HIGH, cheat=77, gone=LOW)
    before = github.read("scores.tsv")
    assert set(logins(publish(github, "--lists-only"))) == {"old", "cheat", "gone"}
    github.commit("struck.txt", "@cheat\n")
    github.rename("gone", None)
    github.submit("new", code_of(MIDDLE), created=NOW, account=github.rename("old", "new"))
    cheat = github.submit("saint", code_of(99), created=NOW, account=github.rename("cheat", "saint"))
    assert logins(publish(github)) == ["new", "gone"] and "struck" in cheat.answers[0]
    assert github.read("scores.tsv").startswith(before)
    github.requests.clear()
    github.run()
    assert github.requests == [("POST", "graphql")], "each score's author is asked for once"


def test_earlier_scores_are_matched_by_login_while_their_authors_cannot_be_read(github):
    earlier_release(github, old=HIGH)
    github.submit("OLD", code_of(LOW), created=NOW)
    github.requests.clear()

    def before(method, path):
        if path == "graphql" and github.requests:
            raise ApiError("Server Error (HTTP 502)")

    github.before = before
    assert publish(github)[str(WEEK)]["classic"] == [row("OLD", played(HIGH))]


def test_a_deal_counts_once_ever(github):
    github.submit("player-1", code_of(1), created=NOW)
    copies = [github.submit("player-2", code_of(1), created=NOW)]
    publish(github)
    copies += [
        github.submit("player-1", code_of(1, way=1), created=NOW),
        github.submit("player-3", code_of(1, PRO), created=NOW + 400 * 86400),
    ]
    assert logins(publish(github)) == ["player-1"]
    assert recorded(github) == [1]
    for copy in copies:
        assert copy.answers == ["**Not recorded.** A deal counts once, and this one was first submitted in #1."]
        assert (copy.state, copy.state_reason) == ("closed", "not_planned")


def test_ordinary_issues_and_pull_requests_are_left_alone(github):
    github.open_issue("player-1", "World list: my score is missing", f"I sent\n\n{code_of(1)}\n\nand see nothing.")
    github.open_issue("player-2", "An idea", "")
    github.submit("player-3", code_of(2), pull_request=True)
    github.run()
    assert github.requests == [("POST", "graphql")]
    assert not github.git("for-each-ref")


def test_shell_and_html_text_goes_nowhere(github, tmp_path):
    text = f"$(touch {tmp_path}/ran) `touch {tmp_path}/ran`; <img src=x onerror=alert(1)>\n::error::\t@owner \0\x1b🂡"
    good = github.submit("player-1", f"{text}\n{code_of(1)}\n{text}", title=text, created=NOW)
    bad = github.submit("player-2", text, title=text, created=NOW)
    done = github.run("--out", github.folder, "--now", NOW)
    assert (good.state_reason, bad.state_reason) == ("completed", "not_planned")
    site = (github.folder / "world.json").read_text()
    written = [done.stdout, done.stderr, site, github.git("log", "--patch", BRANCH), *good.answers, *bad.answers]
    assert not [part for part in ("touch", "<img", "::", "@owner") if part in "".join(written)]
    assert not (tmp_path / "ran").exists()


def test_a_huge_body_is_refused_and_holds_up_no_other(github):
    huge = github.submit("player-9", code_of(9) + "PS1" * 21_000, created=NOW)
    submit(github, 1)
    assert logins(publish(github)) == ["player-1"]
    assert "the limit is 20,000 characters" in huge.answers[0]


@pytest.mark.parametrize("method", ["POST", "PATCH"], ids=["before the answer", "before the closing"])
def test_a_crash_after_recording_loses_nothing_and_repeats_nothing(github, method):
    issues = submit(github, LOW, HIGH, MIDDLE)
    issues[1].comments.append("**Recorded.** A player can type this too.")
    fail_at(github, method, 2, Crash())
    github.run(status=-signal.SIGKILL)
    assert recorded(github) == [1, 2, 3]
    assert [issue.state for issue in issues] == ["closed", "open", "open"]

    mend(github)
    issues[1].body, issues[1].edited = form_body(code_of(99)), NOW + 5
    issues[2].body, issues[2].title, issues[2].edited = "Never mind.", "Oops", NOW + 5
    assert logins(publish(github)) == [issues[1].login, issues[2].login, issues[0].login]
    assert recorded(github) == [1, 2, 3]
    assert [(len(issue.answers), issue.state_reason) for issue in issues] == [(1, "completed")] * 3
    assert f"Your {played(HIGH).total} takes place 1" in issues[1].answers[0]


def test_an_issue_that_is_edited_and_reopened_counts_once(github):
    [accepted] = submit(github, LOW)
    refused = github.submit("player-0", code_of(MIDDLE)[:-1], created=NOW)
    publish(github)
    for issue, deal in ((accepted, HIGH), (refused, MIDDLE)):
        issue.body, issue.edited, issue.state = form_body(code_of(deal)), NOW + 60, "open"
    rows = publish(github)[str(WEEK)]["classic"]
    assert [row["score"] for row in rows] == [played(MIDDLE).total, played(LOW).total]
    assert len(accepted.answers) == 1 and "takes place 1" in refused.answers[1]
    assert accepted.state_reason == refused.state_reason == "completed"


def test_a_reopened_issue_is_told_each_reason_once(github):
    issue = github.submit("player-1", "", created=NOW)
    for code in ("", "", code_of(1)[:-1]):
        issue.body, issue.state = form_body(code), "open"
        github.run()
    missing, damaged = issue.answers
    assert "no Poker Squares code" in missing and "cut short" in damaged and issue.state == "closed"


def test_a_locked_issue_is_recorded_and_closed_without_a_word(github):
    issue = github.submit("player-1", code_of(1), created=NOW, locked=True)
    assert logins(publish(github)) == ["player-1"]
    assert (issue.state, issue.answers) == ("closed", [])


def test_an_issue_that_cannot_be_answered_holds_up_nothing(github):
    issues = submit(github, 1, 2)
    fail_at(github, "POST", 1, ApiError("Server Error (HTTP 502)"))
    assert len(logins(publish(github, status=1))) == 2
    assert [issue.state for issue in issues] == ["open", "closed"]
    mend(github)
    github.run()
    assert [(issue.state, len(issue.answers)) for issue in issues] == [("closed", 1)] * 2


def test_at_a_rate_limit_all_is_recorded_and_requests_stop(github):
    issues = submit(github, 1, 2, 3)
    fail_at(github, "POST", 2, ApiError("You have exceeded a secondary rate limit. (HTTP 403)"))
    assert "2 of 3 issues wait" in github.run(status=1).stderr
    assert recorded(github) == [1, 2, 3]
    assert [issue.state for issue in issues] == ["closed", "open", "open"]


def test_nobody_is_answered_when_the_push_is_refused(github):
    [issue] = submit(github, 1)
    hook = github.remote / "hooks" / "pre-receive"
    hook.write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    assert "nothing was recorded" in github.run(status=1).stderr
    assert (issue.state, issue.answers) == ("open", [])
    hook.unlink()
    assert logins(publish(github)) == ["player-1"]


def test_a_push_that_loses_a_race_is_judged_again(github):
    submit(github, 1)
    publish(github)
    rival = f"{NOW}\t77\tplayer-7\tclassic\t{played(2).total}\t{played(2).seed}\t{code_of(2)}\n"
    github.commit("scores.tsv", github.read("scores.tsv") + rival)
    github.git("branch", "rival", BRANCH)
    github.git("branch", "--force", BRANCH, f"{BRANCH}~")
    # The rival's commit arrives while the command's push is in the air.
    hook = github.remote / "hooks" / "pre-receive"
    hook.write_text(f'#!/bin/sh\nrm "$0"\nenv -u GIT_QUARANTINE_PATH git branch --force {BRANCH} rival\n')
    hook.chmod(0o755)
    beaten, other = submit(github, 2, 3)
    publish(github)
    assert recorded(github) == [1, 77, other.number]
    assert "first submitted in #77" in beaten.answers[0]


@pytest.mark.parametrize(
    ("last", "turn"),
    [("2027-03-09T15:00", "2027-03-16T14:00"), ("2027-11-02T14:00", "2027-11-09T15:00")],
    ids=["clocks go forward", "clocks go back"],
)
def test_the_week_is_that_of_the_issues_creation(github, last, turn):
    last, turn = utc(last), utc(turn)
    for deal, created in enumerate([last - 1, last, turn - 1, turn], 1):
        github.submit(f"player-{deal}", code_of(deal), created=created)
    weeks = publish(github, now=turn)
    assert set(weeks) == {str(last), str(turn)}
    assert (sorted(logins(weeks, last)), logins(weeks, turn)) == (["player-2", "player-3"], ["player-4"])


def test_an_ordinary_deploy_keeps_the_lists_and_touches_nothing(github):
    submit(github, 1)
    weeks = publish(github)
    (github.folder / "world.json").unlink()
    submit(github, 2)
    github.requests.clear()
    assert publish(github, "--lists-only") == weeks
    assert (github.requests, recorded(github)) == ([], [1])


def test_the_owner_strikes_an_entry_or_a_player_and_can_undo_it(github):
    for login, deal in (("player-1", LOW), ("Player-2", MIDDLE), ("player-1", HIGH)):
        github.submit(login, code_of(deal), created=NOW)
    weeks = publish(github)
    preface = github.read("struck.txt")
    github.commit("struck.txt", preface + "#3 knew the deal\r\n@PLAYER-2\n")
    again = github.submit("player-3", code_of(HIGH), created=NOW)
    banned = github.submit("Player-2", code_of(99), created=NOW)
    assert publish(github)[str(WEEK)]["classic"] == [row("player-1", played(LOW))]
    assert "counts once" in again.answers[0] and "struck" in banned.answers[0]
    github.commit("struck.txt", preface)
    assert publish(github, "--lists-only") == weeks


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda github: github.remote.rename(github.folder / "gone"), "git failed"),
        (lambda github: github.commit("scores.tsv", None), "missing"),
        (lambda github: github.commit("scores.tsv", github.read("scores.tsv")[:-9]), "cut short"),
        (lambda github: github.commit("scores.tsv", github.read("scores.tsv") + "oops\n"), "line 3 of scores"),
        (lambda github: github.commit("accounts.tsv", github.read("accounts.tsv") + "1\t2\tx\ty\n"), "3 of accounts"),
    ],
    ids=["remote out of reach", "file deleted", "file cut short", "line damaged", "account damaged"],
)
def test_scores_that_cannot_be_read_never_become_empty_lists(github, fault, message):
    submit(github, 1)
    publish(github)
    good = (github.folder / "world.json").read_text()
    fault(github)
    assert message in github.run("--lists-only", "--out", github.folder, status=1).stderr
    assert (github.folder / "world.json").read_text() == good


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--lists-only"], "needs --out"),
        (["--out", "nowhere"], "build the site first"),
        (["--repository", "poker-squares"], "write OWNER/NAME"),
        (["--repository", "owner/another"], "Could not resolve"),
        (["--pause", "-1"], "from 0 to 3600"),
        (["--now", NOW * 1000], "in seconds"),
    ],
)
def test_a_mistaken_command_line_changes_nothing(github, arguments, message):
    [issue] = submit(github, 1)
    assert message in github.run(*arguments, status=1).stderr
    assert issue.state == "open" and not github.git("for-each-ref")
