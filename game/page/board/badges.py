"""Draws the badge at the end of each line: what it has made, or what it is drawing to."""

from game.engine.cards import SUITS
from game.engine.draws import SUITED, Draws
from game.engine.grid import LINE_MASKS
from game.engine.hands import THREE_OF_A_KIND
from game.engine.scoring import Scoring
from game.page.board.faces import shape
from game.page.browser.dom import Flags, Node, document, remembered
from game.words.draws import draw_note, draw_words, drawn_to
from game.words.grid import LINE_WORDS
from game.words.hands import HAND_NAMES, worth_sign, worth_words
from game.words.text import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.engine.draws import Draw


class Badges:
    def __init__(self) -> None:
        elements = list(document.querySelectorAll("[data-line]"))
        self._badges = [(Node(element), Node(element.firstChild)) for element in elements]
        self.lit, self.made, self.spotted = [Flags(elements, "data-" + name) for name in ("lit", "made", "spot")]
        self._last_row = Node(elements[-1].parentElement)  # of badges alone
        self._stated: list[object] = []
        self._drawn: list[object] = [None] * len(elements)

    def state(self, draws: Draws) -> None:
        """What programs and screen readers read."""
        scoring, hands, stated = draws.round.rules.scoring, draws.round.hands, self._stated
        if len(stated) != len(hands):
            for line, (badge, _) in enumerate(self._badges):
                badge.show(line < len(hands))
                badge.attribute("data-points", "0")
                badge.attribute("data-draw", None)
            self._last_row.show(len(hands) > 5)
            stated = self._stated = [None] * len(hands)
        for line, draw in enumerate(draws.lines):
            if stated[line] != (state := (scoring, hands[line], draw)):
                stated[line], badge = state, self._badges[line][0]
                label, points, names = _facts(*state)
                badge.attribute("aria-label", _line_title(line) + label)
                badge.attribute("data-points", points)
                badge.attribute("data-draw", names)

    def draw(self, draws: Draws, preview: Draws | None, aimed: int) -> None:
        """The lines in the mask `aimed` show what the previewed card would do."""
        round = draws.round
        for line, hand in enumerate(round.hands):
            looks = _looks(
                round.rules.scoring, hand, *_outcome(preview if preview and aimed >> line & 1 else draws, line)
            )
            if self._drawn[line] is not looks:
                self._drawn[line], button = looks, self._badges[line][1]
                button.html(looks[0])
                button.attribute("class", looks[1])


def _outcome(draws: Draws, line: int) -> "tuple[int, Draw, bool]":
    return draws.round.hands[line], draws.lines[line], draws.round.filled & LINE_MASKS[line] == LINE_MASKS[line]


@remembered
def _line_title(line: int) -> str:
    return capital(LINE_WORDS[line]) + ": "


@remembered
def _facts(scoring: Scoring, hand: int, draw: "Draw") -> tuple[str, str, str | None]:
    points = scoring.points[hand]
    label = f"{HAND_NAMES[hand].lower()}, {draw_words(draw)}{worth_words(scoring, hand)}"
    return label, str(points), ", ".join(drawn_to(draw)) or None


@remembered
def _looks(scoring: Scoring, was: int, hand: int, draw: "Draw", complete: bool) -> tuple[str, str]:
    """The brighter a badge, the more its line is worth or is near to."""
    hands, suit, count, _, dead = draw
    points, note = scoring.points[hand], draw_note(draw) if hands else HAND_NAMES[hand] if hand else ""
    figure, look = worth_sign(scoring, hand), "dead" if dead or complete else ""
    if hands:
        look = "near" if count == 4 or hand >= THREE_OF_A_KIND else "draw"
        figure = figure if hand else (shape("suit-" + SUITS[suit]) if hands & SUITED else "") + f"{count}/5"
    elif hand >= THREE_OF_A_KIND and points:
        look = "made"
    elif points and complete:
        look = "paid"
    if hand != was:
        gain, note, look = points - scoring.points[was], HAND_NAMES[hand], "gain"
        figure = f"{gain:+d}".replace("-", "−") if scoring.pays else figure
    note = note.replace(" a ", " a\xa0").replace("needs ", "<span>needs </span>")  # the first to go from a small badge
    return f"<b>{figure}</b><small>{note}</small>", f"{look} {SUITS[suit]}"
