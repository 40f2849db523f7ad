from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.coach.outlook import percentages
from game.coach.position import legal_cells
from game.coach.possible import possible_hands
from game.engine.cards import DECK
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, NOTHING, ROYAL_FLUSH, STRAIGHT_FLUSH, hand_of
from game.engine.rules import DAILY, FREE
from game.tools.bench.players import chase_pairs, suits_in_columns
from game.tools.coaches import load_coach
from tests.coach.rounds import TRAINED, endings, grid_from, played, seen_from, wasteful

every_mode = pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)


def mask(items):
    return sum(1 << each for each in items)


def test_the_possible_hands_are_those_that_some_cards_would_make():
    random, met = Random(1), Counter()
    for room in [0] * 60 + [1] * 300 + [2] * 150 + [3] * 25 + [4]:
        # Cards of a few ranks or one suit, in the line and gone from the deck, make the rare cases common.
        low, suit = random.randrange(10), random.randrange(4)
        run = [card for card in DECK if (card // 4 - low) % 13 < random.choice((2, 6))]
        suited = [card for card in DECK if card % 4 == suit]
        near = random.choice([run, suited, [card for card in suited if (card // 4 - low) % 13 < 7]])
        line = random.sample(near, 5 - room)
        to_come = random.choice((room, room + 1))
        others = sorted(set(DECK) - set(line), key=lambda card: random.random() + 0.2 * (card in near))
        off_grid = others[: 27 + to_come] if random.random() < 0.5 else others[-27 - to_come :]
        on_deck = random.sample(off_grid, random.randrange(2) if to_come else 0)
        forced = on_deck if to_come == room else []
        fillings = combinations([card for card in off_grid if card not in forced], room - len(forced))
        hands = {hand_of([*line, *forced, *filling]) for filling in fillings}
        assert possible_hands(mask(line), mask(off_grid), mask(on_deck), to_come) == mask(hands)
        met.update(hands)
    assert len(met) == 10


@pytest.mark.parametrize(
    ("spades", "hands"),
    [("As Ks Qs Js Ts", {ROYAL_FLUSH}), ("2s 3s 4s 5s 6s", {STRAIGHT_FLUSH}), ("2s 3s 4s 5s 7s", {FLUSH})],
)
def test_an_empty_line_can_only_make_the_flush_that_is_left(spades, hands):
    hands_left = possible_hands(
        0, mask(grid_from(spades)) | mask(card for card in DECK if card % 4 < 3 and card < 16), 0, 5
    )
    assert {hand for hand in (FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH) if hands_left >> hand & 1} == hands


@every_mode
def test_just_the_impossible_hands_have_no_chance_and_the_points_match_the_value(rules):
    coach, whole = load_coach(rules), played(rules, 1, player=suits_in_columns)
    for turn in (3, 9, 14, 18, 21):
        seen, after = whole.rewind(turn).seen(), whole.rewind(turn + 1)
        outlook = coach.outlook(seen, whole.moves[turn])
        assert [sum(chances) for chances in outlook] == pytest.approx([1] * len(rules.lines))
        points = sum(chance * each for chances in outlook for chance, each in zip(chances, rules.scoring.points))
        assert points == pytest.approx(coach.values(seen)[whole.moves[turn]], abs=6)
        for line, chances in enumerate(outlook):
            if (hands := endings(after, line)) is not None:
                assert {hand for hand, chance in enumerate(chances) if chance} == hands


@every_mode
@pytest.mark.parametrize("turn", [22, 23, 24])
def test_the_last_outlooks_are_exact(rules, turn):
    coach, seen = load_coach(rules), played(rules, 2, turn, wasteful(chase_pairs)).seen()
    for cell, value in coach.values(seen).items():
        outlook = coach.outlook(seen, cell)
        assert sum(each * points for line in outlook for each, points in zip(line, rules.scoring.points)) == (
            pytest.approx(value)
        )


@every_mode
def test_a_low_first_card_promises_no_royal_flush(rules):
    """Coarse rounding of the weights shows first in the rarest hand."""
    seen = seen_from(rules, ".. " * 25, "7s", "2d" if rules.on_deck else None)
    for cell in legal_cells(seen):
        assert sum(line[ROYAL_FLUSH] for line in load_coach(rules).outlook(seen, cell)) < 0.03


def test_the_card_on_deck_counts():
    grid = "9c 9d 9h .. ..  2c .. .. .. ..  5c .. .. .. ..  " + ".. " * 10
    with_it, without = (load_coach(FREE).outlook(seen_from(FREE, grid, "Kc", card), 15)[0] for card in ("9s", "4d"))
    assert with_it[FOUR_OF_A_KIND] > 0.95 and 0.3 < without[FOUR_OF_A_KIND] < 0.5
    assert with_it[NOTHING] == without[FLUSH] == 0


def test_relabelled_suits_give_the_same_outlook():
    grid = "9{0} 9{1} .. .. ..  2{0} J{1} .. J{2} ..  5{0} .. .. .. ..  " + ".. " * 10
    one, other = (seen_from(DAILY, grid.format(*suits), "K" + suits[0]) for suits in ("cdh", "shc"))
    assert load_coach(DAILY).outlook(one, 15) == load_coach(DAILY).outlook(other, 15)


def test_percentages_add_up_and_leave_zero_alone():
    assert percentages([0, 1 / 3, 0.334, 0, 0.332666, 0, 0, 0, 0, 0.0000006]) == [0, 33, 34, 0, 33, 0, 0, 0, 0, 0]
    assert percentages([0.29, 0.57, 0.14] + [0] * 7) == [29, 57, 14] + [0] * 7
