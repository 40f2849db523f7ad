"""Why a move was costly, in one sentence of facts that can be checked on the grid.

The first half tells the worst harm that the player's cell did, and the second the most good that the coach's would
have done. A line through both cells fares the same either way, so it is never mentioned.
"""

from collections.abc import Iterator

from game.coach.draws import draws_of, promise
from game.coach.lines import EMPTY, PAIR, SINGLE, UNSUITED, describe
from game.coach.position import cards_in, position_of
from game.engine.cards import RANK_WORDS, SUIT_WORDS, card_words, rank_of, suit_of
from game.engine.grid import ANYWHERE, LINE_WORDS, cell_words, legal_mask
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    HAND_NAMES,
    ONE_PAIR,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
    hand_of,
)
from game.engine.round import Round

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
        (stake, f"{words} in {_line_words(line)}")
        for line in other
        for stake, words in move.line_goods(line, move.card)
        if words not in matched
    ]
    goods += move.deck_goods(other, best)

    card, place = card_words(move.card), cell_words(best)
    if goods:
        better = f"at {place} the {card} would have {max(goods)[1]}"
    elif not any(stake >= 1 for line in other for stake, _ in move.line_harms(line)) and harms:
        better = f"the {card} would have done less harm at {place}"
    else:
        better = f"the coach would have put the {card} at {place}"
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
        joined = cards | 1 << self.card
        made, left = hand_of(cards_in(joined)), draws_of(joined, self.to_come)
        where = _line_words(line)
        if not cards:
            if (
                all(
                    self.position.cards[each]
                    for each in range(line - line % 5, line - line % 5 + 5)[:5]
                    if each != line and each < 10
                )
                and line < 10
            ):
                yield 0.6, f"used the last empty {where.split()[0]}"
            return
        for hand, draw in draws_of(cards, self.to_come).items():
            ended = hand not in left and not draw.outs >> self.card & 1 and self.points[made] < self.points[hand]
            # Two pair and three of a kind stay possible, though unlisted, while the line has room.
            if ended and (joined.bit_count() == 5 or self._rules_out(hand, joined)):
                stake = self.points[hand] * promise(draw, self.chance)
                if cards.bit_count() == 1:
                    stake /= 4
                if hand == FLUSH:
                    suit = SUIT_WORDS[suit_of(cards.bit_length() - 1)]
                    yield stake, f"ended the {suit} flush in {where}, with {self._count(draw.outs, suit)}"
                elif cards.bit_count() > 1:
                    outs = self._count(draw.outs, "helpful cards")
                    yield stake, f"ended the chance of {_hand_words(hand)} in {where}, with {outs}"

    def cell_harms(self, cell: int, best: int) -> Iterator[Fact]:
        lines = self.rules.lines_through(cell)
        row, column = (describe(self.position.cards[line], self.unseen) for line in lines[:2])
        wants = [each.suit if SINGLE < each.kind < UNSUITED else each.ranks for each in (row, column)]
        if EMPTY not in (row.kind, column.kind) and (both := (wants[0] & wants[1]).bit_count()):
            stake = 1.0 if max(row.kind, column.kind) >= PAIR else 0.5
            cards = "1 unseen card" if both == 1 else f"{both} unseen cards"
            yield stake, f"used up a cell where {cards} would have matched both the row and the column"
        if self.on_deck is not None:
            for line in lines:
                # Only where the card in hand has left it no way to do the same in that line.
                cards_there = self.position.cards[line]
                if cards_there.bit_count() == 4 and line not in self.rules.lines_through(best):
                    for stake, words in self.line_goods(line, self.on_deck):
                        on_deck = card_words(self.on_deck)
                        yield (
                            stake,
                            f"took the cell where the {on_deck}, on deck, would have {words} in {_line_words(line)}",
                        )
        if self.rules.placement != ANYWHERE:
            filled = self.position.filled
            mine, theirs = (legal_mask(self.rules.placement, filled | 1 << each).bit_count() for each in (cell, best))
            if mine < theirs:
                cells = "1 legal cell" if mine == 1 else f"{mine} legal cells"
                yield 0.7 * (theirs - mine), f"left the next card {cells} instead of {theirs}"

    def line_goods(self, line: int, card: int) -> Iterator[Fact]:
        cards = self.position.cards[line]
        joined = cards | 1 << card
        had, made = hand_of(cards_in(cards)), hand_of(cards_in(joined))
        draws = draws_of(joined, self.to_come & ~joined)
        stakes = {hand: self.points[hand] * promise(draw, self.chance) for hand, draw in draws.items()}
        count = joined.bit_count()
        if made != had:
            yield (
                self.points[made] - self.points[had] + max(stakes.values(), default=0),
                f"made {_made_words(made, card)}",
            )
        elif cards:
            if FLUSH in draws:
                yield stakes[FLUSH], f"made {_NUMBERS[count]} {SUIT_WORDS[suit_of(card)]}"
            for hand in (ROYAL_FLUSH, STRAIGHT_FLUSH, STRAIGHT):
                if hand in draws:
                    stake = stakes[hand] + (0 if hand == STRAIGHT else stakes[FLUSH])
                    yield stake, f"made {_NUMBERS[count]} cards of {_hand_words(hand)}"

    def deck_goods(self, lines: list[int], best: int) -> Iterator[Fact]:
        if self.on_deck is not None and rank_of(self.on_deck) == rank_of(self.card):
            for line in lines:
                if self.position.cards[line].bit_count() < 3:
                    yield 2.0, f"left room in {_line_words(line)} for the {card_words(self.on_deck)}, on deck"

    def _rules_out(self, hand: int, joined: int) -> bool:
        """Whether a hand that has dropped off the list of an unfinished line's draws is truly out of reach."""
        if hand in (TWO_PAIR, THREE_OF_A_KIND):
            return False
        return hand != FOUR_OF_A_KIND or len({rank_of(card) for card in cards_in(joined)}) > 2

    def _count(self, outs: int, things: str) -> str:
        count = (outs & self.unseen).bit_count()
        words = f"{count or 'no'} {things[:-1] if count == 1 else things} still unseen"
        return f"{words} and one on deck" if outs & self.to_come & ~self.unseen else words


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
