"""Passing on a result or a challenge link."""

from game.engine.game import Game
from game.page.browser.device import site_address
from game.page.browser.dom import call, escape, window
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.challenges import note_sent
from game.records.friends.links import challenge_link
from game.words.sharing import result_text


class Selectable(Sheet):
    """Text to copy by hand."""

    title = "Copy this text"

    def __init__(self, stack: Stack, text: str) -> None:
        super().__init__(stack)
        self._text = text

    def html(self) -> str:
        field = f'<textarea readonly autofocus translate="no" rows="6">{escape(self._text)}</textarea>'
        return f"<label>Some browsers keep their clipboard from a page, so here it is to copy.{field}</label>"

    def drawn(self) -> None:
        self.find("textarea").select()


def copy_text(stack: Stack, text: str, what: str) -> None:
    """A browser inside an app can say that it has copied when it has not, so the text is always on offer."""
    stack.copied = text
    call(
        getattr(window.navigator, "clipboard", False),
        "writeText",
        [text],
        lambda value: stack.session.tell(f"{what} is ready to paste.", "Show it", "show-copied", seconds=8),
        lambda name, message: stack.show(Selectable(stack, text)),
    )


def show_copied(stack: Stack, value: str) -> Sheet:
    return Selectable(stack, stack.copied)


def copy_result(stack: Stack, value: str) -> None:
    copy_text(stack, _result(stack), "The result")


def share_result(stack: Stack, value: str) -> None:
    text = _result(stack)
    if not hasattr(window.navigator, "share"):
        copy_result(stack, value)
        return

    def failed(name: str, message: str) -> None:
        # Closing the share sheet is the player's choice, not a failure.
        if name != "AbortError":
            stack.show(Selectable(stack, text))

    call(window.navigator, "share", [{"text": text}], failed=failed)


def copy_challenge(stack: Stack, value: str) -> None:
    """A link for the whole game if it is on show, else for the round that is."""
    table = stack.session.table
    game = table.play.game
    whole = game.finished and table.looking_at is None
    send_challenge(stack, game if whole else game.single(table.index()), table.play.marks)


def send_challenge(stack: Stack, game: Game, marks: int) -> None:
    session = stack.session
    note_sent(session.saves, game, marks, session.device.now())
    copy_text(stack, challenge_link(game, marks, session.settings["name"], site_address()), "The link")


def _result(stack: Stack) -> str:
    play = stack.session.table.play
    return result_text(
        play.game, play.marks, stack.session.standing.coachs_total(range(play.game.length)), site_address()
    )
