"""The deploys branch: which commit last passed its tests, and what the site shows."""

import hashlib
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from game.tools.world.branch import data_branch
from game.tools.world.errors import PushError, WorldError

BRANCH = "deploys"

_FILE = "deploys.json"
_PUSH_TRIES = 3


@dataclass(frozen=True)
class Deploys:
    repository: str
    tested: str | None = None
    live: str | None = None  # None from the start of a deploy until it is known to have succeeded
    lists: dict[str, str] | None = None  # by week, a hash of the lists that the site shows

    def is_due(self, weeks: dict[str, Any]) -> bool:
        """Whether the site lacks the tested commit or these lists. A week that has only grown old is no change."""
        shown = {week: digest for week, digest in (self.lists or {}).items() if week in weeks}
        return self.tested is not None and (self.live != self.tested or shown != list_hashes(weeks))


def list_hashes(weeks: dict[str, Any]) -> dict[str, str]:
    """Leaves out empty weeks, since the page takes a missing week for an empty one."""
    texts = {week: json.dumps(lists, sort_keys=True) for week, lists in weeks.items() if any(lists.values())}
    return {week: hashlib.sha256(text.encode()).hexdigest() for week, text in texts.items()}


def read_deploys(remote: str, repository: str) -> Deploys:
    with data_branch(remote, BRANCH) as branch:
        return _read(branch.folder, repository)


def update_deploys(remote: str, repository: str, message: str, tries: int = _PUSH_TRIES, **changes: Any) -> str:
    """Gives the commit that it made, which is a new one even if nothing changed."""
    try:
        with data_branch(remote, BRANCH) as branch:
            deploys = replace(_read(branch.folder, repository), **changes)
            (branch.folder / _FILE).write_text(json.dumps(asdict(deploys), indent=2) + "\n")
            return branch.push(message)
    except PushError:
        if tries == 1:
            raise
    return update_deploys(remote, repository, message, tries - 1, **changes)


def _read(folder: Path, repository: str) -> Deploys:
    if not (folder / _FILE).exists():
        return Deploys(repository)
    try:
        deploys = Deploys(**json.loads((folder / _FILE).read_bytes()))
    except TypeError, ValueError:
        raise WorldError(f"{_FILE} is damaged: delete the {BRANCH} branch, and run the Test workflow") from None
    # A fork copies this branch but not the site, and a renamed repository's site has the old name in it.
    return deploys if deploys.repository == repository else Deploys(repository, deploys.tested)
