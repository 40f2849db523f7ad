"""Draws the 25 cells and the badges. Sets of them are bit masks, so a card costs only what it changes."""

from game.engine.cards import rank_of
from game.engine.grid import ALL_CELLS, ANYWHERE, CELLS, LINE_MASKS, LINE_NAMES
from game.engine.round import Round
from game.engine.scoring import Scoring
from game.page.dom import Flags, Node, document, remembered, when_changed
from game.page.faces import lay
from game.page.view import View
from game.page.words import capital, counted, gains
from game.words.cards import RANK_WORDS, card_words
from game.words.grid import LINE_WORDS, cell_words
from game.words.hands import HAND_NAMES

# A hint's cost, in points, at which each darker shade begins.
_SHADES = (2, 6, 15)
_INDEX_OF_BIT = {1 << n: n for n in CELLS}

_board = Node("#board")
_cells = [Node(f'[data-cell="{cell}"]') for cell in CELLS]
_badges = [Node(f'[data-line="{name}"]') for name in LINE_NAMES]
_legal, _cursor, _aimed, _lit, _landed, _made = [
    Flags([node.element for node in _cells], "data-" + name) for name in "legal cursor aimed lit landed made".split()
]
_lit_lines, _previewed, _improved = [
    Flags([node.element for node in _badges], "data-" + name) for name in "lit gains made".split()
]

_round: Round | None = None  # as last drawn
_costs: dict[int, float] = {}
_watched = 0  # the cell that showed a preview
_tab_stop = 0


def focus(cell: int) -> None:
    _cells[cell].element.focus()


def keep_focus_on(cell: int) -> None:
    """Enter plays the focused cell, so if any cell has the focus it must be the cursor's."""
    if document.activeElement.hasAttribute("data-cell"):
        focus(cell)


def draw(view: View, landing: bool = False) -> None:
    """While a card is landing, the next card's preview and the tab stop wait for a second call."""
    global _round, _costs, _watched
    round, before, legal, aim, cursor = (
        view.round(),
        view.before,
        view.legal(),
        None if landing else view.aim(),
        view.cursor,
    )
    rules = round.rules
    after = round.place(aim) if aim is not None and legal >> aim & 1 else None

    lit = lit_lines = previewed = 0
    for line in rules.lines_through(aim) if aim is not None and (after or not view.steered) else ():
        lit |= LINE_MASKS[line]
        lit_lines |= 1 << line
        previewed |= (after is not None and after.hands[line] != round.hands[line]) << line
    landed = 1 << round.cells[-1] if before else 0
    made = touched = improved = 0
    for line in rules.lines_through(round.cells[-1]) if before else ():
        touched |= 1 << line
        if before and before.hands[line] != round.hands[line]:
            improved |= 1 << line
            made |= LINE_MASKS[line] if _is_complete(round, line) else 0

    watched = 0 if aim is None else 1 << aim & legal
    cells = _legal.set(legal) | watched | _watched
    lines = _previewed.set(previewed) | previewed | (0 if round is _round else touched)
    if _round is None or (round is not _round and before is not _round):
        cells, lines = ALL_CELLS, (1 << len(rules.lines)) - 1
        _draw_rules(len(rules.lines), rules.placement)
    elif view.costs != _costs:
        cells |= legal
    _round, _costs, _watched = round, view.costs, watched

    for cell in _each(cells):
        _draw_cell(cell, round, legal >> cell & 1, view.costs.get(cell), after if cell == aim else None)
    for line in _each(lines):
        _draw_badge(line, round, after or round)
    _cursor.set(1 << cursor & legal)
    _aimed.set(1 << cursor & legal if view.steered else 0)
    _lit.set(lit)
    _landed.set(landed)
    _made.set(made)
    _lit_lines.set(lit_lines)
    _improved.set(improved)
    if not landing:
        _move_tab_stop(cursor)


def _each(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(_INDEX_OF_BIT[mask & -mask])
        mask &= mask - 1
    return found


def _is_complete(round: Round, line: int) -> bool:
    return round.filled & LINE_MASKS[line] == LINE_MASKS[line]


@when_changed
def _draw_rules(lines: int, placement: int) -> None:
    _board.flag("data-confined", placement != ANYWHERE)
    for line, badge in enumerate(_badges):
        badge.show(line < lines)
        if line >= lines:
            badge.attribute("data-points", "0")


def _draw_cell(cell: int, round: Round, legal: int, cost: float | None, preview: Round | None) -> None:
    """A cell's name repeats what it shows, so that voice control can find it by that."""
    node, card = _cells[cell], round.grid[cell]
    if cost is not None:
        shade = 1 + len([step for step in _SHADES if cost >= step]) if cost else 0
        price = "Best" if not cost else f"−{cost:.1f}" if cost < 9.95 else f"−{cost:.0f}"
        lay(node, None)
        node.html(f'<span class="cost c{shade}" aria-hidden="true"><b>{price}</b></span>')
        words = f"empty, {price} against the coach’s choice" if cost else "empty, best"
    elif preview:
        lay(node, round.card, real=False)
        words = "empty, for the " + _card_words(preview.deal[len(round.cells)])
    else:
        lay(node, card)
        words = _card_words(card) if card is not None else "empty" if legal else "empty, not open"
    node.attribute("aria-label", f"{_cell_title(cell)}: {words}.{gains(round, preview) if preview else ''}")


@remembered
def _card_words(card: int) -> str:
    rank = rank_of(card)
    return card_words(card).replace(RANK_WORDS[rank], str(rank + 1)) if 0 < rank < 10 else card_words(card)


@remembered
def _cell_title(cell: int) -> str:
    return capital(cell_words(cell))


def _draw_badge(line: int, round: Round, preview: Round) -> None:
    node, scoring, hand = _badges[line], round.rules.scoring, round.hands[line]
    label, points = _badge_words(line, scoring, hand)
    node.html(_badge_html(scoring, hand, preview.hands[line]))
    node.attribute("aria-label", label)
    node.attribute("data-points", points)
    node.flag("data-complete", _is_complete(round, line))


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


def _move_tab_stop(cell: int) -> None:
    global _tab_stop
    _cells[cell].attribute("tabindex", "0")
    if cell != _tab_stop:
        _cells[_tab_stop].attribute("tabindex", "-1")
        _tab_stop = cell
