"""Markup that the sheets about friends share."""

from game.engine.game import Game
from game.engine.rules import ALL_RULES, Rules
from game.page.sheets.parts import box, name_html, picture, select, table, tabs
from game.records.friends.people import People
from game.records.friends.tallies import ME, Line
from game.words.games import title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def game_choice(chosen: Rules, suits: "Callable[[Rules], bool]") -> str:
    games = [(rules.name, title(rules) + " match" * (rules.rounds > 1)) for rules in ALL_RULES if suits(rules)]
    return select("Game", "game", games, chosen.name)


def grids_html(names: list[str], games: list[Game], index: int) -> str:
    """The names are markup. In a match, `on_round` picks the round."""
    count = len(games[0].rounds)
    rounds = tabs("Round", "round", [(str(n), str(n + 1)) for n in range(count)], str(index)) if count > 1 else ""
    shown = [game.rounds[index] for game in games]
    return rounds + box(
        "side-by-side", [picture(each, f"{name}: <b>{each.score}</b>") for name, each in zip(names, shown)]
    )


def tally_html(lines: list[Line], people: People) -> str:
    rows: list[list[object]] = [
        [
            "You" if line.key == ME else name_html(people.name(line.key)),
            line.games,
            line.wins,
            f"{line.points:,}",
            "–".join(map(str, line.record)) if sum(line.record) else "",
        ]
        for line in lines
    ]
    heads = [
        "Player",
        "Played",
        "Wins",
        "Points",
        '<abbr title="Your wins, ties and losses against them">You v. them</abbr>',
    ]
    return table(heads, rows, "tally", mine=[line.key for line in lines].index(ME))
