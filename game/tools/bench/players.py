"""The players that the coach is measured against. Each is handed only what a player sees."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from game.coach.position import filled_cells, legal_cells
from game.coach.search import Coach, best_cell
from game.engine.cards import DECK, rank_of, suit_of
from game.engine.grid import legal_mask
from game.engine.hands import hand_of
from game.engine.opponents import STRENGTHS, opponents_move
from game.engine.rules import DAILY
from game.engine.seen import Seen
from game.tools.coaches import load_coach
from game.tools.thumb import line_cards, rules_of_thumb

Player = Callable[[Coach, Seen, Random], int]


def _pick(seen: Seen, random: Random, liking: Callable[[int], float]) -> int:
    return max(legal_cells(seen), key=lambda cell: (liking(cell), random.random()))


def _gain(seen: Seen, cell: int) -> int:
    points = seen.rules.scoring.points
    lines = [line_cards(seen, line) for line in seen.rules.lines_through(cell)]
    return sum(points[hand_of([*cards, seen.card])] - points[hand_of(cards)] for cards in lines)


def at_random(coach: Coach, seen: Seen, random: Random) -> int:
    return random.choice(legal_cells(seen))


def chase_pairs(coach: Coach, seen: Seen, random: Random) -> int:
    """Takes the most points that the card makes at once."""
    return _pick(seen, random, partial(_gain, seen))


def suits_in_columns(coach: Coach, seen: Seen, random: Random) -> int:
    """Gives each suit a column and the overflow the fifth, and within that collects ranks in rows."""

    def liking(cell: int) -> float:
        ranks = [rank_of(each) for each in line_cards(seen, cell // 5)]
        column = 100 if cell % 5 == suit_of(seen.card) else 50 if cell % 5 == 4 else 0
        return column + 10 * ranks.count(rank_of(seen.card)) - len(set(ranks))

    return _pick(seen, random, liking)


def daily_coach(coach: Coach, seen: Seen, random: Random) -> int:
    """Plays as in the daily, blind to diagonals and to the card on deck."""
    values = load_coach(DAILY).values(Seen(DAILY, seen.grid, seen.card))
    return max(legal_cells(seen), key=values.__getitem__)


def careless(noise: float, coach: Coach, seen: Seen, random: Random) -> int:
    """The coach, misjudging every cell by a normal error of this many American points."""
    values = coach.values(seen)
    return best_cell({cell: value + random.gauss(0, noise * coach.scale) for cell, value in values.items()})


def opponent(strength: str, coach: Coach, seen: Seen, random: Random) -> int:
    """A seat that the coach takes round one device."""
    return opponents_move(seen.rules, coach.values(seen), strength, str(random.random()))


def monte_carlo(seconds: float, coach: Coach, seen: Seen, random: Random) -> int:
    """Finishes the grid at random from each cell, until this move's part of the round's seconds is spent."""
    rules, cells, turn = seen.rules, legal_cells(seen), 25 - seen.grid.count(None)
    if len(cells) == 1:
        return cells[0]
    deadline = process_time() + seconds * (25 - turn) / 324  # 25 + 24 + … + 2
    shown = [each for each in (seen.card, seen.on_deck) if each is not None]
    unseen = [card for card in DECK if card not in seen.grid and card not in shown]
    points, start = rules.scoring.points, filled_cells(seen.grid)
    totals = dict.fromkeys(cells, 0.0)
    while True:
        # Every cell gets the same draws, which makes the comparison far less noisy.
        cards = shown + random.sample(unseen, 25 - turn - len(shown))
        order = random.sample(range(25), 25)
        for first in cells:
            grid, filled, cell = seen.grid.copy(), start, first
            rest = [each for each in order if grid[each] is None]
            for card in cards:
                grid[cell] = card
                filled |= 1 << cell
                rest.remove(cell)
                legal = legal_mask(rules.placement, filled)
                cell = next((each for each in rest if legal >> each & 1), 0)
            totals[first] += sum([points[hand_of([grid[each] for each in line])] for line in rules.lines])
        if process_time() >= deadline:
            return best_cell(totals)


SIMPLE: dict[str, Player] = {"random": at_random, "pairs": chase_pairs, "suits": suits_in_columns}
CARELESS: dict[str, Player] = {f"careless-{noise}": partial(careless, noise) for noise in (1, 2, 4, 8)}
OPPONENTS: dict[str, Player] = {f"coach-{name}": partial(opponent, name) for name, error, _ in STRENGTHS if error}
PLAYERS: dict[str, Player] = {
    **SIMPLE,
    "rules-of-thumb": rules_of_thumb,
    **CARELESS,
    **OPPONENTS,
    "daily-coach": daily_coach,
}
