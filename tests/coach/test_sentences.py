"""Each sentence is read back and checked on the grid by brute force, with none of the coach's code."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest

from game.coach.sentences import explain
from game.engine.cards import DECK, parse_card
from game.engine.hands import FLUSH, ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH, hand_of
from game.engine.round import Round
from game.engine.rules import ALL_RULES, DAILY
from game.tools.bench.players import at_random, chase_pairs, suits_in_columns
from game.words.cards import RANK_WORDS, SUIT_WORDS, card_words
from game.words.grid import LINE_WORDS, cell_words
from game.words.hands import HAND_NAMES
from tests.coach.rounds import grid_from, played

COUNTS = {"no": 0, "two": 2, "three": 3, "four": 4, "a pair of": 2}
HANDS = {name.lower(): hand for hand, name in enumerate(HAND_NAMES)}
# A straight flush is also a straight and a flush.
COUNTS_AS = {
    STRAIGHT: {STRAIGHT, STRAIGHT_FLUSH, ROYAL_FLUSH},
    FLUSH: {FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH},
    STRAIGHT_FLUSH: {STRAIGHT_FLUSH, ROYAL_FLUSH},
}
PARTS = {
    "LINE": f"(?:the )?(?P<line>{'|'.join(LINE_WORDS)})",
    "HAND": f"(?:a )?(?P<hand>{'|'.join(HANDS)})",
    "SUIT": f"(?P<suit>{'|'.join(SUIT_WORDS)})",
    "COUNT": r"(?P<count>\d+|no|two|three|four|a pair of)",
    "DECK": "still unseen(?P<deck> and one on deck)?",
}
CLAIMS = {}


def claim(pattern):
    for name, part in PARTS.items():
        pattern = pattern.replace(name, part)
    return lambda check: CLAIMS.setdefault(re.compile(pattern), check)


@cache
def endings(held, to_come):
    """By hand, the cards that take part in some way of finishing the line as that hand."""
    found = {}
    by_rank = [[card for card in to_come if card // 4 == rank] for rank in range(13)]
    for ranks in combinations_with_replacement(range(13), 5 - len(held)):
        counts = Counter(ranks)
        if all(len(by_rank[rank]) >= count for rank, count in counts.items()):
            any_suits = [card for rank, count in counts.items() for card in by_rank[rank][:count]]
            found.setdefault(hand_of([*held, *any_suits]), set()).update(*(by_rank[rank] for rank in ranks))
            suited = [4 * rank + held[0] % 4 for rank in counts]
            if len(suited) == len(ranks) and set(suited) <= to_come:
                found.setdefault(("suited", hand_of([*held, *suited])), set()).update(suited)
    return found


class Scene:
    """A card about to go on a cell."""

    def __init__(self, before, cell, card, best=None):
        self.before, self.cell, self.card, self.best = before, cell, card, best
        self.to_come = frozenset(DECK) - {*before.grid, before.card, card}
        self.unseen = self.to_come - {before.on_deck}

    def held(self, line):
        cells = self.before.rules.lines[LINE_WORDS.index(line)]
        assert self.cell in cells
        return tuple(self.before.grid[cell] for cell in cells if self.before.grid[cell] is not None)

    def joined(self, line):
        return (*self.held(line), self.card)

    def outs(self, held, hand):
        found = endings(held, self.to_come)
        keys = COUNTS_AS.get(hand, {hand})
        if hand in (FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH):
            keys = {("suited", key) for key in keys}
        return set().union(*(found.get(key, ()) for key in keys))

    def counts(self, outs, count, deck):
        return count == len(outs & self.unseen) and bool(deck) == (self.before.on_deck in outs)

    def check(self, words):
        ((match, check),) = [(match, check) for each, check in CLAIMS.items() if (match := each.fullmatch(words))]
        found = match.groupdict()
        if "count" in found:
            found["count"] = int(COUNTS.get(found["count"], found["count"]))
        if "hand" in found:
            found["hand"] = HANDS[found["hand"]]
        assert check(self, **found), words
        return check


@claim(r"ended the SUIT flush in LINE, with COUNT (?:club|diamond|heart|spade)s? DECK")
def ended_flush(scene, suit, line, count, deck):
    outs = scene.outs(scene.held(line), FLUSH)
    return (
        {SUIT_WORDS[card % 4] for card in outs} == {suit}
        and SUIT_WORDS[scene.card % 4] != suit
        and scene.counts(outs, count, deck)
    )


@claim(r"ended the chance of HAND in LINE, with COUNT helpful cards? DECK")
def ended_hand(scene, hand, line, count, deck):
    outs, joined = scene.outs(scene.held(line), hand), scene.joined(line)
    gone = hand_of(joined) not in COUNTS_AS.get(hand, {hand}) and not scene.outs(joined, hand)
    return outs and gone and scene.counts(outs, count, deck)


@claim(r"put another rank beside the (?P<name>\w+ of \w+) in LINE, with COUNT helpful cards? DECK")
def mixed_ranks(scene, name, line, count, deck):
    (held,) = scene.held(line)
    outs = {card for card in scene.to_come if card // 4 == held // 4}
    return card_words(held) == name and held // 4 != scene.card // 4 and scene.counts(outs, count, deck)


@claim(r"used the last empty (?P<way>row|column)")
def last_empty(scene, way):
    lines = scene.before.rules.lines[:5] if way == "row" else scene.before.rules.lines[5:10]
    (empty,) = [line for line in lines if all(scene.before.grid[cell] is None for cell in line)]
    return scene.cell in empty and scene.best not in empty


@claim(r"took the cell where the (?P<name>\w+ of \w+), on deck, would have (?P<rest>.*)")
def took_the_cell(scene, name, rest):
    on_deck = scene.before.on_deck
    return card_words(on_deck) == name and Scene(scene.before, scene.cell, on_deck).check(rest)


@claim(r"used up a cell where COUNT unseen cards? would have helped both row and column")
def used_a_crossing(scene, count):
    def helps(card, held):
        ranks = [each // 4 for each in held]
        if len(held) > 1 and len({each % 4 for each in held}) == 1:
            return card % 4 == held[0] % 4
        return ranks.count(card // 4) >= (1 if len(set(ranks)) == len(ranks) else 2)

    lines = [scene.held(words) for words in cell_words(scene.cell).split(", ")]
    return count == sum(all(helps(card, held) for held in lines) for card in scene.unseen)


@claim(r"left the next card COUNT legal cells? instead of (?P<more>\d+)")
def cramped(scene, count, more):
    return [count, int(more)] == [len(scene.before.place(cell).legal_cells()) for cell in (scene.cell, scene.best)]


@claim(r"made a (?:fresh start in|start on) LINE(?:, which was empty)?")
def started(scene, line):
    return not scene.held(line)


@claim(r"made HAND in LINE")
def made_hand(scene, hand, line):
    return hand_of(scene.joined(line)) == hand != hand_of(scene.held(line))


@claim(f"made COUNT (?P<rank>{'|'.join(RANK_WORDS)})e?s in LINE")
def made_set(scene, count, rank, line):
    return RANK_WORDS[scene.card // 4] == rank and count == sum(
        each // 4 == scene.card // 4 for each in scene.joined(line)
    )


@claim(r"made COUNT SUIT in LINE")
def made_suit(scene, count, suit, line):
    return [SUIT_WORDS[card % 4] for card in scene.joined(line)] == [suit] * count and scene.outs(
        scene.joined(line), FLUSH
    )


@claim(r"made COUNT cards of HAND in LINE")
def made_draw(scene, count, hand, line):
    return len(scene.joined(line)) == count and scene.outs(scene.joined(line), hand)


@claim(r"kept a full house possible in LINE")
def kept_full_house(scene, line):
    return scene.outs(scene.joined(line), HANDS["full house"])


@claim(r"gone into LINE, which had no big hand left to draw to")
def spent_a_dead_line(scene, line):
    return not any(scene.outs(scene.held(line), hand) for hand in range(STRAIGHT, ROYAL_FLUSH + 1))


def check_sentence(before, cell, best):
    """Gives the kinds of claim that it made."""
    sentence = explain(before, cell, best)
    card, place = card_words(before.card), cell_words(best)
    shape = rf"(?:This ([^;]+); )?(?:[Aa]t {place} the {card} would have ([^;]+)|[Tt]he {card} belonged at {place})\."
    harm, good = re.fullmatch(shape, sentence).groups()
    halves = [(harm, Scene(before, cell, before.card, best)), (good, Scene(before, best, before.card))]
    return {scene.check(words) for words, scene in halves if words}


def test_every_sentence_is_true():
    kinds = set()
    for seed, rules in enumerate(ALL_RULES * 3):
        for player in at_random, chase_pairs, suits_in_columns:
            whole = played(rules, seed, player=player)
            for turn in range(24):
                before = whole.rewind(turn)
                if len(legal := before.legal_cells()) > 1:
                    kinds |= check_sentence(before, *Random(seed + turn).sample(legal, 2))
    assert kinds == set(CLAIMS.values())


def test_a_spoiled_flush_is_told_as_such():
    cards = grid_from("2h 9h Kh 5c 5d")
    before = Round(DAILY, (*cards, parse_card("5s")), (1, 6, 11, 20, 22))
    assert explain(before, 16, 23) == (
        "This ended the hearts flush in column 2, with 10 hearts still unseen; "
        "at row 5, column 4 the five of spades would have made three fives in row 5."
    )


@pytest.mark.parametrize("words", ["made two hearts in row 1", "used the last empty row", "made a flush in row 1"])
def test_the_checker_catches_a_false_claim(words):
    before = played(DAILY, 1, 0)
    with pytest.raises((AssertionError, ValueError)):
        Scene(before, 0, before.card).check(words)
