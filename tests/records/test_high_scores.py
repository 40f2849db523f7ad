import json
from random import Random

import pytest

from game.engine.rules import PRO
from game.records.history.high_scores import WorldCopy
from game.records.play import Entry, Play
from game.records.store.checks import checked_line
from tests.support.interpreters import answers
from tests.support.memory import Tab, played

CHECK = """
from game.engine.errors import FormatError
from game.records.history.high_scores import WorldCopy
from tests.support.memory import Tab

store = Tab().store

def check(text):
    try:
        WorldCopy(store, "a/b").replace(text, 9)
    except FormatError:
        pass
    return [[login, f"{score:,}"] for login, score in WorldCopy(store, "a/b").scores(7, "pro")]
"""


def published(rows):
    return '{"version": 1, "weeks": {"7": {"pro": ROWS}}}'.replace("ROWS", rows)


def one_row(login='"y"', score="5", deal='"ab"'):
    return published(f'[{{"login": {login}, "score": {score}, "deal": {deal}}}]')


GOOD = one_row('"x"', "1043")
NOT_TEXT = ["null", "7", "[]", "{}", '""', f'"{"w" * 65}"', r'"\ud800"', r'"a\u0000"', r'"a\nb"']
NOT_SCORES = ["1e999", "-1e999", "1e300", "NaN", "Infinity", "1.5", "-1", "9" * 5000, '"5"', "true", "null", "[]"]
BAD = [
    *[one_row(score=score) for score in NOT_SCORES],
    *[one_row(login=login) for login in NOT_TEXT],
    *[one_row(deal=deal) for deal in NOT_TEXT],
    *map(published, ["null", "5", '"rows"', '{"a": 1}', "[5]", '["login"]', "[[]]", "[{}]", "[" * 9000 + "]" * 9000]),
    *["", "null", "[]", "1e999", "<html>", '{"version": 1, "weeks": []}', '{"version": 1, "weeks": {"7": 1}}'],
    one_row().replace("1", "2"),
]


@pytest.mark.parametrize("interpreter", ["cpython", "micropython"])
def test_a_file_with_anything_unsound_leaves_the_last_good_copy(interpreter):
    random, damaged = Random(1), []
    for _ in range(300):
        at = random.randrange(len(GOOD))
        damaged.append(
            GOOD[:at] + random.choice(['"', *"{}[],:-.e9\\é", "1e999", ""]) + GOOD[at + random.randrange(4) :]
        )
    found = answers(interpreter, CHECK, [GOOD, *BAD, *damaged])
    assert found[: 1 + len(BAD)] == [[["x", "1,043"]]] * (1 + len(BAD))
    assert len(found) == 1 + len(BAD) + len(damaged)


def test_a_list_has_at_most_a_hundred_rows():
    copy = WorldCopy(Tab().store, "a/b")
    copy.replace(published(json.dumps([{"login": "x", "score": 5}] * 500)), 9)
    assert len(copy.scores(7, "pro")) == 100


def test_the_players_row_is_known_by_its_deal_and_score():
    store, matches = Tab().store, [Entry(Play(played(PRO, deal), 0, 9).line()) for deal in (1, 2)]
    mine = matches[1]
    rows = [
        ("same score", mine.total, "00000000"),
        ("same deal", 999, mine.seed[:8]),
        ("me", mine.total, mine.seed[:8]),
    ]
    WorldCopy(store, "a/b").replace(
        published(json.dumps([dict(zip(("login", "score", "deal"), row)) for row in rows])), 9
    )
    copy = WorldCopy(store, "a/b")
    assert (copy.own_row(7, "pro", matches), copy.own_row(7, "pro", matches[:1])) == ((2, mine), None)


def test_a_copy_from_before_rows_named_their_deals_still_opens():
    store = Tab().store
    store.put("world:a/b", checked_line(json.dumps([9, {"7/pro": [["x", 5]]}])))
    copy = WorldCopy(store, "a/b")
    assert (copy.scores(7, "pro"), copy.own_row(7, "pro", [])) == ([["x", 5]], None)
