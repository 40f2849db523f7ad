import random
from collections import Counter
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.deal import deal
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import new_game, replay
from game.engine.round import Round
from game.engine.rules import ALL_RULES, CLASSIC, DAILY, FREE, ULTRA
from tests.support.memory import played, seed_of


def allowed(rules, cells, cell):
    """The placement rules again, without bit masks."""
    row, column = divmod(cell, 5)
    if cell in cells:
        return False
    if rules.mode.startswith("pro"):
        return all(5 * row + left in cells for left in range(column))
    if rules.mode.startswith("ultra") and cells:
        return any(abs(other // 5 - row) + abs(other % 5 - column) == 1 for other in cells)
    return True


@given(
    st.sampled_from([each for each in ALL_RULES if not (each.piles or each.swaps)]),
    st.integers(1, 9999),
    st.integers(0, 24),
)
def test_exactly_the_legal_cells_take_a_card(rules, label, cards):
    round = played(rules, label, cards).round
    assert round.legal_cells() == [cell for cell in range(25) if allowed(rules, round.moves, cell)]
    for cell in range(-1, 26):
        if cell in round.legal_cells():
            after = round.place(cell)
            assert after.grid[cell] == round.card
            assert vars(after) == vars(Round(rules, round.deal, after.moves)), "one step gives what a replay gives"
            assert rules.lines_through(cell) == [n for n, line in enumerate(rules.lines) if cell in line]
        else:
            with pytest.raises(IllegalMoveError):
                round.place(cell)


def test_random_play_averages_about_14():
    chance = random.Random(1)
    scores = [Round(FREE, deal(seed_of(n)), tuple(chance.sample(range(25), 25))).score for n in range(10_000)]
    assert mean(scores) == pytest.approx(14.4, abs=0.3)


def test_any_card_is_as_likely_at_any_turn():
    deals = [deal(seed_of(n)) for n in range(10_400)]
    assert all(len(set(cards)) == 25 for cards in deals)
    counts = Counter(pair for cards in deals for pair in enumerate(cards))
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert len(counts) == 25 * 52
    assert chi_squared == pytest.approx(25 * 51, abs=200)


def test_only_free_play_shows_a_card_on_deck_and_never_for_the_last():
    assert [rules.mode for rules in ALL_RULES if played(rules, 1, 3).round.on_deck is not None] == ["free", "free"]
    assert played(FREE, 1, 23).round.on_deck == played(FREE, 1, 24).round.card
    assert played(FREE, 1, 24).round.on_deck is None


def test_a_match_is_ten_fresh_deals_of_twelve_lines():
    match = played(CLASSIC, 1)
    assert match.finished
    assert len({each.deal for each in match.rounds}) == 10
    assert {len(each.hands) for each in match.rounds} == {12}
    assert match.total == sum(each.score for each in match.rounds)
    for game in (match, played(CLASSIC, 1, 24)):
        with pytest.raises(IllegalMoveError):
            game.next_round()


def test_a_round_lifted_from_a_match_deals_the_same_from_its_own_seed():
    match = played(ULTRA, 2)
    single = match.single(6)
    assert single.seed != match.seed
    assert new_game(ULTRA, single.seed, 1).round.deal == match.rounds[6].deal


@pytest.mark.parametrize(
    ("rules", "seed"), [(FREE, "2"), (DAILY, "02"), (DAILY, "0"), (DAILY, "f" * 16), (FREE, "G" * 16)]
)
def test_a_seed_must_have_its_modes_shape(rules, seed):
    with pytest.raises(FormatError):
        replay(rules, seed, 1, [()])
