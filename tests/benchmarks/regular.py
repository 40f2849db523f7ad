"""A regular's browser: 10,000 rounds, nearly all single games in one mode, which is the costliest way to have them."""

from functools import cache
from hashlib import sha256

from game.engine.rules import CLASSIC, DAILY, FREE
from game.records.play import Play
from tests.support.memory import NEW_YEAR, Tab, played


def regular():
    tab = Tab()
    for rules, games in ((FREE, 9_000), (DAILY, 500), (CLASSIC, 50)):
        for n in range(1, games + 1):
            lost = {index: 200 + (n * 37 + index) % 600 for index in range(rules.rounds)}
            number = n + 1_000  # clear of today's daily
            tab.add(played(rules, number), time=NEW_YEAR - 3_600 * (games - n), lost=lost)
    return tab


@cache
def _line(number):
    return Play(played(FREE, number), time=NEW_YEAR + number).line()


def backup_of(numbers):
    """Of these games of free play."""
    lines = ["game " + _line(number) for number in numbers]
    check = sha256("".join(lines).encode()).hexdigest()[:16]
    return "\n".join(["Poker Squares backup 2", *lines, "end " + check]).encode()
