import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.limits import MATCH_LIMITS
from game.engine.codes import Player, read_result, replay_code, table_code
from game.engine.game import Game, replay
from game.engine.invites import table_seed
from game.engine.marks import CHALLENGE, HINTED
from game.engine.rules import CLASSIC, DAILY, FREE, MATCH_RULES, PRO, ULTRA
from game.engine.scanning import CHECK_WIDTH, check_digits
from game.engine.secrets import match_seed, secret_for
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


KEY = "the dealer's key"
SEED, OTHER_SEED = match_seed(KEY, "1" * 16), match_seed(KEY, "2" * 16)
SECRET = secret_for(KEY, SEED)


def coded(rules=PRO, seed=SEED, **details):
    """Pro's moves are legal in Classic too."""
    game = replay(rules, seed, rules.rounds, [each.moves for each in played(1, PRO).rounds])
    return table_code(game, [Player(game, **details)])


@pytest.mark.parametrize(
    ("stolen", "reason"),
    [
        (coded(name="Dealer", id="abcd"), "press Submit on the device that dealt it"),
        (coded(marks=CHALLENGE), "answered a challenge"),
        (coded(), "its backup was imported to"),
        (coded(CLASSIC), "press Submit"),
        (coded(secret=secret_for(KEY, OTHER_SEED)), "press Submit"),
        (coded(secret=secret_for("a friend's key", SEED)), "press Submit"),
        (coded(secret=SEED[8:]), "press Submit"),
        (coded(seed=table_seed(7, 1), secret=SECRET), "table of friends"),
    ],
    ids=["link", "reply", "no marks", "other mode", "other match", "other key", "the seed's proof", "table"],
)
def test_only_the_dealer_can_submit_a_match_even_if_a_friend_is_first(stolen, reason):
    friend, dealer = judge(issue(form_body(stolen), login="player-2"), issue(form_body(coded(secret=SECRET)), number=2))
    assert friend.entry is None and reason in friend.refusal
    assert dealer.entry.seed == SEED


@pytest.mark.parametrize("seed", [SEED[:16], SEED[8:]])
def test_a_seed_cut_down_to_the_earlier_shape_is_another_deal(seed):
    friend, dealer = judge(issue(form_body(coded(seed=seed))), issue(form_body(coded(secret=SECRET)), number=2))
    first, second = (read_result(each.entry.code).game.rounds for each in (friend, dealer))
    assert not {each.deal for each in first} & {each.deal for each in second}


def test_the_ledger_keeps_a_code_that_can_be_judged_again_and_no_name():
    [verdict] = judge(issue(form_body(coded(name="Dealer", id="abcd", secret=SECRET))))
    assert verdict.entry.code == coded(secret=SECRET)
    assert judge(issue(form_body(verdict.entry.code))) == [verdict._replace(issue=issue(form_body(verdict.entry.code)))]


def test_a_format_1_code_still_stands():
    challenge = (Path(__file__).parents[2] / "records/released/match-code-1.txt").read_text().strip()
    fresh = "PS1i" + challenge[4:-CHECK_WIDTH]
    assert judge(issue(form_body(fresh + check_digits(fresh))))[0].entry.score == 177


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
