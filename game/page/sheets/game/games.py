"""The games that have no tab of their own."""

from game.engine.rules import MODES, rules_for
from game.page.sheets.parts import box, row_button, term
from game.page.sheets.stack import Sheet
from game.words.games import rule_words, title


class Games(Sheet):
    title = "More games"

    def html(self) -> str:
        others = [rules for rules in map(rules_for, MODES) if not rules.featured]
        return box("list", [row_button("visit", each.mode, term(title(each)), rule_words(each), "") for each in others])
