"""The scoring chart, drawn from the engine's tables."""

from game.engine.cards import parse_card
from game.engine.hands import hand_of
from game.engine.rules import scorings_of
from game.engine.scoring import AMERICAN, ENGLISH, WINNING_RANK, Scoring
from game.page.board.faces import cards_html
from game.page.sheets.game.settings import choose, setting
from game.page.sheets.parts import button, note, table, term
from game.page.sheets.stack import Sheet
from game.session.actions import act
from game.words.hands import HAND_NAMES, RANK_NAMES, worth_sign
from game.words.text import capital

# The engine says which hand each one is.
_EXAMPLES = (
    ("Ts Js Qs Ks As", "Ten to ace, in one suit"),
    ("5h 6h 7h 8h 9h", "Five ranks in a run, in one suit"),
    ("9c 9d 9h 9s 4d", "All four cards of one rank"),
    ("Qc Qd Qs 6h 6c", "Three of one rank, two of another"),
    ("2d 5d 8d Jd Kd", "Five cards of one suit"),
    ("Ac 2h 3s 4d 5c", "Five ranks in a run; an ace is low or high"),
    ("7c 7h 7s Kd 2c", "Three cards of one rank"),
    ("Jh Js 4c 4d 8s", "Two of one rank, two of another"),
    ("Ah As 3d 8c Qh", "Two cards of one rank"),
)
_TERMS = "A rank is a card’s number or letter, and a suit is its sign. The order of the cards in a line never matters."


def scoring_chart(scorings: list[Scoring]) -> str:
    rows: list[list[object]] = []
    for example, meaning in _EXAMPLES:
        cards = [parse_card(name) for name in example.split()]
        hand = hand_of(cards)
        rows.append([f"<b>{term(HAND_NAMES[hand])}</b><small>{meaning}</small>", cards_html(cards)])
        rows[-1].extend([f"<b>{worth_sign(scoring, hand)}</b>" for scoring in scorings])
    heads = (
        [capital(scoring.name) for scoring in scorings]
        if len(scorings) > 1
        else ["Points" if scorings[0].pays else "Enough"]
    )
    return table(["Hand", "Example"] + heads, rows, "chart-table") + note(_TERMS)


def rank_chart() -> str:
    rows: list[list[object]] = [
        [term(name) + " (win)" * (rank == WINNING_RANK), AMERICAN.ladder[rank], ENGLISH.ladder[rank]]
        for rank, name in enumerate(RANK_NAMES)
    ]
    return table(["Rank", capital(AMERICAN.name), capital(ENGLISH.name)], rows, mine=WINNING_RANK)


class ScoringChart(Sheet):
    title = "Scoring"

    def html(self) -> str:
        table = self.session.table
        scoring = table.play.game.rules.scoring
        if not table.has_own_game() or len(scorings_of(table.route.name)) < 2:
            return scoring_chart([scoring])
        chosen = ENGLISH if self.session.settings["scoring"] == ENGLISH.name else AMERICAN
        parts = [setting(self.session, "scoring")]
        if chosen is not scoring:
            deal_now = button("Deal now", "deal", style="link")
            parts.append(note(f"The game on the table keeps {capital(scoring.name)} scoring. {deal_now}"))
        return "".join(parts) + scoring_chart([chosen])

    def on_choose(self, value: str) -> None:
        choose(self, value)

    def on_deal(self, value: str) -> None:
        self.stack.back_to_board()
        act(self.session, "next")
