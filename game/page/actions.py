"""What each `data-action` does. Most live in modules that are not loaded until they are needed."""

from game.page import app, board, notices
from game.page.dom import load, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Action: (module of game.page, function).
ELSEWHERE = {
    "hint": ("hints", "ask_for_hint"),
    "hint-again": ("hints", "ask_for_hint"),
    "copy": ("links", "copy_result"),
    "share": ("links", "share_result"),
    "challenge": ("links", "copy_challenge"),
    "close": ("sheets.stack", "close"),
    "chart": ("sheets.scoring", "show_scoring"),
    "scoring": ("sheets.scoring", "show_scoring"),
    "unseen": ("sheets.unseen", "show_unseen"),
    "review": ("sheets.review", "show_review"),
    "scorecard": ("sheets.scorecard", "show_scorecard"),
    "records": ("sheets.records", "show_records"),
    "backup": ("sheets.backup", "show_backup"),
    "calendar": ("sheets.calendar", "show_calendar"),
    "friends": ("sheets.challenges", "show_challenges"),
    "compare": ("sheets.compare", "show_comparison"),
    "world": ("sheets.world", "show_world"),
    "submit": ("sheets.submit", "show_submission"),
    "settings": ("sheets.settings", "show_settings"),
    "help": ("sheets.help", "show_help"),
}


def _hide_intro() -> None:
    app.settings.choose("intro", "hidden")
    app.apply_settings()


# These put the player back at the board, so the next Enter plays a card and does not repeat the action.
_AT_THE_BOARD: "dict[str, Callable[[], None]]" = {
    "next": app.advance,
    "restart": app.restart,
    "today": lambda: app.visit(f"daily/{app.device.today()}"),
    "got-it": _hide_intro,
}


def perform(action: str, value: str = "") -> None:
    if action in ELSEWHERE:
        module, function = ELSEWHERE[action]
        getattr(load(module), function)()
        return
    if action == "reload":
        window.location.reload()
    elif action == "dismiss":
        notices.dismiss(value)
    elif action == "visit":
        app.visit(value)
    else:
        _AT_THE_BOARD[action]()
    board.focus(app.view.cursor)
