"""One mode's past games, a page at a time, under any that are still open."""

from game.engine.marks import ABANDONED, HINTED, LATE
from game.engine.rules import DAILY
from game.page import app
from game.page.sheets.parts import box, button, date_words, note, row_button
from game.records.book import Book
from game.records.play import Entry, book_of
from game.records.table import place_of

PAGE = 20
_MARKS = ((ABANDONED, "abandoned"), (HINTED, "hinted"), (LATE, "late"))


def history_html(book: Book, skip: int) -> str:
    rows = []
    if not skip:
        for slot, play in app.saves.everything().items():
            if play.in_progress and book_of(play.game.rules, play.marks) == book.name:
                rows.append(_row(Entry(play.line()), place_of(slot), ["in progress"]))
    older = False
    for count, entry in enumerate(book.history.newest_first(skip)):
        older = count == PAGE
        if older:
            break
        rows.append(_row(entry, place_of(entry.deal), ["won"] if entry.won() else []))
    if not rows:
        return note("No games yet.")
    pager = [
        button("Newer", "newer", extra="" if skip else "disabled"),
        f"Page {skip // PAGE + 1}",
        button("Older", "older", extra="" if older else "disabled"),
    ]
    return (box("pager", pager) if skip or older else "") + box("list", rows)


def _row(entry: Entry, place: str, notes: list[str]) -> str:
    title = f"Daily #{entry.seed}" if entry.rules is DAILY else entry.rules.title
    notes = [date_words(entry.time)] + notes + [word for mark, word in _MARKS if entry.marks & mark]
    return row_button("open", place, title, " · ".join(notes), f"{entry.total:,}")
