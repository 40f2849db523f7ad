"""One book's past games, a page at a time, under any that are still open."""

from game.page.sheets.parts import box, button, date_words, note, row_button, term
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import ASIDE
from game.records.play import Entry
from game.records.store.saves import Saves
from game.session.routes import aside_address, game_address
from game.words.board import MARKS
from game.words.games import deal_title

PAGE = 20


def history_html(saves: Saves, book: ModeRecords, skip: int) -> str:
    rows = []
    if not skip:
        for play in map(saves.at, saves.slots()):
            if play and play.in_progress and play.book == book.book:
                rows.append(entry_row(Entry(play.line()), game_address(play.id), ["in progress"]))
    older = False
    for count, entry in enumerate(book.history.newest_first(skip)):
        older = count == PAGE
        if older:
            break
        if book.book == ASIDE:
            rows.append(entry_row(entry, aside_address(entry), []))
        else:
            rows.append(entry_row(entry, game_address(entry.id), ["won"] if book.won(entry) else []))
    if not rows:
        return note("No games yet.")
    pager = [
        button("Newer", "newer", extra="" if skip else "disabled"),
        f"Page {skip // PAGE + 1}",
        button("Older", "older", extra="" if older else "disabled"),
    ]
    return (box("pager", pager) if skip or older else "") + box("list", rows)


def entry_row(entry: Entry, address: str, notes: list[str]) -> str:
    notes = [date_words(entry.time)] + notes + [MARKS[mark] for mark in sorted(MARKS) if entry.marks & mark]
    return row_button(
        "visit", address, term(deal_title(entry.rules, entry.seed)), " · ".join(notes), f"{entry.total:,}"
    )
