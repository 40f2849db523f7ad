"""Markup that several sheets share."""

from game.engine.grid import CELLS, ROWS
from game.engine.round import Round
from game.page.board.faces import face
from game.page.browser.dom import escape, remembered, to_js, window
from game.words.cards import face_words
from game.words.hands import worth_sign

_DATE = window.Intl.DateTimeFormat.new("en-GB", to_js({"dateStyle": "medium", "timeStyle": "short"}))


def button(words: str, do: str, value: object = "", style: str = "button", extra: str = "") -> str:
    return f'<button class="{style}" data-do="{do}" data-value="{escape(str(value))}" {extra}>{words}</button>'


def row_button(do: str, value: object, title: str, detail: str, figure: object, extra: str = "") -> str:
    return button(f"<span>{title}<small>{detail}</small></span><strong>{figure}</strong>", do, value, "", extra)


def box(style: str, items: list[str]) -> str:
    return f'<div class="{style}">{"".join(items)}</div>'


def tabs(label: str, do: str, choices: list[tuple[str, str]], chosen: str, style: str = "tabs") -> str:
    buttons = [
        button(words, do, value, "", f'aria-pressed="{"true" if value == chosen else "false"}"')
        for value, words in choices
    ]
    return f'<div class="{style}" role="group" aria-label="{label}">{"".join(buttons)}</div>'


def select(label: str, do: str, choices: list[tuple[str, str]], chosen: str, extra: str = "") -> str:
    options = [
        f'<option value="{escape(value)}" {"selected" * (value == chosen)}>{words}</option>' for value, words in choices
    ]
    action = f'data-do="{do}"' * bool(do)
    return f"<label><b>{label}</b><select {action} {extra}>{''.join(options)}</select></label>"


def paste_field(label: str, words: str, most: int) -> str:
    """Its button, and Enter, call `on_paste`."""
    manner = 'data-enter="paste" enterkeyhint="go" autocapitalize="off" spellcheck="false"'
    field = f'<textarea rows="1" maxlength="{most + 1}" {manner}></textarea>'
    return box("field", [f"<label>{label}{field}</label>", button(words, "paste")])


def figures(pairs: "list[tuple[str, object]]") -> str:
    return (
        '<dl class="figures">'
        + "".join([f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in pairs])
        + "</dl>"
    )


def table(heads: list[str], rows: "list[list[object]]", style: str = "", mine: int = -1) -> str:
    head = "".join([f'<th scope="col">{words}</th>' for words in heads])
    body = [
        f'<tr class="{"mine" * (n == mine)}">' + "".join([f"<td>{cell}</td>" for cell in row]) + "</tr>"
        for n, row in enumerate(rows)
    ]
    return f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>{"".join(body)}</tbody></table>'


def note(words: str) -> str:
    return f'<p class="quiet small">{words}</p>'


def picture(round: Round, caption: str = "", marked: int = -1) -> str:
    """A small grid, with each line's points at its end."""
    scoring = round.rules.scoring
    points = [worth_sign(scoring, hand) if scoring.points[hand] else 0 for hand in round.hands]
    seats = []
    for cell in CELLS:
        card = round.grid[cell]
        seats.append(f"<span{' data-spot' * (cell == marked)}>{'' if card is None else face(card)}</span>")
        if cell % 5 == 4:
            seats.append(f"<i>{points[cell // 5] or ''}</i>")
    seats += [f"<i>{each or ''}</i>" for each in points[5:10]]
    if len(points) > 10:
        seats.append(f'<i class="diagonals">↘\ufe0e {points[10]}\u2003↗\ufe0e {points[11]}</i>')
    rows = [", ".join([card_or_empty(round.grid[cell]) for cell in row]) for row in ROWS]
    words = " ".join([f"Row {n + 1}: {row}." for n, row in enumerate(rows)])
    heading = f"<figcaption>{caption}</figcaption>" if caption else ""
    grid = f'<div class="grid" role="img" aria-label="{round.score} points. {words}">{"".join(seats)}</div>'
    return f'<figure class="picture">{heading}{grid}</figure>'


@remembered
def card_or_empty(card: int | None) -> str:
    return "empty" if card is None else face_words(card)


def date_words(time: int) -> str:
    # A float, because MicroPython would cut an integer of milliseconds to 32 bits.
    return str(_DATE.format(time * 1000.0))


def name_html(name: str) -> str:
    return f'<bdi translate="no">{escape(name)}</bdi>' if name else "A friend"


def term(words: str) -> str:
    """One of the game's own names, which a translator would make nonsense of."""
    return f'<span translate="no">{words}</span>'
