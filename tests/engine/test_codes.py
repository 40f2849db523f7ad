from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import codes
from game.engine.codes import MAX_TEXT, read_code, replay_code
from game.engine.errors import FormatError, NewerError
from game.engine.rules import ALL_RULES, CLASSIC, FREE, PRO
from game.engine.scanning import check_digits
from game.words.errors import error_words
from tests.support.memory import played

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
CODE = replay_code(played(CLASSIC, 1))


@given(st.sampled_from(ALL_RULES), st.integers(1, 99_999), st.integers(0, 3), st.booleans())
def test_a_code_gives_back_its_game(rules, label, marks, lifted):
    game = played(rules, label, length=int(lifted))
    code = replay_code(game, marks)
    again, marks_again = read_code(code)
    assert code.isalnum()
    assert rules.piles or len(code) == (45 if game.length == 1 else 180)
    assert (again.rules, again.seed, again.total, marks_again) == (rules, game.seed, game.total, marks)
    assert [each.grid for each in again.rounds] == [each.grid for each in game.rounds]


@pytest.mark.parametrize(
    "pasted",
    [
        f"\ufeff  {CODE}\r\n",
        f"PS: beat this! https://example.org/PS1/#challenge={CODE}&from=A. Thanks",
        f"> {CODE[:70]}\r\n> {CODE[70:140]}\r\n> {CODE[140:]}",
        f"challenge={CODE[:70]}%0D%0A%3E%20{CODE[70:]}",
        f"```\n{CODE}\n```",
    ],
)
def test_a_code_is_found_however_it_was_pasted(pasted):
    assert replay_code(read_code(pasted)[0]) == CODE


def test_every_cut_and_every_single_slip_is_noticed():
    code = replay_code(played(FREE, 2))
    cuts = [each[:n] for each in (code, CODE) for n in range(len(each))]
    slips = [code[:n] + other + code[n + 1 :] for n in range(len(code)) for other in ALPHABET if other != code[n]]
    for damaged in cuts + slips:
        with pytest.raises(FormatError):
            read_code(damaged)


def test_each_refusal_names_its_cause():
    with pytest.raises(NewerError):
        read_code("PS3" + CODE[3:])
    for text, cause in (
        (CODE[:-1], "cut short"),
        ("hello", "no Poker Squares code"),
        ("x" * (MAX_TEXT + 1), "too long"),
    ):
        with pytest.raises(FormatError) as refusal:
            read_code(text)
        assert cause in error_words(refusal.value)


@given(st.sampled_from(ALPHABET), st.text(ALPHABET, min_size=26, max_size=26), st.text())
def test_a_forged_code_with_a_good_check_is_refused_or_legal(kind, body, around):
    forged = "PS1" + kind + body
    try:
        game, marks = read_code(around + forged + check_digits(forged))
    except FormatError:
        return
    assert game.finished
    assert replay_code(game, marks)[:-5].endswith(forged[-15:])


def test_a_code_cannot_carry_a_game_across_to_stricter_rules():
    body = CODE[:8] + replay_code(played(PRO, 1))[8] + CODE[9:-5]
    with pytest.raises(FormatError, match="code-illegal"):
        read_code(body + check_digits(body))


@pytest.mark.parametrize(("tag", "is_read"), [("k", True), ("K", False)])
def test_a_later_release_can_add_fields_and_says_whether_they_may_be_passed_over(tag, is_read):
    body = codes._field("PS2", CODE[5:-5] + codes._field(tag, "later"))
    with nullcontext() if is_read else pytest.raises(NewerError):
        assert replay_code(read_code(body + check_digits(body))[0]) == CODE
