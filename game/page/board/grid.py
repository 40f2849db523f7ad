"""Draws the 25 cells. Sets of them are bit masks, so a card costs only what it changes."""

from game.engine.draws import Draws
from game.engine.grid import ALL_CELLS, ANYWHERE, CELLS, LINE_MASKS
from game.engine.round import Round
from game.page.board.badges import Badges
from game.page.board.faces import lay
from game.page.browser.dom import Flags, Node, document, remembered
from game.session.view import Landing, View
from game.words.cards import face_words
from game.words.grid import cell_words, gain_words
from game.words.text import capital

# A hint's cost, in points, at which each darker shade begins.
_SHADES = (2, 6, 15)
_INDEX_OF_BIT = {1 << n: n for n in CELLS}


class Grid:
    def __init__(self) -> None:
        self._board = Node("#board")
        cells = list(document.querySelectorAll("[data-cell]"))
        self._cells, self._badges = list(map(Node, cells)), Badges()
        self._legal, self._cursor, self._aimed, self._lit, self._landed, self._made, self._spotted, self._idle = [
            Flags(cells, "data-" + name) for name in "legal cursor aimed lit landed made spot idle".split()
        ]
        self._picked = Flags(cells, "data-picked")
        self._round: Round | None = None  # as last drawn
        self._costs: dict[int, float] = {}
        self._watched = 0  # the cell that showed a preview
        self._tab_stop = 0

    def focus(self) -> None:
        self._cells[self._tab_stop].element.focus()

    def land(self, view: Landing, aim: int | None = None, preview: Round | None = None) -> None:
        round, legal = view.round, view.legal
        watched = 0 if aim is None else 1 << aim & legal
        cells = self._legal.set(legal) | watched | self._watched
        if round is not self._round:
            cells |= view.landed if view.before and view.before is self._round else ALL_CELLS
        if view.costs != self._costs:
            cells = ALL_CELLS
        self._round, self._costs, self._watched = round, view.costs, watched
        for cell in _each(cells):
            self._draw_cell(cell, round, legal >> cell & 1, view.costs.get(cell), preview if cell == aim else None)
        self._cursor.set(1 << view.cursor & legal)
        self._landed.set(view.landed)
        self._badges.state(view.draws)

    def draw(self, view: View) -> None:
        self.land(view, view.lit, view.preview)
        self._draw_lines(view, view.preview)
        self._board.flag("data-confined", view.round.rules.placement != ANYWHERE)
        self._board.flag("data-guided", view.guided)
        self._picked.set(0 if view.picked is None else 1 << view.picked & ALL_CELLS)
        self._aimed.set(1 << view.cursor & view.legal if view.previewing else 0)
        self._move_tab_stop(view.cursor, view.previewing)

    def _draw_lines(self, view: View, preview: Round | None) -> None:
        round, before, spot, badges = view.round, view.before, view.spot, self._badges
        lit = lit_lines = made = improved = 0
        for line in round.rules.lines_through(view.lit) if view.lit is not None else ():
            lit |= LINE_MASKS[line]
            lit_lines |= 1 << line
        for line, hand in enumerate(round.hands) if before and before.hands != round.hands else ():
            if before and before.hands[line] < hand:
                improved |= 1 << line
                made |= round.scoring_cells(line)
        self._lit.set(lit)
        self._made.set(made)
        self._spotted.set(spot.cells if spot else 0)
        self._idle.set(view.idle)
        aimed = -1 if round.rules.swaps else lit_lines
        badges.draw(view.draws, Draws(preview, view.draws, blind=True) if preview else None, aimed)
        badges.lit.set(lit_lines)
        badges.made.set(improved)
        badges.spotted.set(spot.lines if spot else 0)

    def _draw_cell(self, cell: int, round: Round, legal: int, cost: float | None, preview: Round | None) -> None:
        """A cell's name repeats what it shows, so that voice control can find it by that."""
        node, card = self._cells[cell], round.grid[cell]
        if cost is not None:
            shade = 1 + len([step for step in _SHADES if cost >= step]) if cost else 0
            price = "Best" if not cost else f"−{cost:.1f}" if cost < 9.95 else f"−{cost:.0f}"
            lay(node, None)
            node.html(f'<span class="cost c{shade}" aria-hidden="true"><b>{price}</b></span>')
            words = f"empty, {price} against the coach’s choice" if cost else "empty, best"
        elif preview and card is None:
            lay(node, preview.grid[cell], real=False)
            words = "empty, for the " + _face_words(preview.grid[cell] or 0)
        else:
            lay(node, card)
            words = _face_words(card) if card is not None else "empty" if legal else "empty, not open"
        node.attribute("aria-label", f"{_cell_title(cell)}: {words}.{gain_words(round, preview) if preview else ''}")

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


_face_words = remembered(face_words)


@remembered
def _cell_title(cell: int) -> str:
    return capital(cell_words(cell))
