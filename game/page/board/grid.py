"""Draws the 25 cells and the badges. Sets of them are bit masks, so a card costs only what it changes."""

from game.engine.grid import ALL_CELLS, ANYWHERE, CELLS, LINE_MASKS, LINE_NAMES
from game.engine.round import Round
from game.engine.scoring import Scoring
from game.page.board.faces import lay
from game.page.browser.dom import Flags, Node, document, remembered
from game.session.view import View
from game.words.cards import face_words
from game.words.grid import LINE_WORDS, cell_words, gain_words
from game.words.hands import HAND_NAMES
from game.words.text import capital, counted

# A hint's cost, in points, at which each darker shade begins.
_SHADES = (2, 6, 15)
_INDEX_OF_BIT = {1 << n: n for n in CELLS}


class Grid:
    def __init__(self) -> None:
        self._board = Node("#board")
        cells = list(document.querySelectorAll("[data-cell]"))
        badges = list(document.querySelectorAll("[data-line]"))[: len(LINE_NAMES)]
        self._cells, self._badges = list(map(Node, cells)), list(map(Node, badges))
        self._legal, self._cursor, self._aimed, self._lit, self._landed, self._made = [
            Flags(cells, "data-" + name) for name in "legal cursor aimed lit landed made".split()
        ]
        self._lit_lines, self._previewed, self._improved = [
            Flags(badges, "data-" + name) for name in "lit gains made".split()
        ]
        self._round: Round | None = None  # as last drawn
        self._costs: dict[int, float] = {}
        self._watched = 0  # the cell that showed a preview
        self._tab_stop = 0

    def focus(self) -> None:
        self._cells[self._tab_stop].element.focus()

    def draw(self, view: View) -> None:
        round, before, legal, aim = view.round, view.before, view.legal, view.lit
        rules = round.rules
        after = round.place(aim) if aim is not None and legal >> aim & 1 else None

        lit = lit_lines = previewed = 0
        for line in rules.lines_through(aim) if aim is not None else ():
            lit |= LINE_MASKS[line]
            lit_lines |= 1 << line
            previewed |= (after is not None and after.hands[line] != round.hands[line]) << line
        made = touched = improved = 0
        for line in rules.lines_through(round.moves[-1]) if before else ():
            touched |= 1 << line
            if before and before.hands[line] != round.hands[line]:
                improved |= 1 << line
                made |= LINE_MASKS[line] if _is_complete(round, line) else 0

        watched = 0 if aim is None else 1 << aim & legal
        cells = self._legal.set(legal) | watched | self._watched
        lines = self._previewed.set(previewed) | previewed | (0 if round is self._round else touched)
        if self._round is None or (round is not self._round and before is not self._round):
            cells, lines = ALL_CELLS, (1 << len(rules.lines)) - 1
            self._draw_rules(len(rules.lines), rules.placement)
        elif view.costs != self._costs:
            cells |= legal
        self._round, self._costs, self._watched = round, view.costs, watched

        for cell in _each(cells):
            self._draw_cell(cell, round, legal >> cell & 1, view.costs.get(cell), after if cell == aim else None)
        for line in _each(lines):
            self._draw_badge(line, round, after or round)
        self._cursor.set(1 << view.cursor & legal)
        self._aimed.set(1 << view.cursor & legal if view.previewing else 0)
        self._lit.set(lit)
        self._landed.set(1 << round.moves[-1] if before else 0)
        self._made.set(made)
        self._lit_lines.set(lit_lines)
        self._improved.set(improved)
        if not view.landing:
            self._move_tab_stop(view.cursor, view.previewing)

    def _draw_rules(self, lines: int, placement: int) -> None:
        self._board.flag("data-confined", placement != ANYWHERE)
        for line in range(10, len(self._badges)):
            self._badges[line].show(line < lines)
            if line >= lines:
                self._badges[line].attribute("data-points", "0")

    def _draw_cell(self, cell: int, round: Round, legal: int, cost: float | None, preview: Round | None) -> None:
        """A cell's name repeats what it shows, so that voice control can find it by that."""
        node, card = self._cells[cell], round.grid[cell]
        if cost is not None:
            shade = 1 + len([step for step in _SHADES if cost >= step]) if cost else 0
            price = "Best" if not cost else f"−{cost:.1f}" if cost < 9.95 else f"−{cost:.0f}"
            lay(node, None)
            node.html(f'<span class="cost c{shade}" aria-hidden="true"><b>{price}</b></span>')
            words = f"empty, {price} against the coach’s choice" if cost else "empty, best"
        elif preview and round.card is not None:
            lay(node, round.card, real=False)
            words = "empty, for the " + _face_words(round.card)
        else:
            lay(node, card)
            words = _face_words(card) if card is not None else "empty" if legal else "empty, not open"
        node.attribute("aria-label", f"{_cell_title(cell)}: {words}.{gain_words(round, preview) if preview else ''}")

    def _draw_badge(self, line: int, round: Round, preview: Round) -> None:
        node, scoring, hand = self._badges[line], round.rules.scoring, round.hands[line]
        label, points = _badge_words(line, scoring, hand)
        node.html(_badge_html(scoring, hand, preview.hands[line]))
        node.attribute("aria-label", label)
        node.attribute("data-points", points)
        node.flag("data-complete", _is_complete(round, line))

    def _move_tab_stop(self, cell: int, with_focus: bool) -> None:
        self._cells[cell].attribute("tabindex", "0")
        if cell != self._tab_stop:
            self._cells[self._tab_stop].attribute("tabindex", "-1")
            self._tab_stop = cell
            # Enter plays the cursor, so the focus must not stay on some other empty cell.
            focused = document.activeElement
            if focused.hasAttribute("data-cell") and (with_focus or focused.hasAttribute("data-legal")):
                self.focus()


def _each(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(_INDEX_OF_BIT[mask & -mask])
        mask &= mask - 1
    return found


def _is_complete(round: Round, line: int) -> bool:
    return round.filled & LINE_MASKS[line] == LINE_MASKS[line]


_face_words = remembered(face_words)


@remembered
def _cell_title(cell: int) -> str:
    return capital(cell_words(cell))


@remembered
def _badge_html(scoring: Scoring, hand: int, would_be: int) -> str:
    points = scoring.points
    figure = str(points[hand]) if would_be == hand else f"+{points[would_be] - points[hand]}"
    name = HAND_NAMES[would_be].replace(" a ", " a\xa0") if would_be else ""
    return f"<p><b>{figure}</b>{name}</p>"


@remembered
def _badge_words(line: int, scoring: Scoring, hand: int) -> tuple[str, str]:
    points = scoring.points[hand]
    return f"{capital(LINE_WORDS[line])}: {HAND_NAMES[hand].lower()}, {counted(points, 'point')}", str(points)
