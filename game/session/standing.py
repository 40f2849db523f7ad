"""What the records say of the game on the table."""

from game.engine.marks import LATE
from game.engine.rules import Rules
from game.session.table import Table


class Standing:
    def __init__(self) -> None:
        self.is_best = False
        self.streak = 0  # the current one, while a daily that belongs to it is on show
        self.rival: int | None = None  # the best total that a friend has sent for this deal
        self.rival_name = ""
        self.coachs: list[int | None] = []  # where known: the coach's score on each finished round, or the solver's

    def lacks_target(self, rules: Rules) -> bool:
        return rules.swaps and rules.scoring.pays and self.coachs == [None]

    def coachs_total(self, rounds: "range | list[int]") -> int | None:
        known = [score for index, score in enumerate(self.coachs) if index in rounds and score is not None]
        return sum(known) if len(known) == len(rounds) else None


def standing_of(table: Table) -> Standing:
    """Imports only what there is a use for, since the first card waits for this."""
    standing, game, store = Standing(), table.play.game, table.saves.store
    if game.rounds[0].finished or game.rules.swaps:
        from game.records.history.coach_scores import coach_scores

        standing.coachs = coach_scores(store, game)
    if not table.route.on_record:
        return standing
    if game.finished and store.holds(f"history:{game.rules.name}:0"):
        from game.records.history.mode_records import ModeRecords

        tally, today = ModeRecords(store, game.rules.name).tally(), table.device.today()
        standing.is_best = bool(tally.best and tally.complete and tally.best.id == game.id)
        if game.rules.dated and int(game.seed) >= today - 1 and not table.play.marks & LATE:
            standing.streak = tally.streaks(today)[0]
    if store.holds("friends:" + game.id):
        from game.records.friends.people import People
        from game.records.friends.results import Friends

        people = People(store)
        for best in people.shown(Friends(store, game.id).others())[:1]:
            standing.rival, standing.rival_name = best.total, people.name_on(best)
    return standing
