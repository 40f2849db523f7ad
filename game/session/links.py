"""Where a friend's link leads."""

from game.engine.errors import FormatError
from game.records.friends.challenges import accept, standings
from game.records.friends.links import read_link
from game.session.routes import LAST, PRACTICE, Route, game_address
from game.session.table import Practice, Table


def follow_link(table: Table, text: str) -> str:
    """The address to play it at, or "" if the player has finished its deal. A FormatError changes nothing."""
    dealt, players = read_link(text)
    if len(players) == 1 and players[0].game.begun and not players[0].game.finished:
        if dealt.rules.dated and not standings(table.saves, dealt.id).mine():
            raise FormatError("daily-not-played", dealt.seed)
        game = players[0].game
        table.practice = Practice(game, len(game.rounds) - 1, len(game.round.moves), Route(LAST), None)
        return PRACTICE
    return "" if accept(table.saves, dealt, players, table.device.now()) else game_address(dealt.id)
