"""What takes the place of the cards in hand when a round ends."""

from game.engine.marks import CHALLENGE
from game.session.routes import ASIDE, PRACTICE
from game.session.standing import Standing
from game.session.table import Table
from game.words import results as words


class Result:
    def __init__(self, table: Table, standing: Standing) -> None:
        play, index, round = table.play, table.index(), table.round()
        game = play.game
        self.whole = play.over and table.looking_at is None  # the game's result, and not one round's
        self.score = game.total if self.whole else round.score
        self.coachs = standing.coachs_total(range(game.length) if self.whole else [index])
        self.won = False
        if not round.finished or (self.whole and not game.finished):
            self.verdict = words.UNFINISHED[table.route.kind == ASIDE]
        elif not self.whole and game.length > 1:
            self.verdict = words.round_done(index)
        elif standing.rival is not None:
            self.won = game.total > standing.rival
            self.verdict = words.lead_words(game.total - standing.rival, standing.rival_name)
        else:
            self.verdict, self.won = words.verdict(game), game.total >= game.win

        self.honours = words.honours(
            beat_coach=self.coachs is not None and self.score > self.coachs,
            is_best=self.whole and standing.is_best,
            streak=standing.streak if self.whole else 0,
        )
        original = table.practice.original if table.practice and table.route.kind == PRACTICE else None
        self.note = "" if original is None else words.original_words(original)
        self.links = ["compare"] * (standing.rival is not None and game.finished)
        is_ours = table.route.on_record and not play.marks & CHALLENGE
        if self.whole and game.finished and game.length > 1 and table.device.repository and is_ours:
            self.links.append("submit")
