"""The game package's source files."""

from game.tools.paths import PACKAGE


def package_sources(*folders: str) -> dict[str, bytes]:
    """`game/__init__.py` and all in these folders of it, by paths such as `game/engine/cards.py`."""
    paths = [PACKAGE / "__init__.py", *(path for name in folders for path in (PACKAGE / name).rglob("*.py"))]
    return dict(sorted((path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes()) for path in paths))
