"""One step of the game: an event becomes a move at the table, which saves it, and the page is drawn again."""

from game.engine.errors import FormatError, IllegalMoveError
from game.engine.grid import BESIDE, LEFTMOST
from game.engine.marks import CHALLENGE
from game.engine.rules import DAILY, FREE
from game.page import board, caption, notices, panel
from game.page.address import Address
from game.page.cursor import CENTRE, nearest
from game.page.device import Device, LocalStorage
from game.page.dom import document, later, load
from game.page.view import View
from game.page.words import position_words
from game.records.saves import Saves, is_deal
from game.records.settings import Settings
from game.records.shelf import Shelf
from game.records.table import PRACTICE, Table, daily_slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Long enough for the frame that shows a move to go first.
_AFTER_FRAME = 40
_OPENING_TIPS = {
    LEFTMOST: "Each card goes on the leftmost empty cell of any row. Diagonals score too.",
    BESIDE: "After the first, each card goes beside a placed one. Diagonals score too.",
}

device = Device()
shelf = Shelf(LocalStorage(), notices.warn)
settings = Settings(shelf)
saves = Saves(shelf)
table = Table(saves, settings, device)
view = View(table)


def arrive(place: str) -> None:
    """The address has changed, or the page has just opened."""
    if place.startswith("challenge") or "PS" in place:
        from game.page.links import open_link

        try:
            open_link(place, push=False)
        except FormatError as error:
            visit("", push=False)
            notices.toast(f"That challenge link did not open. {error}", seconds=10)
    else:
        visit(place, push=False)


address = Address(arrive)


def visit(place: str, push: bool = True) -> None:
    """Turn to a place. Failing that, to the last mode used; failing that, to free play."""
    notices.clear_toast()
    fault = ""
    for choice in (place, settings["place"], FREE.mode):
        try:
            table.sit(choice)
            break
        except FormatError as error:
            if choice == place and place not in ("", PRACTICE):
                fault = str(error)
    play = table.play
    if table.slot != PRACTICE and not (play.over and play.marks & CHALLENGE):
        settings.choose("place", table.at if play.marks & CHALLENGE else play.game.rules.mode)
    address.write(table.at, push)
    if fault:
        notices.toast(fault, seconds=8)
    elif not play.game.begun and play.game.rules.placement in _OPENING_TIPS:
        notices.toast(_OPENING_TIPS[play.game.rules.placement])
    _show_new_game()


def place(cell: int) -> None:
    if turn_day() or view.round().finished:
        return
    before = view.round()
    if not move(lambda: table.place(cell)):
        return
    view.before, view.cursor = before, cell
    draw(landing=True)
    _afterwards("after_placement", before, table.play)
    _wind_up()


def move(change: "Callable[[], None]") -> bool:
    """Make a move at the table, or say why not."""
    seen = table.play
    try:
        change()
    except IllegalMoveError as error:
        if table.play is not seen:
            _show_new_game()
        notices.toast(str(error))
        return False
    notices.clear_toast()
    view.forget_position()
    return True


def advance() -> None:
    """Whatever comes next: the next round, a new deal, or the way back."""
    if table.slot == PRACTICE:
        visit(view.way_back, push=False)
    elif view.looking_at is not None:
        look_at(None)
    elif view.round().finished and not table.play.over:
        if move(table.next_round):
            _show_new_game()
    elif not is_deal(table.slot):
        restart()
    elif table.play.over:
        visit(FREE.mode)
        if table.play.over:
            restart()


def restart() -> None:
    if table.play.in_progress:
        from game.page.sheets.confirm import confirm_restart

        confirm_restart()
    else:
        redeal()


def redeal() -> None:
    if move(table.redeal):
        _show_new_game()


def look_at(index: int | None) -> None:
    view.forget_position()
    view.looking_at = index
    draw()
    notices.announce(position_words(table.play, view.index()))


def turn_day() -> bool:
    """At midnight an untouched daily gives way to the new one. True if it did."""
    if table.at != DAILY.mode or table.play.game.begun:
        return False
    if table.slot == daily_slot(device.today()) or device.today() < 1:
        return False
    table.sit(DAILY.mode)
    _show_new_game()
    return True


def catch_up() -> None:
    """Storage has changed under the table: another tab, an import, or the coach's verdict."""
    settings.refresh()
    apply_settings()
    if table.refresh():
        _show_new_game()
    else:
        _look_up_records()
        draw()


def apply_settings() -> None:
    for name in ("theme", "deck", "intro"):
        document.documentElement.setAttribute("data-" + name, settings[name])


def draw(landing: bool = False) -> None:
    legal = view.legal()
    if legal and not legal >> view.cursor & 1:
        view.cursor = nearest(legal, view.cursor)
    panel.draw(view)
    caption.draw(view, device)
    # Last, because moving the focus makes the browser work out every style and position there and then.
    board.draw(view, landing)


def _show_new_game() -> None:
    view.forget_position()
    if not view.round().cells:
        view.cursor = CENTRE
    _look_up_records()
    draw()
    board.keep_focus_on(view.cursor)
    game = table.play.game
    title = game.rules.title + (f", round {len(game.rounds)}" if game.length > 1 else "")
    notices.announce(f"{title}. {position_words(table.play, view.index())}")
    _wind_up()


def _look_up_records() -> None:
    game = table.play.game
    view.best = view.rival = None
    view.streak = 0
    if table.slot == PRACTICE:
        return
    if game.length > 1 or game.finished:
        from game.records.book import Book

        tally = Book(shelf, game.rules.name).tally()
        view.best = (tally.best.total, tally.best.deal) if tally.best else None
        if table.slot == daily_slot(device.today()):
            view.streak = tally.streaks(device.today())[0]
    if shelf.holds("friends:" + table.play.deal):
        from game.records.friends import Friends

        view.rival = max([result.total for result in Friends(shelf, table.play.deal).others()], default=None)


def _wind_up() -> None:
    if table.play.game.round.finished and table.slot != PRACTICE:
        _afterwards("after_round", table.slot, table.play, delay=_AFTER_FRAME)


def _afterwards(step: str, *values: object, delay: int = 0) -> None:
    later(lambda: getattr(load("aftermath"), step)(*values), delay)
