import re
from functools import cache
from statistics import median

import pytest

from game.coach.position import lines_through
from game.engine.cards import DECK, rank_of, suit_of
from game.engine.deal import deal, round_seed
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH, hand_of
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import DAILY, FREE, ULTRA
from game.tools.bench.players import at_random, chase_pairs, suits_in_columns
from game.words.hands import HAND_NAMES
from game.words.reasons import hint_words, reason_words
from tests.coach.rounds import TRAINED, endings, grid_from, played, seen_from, verdicts_for, wasteful
from tests.support.interpreters import answers

NO_ROW = ".. " * 5


@cache
def faults():
    """Moves that lost something, as the round before each and its verdict."""
    found = []
    for seed, rules in enumerate(TRAINED):
        player = wasteful((suits_in_columns, chase_pairs, at_random)[seed % 3])
        whole, verdicts = played(rules, seed, player=player), verdicts_for(rules)
        found += [
            (whole.rewind(turn), verdicts.verdict(whole.rewind(turn).seen(), cell))
            for turn, cell in enumerate(whole.moves)
        ]
    return [(before, verdict) for before, verdict in found if verdict["reason"]]


def verdict_on(rules, grid, cell, card, on_deck=None):
    return verdicts_for(rules).verdict(seen_from(rules, grid, card, on_deck), cell)


def test_a_reasons_chances_are_those_of_the_outlooks_and_its_points_add_up():
    for _, verdict in faults():
        reason = verdict["reason"]
        for shift in reason, reason["gain"]:
            if shift and shift["line"] is not None:
                line, hand = shift["line"], shift["hand"]
                assert shift["chances"] == [verdict[name][line][hand] for name in ("outlook", "best_outlook")]
                assert (shift["chances"][0] < shift["chances"][1]) == (shift is reason)
                assert line in reason["lines"]
        also, gain = (reason[name]["points"] if reason[name] else 0 for name in ("also", "gain"))
        assert reason["points"] + also - gain == pytest.approx(verdict["lost"], abs=1.6)


def test_each_helpful_card_is_off_the_grid_and_leaves_the_hand_possible():
    checked = 0
    for before, verdict in faults():
        reason, after = verdict["reason"], before.place(verdict["best"])
        for card in reason["cards"]:
            assert card not in after.deal[: after.drawn]
            if hands := endings(after, reason["line"], [card]):
                better = {STRAIGHT_FLUSH, ROYAL_FLUSH} if reason["hand"] in (STRAIGHT, FLUSH) else set()
                assert hands & {reason["hand"], *better}
                checked += 1
    assert checked > 100


def test_cards_that_are_counted_as_left_are_all_that_are_left():
    for before, verdict in faults():
        reason, gone = verdict["reason"], before.deal[: before.drawn + 1]
        if reason["cards"] and before.on_deck not in reason["cards"] and reason["hand"] < STRAIGHT_FLUSH:
            group = suit_of if reason["hand"] == FLUSH else rank_of
            groups = set(map(group, reason["cards"]))
            assert reason["cards"] == [card for card in DECK if group(card) in groups and card not in gone]


def test_a_third_rank_is_one():
    blamed = [(before, verdict) for before, verdict in faults() if verdict["reason"]["cause"] == "third-rank"]
    assert blamed
    for before, verdict in blamed:
        cells = before.rules.lines[verdict["reason"]["line"]]
        grids = before.grid, before.place(verdict["cell"]).grid
        assert [len({rank_of(grid[cell]) for cell in cells if grid[cell] is not None}) for grid in grids] == [2, 3]


