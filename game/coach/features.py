"""A position as lists of features, one list for each unfinished line. The trainer compiles these very functions.

A feature is a number: its family, then its head (the line's side and kind), then a detail below 4,096. Changing
any of them makes every weights file useless, so raise `weights.VERSION` along with it.
"""

from collections.abc import MutableSequence, Sequence

from game.coach.lines import ALL_CARDS, EMPTY, FINISHED, PAIR, SINGLE, TRIPS, UNSUITED, Line, suit_cards
from game.engine.grid import ALL_CELLS, ANYWHERE, LEFTMOST, LINES, legal_mask
from game.engine.moves import PILE

# Whichever of rows and columns leans more to suits is the suit side, so a player may build flushes either way.
SUIT_SIDE = 0
RANK_SIDE = 1
DIAGONAL_SIDE = 2
SIDES = 3
HEADS = SIDES * 16

(
    _TURN,
    _COPIES,
    _FLUSH_ODDS,
    _STRAIGHT_ODDS,
    _SUIT_RIVALS,
    _RANK_RIVALS,
    _HOMES,
    _CROSSING,
    _LONG_SHOTS,
    _PLACE,
    _WAIT,
    _ROOM,
    _LEGAL_HOMES,
    _POSSIBLE,
    _ON_DECK,
    _ON_DECK_JOINS,
    _DISCARDS_TURN,
    _DISCARDS_STAGE,
    _DISCARDS_OUTS,
    FEATURE_LIMIT,
) = range(0, 20 << 18, 1 << 18)
MOST_FEATURES = 12 * 10 + 92 * 3  # an empty grid with diagonals has 92 crossings, counted from both lines

TARGETS = PILE + 1  # the coach takes the waste for one more cell, which is on no line and never fills

LINE_CELLS = tuple(sum(1 << cell for cell in line) for line in LINES)
LINES_THROUGH = tuple(sum(1 << index for index, line in enumerate(LINES) if cell in line) for cell in range(TARGETS))
_STEPS = tuple(line[1] - line[0] for line in LINES)
_STARTS = tuple(line[0] for line in LINES)

_LEADS = (-8.0, -4.0, -2.0, -1.0, -0.3, 0.3, 1.0, 2.0, 4.0, 8.0)  # in points

# By turn. They shorten towards the end, when each further draw counts for most.
_STAGES = (0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8)

# Looking a count up is several times faster in Python than calling min().
_TO_2, _TO_3, _TO_4, _TO_7 = (tuple(min(count, most) for count in range(64)) for most in (2, 3, 4, 7))


