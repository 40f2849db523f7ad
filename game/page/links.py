"""Sending results and challenge links, and opening the links that come back."""

from game.engine.game import Game
from game.page import app, notices
from game.page.device import site_address
from game.page.dom import call, window
from game.page.sheets.stack import back_to_board
from game.records.challenges import accept
from game.records.friends import add_result
from game.records.play import deal_name
from game.records.sharing import challenge_link, read_link, result_text


def copy_text(text: str, said: str, button: str = "", action: str = "") -> None:
    clipboard = getattr(window.navigator, "clipboard", False)
    call(clipboard, "writeText", [text], lambda _: notices.toast(said, button, action), lambda *_: _show_text(text))


def copy_result() -> None:
    copy_text(result_text(app.table.play, site_address()), "Result copied.")


def share_result() -> None:
    text = result_text(app.table.play, site_address())

    def failed(name: str, message: str) -> None:
        # Closing the share sheet is the player's choice, not a failure.
        if name != "AbortError":
            _show_text(text)

    call(window.navigator, "share", [{"text": text}], failed=failed)


def copy_challenge() -> None:
    """A link for the whole game if it is on show, else for the round that is."""
    play, view = app.table.play, app.view
    whole = play.game.finished and view.looking_at is None
    send_challenge(play.game if whole else play.game.single(view.index()), play.marks)


def send_challenge(game: Game, marks: int) -> None:
    name = app.settings["name"]
    link = challenge_link(game, marks, name, site_address())
    # Kept, so that a reply is known for one even when this was a single round of a match.
    add_result(app.shelf, game, marks, app.device.now(), mine=True)
    said = "Link copied. Send it to a friend."
    copy_text(link, said, "" if name else "Add your name", "settings")


def open_link(text: str, push: bool = True) -> None:
    game, marks, name = read_link(text)
    take_up(game, marks, name, push)


def take_up(game: Game, marks: int, name: str, push: bool = True) -> None:
    """Play a friend's deal, or compare grids if the player already has."""
    place = accept(app.saves, game, marks, name, app.device.now())
    back_to_board()
    app.visit(place, push and bool(place))
    if not place:
        from game.page.sheets.compare import Comparison

        Comparison(deal_name(game), game).show()
    elif app.table.play.deal == deal_name(game):
        notices.toast(f"{name or 'A friend'} scored {game.total:,} with these cards. Can you beat it?", seconds=6)


def _show_text(text: str) -> None:
    from game.page.sheets.selectable import Selectable

    Selectable(text).show()
