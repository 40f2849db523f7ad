import json
import subprocess
import sys
from functools import partial

import pytest

from game.engine.cards import card_name, parse_card
from game.engine.deal import deal
from game.engine.round import Round
from game.engine.rules import SHUFFLE
from game.tools.json_lines import reply_to
from game.tools.solve import solve

answer = partial(reply_to, solve)

NAMES = [card_name(card) for card in deal("tune/1")]


def line(cards):
    return json.dumps({"cards": cards}).encode()


def test_the_command_answers_each_line_and_goes_on_after_a_bad_one():
    given = b"\xef\xbb\xbf" + line(NAMES) + b"\r\n\r\nnonsense\n" + b"x" * 70_000 + b"\n" + line(NAMES)
    command = [sys.executable, "-c", "from game.tools.cli import main; main()", "solve"]
    done = subprocess.run(command, input=given, capture_output=True, check=True)
    first, nonsense, long, again = map(json.loads, done.stdout.splitlines())
    assert first == again and first["proved"] is True and sorted(first["grid"]) == sorted(NAMES)
    assert Round(SHUFFLE, tuple(map(parse_card, first["grid"]))).score == first["score"] == 187
    assert "not JSON" in nonsense["error"] and "too long" in long["error"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (b"{}", "cards is missing"),
        (b"[]", "not a JSON object"),
        (b"\xff", "not UTF-8"),
        (line("As"), "cards must be a list"),
        (line(NAMES[1:]), "25 cards, not 24"),
        (line([None, *NAMES[1:]]), "each of cards must be a string"),
        (line([["A", "s"], *NAMES[1:]]), "each of cards must be a string"),
        (line(["10s", *NAMES[1:]]), "10s"),
        (line([NAMES[1], *NAMES[1:]]), f"{NAMES[1]} appears twice"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_bad_input_is_answered_with_its_cause(given, cause):
    assert cause in answer(given)["error"]