def list_features(
    lines: Sequence[Line],
    placement: int,
    discards: int,
    filled: int,
    unseen: int,
    features: MutableSequence[int],
    ends: MutableSequence[int],
) -> int:
    """Write every line's features into `features`, and where each line's stop into `ends`. Gives their sides."""
    count = len(lines)
    sides = sides_of(lines)

    # What all the lines want between them. Suits are tallied in eight bits each.
    needs = starts = wanted = wanted_twice = by_pairs = by_pairs_twice = by_runs = by_runs_twice = 0
    for index in range(count):
        line = lines[index]
        kind = line.kind
        if SINGLE < kind < UNSUITED:
            needs += (5 - kind) << 8 * line.suit_number
            by_runs_twice |= by_runs & line.straight_flushes
            by_runs |= line.straight_flushes
        elif kind == SINGLE and sides >> 2 * index & 3 != RANK_SIDE:
            starts += 1 << 8 * line.suit_number
        else:
            outs = line.ranks | line.kickers
            wanted_twice |= wanted & outs
            wanted |= outs
            if kind >= PAIR:
                by_pairs_twice |= by_pairs & line.ranks
                by_pairs |= line.ranks
            elif kind > UNSUITED:
                by_runs_twice |= by_runs & line.straights
                by_runs |= line.straights

    turn, left = filled.bit_count(), discards_left(discards, filled, unseen)
    legal = soon = later = ALL_CELLS
    if placement != ANYWHERE:
        legal = legal_mask(placement, filled)
        soon = legal_mask(placement, filled | legal)
        later = legal_mask(placement, filled | legal | soon)
    in_play = (1 << count) - 1
    at = 0
    for index in range(count):
        line = lines[index]
        kind = line.kind
        if kind == FINISHED:
            ends[index] = at
            continue
        side = sides >> 2 * index & 3
        head = (side * 16 + kind) << 12
        first, second, _ = _wants(line, side)
        held = line.held
        # Only under the leftmost rule does a row differ from a column.
        way = index // 5 if placement == LEFTMOST else 0

        shared = spared = shared_now = spared_now = 0
        crossers = in_play ^ 1 << index
        empty = LINE_CELLS[index] & ~filled
        while empty:
            cell = empty.bit_length() - 1
            empty ^= 1 << cell
            others = LINES_THROUGH[cell] & crossers
            while others:
                crosser = others.bit_length() - 1
                others ^= 1 << crosser
                other = lines[crosser]
                other_side = sides >> 2 * crosser & 3
                other_head = other_side * 16 + other.kind
                other_first, other_second, other_takes = _wants(other, other_side)
                both = first & other_first
                shared |= both
                spared |= other_takes
                overlap = 1 if held & other.held else 0
                features[at] = _CROSSING + head + other_head * 10 + _TO_4[both.bit_count()] * 2 + overlap
                at += 1
                long_shots = (
                    _TO_3[(second & other_first).bit_count()] * 12
                    + _TO_3[(first & other_second).bit_count()] * 3
                    + _TO_2[(second & other_second).bit_count()]
                )
                if long_shots:
                    features[at] = _LONG_SHOTS + head + other_head * 48 + long_shots
                    at += 1
                if placement != ANYWHERE:
                    if legal >> cell & 1:
                        wait = 0
                        shared_now |= both
                        spared_now |= other_takes
                    else:
                        wait = 1 if soon >> cell & 1 else 2 if later >> cell & 1 else 3
                    features[at] = _WAIT + head + (way * 4 + wait) * 16 + other.kind
                    at += 1

        features[at] = _TURN + head + turn
        features[at + 1] = _COPIES + head + line.copies
        at += 2
        if kind == EMPTY:
            features[at] = _SUIT_RIVALS + head + _spare_suits(needs, starts, unseen)
            at += 1
        else:
            if kind < UNSUITED:
                shift = 8 * line.suit_number
                need, started = needs >> shift & 255, starts >> shift & 255
                if kind > SINGLE:
                    need -= 5 - kind
                elif side != RANK_SIDE:
                    started -= 1
                features[at] = _FLUSH_ODDS + head + line.flush_odds
                features[at + 1] = _SUIT_RIVALS + head + (line.suit.bit_count() * 8 + _TO_7[need]) * 3 + _TO_2[started]
                at += 2
            if kind < PAIR:
                features[at] = _STRAIGHT_ODDS + head + line.straight_odds
                at += 1
            if kind >= PAIR:
                rivals = _rivals(line.ranks, by_pairs_twice, wanted_twice, by_runs) * 3
                rivals += _TO_2[(line.kickers & by_pairs).bit_count()]
            elif kind >= UNSUITED or (kind == SINGLE and side == RANK_SIDE):
                rivals = _rivals(line.ranks, by_pairs, wanted_twice, by_runs) * 3
                rivals += _TO_2[(line.straights & by_pairs).bit_count() >> 1]
            else:
                rivals = _rivals(second, by_pairs, wanted, by_runs_twice) * 3 + _TO_2[(first & by_pairs).bit_count()]
            features[at] = _RANK_RIVALS + head + rivals
            features[at + 1] = _HOMES + head + _homes(first, second, shared, spared)
            at += 2
        if count > 10:
            features[at] = _PLACE + head + _place(index, way, filled)
            at += 1
        if placement != ANYWHERE:
            features[at] = _ROOM + head + (way * 6 + (legal & LINE_CELLS[index]).bit_count()) * 32 + legal.bit_count()
            features[at + 1] = _LEGAL_HOMES + head + _homes(first, second, shared_now, spared_now)
            at += 2
        if left:
            features[at] = _DISCARDS_TURN + (side * 16 << 12) + left * 25 + turn
            features[at + 1] = _DISCARDS_STAGE + head + left * 25 + _STAGES[turn]
            outs = _TO_7[first.bit_count()] * 3 + _TO_2[second.bit_count()]
            features[at + 2] = _DISCARDS_OUTS + head + left * 25 + outs
            at += 3
        ends[index] = at
    return sides


def discards_left(discards: int, filled: int, unseen: int) -> int:
    """Out of the rules' `discards`. Every card that is neither unseen nor on the grid has used one."""
    return discards - (52 - filled.bit_count() - unseen.bit_count())


def waste_mask(discards: int, filled: int, unseen: int) -> int:
    """The waste as a set of cells, which is empty if no card may go there."""
    return 1 << PILE if discards_left(discards, filled, unseen) > 0 else 0


