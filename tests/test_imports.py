import ast

import pytest

from game.tools.paths import PACKAGE

MAY_IMPORT = {
    "engine": {"engine"},
    "records": {"records", "engine"},
    "coach": {"coach", "engine"},
    "page": {"page", "records", "coach", "engine"},
    "tools": {"tools", "records", "coach", "engine"},
}
BROWSER = {"pyscript", "js", "pyodide"}


def imports(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield node.module


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    names = set(imports(folder))
    assert {name.split(".")[1] for name in names if name.startswith("game.")} <= MAY_IMPORT[folder]
    assert bool({name.split(".")[0] for name in names} & BROWSER) == (folder == "page")


@pytest.mark.parametrize("folder", ["engine", "records"])
def test_the_clock_and_chance_are_handed_in(folder):
    assert not set(imports(folder)) & {"time", "random", "os", "secrets"}


def test_the_coach_has_no_compiled_package():
    assert not {name.split(".")[0] for name in imports("coach")} & {"numpy", "numba"}
