"""Backing up, importing and erasing."""

from game.engine.daily import day_date
from game.engine.errors import FormatError, GameError
from game.engine.game import parse_game_id
from game.page.browser.dom import call, escape, shim, window
from game.page.browser.files import can_share, download, share, text_file
from game.page.sheets.confirm import Confirm
from game.page.sheets.friends.sharing import copy_text
from game.page.sheets.parts import box, button, note
from game.page.sheets.records.history import entry_row
from game.page.sheets.stack import Sheet, Stack
from game.records.backup.games import Report
from game.records.backup.reading import MAX_SIZE, check_size
from game.session.records import erase, import_backup, write_backup
from game.session.routes import aside_address
from game.words import backups as words
from game.words.errors import error_words
from game.words.games import deal_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_PIECE = 2_500  # characters read in one step
_IN_A_TAB = (
    "Your games live only in this browser, which may clear them: Safari does after a week without a visit. "
    "A backup keeps them all, and carries them to another device or into the installed app."
)
_IN_THE_APP = (
    "On an iPhone or iPad this app keeps its records apart from the browser’s. To bring them over, open the game in "
    "the browser, go to Records, then Back up or import, and choose <b>Copy as text</b>. Then paste it below."
)
_ROOM = (
    "Importing adds to what is here, and counts no game twice. A browser has room for at least 25,000 rounds. "
    "If it fills, the game says so and drops nothing: download a backup, then erase to make room."
)


class BackupSheet(Sheet):
    """One serves the whole visit, since its work can go on after it is closed."""

    title = "Backup"

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self._status = ""
        self._busy = False
        self._file: Any = None

    def html(self) -> str:
        installed = self.session.device.installed
        pick = '<label class="button file">Import a backup<input class="spoken" type="file" data-do="import"></label>'
        paste = '<label>The backup’s text, with or without words round it<textarea rows="3"></textarea></label>'
        paste += box("buttons", [button("Import the text", "paste")])
        ways = [button("Download a backup", "download", style="button main"), button("Copy as text", "copy"), pick]
        return (
            f"<p>{_IN_THE_APP if installed else _IN_A_TAB}</p>"
            + box("buttons", ways)
            + f'<details class="stack" {"open" * installed}><summary>Paste a backup</summary>{paste}</details>'
            + '<div id="backup-status" class="stack" role="status"></div>'
            + note(_ROOM)
            + button("Erase everything on this device", "erase", style="link")
        )

    def closed(self) -> None:
        self._status = self._status if self._busy else ""

    def drawn(self) -> None:
        self.find("#backup-status").innerHTML = self._status

    def on_download(self, value: str) -> None:
        def written(file: "Any") -> None:
            self._file = file
            offer = box("buttons", [button("Share or save the file", "share")]) if can_share(file) else ""
            # An installed app's download may save nothing, and no browser says whether one did.
            if offer and self.session.device.installed:
                self._end(f"<p>The backup is ready.</p>{offer}")
                self.on_share("")
            else:
                download(file)
                self._end(f"<p>Look for <b>{file.name}</b> among your downloads.</p>{offer}")

        self._write(written)

    def on_share(self, value: str) -> None:
        share(self._file)

    def on_copy(self, value: str) -> None:
        def written(file: "Any") -> None:
            self._end("")
            call(file, "text", [], lambda text: copy_text(self.stack, text, "The backup"))

        self._write(written)

    def on_import(self, value: str) -> None:
        picker = self.find("[type=file]")
        if picker.files.length:
            self._read(picker.files.item(0))
            picker.value = ""  # so that the same file can be picked again

    def on_paste(self, value: str) -> None:
        self._read(shim.fileOf(self.find("textarea")))

    def on_erase(self, value: str) -> None:
        def erase_all() -> None:
            erase(self.session, lambda: window.location.reload(), self._failed)

        detail = "Every game, record and setting in this browser goes for good. Only a backup can bring them back."
        self.stack.show(Confirm(self.stack, "Erase everything?", detail, "Erase everything", erase_all))

    def _write(self, written: "Callable[[Any], None]") -> None:
        if self._begin("Writing the backup"):
            pieces = window.Array.new()
            name = f"poker-squares-{day_date(self.session.device.today()).isoformat()}.txt"
            write_backup(self.session, lambda text: pieces.push(text), lambda: written(text_file(pieces, name)))

    def _read(self, file: "Any") -> None:
        def opened(text: "Any") -> None:
            def pieces() -> "Iterator[str]":
                for start in range(0, text.length, _PIECE):
                    self._say(
                        f'<progress aria-label="Importing" max="50" value="{50 * start // text.length}"></progress>'
                    )
                    yield text.slice(start, start + _PIECE)

            import_backup(self.session, pieces, lambda report: self._end(_report(report)), self._failed)

        if self._begin("Importing"):
            try:
                # Cut first, because MicroPython takes only 32 bits of a number from JavaScript.
                check_size(file.slice(0, MAX_SIZE + 1).size)
            except FormatError as error:
                self._failed(error)
                return
            call(shim, "readText", [file], opened, lambda name, message: self._failed(FormatError("file")))

    def _begin(self, doing: str) -> bool:
        was_free, self._busy = not self._busy, True
        if was_free:
            self._say(f'<progress aria-label="{doing}"></progress>')
        return was_free

    def _end(self, markup: str) -> None:
        self._busy = False
        self._say(markup)
        if markup and not self.is_top():
            self.session.tell("Your backup or import has ended.", "See how it went", "backup", seconds=20)

    def _failed(self, error: GameError) -> None:
        self._end(f'<p class="fault">{escape(error_words(error))} Nothing was changed.</p>')

    def _say(self, markup: str) -> None:
        was, self._status = self._status, markup
        if markup != was:
            self.say("#backup-status", markup)


def _report(report: Report) -> str:
    parts = [words.import_words(report.added, report.resumed, report.known, report.waiting, report.unreadable)]
    for name, count in report.left_out.items():
        parts.append(words.left_out_words(deal_title(*parse_game_id(name)[:2]), count))
    if report.set_aside:
        parts.append(words.set_aside_words(report.set_aside_count))
    rows = [entry_row(entry, aside_address(entry), []) for entry in report.set_aside]
    return "".join([f"<p>{part}</p>" for part in parts]) + (box("list", rows) if rows else "")
