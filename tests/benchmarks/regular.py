"""A regular's browser: 10,000 rounds, nearly all single games in one mode, which is the costliest way to have them."""

from functools import cache
from hashlib import sha256

from game.engine.codes import Player
from game.engine.drills import parse_drill
from game.engine.habits import HABITS
from game.engine.rules import CLASSIC, DAILY, FREE
from game.records.friends.deals import list_deals
from game.records.friends.results import Friends, result_of
from game.records.history.pages import History
from game.records.learning.leaks import ROUNDS, note_leaks
from game.records.learning.schedule import MOST_DRILLS, Schedule
from game.records.play import Play
from game.tools.paths import ASSETS
from tests.support.memory import NEW_YEAR, Tab, played

DEALS = 3_650


def regular():
    tab = Tab()
    for rules, games in ((FREE, 9_000), (DAILY, 500), (CLASSIC, 50)):
        for n in range(1, games + 1):
            lost = {index: 200 + (n * 37 + index) % 600 for index in range(rules.rounds)}
            number = n + 1_000  # clear of today's daily
            tab.add(played(rules, number), time=NEW_YEAR - 3_600 * (games - n), lost=lost)
    _learn(tab)
    return tab


def _learn(tab):
    """As full as Learn's lists get."""
    stock = (ASSETS / "drills" / "stock.txt").read_text().split()[1::2]
    for line in stock[:MOST_DRILLS]:
        Schedule(tab.store).add(parse_drill(line), NEW_YEAR)
    for n, entry in zip(range(ROUNDS), History(tab.store, FREE.name).newest_first()):
        note_leaks(tab.store, entry.replay(), 0, [{"habit": habit, "lost": 1.0 + n % 9} for habit in HABITS])


def sociable():
    """Ten years of dailies, each with three friends' results."""
    tab = Tab(day=DEALS)
    for day in range(1, DEALS + 1):
        games = [played(DAILY, f"{day} {n}", seed=str(day)) for n in range(4)]
        tab.add(games[3], time=NEW_YEAR + 86_400 * day)
        friends = Friends(tab.store, games[0].id)
        for n, game in enumerate(games[:3]):
            friends.include(result_of(Player(game, 0, f"Friend é {n}", f"id0{n}"), NEW_YEAR + 86_400 * day))
        friends.keep()
    list(list_deals(tab.store))
    return tab


@cache
def _line(number):
    return Play(played(FREE, number), time=NEW_YEAR + number).line()


def backup_of(numbers):
    """Of these games of free play."""
    lines = ["game " + _line(number) for number in numbers]
    check = sha256("".join(lines).encode()).hexdigest()[:16]
    return "\n".join(["Poker Squares backup 2", *lines, "end " + check]).encode()
