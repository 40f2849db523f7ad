"""Why a move was costly, in one sentence of facts that can be checked on the grid.

The first half tells the worst harm that the player's cell did, and the second the most good that the coach's would
have done. A line through both cells fares the same either way, so it is never mentioned.
"""

from collections.abc import Iterator

from game.coach.draws import draws_of, promise
from game.coach.features import RANK_SIDE, sides_of
from game.coach.lines import PAIR, RANK_CARDS, SINGLE, UNSUITED, describe
from game.coach.position import cards_in, position_of
from game.engine.cards import rank_of, suit_of
from game.engine.grid import ANYWHERE, legal_mask
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
    hand_of,
)
from game.engine.round import Round
from game.words.cards import RANK_WORDS, SUIT_WORDS, card_words
from game.words.grid import LINE_WORDS, cell_words
from game.words.hands import HAND_NAMES

Fact = tuple[float, str]  # about how many points hang on it, and its words

_NUMBERS = ("no", "one", "two", "three", "four")


def explain(before: Round, cell: int, best: int) -> str:
    """`before` is the round with the card still in hand."""
    move = _Move(before)
    through_cell, through_best = (before.rules.lines_through(each) for each in (cell, best))
    own = [line for line in through_cell if line not in through_best]
    other = [line for line in through_best if line not in through_cell]
    harms = [*move.cell_harms(cell, best), *(fact for line in own for fact in move.line_harms(line))]
    # What the player's cell did just as well explains nothing.
    matched = {words for line in own for _, words in move.line_goods(line, move.card)}
    goods = [
        (stake, words.format(_line_words(line)))
        for line in other
        for stake, words in move.line_goods(line, move.card)
        if words not in matched
    ]
    card, place = card_words(move.card), cell_words(best)
    better = f"at {place} the {card} would have {max(goods)[1]}" if goods else f"the {card} belonged at {place}"
    return f"This {max(harms)[1]}; {better}." if harms else f"{better[0].upper()}{better[1:]}."


