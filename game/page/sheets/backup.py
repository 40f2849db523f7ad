"""Writing and reading the backup file, a slice at a time so that the page stays alive."""

from pyscript.ffi import to_js

from game.engine.daily import day_date
from game.engine.errors import FormatError
from game.page import app
from game.page.dom import call, document, escape, later, window
from game.page.sheets.confirm import Confirm
from game.page.sheets.parts import box, button, note
from game.page.sheets.stack import Sheet
from game.page.words import counted
from game.records.backup import MAX_SIZE, Backup, backup_lines, check_size
from game.records.merge import Merge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_SLICE = 8_000  # characters read between two breaths
_LINES = 400  # lines written between two breaths


class BackupSheet(Sheet):
    title = "Backup"

    def __init__(self) -> None:
        self._status = ""
        self._busy = False

    def html(self) -> str:
        pick = '<label class="button file">Import a backup<input class="spoken" type="file" data-do="import"></label>'
        return (
            "<p>Your games live only in this browser, which may clear them: Safari does after a week without a visit. "
            "One file keeps them all, and carries them to another device.</p>"
            + box("buttons", [button("Download a backup", "download", style="button main"), pick])
            + f'<div id="backup-status" role="status">{self._status}</div>'
            + note(
                "Importing adds to what is here, and counts no game twice. A browser has room for at least 25,000 "
                "rounds. If it fills, the game says so and drops nothing: download a backup, then erase to make room."
            )
            + button("Erase everything on this device", "erase", style="link")
        )

    def on_download(self, value: str) -> None:
        self._run(self._write())

    def on_import(self, value: str) -> None:
        picker = self.find("[type=file]")
        if picker.files.length:
            self._run(self._read(picker.files.item(0)))
            picker.value = ""  # so that the same file can be picked again

    def on_erase(self, value: str) -> None:
        def erase() -> None:
            for key in app.shelf.names():
                app.shelf.remove(key)
            later(lambda: window.location.reload(), 100)

        detail = "Every game, record and setting in this browser goes for good. Only a backup can bring them back."
        Confirm("Erase everything?", detail, "Erase everything", erase).show()

    def _write(self) -> "Iterator[str]":
        pieces, lines = window.Array.new(), []
        for line in backup_lines(app.shelf):
            lines.append(line + "\n")
            if len(lines) == _LINES:
                pieces.push("".join(lines))
                lines = []
                yield '<progress aria-label="Writing the backup"></progress>'
        pieces.push("".join(lines))
        link = document.createElement("a")
        link.href = window.URL.createObjectURL(window.Blob.new(pieces, to_js({"type": "text/plain"})))
        link.download = f"poker-squares-{day_date(app.device.today()).isoformat()}.txt"
        link.click()
        later(lambda: window.URL.revokeObjectURL(link.href), 60_000)
        yield f"<p>Saved as {link.download}.</p>"

    def _read(self, file: "Any") -> "Iterator[str]":
        # Cut first, because MicroPython takes only 32 bits of a number from JavaScript.
        check_size(file.slice(0, MAX_SIZE + 1).size)
        opened: list[Any] = []
        call(window.shim, "readText", [file], opened.append, lambda name, message: opened.append(False))
        while not opened:
            yield _progress(0, 1)
        if opened[0] is False:
            raise FormatError("The browser could not open that file.")
        text, backup = opened[0], Backup()
        for start in range(0, text.length, _SLICE):
            backup.feed(text.slice(start, start + _SLICE))
            yield _progress(start, text.length)
        backup.close()
        merge = Merge(app.shelf, backup)
        app.catch_up()
        yield _report(merge)

    def _run(self, steps: "Iterator[str]") -> None:
        def step() -> None:
            try:
                self._say(next(steps))
                call(window.shim, "breathe", [], lambda value: step())
                return
            except StopIteration:
                pass
            except FormatError as error:
                self._say(f'<p class="fault">{escape(str(error))} Nothing was changed.</p>')
            self._busy = False

        if not self._busy:
            self._busy = True
            step()

    def _say(self, markup: str) -> None:
        if markup != self._status and self.is_top():
            self.find("#backup-status").innerHTML = markup
        self._status = markup


def _progress(done: int, total: int) -> str:
    return f'<progress aria-label="Checking the backup" max="50" value="{50 * done // total}"></progress>'


def _report(merge: Merge) -> str:
    text = f"Imported {counted(merge.added, 'game')}"
    text += f" and {counted(merge.resumed, 'game')} in progress." if merge.resumed else "."
    if merge.known:
        text += f" Already here: {counted(merge.known, 'game')}."
    if merge.differing:
        text += f" Played differently on the two devices, and counted once: {counted(merge.differing, 'deal')}."
    return f"<p>{text}</p>"


def show_backup() -> None:
    BackupSheet().show()
