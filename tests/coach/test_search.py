from random import Random
from statistics import fmean

import pytest

from game.coach.review import play
from game.coach.search import Coach, best_cell
from game.engine.cards import DECK
from game.engine.deal import deal
from game.engine.grid import cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import DAILY, FREE, PILE_SIZE, PRO, WASTE
from game.engine.seen import Seen
from game.tools.bench.players import at_random, suits_in_columns
from game.tools.coaches import load_coach, weights_file
from tests.coach.rounds import TRAINED, grid_from, played, seen_from, verdicts_for, wasteful

every_mode = pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)


@every_mode
def test_every_legal_cell_and_no_other_is_valued(rules):
    whole = played(rules, 1, player=wasteful(at_random))
    for turn in range(len(whole.moves)):
        before = whole.rewind(turn)
        waste = [PILE for pile in before.piles if len(pile) < PILE_SIZE]
        assert list(load_coach(rules).values(before.seen())) == before.legal_cells() + waste


def brute_force(rules, grid, shown):
    """By cell, the mean score under perfect play. It shares nothing with the coach but the engine."""

    def worth(grid, shown):
        if None not in grid:
            return sum(rules.scoring.points[hand_of([grid[cell] for cell in line])] for line in rules.lines)
        if len(shown) < min(1 + rules.on_deck, grid.count(None)):
            return fmean(worth(grid, [*shown, card]) for card in DECK if card not in grid and card not in shown)
        return max(brute_force(rules, grid, shown).values())

    filled = sum(1 << cell for cell, card in enumerate(grid) if card is not None)
    legal = cells_in(legal_mask(rules.placement, filled))
    return {cell: worth([*grid[:cell], shown[0], *grid[cell + 1 :]], shown[1:]) for cell in legal}


@pytest.mark.parametrize("rules", [rules for rules in TRAINED if rules is not WASTE], ids=lambda rules: rules.name)
@pytest.mark.parametrize("turn", [22, 23, 24])
def test_the_last_cards_are_solved_exactly(rules, turn):
    coach = load_coach(rules)
    for before in play(verdicts_for(rules), deal("endgame")).rewind(turn), played(rules, 2, turn, suits_in_columns):
        shown = [card for card in (before.card, before.on_deck) if card is not None]
        assert coach.values(before.seen()) == pytest.approx(brute_force(rules, before.grid, shown))


@pytest.mark.parametrize(
    "four", ["Th Jh Qh Kh", "Ah 2h 3h 4h", "9c 9d 9h 9s", "9c 9d 9h 2s", "2s 2c Kc Kd", "Jd Qc Kc Ad"]
)
def test_the_last_card_may_finish_any_hand(four):
    row = grid_from(four)
    *others, card = Random(four).sample([card for card in DECK if card not in row], 20)
    grid = [*row, None, *others, None]
    assert load_coach(DAILY).values(Seen(DAILY, grid, card)) == pytest.approx(brute_force(DAILY, grid, [card]))


@every_mode
def test_relabelled_suits_give_the_same_values(rules):
    coach = load_coach(rules)
    whole = played(rules, 3, player=suits_in_columns)
    for turn in range(0, 25, 2):
        suits = Random(turn).sample(range(4), 4)
        relabelled = Round(rules, tuple(card - card % 4 + suits[card % 4] for card in whole.deal), whole.moves[:turn])
        assert coach.values(relabelled.seen()) == coach.values(whole.rewind(turn).seen())


@pytest.mark.parametrize("rules", [rules for rules in TRAINED if rules is not PRO], ids=lambda rules: rules.name)
def test_suits_in_rows_are_worth_as_much_as_suits_in_columns(rules):
    flip = [cell % 5 * 5 + cell // 5 for cell in range(25)] + [PILE]
    for turn in (6, 12, 18):
        before = played(rules, 4, turn, suits_in_columns)
        flipped = load_coach(rules).values(Round(rules, before.deal, tuple(flip[cell] for cell in before.moves)).seen())
        values = load_coach(rules).values(before.seen())
        assert {cell: flipped[flip[cell]] for cell in values} == pytest.approx(values, abs=0.3)


@every_mode
def test_advice_ignores_later_cards_and_earlier_questions(rules):
    fresh = Coach(rules, weights_file(rules).read_bytes())
    whole = played(rules, 5, player=suits_in_columns)
    for turn in (0, 7, 15, 21, 22):
        seen = whole.deal[: turn + 1 + rules.on_deck]
        later = Random(turn).sample([card for card in DECK if card not in seen], rules.cards - len(seen))
        other = Round(rules, (*seen, *later), whole.moves[:turn])
        assert fresh.values(other.seen()) == load_coach(rules).values(whole.rewind(turn).seen())


def test_empty_rows_are_alike_in_the_ten_line_game():
    values = load_coach(DAILY).values(seen_from(DAILY, ".. " * 12 + "7h " + ".. " * 12, "8h"))
    assert len({values[cell] for cell in (0, 4, 6, 18, 24)}) == 1
    assert values[2] == values[22] > values[0]


def test_the_card_on_deck_changes_the_advice():
    grid = "Th 2c 2d .. ..  Jh 5c .. .. ..  Qh 9c 9d .. ..  Kh .. 4d .. ..  .. .. .. .. .."
    waiting, plain = (load_coach(FREE).values(seen_from(FREE, grid, "3h", on_deck)) for on_deck in ("Ah", "7s"))
    assert best_cell(waiting) != 20
    assert max(waiting.values()) > max(plain.values()) + 30
