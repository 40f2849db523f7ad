"""Changes to many records at once. Each is stored whole or not at all."""

from game.engine.errors import GameError
from game.records.backup.games import Report
from game.records.backup.merge import merge_backup
from game.records.backup.writing import backup_lines
from game.records.history.mode_records import ModeRecords
from game.records.store.store import ERASED, Store
from game.session.jobs import change_whole, run
from game.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    Failed = Callable[[GameError], object]

_LINES_AT_ONCE = 200


def write_backup(session: Session, write: "Callable[[str], object]", done: "Callable[[], object]") -> None:
    def steps(snapshot: Store) -> "Iterator[None]":
        lines = []
        for line in backup_lines(snapshot):
            if line:
                lines.append(line + "\n")
            if not line or len(lines) == _LINES_AT_ONCE:
                write("".join(lines))
                lines = []
                yield None
        write("".join(lines))

    run(session.device, steps(session.store.draft()), done)


def import_backup(
    session: Session, pieces: "Callable[[], Iterable[str]]", done: "Callable[[Report], object]", failed: "Failed"
) -> None:
    reports: list[Report] = []

    def plan(draft: Store) -> "Iterator[None]":
        reports.append(Report())
        return merge_backup(draft, pieces(), reports[-1])

    _change(session, plan, lambda: done(reports[-1]), failed)


def clear_best(session: Session, book: str, failed: "Failed") -> None:
    _change(session, lambda draft: ModeRecords(draft, book).clear_best(), lambda: None, failed)


def erase(session: Session, done: "Callable[[], object]", failed: "Failed") -> None:
    def plan(draft: Store) -> "Iterator[None]":
        for count, key in enumerate(draft.names()):
            draft.remove(key)
            if not count % _LINES_AT_ONCE:
                yield None
        draft.put(ERASED, session.device.fresh_seed())

    session.store.unsaved.clear()
    change_whole(
        session.device, session.store, plan, done, lambda error: failed(error) if session.store.names() else done()
    )


def _change(
    session: Session, plan: "Callable[[Store], Iterator[None]]", done: "Callable[[], object]", failed: "Failed"
) -> None:
    def stored() -> None:
        session.storage_changed()
        done()

    change_whole(session.device, session.store, plan, stored, failed)
