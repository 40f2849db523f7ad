"""Long work, done a step at a time so that the page stays alive."""

from game.engine.errors import FormatError, GameError
from game.records.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from game.session.device import Device

_TRIES = 3


def run(
    device: "Device",
    steps: "Iterator[object]",
    done: "Callable[[], object]",
    failed: "Callable[[GameError], object] | None" = None,
) -> None:
    def step() -> None:
        try:
            next(steps)
        except StopIteration:
            done()
        except GameError as error:
            if not failed:
                raise
            failed(error)
        else:
            device.later(step)

    device.later(step)


def change_whole(
    device: "Device",
    store: Store,
    plan: "Callable[[Store], Iterator[object]]",
    done: "Callable[[], object]",
    failed: "Callable[[GameError], object]",
    tries: int = _TRIES,
) -> None:
    """Make a plan's changes in a draft, and store all of them or none. If play gets in between, plan again."""
    draft = store.draft()

    def committed(fault: str) -> None:
        if fault == "busy" and tries > 1:
            change_whole(device, store, plan, done, failed, tries - 1)
        elif fault:
            failed(FormatError(fault))
        else:
            done()

    run(device, plan(draft), lambda: store.storage.commit(draft.storage, committed), failed)
