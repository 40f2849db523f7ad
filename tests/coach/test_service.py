import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.service import Service
from game.engine.errors import FormatError
from game.engine.round import Round
from game.engine.rules import FREE, PRO
from game.tools.coaches import load_coach, weights_file
from tests.coach.rounds import played

SERVICE = Service()
for each in FREE, PRO:
    SERVICE.load(each.name, weights_file(each).read_bytes())

BEFORE, WHOLE = played(FREE, 1, 20), played(PRO, 1)
HINT = {"ask": "hint", "rules": "free", "grid": BEFORE.grid, "card": BEFORE.card, "on_deck": BEFORE.on_deck}
REVIEW = {"ask": "review", "rules": "pro", "deal": WHOLE.deal, "cells": WHOLE.cells}


def ask(request, **changes):
    return json.loads(SERVICE.answer(json.dumps(request | changes)))


def test_a_hint_values_every_legal_cell():
    hint = ask(HINT)
    values = {str(cell): value for cell, value in load_coach(FREE).advise(BEFORE).items()}
    assert hint["values"] == pytest.approx(values, abs=0.001)
    assert values[str(hint["cell"])] == max(values.values())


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
        (HINT, {"ask": "cheat"}, "unknown ask"),
        (HINT, {"rules": "poker"}, "unknown rules"),
        (HINT, {"rules": "daily"}, "not loaded"),
        (HINT, {"card": 52}, "0 to 51"),
        (HINT, {"card": True}, "whole number"),
        (HINT, {"on_deck": "As"}, "0 to 51"),
        (HINT, {"on_deck": BEFORE.card}, "appears twice"),
        (REVIEW, {"deal": WHOLE.deal[:24]}, "25 cards, not 24"),
        (REVIEW, {"cells": WHOLE.cells[:24]}, "25 cell numbers"),
        (REVIEW, {"cells": WHOLE.cells[::-1]}, "leftmost"),
        (REVIEW, {"cells": [0] * 25}, "taken"),
    ],
)
def test_a_bad_request_gets_its_cause(request_, changes, cause):
    assert cause in ask(request_, **changes)["error"]


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | inner.map(lambda one: [one] * 25) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@given(st.sampled_from(list(REVIEW)), JUNK)
def test_junk_in_any_field_is_an_error(name, junk):
    assert set(ask(REVIEW, **{name: junk})) == {"error"}


def test_weights_for_other_rules_are_refused():
    with pytest.raises(FormatError, match="not for free"):
        Service().load("free", weights_file(PRO).read_bytes())
