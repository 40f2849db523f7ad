"""Where a friend's link leads."""

from game.engine.codes import Player
from game.engine.errors import FormatError
from game.engine.game import Game, new_game, parse_game_id
from game.engine.invites import parse_short_code
from game.engine.marks import CHALLENGE, HINTED
from game.records.friends.challenges import Inbox, own_result
from game.records.friends.links import challenge_link, read_link
from game.records.friends.results import Friends
from game.records.history.pages import find_play
from game.records.play import Play
from game.records.replays import REPLAYS, replay_address
from game.records.store.items import Items
from game.session.routes import GAME, LAST, POSITION, SIDE, TABLE, Route
from game.session.table import Table


def follow_link(table: Table, route: Route) -> tuple[Route, str]:
    """Where to go, and what to compare there if the player has finished the deal. A FormatError changes nothing."""
    saves, address = table.saves, ""
    players: list[Player] = []
    if route.kind == GAME:
        dealt = new_game(*parse_game_id(route.name))
    elif route.kind == TABLE:
        dealt, address = new_game(*parse_short_code(route.name)), f"{TABLE}/{route.name.upper()}"
    else:
        dealt, players = read_link(route.name)
        # The address stays a link, since that is what a chat app's "Open in browser" passes on.
        address = challenge_link(dealt, players, "")[1:]
    if len(players) == 1 and players[0].game.begun and not players[0].game.finished:
        return Route(SIDE, POSITION + address[address.index("=") :], POSITION), ""
    if not (play := find_play(saves, dealt.id)):
        check_solvable(dealt)
    inbox = Inbox(saves, table.settings["name"])
    inbox.take(dealt, players, table.device.now())
    sender = players[0].id if players else ""
    is_finished = own_result(saves, Friends(saves.store, dealt.id))
    # A daily's link leads to that daily itself, so it is still the one attempt.
    if not (play or is_finished or dealt.rules.dated):
        inbox.note(dealt.id)
        is_known = Items(saves.store, REPLAYS).get(replay_address(dealt.id))
        play = Play(dealt, CHALLENGE | HINTED if is_known else CHALLENGE, table.device.now())
        saves.save(play)
    inbox.close()
    goal = Route(GAME, dealt.id, link=address) if play or dealt.rules.dated else Route(LAST)
    return goal, f"{dealt.id} {sender}" if is_finished else ""


def check_solvable(dealt: Game) -> None:
    if not dealt.rules.scoring.pays:
        from game.engine.maverick import solution

        if not solution(dealt.round.deal):
            raise FormatError("unsolvable")
