"""Draws the 25 cells and the badges, touching only those that have changed."""

from game.engine.cards import card_name, card_words
from game.engine.grid import ANYWHERE, CELLS, LINE_NAMES, LINE_WORDS, cell_words
from game.engine.hands import HAND_NAMES
from game.engine.round import Round
from game.page.dom import Node
from game.page.faces import face
from game.page.view import View
from game.page.words import capital, counted, gains

# A hint's cost, in points, at which each darker shade begins.
_SHADES = (1, 3, 8)

_board = Node("#board")
_cells = [Node(f'[data-cell="{cell}"]') for cell in CELLS]
_badges = [Node(f'[data-line="{name}"]') for name in LINE_NAMES]
_drawn: dict[Node, object] = {}


def focus(cell: int) -> None:
    _cells[cell].element.focus()


def draw(view: View) -> None:
    round, legal, aim = view.round(), view.legal(), view.aim()
    lines = round.rules.lines
    preview = round.preview(aim) if aim is not None and aim in legal else {}
    lit = list(preview) if view.steered or aim is None else round.rules.lines_through(aim)
    lit_cells = [cell for line in lit for cell in lines[line]]
    improved = [line for line, hand in enumerate(view.before.hands) if hand != round.hands[line]] if view.before else []
    fresh = {cell: "made" for line in improved if _is_complete(round, line) for cell in lines[line]}
    if view.before:
        fresh.setdefault(round.cells[-1], "landed")

    _board.flag("data-confined", round.rules.placement != ANYWHERE)
    for cell in CELLS:
        here = cell == view.cursor
        state = (
            round.grid[cell],
            cell in legal,
            cell in lit_cells,
            here,
            here and view.steered,
            fresh.get(cell),
            view.costs.get(cell),
            round.card if cell == aim and preview else None,
            gains(round, round.preview(cell)) if here and legal else [],
        )
        if _drawn.get(_cells[cell]) != state:
            _drawn[_cells[cell]] = state
            _draw_cell(cell, *state)

    for line, badge in enumerate(_badges):
        badge.show(line < len(lines))
        hand = round.hands[line] if line < len(lines) else 0
        look = (
            round.rules.scoring.points,
            hand,
            preview.get(line, hand),
            line in lit,
            line < len(lines) and _is_complete(round, line),
            line in improved,
        )
        if _drawn.get(badge) != look:
            _drawn[badge] = look
            _draw_badge(line, *look)


def _is_complete(round: Round, line: int) -> bool:
    return None not in [round.grid[cell] for cell in round.rules.lines[line]]


def _draw_cell(
    cell: int,
    card: int | None,
    legal: bool,
    lit: bool,
    cursor: bool,
    steered: bool,
    fresh: str | None,
    cost: float | None,
    ghost: int | None,
    makes: list[str],
) -> None:
    node = _cells[cell]
    if card is not None:
        markup, words = face(card), card_words(card)
    elif cost is not None:
        shade = 1 + len([step for step in _SHADES if cost >= step]) if cost else 0
        price = f"−{cost:.1f}" if cost < 9.95 else f"−{cost:.0f}"
        markup = f'<span class="cost c{shade}" aria-hidden="true">{price if cost else "Best"}</span>'
        words = f"empty, costs {cost:.1f} points" if cost else "empty, the coach's choice"
    else:
        markup = "" if ghost is None else face(ghost, "ghost")
        words = "empty" if legal else "empty, not open"
    node.html(markup)
    node.attribute("aria-label", ", makes ".join([f"{capital(cell_words(cell))}: {words}"] + makes))
    node.attribute("data-card", None if card is None else card_name(card))
    node.attribute("data-fresh", fresh)
    node.attribute("tabindex", "0" if cursor else "-1")
    node.flag("data-legal", legal)
    node.flag("data-lit", lit)
    node.flag("data-cursor", cursor and legal)
    node.flag("data-aimed", steered and legal)


def _draw_badge(
    line: int, points: tuple[int, ...], hand: int, would_be: int, lit: bool, complete: bool, fresh: bool
) -> None:
    node = _badges[line]
    figure = str(points[hand]) if would_be == hand else f"+{points[would_be] - points[hand]}"
    node.html(f"<b>{figure}</b>{HAND_NAMES[would_be] if would_be else ''}")
    made = f"{HAND_NAMES[hand].lower()}, {counted(points[hand], 'point')}"
    node.attribute("aria-label", f"{capital(LINE_WORDS[line])}: {made}")
    node.attribute("data-points", str(points[hand]))
    node.attribute("data-lit", "gains" if would_be != hand else "" if lit else None)
    node.flag("data-complete", complete)
    node.flag("data-fresh", fresh)
