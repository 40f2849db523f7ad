"""A finished deal's table of friends, with the player's grid beside any of theirs."""

from game.engine.codes import replay_code
from game.engine.marks import HINTED
from game.page.sheets.friends.sharing import send_challenge
from game.page.sheets.game.settings import name_field, rename
from game.page.sheets.parts import box, button, name_html, note, picture, row_button, tabs
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.challenges import standings
from game.records.friends.links import read_link
from game.records.friends.results import Result
from game.records.history.pages import find_play


def _name(result: Result) -> str:
    return "You" if result.mine else name_html(result.name)


class Comparison(Sheet):
    title = "Same cards"

    def __init__(self, stack: Stack, link: str) -> None:
        """Of a link's deal and with its sender, or else of the game on the table."""
        super().__init__(stack)
        dealt, players = read_link(link) if link else (self.session.table.play.game, [])
        self._friends = standings(self.session.saves, dealt.id)
        sent = [replay_code(player.game) for player in players[:1]]
        others = self._friends.others()
        self._beside = ([each for each in others if sent and each.plain_code() in sent] or others)[:1]
        self._round = 0

    def html(self) -> str:
        mine, others = self._friends.mine(), self._friends.others()
        assert mine, "no grid is shown to a player who has not finished the deal"
        pair = [mine] + self._beside
        games = [each.game() for each in pair]
        parts = []
        if games[0].length > 1:
            numbers = [(str(n), str(n + 1)) for n in range(games[0].length)]
            parts.append(tabs("Round", "round", numbers, str(self._round)))
        rounds = [game.rounds[self._round] for game in games]
        grids = [picture(round, f"{_name(pair[n])}: <b>{round.score}</b>") for n, round in enumerate(rounds)]
        parts.append(box("side-by-side", grids))

        ahead = len([each for each in others if each.total > mine.total])
        ranked = others[:ahead] + [mine] + others[ahead:]
        rows = []
        for each in ranked:
            place = 1 + len([other for other in ranked if other.total > each.total])
            number, extra = self._friends.results.index(each), 'aria-current="true"' * (each in pair)
            detail = "with hints" * each.hinted
            rows.append(row_button("friend", number, f"{place}. {_name(each)}", detail, f"{each.total:,}", extra))
        parts.append(box("list", rows) if others else note("This is your own link. Results sent back will show here."))
        reply = button("Copy your link to send back", "reply", style="button main")
        return "".join(parts) + name_field(self.session) + box("buttons", [reply])

    def on_round(self, value: str) -> None:
        self._round = int(value)
        self.redraw()

    def on_friend(self, number: str) -> None:
        if not (result := self._friends.results[int(number)]).mine:
            self._beside = [result]
            self.redraw()

    def on_name(self, value: str) -> None:
        rename(self.session, value)

    def on_reply(self, value: str) -> None:
        if mine := self._friends.mine():
            play = find_play(self.session.saves, self._friends.id)
            send_challenge(self.stack, mine.game(), play.marks if play else HINTED * mine.hinted)
