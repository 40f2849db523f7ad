import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach import service
from game.coach.search import Coach
from game.coach.service import Service
from game.engine.errors import FormatError
from game.engine.round import Round
from game.engine.rules import ALL_RULES, DAILY, FREE, PRO, SHUFFLE, WASTE
from game.tools.bench.players import suits_in_columns
from game.tools.coaches import load_coach, weights_file
from game.words.errors import REASONS
from game.words.questions import FAULTS
from tests.coach.rounds import played, wasteful

SERVICE = Service()
for each in FREE, PRO, DAILY, WASTE:
    SERVICE.load(each.coach, weights_file(each).read_bytes())

BEFORE, WHOLE = played(FREE, 1, 20), played(PRO, 1)
HINT = {"ask": "hint", "rules": "free", "grid": BEFORE.grid, "card": BEFORE.card, "on_deck": BEFORE.on_deck}
MOVE = HINT | {"ask": "move", "cell": BEFORE.legal_cells()[0]}
REVIEW = {"ask": "review", "rules": "pro", "deal": WHOLE.deal, "cells": WHOLE.moves}
THROWN = played(WASTE, 1, player=wasteful(suits_in_columns))
MIDWAY = THROWN.rewind(11)
DISCARD = {
    "ask": "move",
    "rules": "waste",
    "grid": MIDWAY.grid,
    "card": MIDWAY.card,
    "waste": MIDWAY.piles[0],
    "cell": 25,
}
WASTED = {"ask": "review", "rules": "waste", "deal": THROWN.deal, "cells": THROWN.moves}


def ask(request, **changes):
    return json.loads(SERVICE.answer(json.dumps(request | changes)))


def test_a_hint_values_every_legal_cell():
    hint = ask(HINT)
    values = {str(cell): value for cell, value in load_coach(FREE).values(BEFORE.seen()).items()}
    assert hint["values"] == pytest.approx(values, abs=0.001)
    assert values[str(hint["cell"])] == max(values.values())


def test_a_hint_says_why_unless_all_cells_are_alike():
    hint = ask(HINT)
    why, values = hint["why"], hint["values"]
    worse = [value for value in values.values() if value < max(values.values()) - 0.05]
    assert (why["best"], values[str(why["cell"])]) == (hint["cell"], max(worse))
    assert ask(HINT, grid=[None] * 25)["why"] is None


def test_a_verdict_agrees_with_the_hint_and_its_outlooks_add_up():
    hint = ask(HINT)
    worst = int(min(hint["values"], key=hint["values"].get))
    bad, good = ask(MOVE, cell=worst), ask(MOVE, cell=hint["cell"])
    assert bad["values"] == good["values"] == hint["values"]
    assert (bad["best"], bad["mistake"], bad["hard"]) == (hint["cell"], True, False)
    assert (good["lost"], good["reason"]) == (0, None)
    assert bad["best_outlook"] == good["outlook"] == good["best_outlook"] != bad["outlook"]
    assert [(len(line), sum(line)) for line in bad["outlook"]] == [(10, 100)] * 10


def test_a_review_after_every_move_and_a_game_played_in_steps_cost_nothing_more(monkeypatch):
    whole, service = played(DAILY, 2), Service()
    service.load("daily", weights_file(DAILY).read_bytes())
    request = {"rules": "standard", "deal": whole.deal, "cells": whole.moves}
    verdicts, games = [], []
    for turn, cell in enumerate(whole.moves):
        before = whole.rewind(turn)
        move = {"ask": "move", "grid": before.grid, "card": before.card, "cell": cell}
        verdicts.append(json.loads(service.answer(json.dumps(request | move))))
        games.append(json.loads(service.answer(json.dumps(request | {"ask": "play", "turns": turn + 1}))))
    expected = [ask(request, ask=name) for name in ("review", "play")]
    monkeypatch.delattr(Coach, "values")
    monkeypatch.delattr(Coach, "outlook")
    reviewed, own = (json.loads(service.answer(json.dumps(request | {"ask": name}))) for name in ("review", "play"))
    assert [reviewed, own] == expected
    assert all(move.items() < verdict.items() for move, verdict in zip(reviewed["moves"], verdicts, strict=True))
    assert [game["cells"] for game in games] == [own["cells"][: turn + 1] for turn in range(25)]
    assert ask(request, ask="play", turns=3) == games[2]


def test_the_answers_about_a_round_agree():
    own = ask(REVIEW, ask="play")
    assert Round(PRO, WHOLE.deal, tuple(own["cells"])).score == own["score"]
    assert ask(REVIEW, cells=own["cells"])["lost"] == 0
    assert set(ask(REVIEW)) == {"par", "luck", "lost", "score", "grade", "margin", "moves", "costliest"}
    hindsight = ask(REVIEW, ask="hindsight")
    assert hindsight == ask(REVIEW, ask="hindsight")
    assert sorted(hindsight["grid"]) == sorted(WHOLE.deal)
    assert hindsight["score"] >= max(own["score"], WHOLE.score)


