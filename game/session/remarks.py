"""What stands beside the card in hand when nothing else has been said: a game's rules, or a side game's word."""

from game.session.routes import GUIDE, OWN
from game.session.standing import Standing
from game.session.table import Table
from game.words import board as words
from game.words.games import rule_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.notices import Remark


def standing_remark(table: Table, standing: Standing) -> "Remark | None":
    play = table.play
    if table.side:
        return (text, (), "") if (text := table.side.remark()) else None
    if (play.game.begun and not play.game.rules.swaps) or play.over or not table.route.on_record:
        return None
    rules = rule_words(play.game.rules, play.game.length)
    if standing.rival is not None and play.game.rules.scoring.pays:
        return f"{words.challenge_words(standing.rival_name, standing.rival)} {rules}", (), ""
    if table.settings["intro"] == "shown" and table.route.kind == OWN and play.game.rules.featured:
        return rules, (), GUIDE
    return rules, (), ""
