"""The grid's markup, which is in the page before Python has started."""

from game.engine.grid import LINE_NAMES, ROWS
from game.words.grid import cell_words
from game.words.text import capital


def board_html() -> str:
    rows = ["".join(map(_cell, cells)) + _badge(row) for row, cells in enumerate(ROWS)]
    rows.append("".join(map(_badge, range(len(ROWS), len(LINE_NAMES)))))
    return "".join(f'<div role="row">{row}</div>' for row in rows)


def _cell(cell: int) -> str:
    button = f'<button data-cell="{cell}" tabindex="-1" aria-label="{capital(cell_words(cell))}"></button>'
    return f'<div role="cell">{button}</div>'


def _badge(line: int) -> str:
    button = f'<button data-action="line" data-value="{line}" tabindex="-1"><b>0</b></button>'
    hidden = " hidden" * LINE_NAMES[line].startswith("diag")
    return f'<div role="cell" class="badge" data-line="{LINE_NAMES[line]}" data-points="0"{hidden}>{button}</div>'
