"""Play: the games, each with its rules, its best and whether one is in progress."""

from game.engine.rules import MODES, Rules, rules_for
from game.page.sheets.parts import box, row_button, term
from game.page.sheets.stack import Sheet
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import has_history
from game.words.board import round_words
from game.words.games import rule_words, title


class Games(Sheet):
    title = "Play"
    shows_records = True

    size = "tall"

    def html(self) -> str:
        lists = "World High Scores" if self.session.device.repository else "This week’s best matches"
        return self._rows(featured=True) + f'<button class="link" data-action="world">{lists}</button>'

    def rest(self) -> str:
        again = '<button class="link" data-action="replays">Deal a game again</button>'
        return "<h3>More games</h3>" + self._rows(featured=False) + again

    def _rows(self, featured: bool) -> str:
        games = [rules for rules in map(rules_for, MODES) if not rules.dated and rules.featured == featured]
        return box("list games", list(map(self._row, games)))

    def _row(self, rules: Rules) -> str:
        session = self.session
        play = session.saves.at(rules.mode)
        rules = play.game.rules if play else rules
        heading = term(title(rules))
        if play and play.in_progress:
            game = play.game
            heading += (
                f" <mark>{round_words(len(game.rounds) - 1, game.length) if game.length > 1 else 'in progress'}</mark>"
            )
        has_best = rules.scoring.pays and has_history(session.store, rules.name)
        best = ModeRecords(session.store, rules.name).tally().best if has_best else None
        is_here = session.table.has_own_game() and session.table.route.name == rules.mode
        figure = f"<small>best</small> {best.total:,}" if best else ""
        return row_button(
            "visit", rules.mode, heading, rule_words(rules, rules.rounds), figure, 'aria-current="true"' * is_here
        )
