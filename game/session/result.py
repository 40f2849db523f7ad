"""What takes the place of the cards in hand when a round ends."""

from game.engine.grades import grade
from game.engine.marks import CHALLENGE
from game.session.routes import ASIDE, PRACTICE
from game.session.standing import Standing
from game.session.table import Table
from game.words import results as words


class Result:
    def __init__(self, table: Table, standing: Standing) -> None:
        play, index = table.play, table.index()
        game = play.game
        whole = play.over and table.looking_at is None
        self.won = False
        if not table.round().finished or (whole and not game.finished):
            self.heading = words.UNFINISHED[table.route.kind == ASIDE]
        elif not whole and game.length > 1:
            self.heading = words.round_done(index)
        elif standing.rival is not None:
            self.heading, self.won = words.lead_words(game.total - standing.rival), game.total > standing.rival
        else:
            self.heading, self.won = words.verdict(game), game.total >= game.win

        whole_match = whole and game.finished and game.length > 1
        self.summary = words.mean_words(game) if whole_match else words.hands_words(table.round())
        lost = play.mean_lost(range(game.length) if whole_match else [index])
        self.notes = words.result_notes(
            original=table.practice.original if table.practice and table.route.kind == PRACTICE else None,
            is_best=whole and standing.is_best,
            streak=standing.streak if whole else 0,
            grade="" if lost is None else grade(game.rules, lost),
        )
        self.may_submit = (
            whole_match and bool(table.device.repository) and not play.marks & CHALLENGE and table.route.kind != ASIDE
        )
