"""Making a table of friends, its rematch, and this player's link for a deal."""

from game.engine.codes import Player
from game.engine.deal import deal
from game.engine.game import GROUPS, MAX_GAMES, Game, new_game, parse_game_id
from game.engine.invites import short_code, table_of, table_seed
from game.engine.maverick import solution
from game.engine.rules import Rules
from game.records.friends.challenges import passed_on, send
from game.records.friends.identity import own_key, player_id
from game.records.friends.links import challenge_link
from game.records.friends.results import Friends
from game.session.routes import TABLE
from game.session.session import Session


def table_address(rules: Rules, seed: str) -> str:
    return f"{TABLE}/{short_code(rules, seed)}"


def new_table(session: Session, rules: Rules) -> str:
    """Gives its address. Everyone has the daily's table already."""
    if rules.dated:
        return table_address(rules, str(max(1, session.device.today())))
    return _game_after(rules, int(session.device.fresh_seed(), 16) % GROUPS, 0)


def rematch(game_id: str) -> str:
    """Its address, which is the same for everyone at the table."""
    rules, seed, _ = parse_game_id(game_id)
    return _game_after(rules, *(table_of(seed) or (0, 0)))


def deal_address(session: Session, game_id: str) -> str:
    """A link to a deal with the results that friends have sent for it."""
    players = passed_on(Friends(session.store, game_id))
    return challenge_link(new_game(*parse_game_id(game_id)), players, "")[1:]


def result_link(session: Session, game: Game, marks: int, site: str) -> str:
    device = session.device
    key = own_key(session.store, device.now(), device.fresh_seed)
    session.choose("naming", "hidden")
    me = Player(game, marks, session.settings["name"], player_id(key))
    return challenge_link(game, send(session.saves, me, device.now()), site)


def _game_after(rules: Rules, group: int, number: int) -> str:
    while True:
        group, number = (group, number + 1) if number < MAX_GAMES else ((group + 1) % GROUPS, 1)
        if rules.scoring.pays or solution(deal(table_seed(group, number))):
            return table_address(rules, table_seed(group, number))
