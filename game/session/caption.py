"""The line that says which game this is, and the links beside it."""

from game.engine.marks import CHALLENGE, HINTED, LATE
from game.engine.rules import scorings_of
from game.session.offers import may_change_scoring
from game.session.routes import ASIDE, PRACTICE
from game.session.standing import Standing
from game.session.table import Table
from game.words import board as words
from game.words.games import deal_title, title


class Caption:
    def __init__(self, table: Table, standing: Standing) -> None:
        play, game, rules, kind = table.play, table.play.game, table.play.game.rules, table.route.kind
        side_game = kind if kind in (PRACTICE, ASIDE) else "challenge" if play.marks & CHALLENGE else ""
        round_words = [words.round_words(table.index(), game.length)] if game.length > 1 else []
        self.mode = "" if side_game else rules.mode  # the tab that is current
        self.seconds_left: int | None = None  # until the next daily
        self.links: list[tuple[str, str]] = []  # actions and their words
        if side_game:
            self.facts = [words.SIDE_GAMES[side_game], title(rules)] + round_words
        elif rules.dated:
            today = table.device.today()
            self.facts = [deal_title(rules, game.seed)]
            if int(game.seed) >= today:
                self.seconds_left = table.device.seconds_left_today()
            else:
                self.facts += [words.MARKS[LATE]] if play.marks & LATE or not game.begun else []
                self.links.append(("today", words.today_words(today)))
            self._link("calendar", "calendar")
        elif game.length > 1:
            self.facts = round_words + [words.best_words(standing.best)]
            self._link("world", "world" if table.device.repository else "week")
        else:
            self.facts = [] if table.has_own_game() else [words.SIDE_GAMES["earlier"]]
            self.facts.append(words.scoring_words(rules.scoring) if len(scorings_of(rules.mode)) > 1 else title(rules))
            self.facts += [words.MARKS[HINTED]] if play.marks & HINTED else []
            if may_change_scoring(table):
                self._link("scoring", "scoring")
        if standing.rival is not None and game.finished:
            self.links = []
            self._link("compare", "compare")

    def _link(self, action: str, label: str) -> None:
        self.links.append((action, words.ACTIONS[label]))
