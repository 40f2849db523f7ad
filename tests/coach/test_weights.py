from random import Random

import pytest

from game.coach.search import Coach
from game.coach.weights import read_weights, write_weights
from game.engine.errors import FormatError
from game.engine.rules import DAILY, PRO
from game.tools.coaches import weights_file
from game.words.questions import fault_words
from tests.coach.rounds import TRAINED

DATA = weights_file(DAILY).read_bytes()


@pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)
def test_each_mode_has_small_weights_that_survive_rewriting(rules):
    data = weights_file(rules).read_bytes()
    weights = read_weights(data, rules.name)
    assert len(data) <= 450_000
    assert read_weights(write_weights(weights), rules.name) == weights


def test_any_flipped_bit_is_refused():
    random = Random(1)
    for at in [*range(40), *random.sample(range(len(DATA)), 40), len(DATA) - 1]:
        damaged = bytearray(DATA)
        damaged[at] ^= 1 << random.randrange(8)
        with pytest.raises(FormatError):
            Coach(DAILY, bytes(damaged))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a weights file"),
        (b"<!doctype html><title>Not found</title>", "not a weights file"),
        (DATA[:40], "damaged"),
        (DATA[:-1], "damaged"),
        (DATA + b"\n", "damaged"),
        (DATA[:4] + b"\x09\x00" + DATA[6:], "format 9"),
        (weights_file(PRO).read_bytes(), "not for daily"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_wrong_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(FormatError) as refusal:
        Coach(DAILY, data)
    assert cause in fault_words(refusal.value)
