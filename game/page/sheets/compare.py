"""A finished deal's table of friends, with the player's grid beside any of theirs."""

from game.engine.codes import replay_code
from game.engine.game import Game
from game.engine.marks import HINTED
from game.page import app
from game.page.dom import escape, later
from game.page.links import send_challenge
from game.page.sheets.parts import box, button, note, picture, row_button, tabs
from game.page.sheets.settings import SettingsSheet, name_field
from game.page.sheets.stack import is_showing
from game.records.challenges import standings
from game.records.friends import Result


def _name(result: Result) -> str:
    return "You" if result.mine else f"<bdi>{escape(result.name or 'A friend')}</bdi>"


class Comparison(SettingsSheet):
    title = "Same cards"

    def __init__(self, deal: str, theirs: Game | None = None) -> None:
        self._deal = deal
        self._friends = standings(app.saves, deal)
        self._code = replay_code(theirs) if theirs else ""
        self._round = 0

    def html(self) -> str:
        mine, others = self._friends.mine(), self._friends.others()
        assert mine, "no grid is shown to a player who has not finished the deal"
        pair = [mine] + ([each for each in others if each.code == self._code] or others)[:1]
        games = [each.game() for each in pair]
        parts = []
        if games[0].length > 1:
            parts.append(
                tabs("Round", "round", [(str(n), str(n + 1)) for n in range(games[0].length)], str(self._round))
            )
        rounds = [game.rounds[self._round] for game in games]
        grids = [picture(round, f"{_name(pair[n])}: <b>{round.score}</b>") for n, round in enumerate(rounds)]
        parts.append(box("side-by-side", grids))

        ahead = len([each for each in others if each.total > mine.total])
        ranked = others[:ahead] + [mine] + others[ahead:]
        rows = []
        for each in ranked:
            place = 1 + len([other for other in ranked if other.total > each.total])
            extra = 'aria-current="true"' * (each in pair)
            detail = "with hints" * each.hinted
            rows.append(row_button("friend", each.code, f"{place}. {_name(each)}", detail, f"{each.total:,}", extra))
        parts.append(box("list", rows) if others else note("This is your own link. Results sent back will show here."))
        return (
            "".join(parts)
            + name_field()
            + box("buttons", [button("Copy your link to send back", "reply", style="button main")])
        )

    def on_round(self, value: str) -> None:
        self._round = int(value)
        self.redraw()

    def on_friend(self, code: str) -> None:
        self._code = code
        self.redraw()

    def on_reply(self, value: str) -> None:
        if mine := self._friends.mine():
            play = app.saves.load(self._deal)
            send_challenge(mine.game(), play.marks if play else HINTED * mine.hinted)


def show_comparison() -> None:
    Comparison(app.table.play.deal).show()


def compare_shortly() -> None:
    """Once the last card has been seen to land, unless the player has moved on."""
    deal = app.table.play.deal
    later(lambda: show_comparison() if app.table.play.deal == deal and not is_showing() else None, 700)
