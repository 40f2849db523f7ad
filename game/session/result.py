"""What takes the place of the cards in hand when a round ends."""

from game.engine.marks import CHALLENGE
from game.session.routes import ASIDE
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
        self.against = words.SOLVER if game.rules.swaps else words.COACH
        self.won = False
        if not round.finished or (self.whole and not game.finished):
            self.verdict = words.UNFINISHED[table.route.kind == ASIDE]
        elif not self.whole and game.length > 1:
            self.verdict = words.round_done(index)
        elif standing.rival is not None and game.rules.scoring.pays:
            self.won = game.total > standing.rival
            self.verdict = words.lead_words(game.total - standing.rival, standing.rival_name)
        else:
            self.verdict, self.won = words.verdict(game), game.total >= game.win

        is_ahead = self.coachs is not None and self.score > self.coachs
        self.honours = words.honours(
            beaten=("solver" if game.rules.swaps else "coach") * is_ahead,
            is_best=self.whole and standing.is_best and game.rules.scoring.pays,
            streak=standing.streak if self.whole else 0,
        )
        if game.rules.swaps and self.score == self.coachs:
            self.honours.insert(0, words.ON_TARGET)
        who, verdict, self.note = table.side.outcome() if table.side else ("", "", "")
        self.who, self.verdict = who or words.YOU, verdict or self.verdict
        if who:
            self.coachs, self.honours, self.won = None, [], game.finished
        self.is_triumph = self.won or (is_ahead and not who)
        if not game.rules.scoring.pays:
            self.who = words.ROWS
        # Actions, each with the name of its words.
        self.links = [("compare", "compare")] * (standing.rival is not None and game.finished)
        is_ours = table.route.on_record and not play.marks & CHALLENGE
        if self.whole and game.finished and game.length > 1 and table.device.repository and is_ours:
            self.links.append(("submit", "submit"))
        if round.finished and not game.rules.swaps and not (self.whole and game.length > 1):
            self.links.append(
                ("rearrange", "rearrange-briefly" if len(self.honours) + len(self.links) > 1 else "rearrange")
            )
