from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from treys import Card, Evaluator

from game.engine.cards import DECK, card_name, parse_card
from game.engine.errors import FormatError
from game.engine.hands import hand_of
from game.engine.scoring import AMERICAN, ENGLISH
from game.words.hands import HAND_NAMES, RANK_NAMES


def named(text):
    return HAND_NAMES[hand_of([parse_card(name) for name in text.split()])]


def test_every_hand_agrees_with_the_known_counts_and_with_treys():
    evaluator = Evaluator()
    theirs = [Card.new(card_name(card)) for card in DECK]
    # treys numbers its classes from the royal flush down.
    hand_by_strength = [None, *(9 - evaluator.get_rank_class(strength) for strength in range(1, 7463))]
    counts = Counter()
    for ours, same in zip(combinations(DECK, 5), combinations(theirs, 5)):
        hand = hand_of(ours)
        assert hand == hand_by_strength[evaluator.evaluate(same, ())], ours
        counts[hand] += 1
    assert [counts[hand] for hand in range(10)] == [
        1_302_540,
        1_098_240,
        123_552,
        54_912,
        10_200,
        5_108,
        3_744,
        624,
        36,
        4,
    ]


@pytest.mark.parametrize(
    ("cards", "hand"),
    [
        ("Ac 2d 3h 4s 5c", "Straight"),
        ("Tc Jd Qh Ks Ac", "Straight"),
        ("Qc Kd Ah 2s 3c", "Nothing"),
        ("Ah 2h 3h 4h 5h", "Straight flush"),
        ("Th Jh Qh Kh", "Nothing"),
        ("", "Nothing"),
        ("7c 7d", "One pair"),
        ("7c 7d 2s 2h", "Two pair"),
        ("7c 7d 7h", "Three of a kind"),
        ("7c 7d 7h 7s", "Four of a kind"),
    ],
)
def test_aces_and_unfinished_lines(cards, hand):
    assert named(cards) == hand


@given(st.lists(st.sampled_from(DECK), max_size=5, unique=True), st.permutations(range(4)), st.randoms())
def test_order_gaps_and_the_names_of_suits_change_nothing(cards, suits, random):
    line = [card - card % 4 + suits[card % 4] for card in cards] + [None] * (5 - len(cards))
    random.shuffle(line)
    assert hand_of(line) == hand_of(cards)


def test_points():
    assert AMERICAN.points[::-1] == (100, 75, 50, 25, 20, 15, 10, 5, 2, 0)
    assert ENGLISH.points[::-1] == (30, 30, 16, 10, 5, 12, 6, 3, 1, 0)


@pytest.mark.parametrize(
    ("scoring", "score", "rank"),
    [
        (AMERICAN, 0, "High Card"),
        (AMERICAN, 59, "Three of a Kind"),
        (AMERICAN, 60, "Straight"),
        (AMERICAN, 149, "Straight Flush"),
        (AMERICAN, 400, "Royal Flush"),
        (ENGLISH, 26, "Straight"),
        (ENGLISH, 65, "Royal Flush"),
    ],
)
def test_ranks(scoring, score, rank):
    assert RANK_NAMES[scoring.rank(score)] == rank


def test_card_names_go_both_ways():
    assert [parse_card(card_name(card)) for card in DECK] == list(DECK)
    for name in ("", "10h", "th", "AS"):
        with pytest.raises(FormatError):
            parse_card(name)
