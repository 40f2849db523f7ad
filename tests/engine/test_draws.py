import random

import pytest

from game.coach.possible import possible_hands
from game.engine.cards import DECK, card_name, parse_card
from game.engine.draws import DEAD, NO_DRAW, Draws
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, HANDS, STRAIGHT, STRAIGHT_FLUSH
from game.engine.round import Round
from game.engine.rules import CLASSIC, DAILY, FREE
from game.words.draws import draw_note, drawn_to


def first_row(row, elsewhere=""):
    """Its draws, with other cards placed from the last cell back."""
    ours, others = ([parse_card(name) for name in text.split()] for text in (row, elsewhere))
    deal = (*ours, *others, *[card for card in DECK if card not in ours + others])[:25]
    return Draws(Round(DAILY, deal, (*range(len(ours)), *range(24, 24 - len(others), -1))))


@pytest.mark.parametrize(
    ("row", "elsewhere", "hands", "note", "helpful"),
    [
        ("2h 6h 9h Kh", "Ah 3h 4h 5h 7h 8h Th", "flush", "Flush", "Jh Qh"),
        ("5c 6d 7h 8s", "4c 4d 9c 9d 9h", "straight", "needs 4 or 9", "4h 4s 9s"),
        ("5c 6d 7h 8s", "4c 4d 4h 4s 9c 9d", "straight", "needs 9", "9h 9s"),
        ("Ac 2d 3h 4s", "5c 5d", "straight", "needs 5", "5h 5s"),
        ("Ts Js Qs Ks", "9s", "royal flush, flush, straight", "Royal flush", None),
        ("Kc Kd 7h 7s", "Kh", "full house", "needs 7 or K", "7c 7d Ks"),
        ("Kc Kd Kh 7s", "7c 7d 7h", "four of a kind", "needs K", "Ks"),
        ("Kc Kd Kh", "Ks", "full house", "needs a pair", None),
        ("8c 8d", "8h 8s", "full house", "needs 3 alike", None),
        ("Tc Td", "", "four of a kind, full house", "needs 10", "Th Ts"),
    ],
)
def test_what_a_line_is_drawing_to(row, elsewhere, hands, note, helpful):
    draws = first_row(row, elsewhere)
    assert (", ".join(drawn_to(draws.lines[0])), draw_note(draws.lines[0]).replace("\xa0", " ")) == (hands, note)
    assert helpful is None or " ".join(map(card_name, draws.helpful(0))) == helpful


@pytest.mark.parametrize(
    ("row", "elsewhere", "draw"),
    [
        ("2h 6h 9h Kh", "Ah 3h 4h 5h 7h 8h Th Jh Qh", DEAD),
        ("Qc Kd Ah 2s", "", DEAD),
        ("Kc Kd 7h 2s", "", DEAD),
        ("Kc 7h", "", NO_DRAW),
        ("Kc Kd Kh Ks", "", NO_DRAW),
    ],
)
def test_a_line_with_no_draw_may_be_dead(row, elsewhere, draw):
    assert first_row(row, elsewhere).lines[0] == draw


def tidy_rounds(rules, count):
    """Every position of rounds played with some regard for suits and ranks."""
    chance = random.Random(rules.name)
    for _ in range(count):
        round = Round(rules, tuple(chance.sample(DECK, 25)))
        while not round.finished:
            suit, rank = round.card & 3, round.card >> 2
            fits = {
                cell: (cell % 5 == suit) + (cell // 5 == rank // 3) + chance.random() for cell in round.legal_cells()
            }
            round = round.place(max(fits, key=fits.get))
            yield round


@pytest.mark.parametrize("rules", [DAILY, FREE, CLASSIC], ids=lambda rules: rules.name)
def test_draws_agree_with_the_coachs_exact_count_and_with_working_them_out_afresh(rules):
    draws, mask = None, lambda cards: sum(1 << card for card in cards if card is not None)
    for round in tidy_rounds(rules, 60):
        draws = Draws(round, draws if len(round.moves) > 1 else None)
        assert draws.lines == Draws(round).lines
        to_come = 25 - len(round.moves)
        for line, (hands, _, _, _, dead) in enumerate(draws.lines):
            cards = draws.cards(line)
            if not 2 <= len(cards) <= 4 or round.hands[line] == FOUR_OF_A_KIND:
                continue
            possible = possible_hands(mask(cards), mask(DECK) ^ mask(round.grid), 0, to_come)
            # A straight flush is a straight and a flush too.
            possible |= (1 << STRAIGHT | 1 << FLUSH) * bool(possible >> STRAIGHT_FLUSH)
            assert not hands & ~possible
            if to_come > 6:
                assert dead == (not possible >> STRAIGHT)
                assert len(cards) < 4 or hands == possible >> STRAIGHT << STRAIGHT
            elif to_come == 1:
                last = round.place(round.legal_cells()[0]).hands[line]
                assert [hand for hand in HANDS if hands >> hand & 1] == [last] * (last >= STRAIGHT)
