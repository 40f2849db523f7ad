"""The line that says which game this is, the links beside it, and which of the four places it belongs to."""

from game.engine.marks import CHALLENGE, HINTED, LATE
from game.session.standing import Standing
from game.session.table import Table
from game.words import board as words
from game.words.games import deal_title, title


class Caption:
    def __init__(self, table: Table, standing: Standing) -> None:
        play, game, rules, route = table.play, table.play.game, table.play.game.rules, table.route
        side_game = route.kind if not route.on_record else "challenge" if play.marks & CHALLENGE else ""
        self.place = "friends" if side_game == "challenge" else "daily" if rules.dated else "play"
        self.facts = [deal_title(rules, game.seed)]
        self.seconds_left: int | None = None  # until the next daily
        self.links: list[tuple[str, str]] = []  # actions and their words
        if game.length > 1 and not (game.finished and table.looking_at is None):
            self.facts.append(words.round_words(table.index(), game.length))
        if standing.lacks_target(rules):
            self.links.append(("target", words.ACTIONS["target"]))
        if table.side:
            self.place, self.facts = table.side.place, table.side.facts()
        elif game.is_at_a_table():
            self.facts = [words.table_words(int(game.seed[-4:], 16)), title(rules)] + self.facts[1:]
            self.links.append(("table", words.ACTIONS["table"]))
        elif side_game:
            self.facts = [words.SIDE_GAMES[side_game], title(rules)] + self.facts[1:]
        elif rules.dated:
            today = table.device.today()
            if int(game.seed) >= today:
                self.seconds_left = table.device.seconds_left_today()
            else:
                self.facts += [words.MARKS[LATE]] if play.marks & LATE or not game.begun else []
                self.links.append(("today", words.today_words(today)))
            self.links.append(("calendar", words.ACTIONS["calendar"]))
        elif game.length > 1:
            self.links.append(("world", words.ACTIONS["world" if table.device.repository else "week"]))
        else:
            self.facts += [] if table.has_own_game() else [words.SIDE_GAMES["earlier"]]
            self.facts += [words.MARKS[HINTED]] if play.marks & HINTED else []
