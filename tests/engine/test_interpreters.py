"""What must never change, and must be the same wherever the engine runs."""

import pytest

from tests.support.interpreters import answers

DAILIES = {
    "2027-01-01": "As 5c 9h 8s Kh 4s Th Td 7d 9c 9s 6s Js 7c Qc 2s 6h Qs 3s 4h 2c Jd Ah 3h Ks",
    "2027-01-02": "Qs 3d 7s Kd Qc Kh Jc 7d Tc 5s 9d Qh Jd 5h Ts 4c Ad 4h Jh Th As Js 8h 3s 3h",
    "2027-12-31": "8s Kd 5h 9s As 3d Qc 8h Jh 6s 4c 2d Jc 2c Ah 2s Kh 9h Qd 4h 7s Ks 5s 6d 7d",
    "2036-12-31": "2d 3h 6h Ah 6c Kh 5h 3c 7d 8s 9c 3d 7c 5d Qh Qd Kc 2c 9d 2s Ad Kd Jh 9s 4c",
}

CHECK = """
from game.engine.cards import card_name
from game.engine.codes import read_code, replay_code
from game.engine.daily import daily_seed, day_date, day_number
from game.engine.deal import deal
from game.engine.grades import grade
from game.engine.rules import ALL_RULES
from game.records.play import Play
from game.records.history.week import week_end, week_start
from tests.support.memory import played

def check(case):
    if isinstance(case, str):
        day = day_number(*[int(part) for part in case.split("-")])
        assert day_date(day).isoformat() == case
        return " ".join([card_name(card) for card in deal(daily_seed(day))])
    game = played(ALL_RULES[case % 6], case)
    again = read_code(replay_code(game))[0]
    rounds = [[each.grid, each.hands, each.score] for each in game.rounds]
    week = [edge(case * 70_000_000, lambda moment: -18_000) for edge in (week_start, week_end)]
    return [Play(again, 0, 4_000_000_000).line(), replay_code(game), rounds, week, grade(game.rules, case * 1.3)]
"""


@pytest.mark.parametrize("interpreter", ["cpython", "pyodide", "micropython"])
def test_dailies_are_pinned_and_games_score_alike(interpreter):
    games = list(range(1, 61))
    found = answers(interpreter, CHECK, [*DAILIES, *games])
    assert found[: len(DAILIES)] == list(DAILIES.values())
    assert found[len(DAILIES) :] == answers("cpython", CHECK, games)