def test_what_the_better_cell_is_said_to_make_is_on_the_grid():
    for before, verdict in faults():
        after = before.place(verdict["best"])
        uses = {use["line"]: use for use in verdict["reason"]["uses"]}
        for line in lines_through(before.rules, verdict["best"]):
            cards = [card for cell in before.rules.lines[line] if (card := after.grid[cell]) is not None]
            use = uses.pop(line, {"kind": None})
            assert use.get("hand") == (hand_of(cards) if after.hands[line] != before.hands[line] else None)
            assert use.get("count", len(cards)) == len(cards)
            assert use["kind"] != "suit" or len({card % 4 for card in cards}) == 1
            assert use["kind"] != "second-rank" or len({card // 4 for card in cards}) == 2
        assert not uses


def test_every_mistake_is_told_in_hands_and_points_and_names_the_better_cell():
    for _, verdict in faults():
        text = reason_words(verdict["reason"])
        row, column = divmod(verdict["best"], 5)
        assert (" away" if verdict["best"] == PILE else f"row {row + 1}, column {column + 1}") in text.lower()
        if verdict["mistake"]:
            name = HAND_NAMES[verdict["reason"]["hand"]].lower().removeprefix("one ").removesuffix(" of a kind")
            assert re.search(name.replace(" ", "[ -]") + r".*: about \d+ point", text)


def test_reasons_and_hints_fit_a_phone():
    reasons = [verdict["reason"] for _, verdict in faults() if verdict["mistake"]]
    for words, typical in (reason_words, 220), (hint_words, 180):
        texts = list(map(words, reasons))
        assert median(map(len, texts)) <= typical
        assert max(text.count(".") for text in texts) <= 3


def test_micropython_says_the_same():
    code = "from game.words.reasons import *\ndef check(reason): return [reason_words(reason), hint_words(reason)]"
    reasons = [verdict["reason"] for _, verdict in faults()]
    assert answers("micropython", code, reasons) == [[reason_words(each), hint_words(each)] for each in reasons]


def test_a_spoilt_flush_names_its_suit_and_a_dump_is_called_a_dump():
    grid = "2h 3c 3d 3s 8c  6h Jc Jd Js 2d  9h Qc Qd Qs 5s  Kh Ac Ad As ..  .. 6c Td 8s .."
    reason = verdict_on(DAILY, grid, 20, "4c")["reason"]
    assert (reason["hand"], reason["lines"][0], reason["cards"]) == (
        FLUSH,
        5,
        sorted(grid_from("Ah 3h 4h 5h 7h 8h Th Jh Qh")),
    )
    assert re.fullmatch(
        r"The four of clubs cut column 1’s flush from \d+% to nothing, with nine hearts left: about \d+ points\. "
        r"This card is a dump, and does least harm at row 5, column 5\.",
        reason_words(reason),
    )
    assert hint_words(reason).startswith("Dump this card at row 5, column 5")


def test_taking_a_flush_with_the_royal_on_deck_is_a_lesson_in_waiting():
    grid = "Th 2c 2d .. ..  Jh 5c .. .. ..  Qh 9c 9d .. ..  Kh .. 4d .. ..  " + NO_ROW
    reason = verdict_on(FREE, grid, 20, "3h", "Ah")["reason"]
    assert (reason["hand"], reason["tempting"], reason["cards"]) == (ROYAL_FLUSH, FLUSH, grid_from("Ah"))
    for words in reason_words, hint_words:
        assert "with the ace of hearts on deck" in words(reason)
        assert "it pays to wait" in words(reason).lower()
    assert "You make a flush now and win back only 20" in reason_words(reason)


def test_a_flush_that_would_have_come_anyway_could_wait():
    grid = ".. Ad .. Qs ..  .. .. 5h .. ..  .. 6d .. 8s ..  .. 4d .. 7s ..  Kc .. .. 9s .."
    text = reason_words(verdict_on(DAILY, grid, 8, "As")["reason"])
    assert text.startswith("Row 1, column 5 would make a pair of aces in that row. Instead, its full house fell")
    assert re.search(r"Column 4’s flush gains only \d: it was 9\d% anyway, and could wait\.$", text)


def test_a_missed_hand_is_told_with_the_cell_that_makes_it():
    reason = verdict_on(DAILY, "9c 9d 9h .. ..  " + NO_ROW * 4, 13, "9s")["reason"]
    assert (reason["hand"], reason["cause"]) == (FOUR_OF_A_KIND, "missed")
    assert reason_words(reason).startswith("Row 1, column 4 would make four nines in that row. Now its chance is gone")


def test_passing_up_a_flush_to_wait_is_hard_and_making_four_of_a_kind_is_not():
    seen = seen_from(FREE, "Th 2c 2d .. ..  Jh 5c .. .. ..  Qh 9c 9d .. ..  Kh .. 4d .. ..  " + NO_ROW, "3h", "Ah")
    easy = seen_from(FREE, "9c 9d 9h .. ..  " + NO_ROW * 4, "9s", "2c")
    verdicts = verdicts_for(FREE)
    assert [verdicts.verdict(each, verdicts.hint(each)["cell"])["hard"] for each in (seen, easy)] == [True, False]


def test_no_hand_is_mourned_that_the_face_up_last_card_rules_out():
    cells = (12, 21, 6, 17, 0, 1, 20, 3, 16, 13, 5, 22, 24, 19, 14, 7, 10, 18, 2, 11, 9, 4, 15, 23, 8)
    verdict = verdicts_for(FREE).verdict(Round(FREE, deal("0da500e7b8ac8021"), cells[:23]).seen(), cells[23])
    assert verdict["mistake"] and verdict["best_outlook"][4][FULL_HOUSE] == 0
    assert not re.search("full house|left", reason_words(verdict["reason"]))


def test_three_jacks_with_room_are_still_drawing_to_something_big():
    cells = (6, 11, 1, 16, 17, 18, 10, 5, 21, 23, 22, 19, 2, 12, 15, 14, 20, 3, 8, 0, 4, 24, 13, 9, 7)
    verdict = verdicts_for(ULTRA).verdict(Round(ULTRA, deal(round_seed("f7e21886b124200b", 0)), cells[:11]).seen(), 19)
    assert verdict["best"] == 24 and verdict["best_outlook"][4][FULL_HOUSE] > 10
    assert "Row 5, column 5 would keep that row open for a full house." in reason_words(verdict["reason"])
