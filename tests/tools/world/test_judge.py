import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.limits import MATCH_LIMITS
from game.engine.codes import replay_code
from game.engine.game import Game
from game.engine.marks import CHALLENGE, HINTED
from game.engine.rules import CLASSIC, DAILY, FREE, MATCH_RULES, ULTRA
from game.tools.world.github import Issue
from game.tools.world.judge import judge_all
from game.tools.world.ledger import Ledger
from game.tools.world.weeks import week_of
from tests.tools.world.matches import code_of, played
from tests.tools.world.stand_in import form_body

CODE = code_of(1)
WEEK = week_of(1_800_000_000)


def issue(body, title="World list", *, number=1, login="player-1", created=WEEK.start, edited=None):
    return Issue(number, title, body, login, created, edited or created, locked=False, own_comments=())


def judge(*issues):
    return sorted(judge_all(list(issues), Ledger()), key=lambda verdict: verdict.issue.number)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Look at this!", form_body(CODE)),
        ("World list", form_body(f"my code is {CODE}, thanks").replace("\n", "\r\n")),
        ("World list", form_body(f"https://example.com/poker-squares/#{CODE}")),
        ("World list: Classic 1,043", f"The form came up empty, so here it is: {CODE}"),
        ("My score", f"```\n{CODE}\n```\n"),
        ("My score", textwrap.indent(textwrap.fill(CODE), "> ")),
    ],
)
def test_a_code_counts_however_it_was_sent(title, body):
    [verdict] = judge(issue(body, title))
    assert (verdict.entry.score, verdict.entry.code) == (played(1).total, CODE)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Wrong total", f"This match should score more: {CODE}"),
        ("Wrong total", f"{CODE}\nshould score more"),
        ("World list", f"Why was {CODE} refused?"),
        ("World list: Classic 1,043 is missing", CODE + " is the code."),
        ("The form is broken", f"It sent this:\n\n{form_body(CODE)}"),
        ("The form is broken", textwrap.indent(form_body(CODE), "> ") + "\n\nWhy was this refused?"),
        ("Console", "PS5 browser shows nothing when the page is opened a second time"),
    ],
)
def test_an_issue_that_only_quotes_a_code_is_no_submission(title, body):
    assert judge(issue(body, title)) == []


def illegal_ultra():
    game = played(1, CLASSIC)
    return replay_code(Game(ULTRA, game.seed, game.length, game.rounds))


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (replay_code(played(1), HINTED), "with a hint"),
        (replay_code(played(1), CHALLENGE), "answered a challenge"),
        (replay_code(played(1).single(3)), "single round"),
        (code_of(1, FREE), "Free play has no World list"),
        (code_of(1, DAILY), "Daily has no World list"),
        (illegal_ultra(), "breaks the rules"),
        (CODE[:-1], "cut short or mistyped"),
        ("PS3" + CODE[3:], "newer release"),
        ("_No response_", "no Poker Squares code"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_gives_its_reason_and_takes_no_deal(code, reason):
    refused, honest = judge(issue(form_body(code)), issue(form_body(CODE), number=2))
    assert refused.entry is None and reason in refused.refusal
    assert honest.entry


@pytest.mark.parametrize("rules", MATCH_RULES, ids=lambda rules: rules.mode)
def test_a_total_may_reach_its_modes_limit_but_not_pass_it(rules, monkeypatch):
    total, submission = played(1, rules).total, issue(form_body(code_of(1, rules)))
    assert total < MATCH_LIMITS[rules.mode]
    monkeypatch.setitem(MATCH_LIMITS, rules.mode, total)
    assert judge(submission)[0].entry.score == total
    monkeypatch.setitem(MATCH_LIMITS, rules.mode, total - 1)
    assert f"up to {total - 1}, and this one is {total}" in judge(submission)[0].refusal


def test_a_deleted_account_is_refused():
    assert "no longer exists" in judge(issue(form_body(CODE), login=None))[0].refusal


def test_an_edit_counts_only_within_the_issues_week():
    assert judge(issue(form_body(CODE), edited=WEEK.stop - 1))[0].entry.time == WEEK.start
    assert "edited after its week" in judge(issue(form_body(CODE), edited=WEEK.stop))[0].refusal


@pytest.mark.parametrize("delay", [0, 30])
def test_an_older_issue_cannot_be_edited_to_take_a_newer_ones_code(delay):
    sent = WEEK.start + 600
    copier, player = judge(
        issue(form_body(CODE), edited=sent + delay),
        issue(form_body(CODE), number=2, login="player-2", created=sent),
    )
    assert player.entry and "first submitted in #2" in copier.refusal


def test_a_forks_issue_is_not_mistaken_for_an_inherited_entry():
    inherited = Ledger([judge(issue(form_body(CODE)))[0].entry])
    [verdict] = judge_all([issue(form_body(code_of(2)), login="player-2", created=WEEK.start + 1)], inherited)
    assert verdict.entry.login == "player-2" and len(inherited.entries) == 2


@given(st.text(), st.integers(0, len(CODE)), st.integers(0, len(CODE)))
def test_no_damage_to_a_code_gives_another_score(text, start, stop):
    [verdict] = judge(issue(form_body(CODE[:start] + text + CODE[stop:])))
    assert verdict.refusal or verdict.entry.code == CODE
