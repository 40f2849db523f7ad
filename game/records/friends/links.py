"""Challenge links. All of one is in the fragment, which a browser sends to no host."""

from game.engine.codes import Player, read_table, replay_code
from game.engine.digits import DIGITS
from game.engine.game import Game
from game.records.friends.names import clean_name, quote_name, unquote_name

LINK = "challenge="
_FROM = "&from="


def challenge_link(game: Game, marks: int, name: str, site: str) -> str:
    quoted = quote_name(name)
    return f"{site}#{LINK}{replay_code(game, marks)}" + (_FROM + quoted if quoted else "")


def read_link(text: str) -> tuple[Game, list[Player]]:
    """The deal and the players in a link or bare code, with any text around it. The sender comes first."""
    dealt, players = read_table(text)
    # Some apps escape a link once more.
    for escaped, plain in (("%25", "%"), ("%26from%3D", _FROM), ("%26from%3d", _FROM), ("&amp;", "&")):
        text = text if _FROM in text else text.replace(escaped, plain)
    after = text.partition(_FROM)[2][:400]
    # The name runs as far as `quote_name` could have written it.
    sender = unquote_name(after[: len(after) - len(after.lstrip("%" + DIGITS))])
    for n, player in enumerate(players):
        player.name = clean_name(player.name) or ("" if n else sender)
    return dealt, players