@pytest.mark.parametrize(
    ("request_", "changes", "cause"),
    [
        (HINT, {"ask": "cheat"}, "unknown-ask"),
        (HINT, {"rules": "poker"}, "unknown-rules"),
        (HINT, {"rules": "ultra"}, "not-loaded"),
        (HINT, {"card": 52}, "card-number"),
        (HINT, {"card": True}, "not-a-number"),
        (HINT, {"on_deck": "As"}, "card-number"),
        (HINT, {"on_deck": BEFORE.card}, "card-twice"),
        (MOVE, {"cell": None}, "missing"),
        (MOVE, {"cell": BEFORE.moves[0]}, "illegal-cell"),
        (MOVE, {"cell": -1}, "illegal-cell"),
        (REVIEW, {"deal": WHOLE.deal[:24]}, "deal-size"),
        (REVIEW, {"cells": WHOLE.moves[:24]}, "cells"),
        (REVIEW, {"cells": [25] * 25}, "cells"),
        (REVIEW, {"cells": WHOLE.moves[::-1]}, "leftmost"),
        (REVIEW, {"cells": [0] * 25}, "taken"),
        (REVIEW, {"ask": "play", "turns": 31}, "turns"),
        (HINT, {"waste": [0]}, "no-waste"),
        (MOVE, {"cell": 25}, "illegal-cell"),
        (REVIEW, {"ask": "solve", "rules": "maverick"}, "no-points"),
        (REVIEW, {"ask": "solve", "rules": "shuffle", "deal": [0] * 25}, "card-twice"),
        (DISCARD, {"waste": "As"}, "not-a-list"),
        (DISCARD, {"waste": [None]}, "card-number"),
        (DISCARD, {"waste": [DISCARD["card"]]}, "card-twice"),
        (DISCARD, {"waste": THROWN.deal[-5:]}, "illegal-cell"),
        (DISCARD, {"waste": THROWN.deal[-6:]}, "waste-size"),
        (WASTED, {"deal": THROWN.deal[:25]}, "deal-with-piles"),
        (WASTED, {"cells": THROWN.moves[:-1]}, "cells"),
        (WASTED, {"cells": (25, *THROWN.moves)}, "pile-full"),
        (WASTED, {"cells": (*range(25), 25)}, "move"),
    ],
)
def test_a_bad_request_gets_its_reason(request_, changes, cause):
    assert ask(request_, **changes) == {"error": cause}
    assert (cause in FAULTS) != (cause in REASONS)


def test_rules_without_a_coach_are_refused():
    assert {ask(HINT, rules=rules.name)["error"] for rules in ALL_RULES if not rules.coach} == {"no-coach"}


def test_a_single_round_has_its_matchs_coach():
    assert ask(REVIEW, rules="pro-round") == ask(REVIEW)


def test_a_discard_is_cell_25_in_every_answer():
    verdict, reviewed, own = ask(DISCARD), ask(WASTED), ask(WASTED, ask="play")
    assert verdict["values"]["25"] == pytest.approx(load_coach(WASTE).values(MIDWAY.seen())[25], abs=0.001)
    assert ask(DISCARD, ask="hint")["values"] == verdict["values"] != ask(DISCARD, waste=[])["values"]
    assert tuple(move["cell"] for move in reviewed["moves"]) == THROWN.moves and len(THROWN.moves) == 30
    assert reviewed["moves"][11].items() < verdict.items()
    whole = Round(WASTE, THROWN.deal, tuple(own["cells"]))
    assert whole.finished and whole.piles[0] and whole.score == own["score"]


def test_play_stops_when_the_grid_is_full():
    assert ask(REVIEW, ask="play", turns=30) == ask(REVIEW, ask="play", turns=25)


def test_solving_needs_no_weights_and_hindsight_in_waste_has_only_the_players_cards(monkeypatch):
    monkeypatch.setattr(service, "best_arrangement", lambda rules, known: ([each.grid for each in known], rules.name))
    solved = Service().answer(json.dumps({"ask": "solve", "rules": SHUFFLE.name, "deal": WHOLE.deal}))
    assert json.loads(solved) == {"grid": [list(WHOLE.deal)], "score": "shuffle"}
    assert ask(WASTED, ask="hindsight") == {"grid": [THROWN.grid], "score": "waste"}


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | inner.map(lambda one: [one] * 25) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@given(st.sampled_from(list(REVIEW)), JUNK)
def test_junk_in_any_field_is_an_error(name, junk):
    assert set(ask(REVIEW, **{name: junk})) == {"error"}


@pytest.mark.parametrize(("name", "rules"), [("free", PRO), ("standard", DAILY)])
def test_weights_under_another_name_are_refused(name, rules):
    with pytest.raises(FormatError, match="other-weights"):
        Service().load(name, weights_file(rules).read_bytes())
