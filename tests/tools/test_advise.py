import json
import subprocess
import sys
from functools import partial

import pytest

from game.engine.cards import card_name
from game.tools.advise import advise
from game.tools.bench.players import at_random
from game.tools.coaches import COACHED, load_coach
from game.tools.json_lines import LINE_LIMIT, reply_to
from tests.coach.rounds import played, wasteful

answer = partial(reply_to, advise)

GOOD = {"mode": "daily", "scoring": "american", "grid": ["As"] + [None] * 24, "card": "Th", "on_deck": None}
# As where the train extra is not installed.
COMMAND = [
    sys.executable,
    "-c",
    "import sys; sys.modules.update(numpy=None, numba=None, tqdm=None); from game.tools.cli import main; main()",
    "advise",
]


def line(**changes):
    return json.dumps(GOOD | changes).encode()


def grid(**cards):
    return [next((name for name, at in cards.items() if at == cell), None) for cell in range(25)]


def names(cards):
    return [None if card is None else card_name(card) for card in cards]


@pytest.mark.parametrize("rules", COACHED.values(), ids=COACHED)
@pytest.mark.parametrize("turn", [0, 13, 24])
def test_it_gives_the_coachs_values(rules, turn):
    before = played(rules, 1, turn, wasteful(at_random))
    card, on_deck, *waste = names([before.card, before.on_deck, *sum(before.piles, ())])
    position = {"grid": names(before.grid), "card": card, "on_deck": on_deck, "waste": waste}
    reply = answer(line(mode=rules.mode, scoring=rules.scoring.name, **position))
    values = load_coach(rules).values(before.seen())
    assert reply["values"] == pytest.approx({str(cell): value for cell, value in values.items()}, abs=0.001)
    assert values[reply["cell"]] == max(values.values())


def test_explain_adds_the_outlook_and_the_reason():
    hearts = grid(**{"2h": 0, "7h": 5, "9h": 10, "Kh": 15})
    plain = answer(line(grid=hearts, card="4s"))
    spoilt, best = (answer(line(grid=hearts, card="4s", explain=cell)) for cell in (20, plain["cell"]))
    assert set(plain) == {"cell", "values"} and plain.items() < spoilt.items()
    assert list(spoilt["outlook"]) == [f"{way}-{n}" for way in ("row", "col") for n in range(5)]
    assert list(spoilt["outlook"]["col-0"].items())[::9] == [("nothing", 1), ("royal flush", 0)]
    assert all(sum(chances.values()) == pytest.approx(1, abs=0.001) for chances in best["outlook"].values())
    assert best["outlook"]["col-0"]["flush"] > 0.9 and best["reason"] is None
    assert set(spoilt["reason"]) == {"hand", "points", "text"}
    assert spoilt["reason"]["hand"] == "flush" and 10 < spoilt["reason"]["points"] < 25
    assert "cut column 1’s flush from" in spoilt["reason"]["text"]


FULL = names(range(25))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"hello", "not JSON"),
        (b"[1]", "not a JSON object"),
        (b"[" * 65_000, "JSON"),  # too deep or unfinished, by the size of the stack
        (b'{"mode": ' + b"[" * 2000 + b"]" * 2000 + b"}", "mode must be a string"),
        (b'{"mode": ' + b"9" * 5000 + b"}", "not JSON"),
        (b'{"mode": "\xff"}', "not UTF-8"),
        (b" " * LINE_LIMIT + b"{}", "65,536 bytes"),
        (b"{}", "mode is missing"),
        (line(mode="poker"), "unknown mode 'poker'"),
        (line(mode=["daily"]), "mode must be a string"),
        (line(scoring="english"), "daily has no 'english' scoring"),
        (line(card="As"), "As appears twice"),
        (line(card="1x"), "'1x' is not a card"),
        (line(card=7), "card must be a string"),
        (line(grid=[None] * 24), "25 cells, not 24"),
        (line(grid=[3] * 25), "each cell of grid"),
        (line(grid=FULL, card="Ks"), "the grid is full"),
        (line(on_deck="2c"), "shows no card on deck"),
        (line(explain=0), "explain must be a cell where the card may go"),
        (line(explain="7"), "explain must be a whole number"),
        (line(mode="pro", explain=2), "explain must be a cell where the card may go"),
        (line(mode="maverick", scoring=None), "has no coach"),
        (line(waste=["2c"]), "has no waste"),
        (line(mode="waste", waste=[3]), "each item of waste"),
        (line(mode="waste", waste=["As"]), "As appears twice"),
        (line(mode="waste", waste=FULL[4:10]), "only 5 discards"),
        (line(mode="waste", waste=FULL[4:9], explain=25), "explain must be a cell where the card may go"),
        (line(mode="free"), "on_deck is missing"),
        (line(mode="free", grid=[*FULL[:24], None], card="Ks", on_deck="Kh"), "nothing on deck"),
        (line(mode="pro", grid=grid(As=0, Ks=2)), "Pro cannot reach this grid"),
        (line(mode="ultra", grid=grid(As=4, Ks=5)), "Ultra cannot reach this grid"),
        (line(mode="ultra", grid=grid(As=0, Ks=1, Qs=23, Js=24)), "Ultra cannot reach this grid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_its_cause(text, cause):
    assert cause in answer(text)["error"]


def test_json_too_deep_for_any_stack_is_named(monkeypatch):
    monkeypatch.setattr("game.tools.json_lines.LINE_LIMIT", 5_000_000)
    assert "nested too deeply" in answer(b"[" * 5_000_000)["error"]


def test_scoring_and_on_deck_may_be_left_out():
    assert answer(json.dumps({key: GOOD[key] for key in ("mode", "grid", "card")}).encode()) == answer(line())


def test_untidy_lines_work_and_bad_ones_do_not_stop_the_next():
    lines = [b"\xef\xbb\xbf" + line() + b"\r", b"", b" \t\r", b"x" * (3 * LINE_LIMIT), b"\xfe", b"  " + line() + b" "]
    done = subprocess.run(COMMAND, input=b"\n".join(lines), capture_output=True, check=True)
    first, too_long, not_text, last = map(json.loads, done.stdout.splitlines())
    assert first == last == answer(line())
    assert set(too_long) == set(not_text) == {"error"}


def test_each_answer_comes_before_the_next_question_and_a_closed_pipe_is_quiet():
    with subprocess.Popen(COMMAND, stdin=-1, stdout=-1, stderr=-1, bufsize=0) as process:
        process.stdin.write(line() + b"\n")
        assert json.loads(process.stdout.readline()) == answer(line())
        process.stdout.close()
        process.stdin.write(line() + b"\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
