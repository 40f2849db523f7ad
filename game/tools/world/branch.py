"""The data branch, checked out in a folder of its own so that the caller's checkout is never touched."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.world.errors import PushError, WorldError
from game.tools.world.programs import output_of

BRANCH = "world-data"

_REF = f"refs/heads/{BRANCH}"
_SETTINGS = (
    # The token stays in gh's environment, and never reaches a URL or a file.
    "credential.helper=",
    "credential.helper=!gh auth git-credential",
    "user.name=github-actions[bot]",
    "user.email=41898282+github-actions[bot]@users.noreply.github.com",
    "commit.gpgSign=false",
    "core.autocrlf=false",
    # The folder lives for seconds, so compressing or tidying it is time lost.
    "core.looseCompression=0",
    "maintenance.auto=false",
)


class DataBranch:
    def __init__(self, remote: str, folder: Path) -> None:
        self.remote = remote
        self.folder = folder
        self._git("init")
        # A remote that cannot be reached raises here, so it is never mistaken for one with no scores yet.
        self.exists = _REF in self._git("ls-remote", remote, _REF).split()
        if self.exists:
            self._git("fetch", "--depth=1", "--no-tags", "--keep", remote, _REF)
            self._git("checkout", "--detach", "FETCH_HEAD")

    def push(self, message: str) -> None:
        """Commit the folder as it stands. Never forced, so another writer's commit is never lost."""
        self._git("add", "--force", ".")
        self._git("commit", "--message", message)
        try:
            self._git("push", self.remote, f"HEAD:{_REF}")
        except WorldError as error:
            raise PushError(f"nothing was recorded, and the submissions still wait. {error}") from None

    def _git(self, *arguments: str) -> str:
        settings = [word for setting in _SETTINGS for word in ("-c", setting)]
        return output_of("git", *settings, *arguments, folder=self.folder)


@contextmanager
def data_branch(remote: str) -> Iterator[DataBranch]:
    with TemporaryDirectory(prefix="poker-squares-world-") as folder:
        yield DataBranch(remote, Path(folder))
