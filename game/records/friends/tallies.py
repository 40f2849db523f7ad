"""How friends stand over several deals: a week of dailies, or the games of one table."""

from game.engine.daily import daily_seed, day_of
from game.engine.game import game_id
from game.engine.invites import table_seed
from game.engine.rules import DAILY, Rules
from game.records.friends.identity import own_ids
from game.records.friends.people import People, key_of
from game.records.friends.results import FRIENDS, Friends
from game.records.history.pages import History
from game.records.history.week import week_start
from game.records.play import CHALLENGES
from game.records.store.saves import Saves
from game.records.store.store import SPARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ME = "me"


class Line:
    def __init__(self, key: str) -> None:
        self.key = key
        self.games = self.points = self.wins = 0
        self.record = [0, 0, 0]  # the player's wins, ties and losses against this friend


def first_day_of_week(moment: int, offset_at: "Callable[[int], int]") -> int:
    """The daily of the Tuesday on which the World lists last turned, so it is the same week wherever a friend is."""
    return day_of(week_start(moment, offset_at))


def week_tally(saves: Saves, people: People, first_day: int) -> list[Line]:
    days = range(max(1, first_day), first_day + 7)
    lines = _tally(saves, people, DAILY.name, [game_id(DAILY, daily_seed(day), 1) for day in days])
    return [lines[n] for _, _, n in sorted([(-each.points, -each.wins, n) for n, each in enumerate(lines)])]


def table_tally(saves: Saves, people: People, rules: Rules, group: int) -> list[Line]:
    keys = saves.store.names(f"{FRIENDS}{rules.name}/{table_seed(group, 0)[:-4]}")
    lines = _tally(saves, people, CHALLENGES, list({key[len(FRIENDS) :].rstrip(SPARE) for key in keys}))
    return [lines[n] for _, _, n in sorted([(-each.wins, -each.points, n) for n, each in enumerate(lines)])]


def _tally(saves: Saves, people: People, book: str, ids: list[str]) -> list[Line]:
    """A deal is won by its best score, if anyone else played it. Equal scores share the win."""
    store, lines = saves.store, {ME: Line(ME)}
    own, keys = own_ids(store), [ME]
    tables = [Friends(store, each, own) for each in ids]
    played = History(store, book).find_each(ids) if [each for each in tables if each.results] else {}
    for friends in tables:
        totals: dict[str, int] = {}
        for result in people.shown(friends.others()):
            if key := people.who(key_of(result)):
                totals.setdefault(key, result.total)
        if mine := played.get(friends.id) or friends.mine():
            totals[ME] = mine.total
        for key, total in totals.items():
            if key not in lines:
                lines[key] = Line(key)
                keys.append(key)
            line = lines[key]
            line.games, line.points = line.games + 1, line.points + total
            line.wins += len(totals) > 1 and total == max(totals.values())
            if mine and key != ME:
                line.record[(total >= mine.total) + (total > mine.total)] += 1
    return [lines[key] for key in keys] if len(keys) > 1 else []
