"""A branch of data, checked out in a folder of its own so that the caller's checkout is never touched."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.world.errors import PushError, WorldError
from game.tools.world.programs import output_of

BRANCH = "world-data"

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
    def __init__(self, remote: str, name: str, folder: Path) -> None:
        self.remote = remote
        self.name = name
        self.folder = folder
        _git(folder, "init")
        self.exists = head_of(remote, name, folder) is not None
        if self.exists:
            _git(folder, "fetch", "--depth=1", "--no-tags", "--keep", remote, f"refs/heads/{name}")
            _git(folder, "checkout", "--detach", "FETCH_HEAD")

    def push(self, message: str) -> str:
        """Commit the folder as it stands, and give the commit. Never forced, so another writer's is never lost."""
        _git(self.folder, "add", "--force", ".")
        _git(self.folder, "commit", "--allow-empty", "--message", message)
        try:
            _git(self.folder, "push", self.remote, f"HEAD:refs/heads/{self.name}")
        except WorldError as error:
            raise PushError(f"nothing was recorded on {self.name}, and the next run tries again. {error}") from None
        return _git(self.folder, "rev-parse", "HEAD").strip()


@contextmanager
def data_branch(remote: str, name: str = BRANCH) -> Iterator[DataBranch]:
    with TemporaryDirectory(prefix="poker-squares-world-") as folder:
        yield DataBranch(remote, name, Path(folder))


def head_of(remote: str, name: str, folder: Path | None = None) -> str | None:
    """A remote that cannot be reached raises, so it is never mistaken for one without the branch."""
    ref = f"refs/heads/{name}"
    heads = (line.split() for line in _git(folder, "ls-remote", remote, ref).splitlines())
    return next((commit for commit, found in heads if found == ref), None)


def _git(folder: Path | None, *arguments: str) -> str:
    settings = [word for setting in _SETTINGS for word in ("-c", setting)]
    return output_of("git", *settings, *arguments, folder=folder)