def outlook_features(
    line: Line, planned: Line, side: int, turn: int, possible: int, lead: float, on_deck: bool
) -> tuple[int, int, int]:
    """What the outlook knows of a line beyond `list_features`. Zero stands for no feature.

    `planned` is the line once the card on deck is in its best cell, and `lead` is from `line_lead`.
    """
    head = (side * 16 + planned.kind) << 12
    if not on_deck:
        return _POSSIBLE + head + possible, 0, 0
    step = 0
    for least in _LEADS:
        if lead > least:
            step += 1
    if planned.kind == line.kind:
        return _POSSIBLE + head + possible, _ON_DECK + head + step, 0
    joins = _ON_DECK_JOINS + head + (line.kind * 10 + planned.hand) * 5 + turn // 5
    return _POSSIBLE + head + possible, _ON_DECK + head + 16 + step, joins


def line_lead(index: int, cells: int, guesses: Sequence[float]) -> float:
    """By how much a card's best cell in a line beats its best cell outside it, going by the guesses."""
    inside = outside = -1000.0
    for cell in range(25):
        if cells >> cell & 1:
            if LINE_CELLS[index] >> cell & 1:
                inside = max(inside, guesses[cell])
            else:
                outside = max(outside, guesses[cell])
    return inside - outside


def sides_of(lines: Sequence[Line]) -> int:
    """The sides of the twelve lines, in two bits each."""
    lean = 0
    for index in range(5):
        lean += lines[index].lean - lines[index + 5].lean
    return (0b0101010101 << 10 if lean > 0 else 0b0101010101) | 0b1010 << 20


def distinct_cells(line_count: int, placement: int, filled: int) -> int:
    """The legal cells, less those that only repeat another: in the ten-line game all empty rows are alike."""
    cells = legal_mask(placement, filled)
    if line_count == 10:
        for start in (0, 5):
            repeated = False
            for index in range(start, start + 5):
                if not filled & LINE_CELLS[index]:
                    if repeated:
                        cells &= ~LINE_CELLS[index]
                    repeated = True
    return cells


def _wants(line: Line, side: int) -> tuple[int, int, int]:
    """The cards that a line wants most, those that it wants next, and those that would not spoil it."""
    kind = line.kind
    if kind >= PAIR:
        roomy = kind < PAIR + 2 or kind == TRIPS or not line.ranks | line.kickers
        return line.ranks, line.kickers, ALL_CARDS if roomy else line.ranks | line.kickers
    if kind >= UNSUITED:
        return line.ranks, line.straights, ALL_CARDS
    if kind == EMPTY or (kind == SINGLE and side == RANK_SIDE):
        return line.ranks, line.suit, ALL_CARDS
    return line.suit, line.straight_flushes, line.suit


def _rivals(outs: int, by_pairs: int, by_any: int, by_runs: int) -> int:
    """How many of a line's outs other lines want too."""
    return (_TO_2[(outs & by_pairs).bit_count()] * 4 + _TO_3[(outs & by_any).bit_count()]) * 3 + _TO_2[
        (outs & by_runs).bit_count()
    ]


def _homes(first: int, second: int, shared: int, spared: int) -> int:
    """How many of a line's outs have a cell in it that helps the crossing line, and how many must spoil one."""
    spoiling = _TO_4[(first & ~spared).bit_count()] * 3 + _TO_2[(second & ~spared).bit_count()]
    return _TO_7[shared.bit_count()] * 15 + spoiling


def _spare_suits(needs: int, starts: int, unseen: int) -> int:
    """The most cards of one suit that no line has a claim on, and how many suits have no line at all."""
    most = unclaimed = 0
    for suit in range(4):
        claimed = (needs >> 8 * suit & 255) + 4 * (starts >> 8 * suit & 255)
        most = max(most, (unseen & suit_cards(suit)).bit_count() - claimed)
        if not claimed:
            unclaimed += 1
    return most * 5 + unclaimed


def _place(index: int, way: int, filled: int) -> int:
    """Where a line lies and which of its cells are filled, alike for lines that mirror each other."""
    cells = filled >> _STARTS[index]
    step = _STEPS[index]
    outer = (cells & 1) + (cells >> 4 * step & 1)
    inner = (cells >> step & 1) + (cells >> 3 * step & 1)
    offset = index % 5 if way == 1 else 0 if index >= 10 else min(index % 5, 4 - index % 5)
    return ((way * 5 + offset) * 3 + outer) * 3 + inner
