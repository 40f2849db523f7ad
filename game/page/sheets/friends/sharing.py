"""Passing on a result, with the link that delivers it."""

from game.engine.game import Game
from game.page.browser.device import site_address
from game.page.browser.dom import call, escape, window
from game.page.sheets.stack import Sheet, Stack
from game.records.history.coach_scores import coach_scores
from game.session.tables import result_link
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


def can_share() -> bool:
    return hasattr(window.navigator, "share")


def share_text(stack: Stack, text: str, what: str) -> None:
    def failed(name: str, message: str) -> None:
        # Closing the share sheet is the player's choice, not a failure.
        if name != "AbortError":
            stack.show(Selectable(stack, text))

    if can_share():
        call(window.navigator, "share", [{"text": text}], failed=failed)
    else:
        copy_text(stack, text, what)


def show_copied(stack: Stack, value: str) -> Sheet:
    return Selectable(stack, stack.copied)


def copy_result(stack: Stack, value: str) -> None:
    play = stack.session.table.play
    copy_text(stack, message(stack, play.game, play.marks), "The result")


def share_result(stack: Stack, value: str) -> None:
    play = stack.session.table.play
    share_text(stack, message(stack, play.game, play.marks), "The result")


def copy_challenge(stack: Stack, value: str) -> None:
    """The link alone: for the whole game if it is on show, else for the round that is."""
    table = stack.session.table
    game = table.play.game
    game = game if game.finished and table.looking_at is None else game.single(table.index())
    copy_text(stack, result_link(stack.session, game, table.play.marks, site_address()), "The link")


def message(stack: Stack, game: Game, marks: int) -> str:
    known = [score for score in coach_scores(stack.session.store, game) if score is not None]
    coachs = sum(known) if len(known) == game.length else None
    return result_text(game, marks, coachs, result_link(stack.session, game, marks, site_address()))
