"""What the records say of the game on the table."""

from game.session.routes import ASIDE, PRACTICE
from game.session.table import Table


class Standing:
    def __init__(self) -> None:
        self.best: int | None = None  # the personal best's total
        self.is_best = False
        self.streak = 0  # the current one, while today's finished daily is on show
        self.rival: int | None = None  # the best total that a friend has sent for this deal


def standing_of(table: Table) -> Standing:
    """Imports only what there is a use for, since the first card waits for this."""
    standing, game, store = Standing(), table.play.game, table.saves.store
    if table.route.kind in (PRACTICE, ASIDE):
        return standing
    if (game.length > 1 or game.finished) and store.holds(f"history:{game.rules.name}:0"):
        from game.records.history.mode_records import ModeRecords

        tally = ModeRecords(store, game.rules.name).tally()
        if tally.best and tally.complete:
            standing.best, standing.is_best = tally.best.total, tally.best.id == game.id
        if game.rules.dated and int(game.seed) == table.device.today():
            standing.streak = tally.streaks(int(game.seed))[0]
    if store.holds("friends:" + game.id):
        from game.records.friends.results import Friends

        standing.rival = max([result.total for result in Friends(store, game.id).others()], default=None)
    return standing
