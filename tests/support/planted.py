"""Strong players with one bad habit each. A habit is what a person would do on the visible grid, and asks no coach."""

from functools import partial

from game.coach.position import legal_cells
from game.engine.cards import rank_of, suit_of
from game.engine.habits import BROKE_FLUSH, CASHED_IN, KILLED_SET, LONG_SHOT, MISSED_FIT, WASTED_CELL
from game.engine.hands import hand_of
from game.tools.thumb import fits_a_straight, line_cards, ranks_of, suits_of

NOISE = 2  # points, by which the player misjudges every cell


def lines_at(seen, cell):
    return [line_cards(seen, line) for line in seen.rules.lines_through(cell)]


def cells_where(seen, test, among=any):
    return [cell for cell in legal_cells(seen) if among(map(test, lines_at(seen, cell)))]


def is_suited(cards, least):
    return len(cards) >= least and len(suits_of(cards)) == 1


def is_set(cards):
    """A pair or better, and one other rank."""
    return len(cards) > len(ranks_of(cards)) == 2


def wants(card, cards):
    has_rank = rank_of(card) in ranks_of(cards) and len(ranks_of(cards)) <= 2
    return has_rank or (is_suited(cards, 2) and suit_of(card) in suits_of(cards))


def flush_breakers(seen, least):
    return cells_where(seen, lambda cards: is_suited(cards, least) and suit_of(seen.card) not in suits_of(cards))


def set_killers(seen):
    return cells_where(seen, lambda cards: is_set(cards) and rank_of(seen.card) not in ranks_of(cards))


def without(cells, others):
    return [cell for cell in cells if cell not in others]


def break_flush(seen):
    """Another suit, into three or four of one, while minding the ranks."""
    return without(flush_breakers(seen, 3), set_killers(seen))


def add_third_rank(seen):
    """Into a line with a pair or better and one other rank, while minding the suits."""
    return without(set_killers(seen), flush_breakers(seen, 2))


def overlook_fit(seen):
    """Anywhere but the lines that want the card, while spoiling no draw."""
    wanted = cells_where(seen, partial(wants, seen.card))
    return without(legal_cells(seen), wanted + flush_breakers(seen, 2) + set_killers(seen)) if wanted else []


def draw_to_straight(seen):
    """Wherever it makes three or four cards of one, while minding the suits."""
    cells = cells_where(seen, lambda cards: len(cards) in (2, 3) and fits_a_straight([*cards, seen.card]))
    return without(cells, flush_breakers(seen, 2))


def grab_points(seen):
    """Wherever it scores most at once."""
    points = seen.rules.scoring.points
    gains = {
        cell: sum(points[hand_of([*cards, seen.card])] - points[hand_of(cards)] for cards in lines_at(seen, cell))
        for cell in legal_cells(seen)
    }
    return [cell for cell, gain in gains.items() if gain == max(gains.values()) > 0]


def dump_badly(seen):
    """A card that no line wants goes where two draws cross, or else on an empty line."""
    if cells_where(seen, partial(wants, seen.card)):
        return []
    crossings = cells_where(seen, lambda cards: is_suited(cards, 2) or is_set(cards), all)
    return crossings or cells_where(seen, lambda cards: not cards)


# The cells that each habit leads to, and how often the player gives in to it.
PLANTED = {
    BROKE_FLUSH: (break_flush, 0.1),
    KILLED_SET: (add_third_rank, 0.3),
    MISSED_FIT: (overlook_fit, 0.15),
    LONG_SHOT: (draw_to_straight, 1.0),
    CASHED_IN: (grab_points, 1.0),
    WASTED_CELL: (dump_badly, 1.0),
}


def planted_choice(habit, seen, values, random):
    """Even when giving in, the player takes what looks the best of the habit's cells."""
    cells_for, rate = PLANTED[habit]
    cells = cells_for(seen) if random.random() < rate else []
    return max(cells or values, key=lambda cell: values[cell] + random.gauss(0, NOISE))
