import pytest

from game.coach.position import legal_targets
from game.coach.review import play, review
from game.coach.search import best_cell
from game.engine.deal import deal
from game.engine.grades import GRADES, grade
from game.engine.rules import DAILY
from game.tools.bench.players import CARELESS, at_random, chase_pairs, suits_in_columns
from tests.coach.rounds import TRAINED, played, verdicts_for, wasteful

every_mode = pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)


def tenths(points):
    assert points == round(points, 1)
    return round(points * 10)


@every_mode
def test_the_coach_loses_nothing(rules):
    verdicts = verdicts_for(rules)
    found = review(verdicts, play(verdicts, deal("own game", rules.cards)))
    assert (found["lost"], found["costliest"], found["grade"]) == (0, [], "A+")
    assert all(move["best"] == move["cell"] and not move["mistake"] and not move["reason"] for move in found["moves"])


@every_mode
def test_the_figures_add_up(rules):
    whole = played(rules, 1, player=wasteful(chase_pairs))
    found = review(verdicts_for(rules), whole)
    moves = found["moves"]
    assert tenths(found["par"]) + tenths(found["luck"]) - tenths(found["lost"]) == 10 * found["score"]
    assert sum(tenths(move["lost"]) for move in moves) == tenths(found["lost"])
    assert found["score"] == whole.score == moves[-1]["after"]
    assert [move["cell"] for move in moves] == list(whole.moves)
    for turn, move in enumerate(moves):
        assert tenths(move["before"]) - tenths(move["after"]) == tenths(move["lost"]) >= 0
        assert move["mistake"] == (move["lost"] >= found["margin"])
        assert bool(move["reason"]) == (move["lost"] > 0) == (move["best"] != move["cell"])
        assert move["best"] in legal_targets(whole.rewind(turn).seen())
    costs = [moves[turn]["lost"] for turn in found["costliest"]]
    assert costs == sorted((move["lost"] for move in moves if move["mistake"]), reverse=True)[:3]


@every_mode
def test_a_planted_blunder_is_the_only_mistake(rules):
    def blunder_once(coach, seen, random):
        values = coach.values(seen)
        return min(values, key=values.get) if seen.grid.count(None) - len(seen.waste()) == 14 else best_cell(values)

    found = review(verdicts_for(rules), played(rules, 2, player=blunder_once))
    assert found["costliest"] == [11]
    assert found["lost"] == found["moves"][11]["lost"] > 2 * found["margin"]


def test_grades_put_simulated_players_in_order():
    places = []
    for player in CARELESS["careless-1"], suits_in_columns, chase_pairs, at_random:
        lost = [review(verdicts_for(DAILY), played(DAILY, seed, player=player))["lost"] for seed in range(3)]
        places.append(GRADES.index(grade(DAILY, sum(lost) / 3)))
    assert places == sorted(set(places))
    assert GRADES[places[0]].startswith("A") and GRADES[places[-1]] == "F"


@every_mode
def test_a_grade_only_falls_as_more_is_lost(rules):
    assert tuple(dict.fromkeys(grade(rules, lost / 10) for lost in range(3000))) == GRADES