class _Move:
    def __init__(self, before: Round) -> None:
        self.rules = before.rules
        self.points = before.rules.scoring.points
        self.card = before.deal[len(before.cells)]
        self.on_deck = before.on_deck
        self.position = position_of(before.rules, before.grid)
        self.to_come = self.position.unseen ^ 1 << self.card
        self.unseen = self.to_come if self.on_deck is None else self.to_come ^ 1 << self.on_deck
        self.chance = (24 - len(before.cells)) / self.to_come.bit_count()

    def line_harms(self, line: int) -> Iterator[Fact]:
        cards = self.position.cards[line]
        where = _line_words(line)
        if not cards:
            first = line - line % 5
            if line < 10 and self.position.cards[first : first + 5].count(0) == 1:
                yield 0.6, f"used the last empty {where.split()[0]}"
            return
        if cards.bit_count() == 1 and sides_of(self.position.lines()) >> 2 * line & 3 == RANK_SIDE:
            # A lone card among lines that collect ranks was never a flush in the making.
            held = cards.bit_length() - 1
            if rank_of(held) != rank_of(self.card) and (outs := RANK_CARDS[rank_of(held)] & self.to_come):
                yield (
                    0.7,
                    f"put another rank beside the {card_words(held)} in {where}, with {self._count(outs)}",
                )
            return
        joined = cards | 1 << self.card
        made, left = hand_of(cards_in(joined)), draws_of(joined, self.to_come)
        for hand, draw in draws_of(cards, self.to_come).items():
            # These two drop off the list of draws when the line has moved on to better things.
            outgrown = hand in (TWO_PAIR, THREE_OF_A_KIND) and joined.bit_count() < 5
            if hand not in left and not outgrown and self.points[made] < self.points[hand]:
                stake = self.points[hand] * promise(draw, self.chance)
                if hand == FLUSH:
                    suit = SUIT_WORDS[suit_of(cards.bit_length() - 1)]
                    yield stake, f"ended the {suit} flush in {where}, with {self._count(draw.outs, suit)}"
                elif cards.bit_count() > 1:
                    yield stake, f"ended the chance of {_hand_words(hand)} in {where}, with {self._count(draw.outs)}"
        if self.on_deck is not None and cards.bit_count() == 4:
            for stake, words in self.line_goods(line, self.on_deck):
                if stake >= 1:
                    on_deck = card_words(self.on_deck)
                    yield stake, f"took the cell where the {on_deck}, on deck, would have {words.format(where)}"

    def cell_harms(self, cell: int, best: int) -> Iterator[Fact]:
        row, column = (describe(self.position.cards[line], self.unseen) for line in self.rules.lines_through(cell)[:2])
        wants = [each.suit if SINGLE < each.kind < UNSUITED else each.ranks for each in (row, column)]
        if both := (wants[0] & wants[1]).bit_count():
            stake = 0.8 if max(row.kind, column.kind) >= PAIR else 0.2
            yield stake, f"used up a cell where {_several(both, 'unseen cards')} would have helped both row and column"
        if self.rules.placement != ANYWHERE:
            filled = self.position.filled
            mine, theirs = (legal_mask(self.rules.placement, filled | 1 << each).bit_count() for each in (cell, best))
            if mine < theirs:
                yield 0.7 * (theirs - mine), f"left the next card {_several(mine, 'legal cells')} instead of {theirs}"

    def line_goods(self, line: int, card: int) -> Iterator[Fact]:
        """The words have a gap for the line's name."""
        cards = self.position.cards[line]
        joined = cards | 1 << card
        had, made = hand_of(cards_in(cards)), hand_of(cards_in(joined))
        draws = draws_of(joined, self.to_come & ~joined)
        stakes = {hand: self.points[hand] * promise(draw, self.chance) for hand, draw in draws.items()}
        count = _NUMBERS[joined.bit_count() % 5]
        if not cards:
            yield 0.5, "made a fresh start in {}, which was empty" if line < 10 else "made a start on {}"
        elif made != had:
            stake = self.points[made] - self.points[had] + max(stakes.values(), default=0)
            yield stake, f"made {_made_words(made, card)} in {{}}"
        else:
            if FLUSH in draws:
                yield stakes[FLUSH], f"made {count} {SUIT_WORDS[suit_of(card)]} in {{}}"
            for hand in draws.keys() & {ROYAL_FLUSH, STRAIGHT_FLUSH, STRAIGHT}:
                stake = stakes[hand] + (0 if hand == STRAIGHT else stakes[FLUSH])
                if cards.bit_count() > 1 or self.points[hand] > self.points[FLUSH]:
                    yield stake, f"made {count} cards of {_hand_words(hand)} in {{}}"
            if cards.bit_count() > 2 and not draws_of(cards, self.to_come).keys() - {TWO_PAIR, THREE_OF_A_KIND}:
                yield 0.4, "gone into {}, which had no big hand left to draw to"
            elif FULL_HOUSE in draws and cards.bit_count() > 1:
                yield 0.3, "kept a full house possible in {}"

    def _count(self, outs: int, things: str = "helpful cards") -> str:
        words = f"{_several((outs & self.unseen).bit_count(), things)} still unseen"
        return f"{words} and one on deck" if outs & ~self.unseen else words


def _several(count: int, things: str) -> str:
    return f"{count or 'no'} {things[:-1] if count == 1 else things}"


def _line_words(line: int) -> str:
    return LINE_WORDS[line] if line < 10 else f"the {LINE_WORDS[line]}"


def _hand_words(hand: int) -> str:
    name = HAND_NAMES[hand].lower()
    return name if hand in (TWO_PAIR, THREE_OF_A_KIND, FOUR_OF_A_KIND) else f"a {name}"


def _made_words(hand: int, card: int) -> str:
    rank = RANK_WORDS[rank_of(card)]
    ranks = f"{rank}es" if rank == "six" else f"{rank}s"
    sets = {ONE_PAIR: "a pair of", THREE_OF_A_KIND: "three", FOUR_OF_A_KIND: "four"}
    return f"{sets[hand]} {ranks}" if hand in sets else _hand_words(hand)
