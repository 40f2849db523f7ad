"""The package's shape: which way imports point, what the first card waits for, and where the sentences are."""

import ast
import json
import re
from graphlib import TopologicalSorter

import pytest

from game.tools.build.imports import import_graph, imports, module_name
from game.tools.build.package import page_packages
from game.tools.build.sources import package_sources
from game.words.errors import REASONS

MAY_IMPORT = {
    "engine": set(),
    "words": {"engine"},
    "records": {"engine"},
    "coach": {"engine"},
    "session": {"engine", "records", "words"},
    "page": {"engine", "records", "words", "session"},
    "tools": {"engine", "records", "words", "coach"},
}
BROWSER = {"pyscript", "js", "jsffi", "pyodide"}
SOURCES = package_sources(*MAY_IMPORT)
WORKER = "game/page/worker.py"


def trees(folder):
    return [
        ast.parse(source) for path, source in SOURCES.items() if path.startswith(f"game/{folder}/") and path != WORKER
    ]


def imported(folder):
    return {name for tree in trees(folder) for name in imports(tree, for_types=True)}


def outside(folder):
    return {name.split(".")[0] for name in imported(folder)}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_each_folder_imports_only_what_it_may(folder):
    assert {name.split(".")[1] for name in imported(folder) if name.startswith("game.")} <= MAY_IMPORT[folder] | {
        folder
    }
    assert "" not in outside(folder), "no relative import"
    assert bool(outside(folder) & BROWSER) == (folder == "page")


def test_imports_form_no_cycle_not_even_inside_functions_or_for_types():
    assert len(list(TopologicalSorter(import_graph(SOURCES, for_types=True)).static_order())) == len(SOURCES)


def test_only_one_module_imports_by_name_and_only_what_the_build_lists():
    assert [path for path, source in SOURCES.items() if b"__import__" in source] == ["game/page/page.py"]


@pytest.mark.parametrize("folder", ["engine", "records", "session", "words"])
def test_the_clock_and_chance_are_handed_in(folder):
    assert not outside(folder) & {"time", "random", "os", "secrets"}


def test_the_coach_has_no_compiled_package():
    assert not outside("coach") & {"numpy", "numba"}


def test_the_first_card_waits_for_no_sheet_backup_or_coach_and_every_module_is_shipped():
    first, late = (
        {module_name(path) for path, _ in json.loads(package.split(b"\n")[0])["files"]}
        for package in page_packages(compiled=False)
    )
    assert not [name for name in first if re.search(r"\.(sheets|backup|coaching)\.", name)]
    for_types = {"game.records.store.storage", "game.session.device"}
    others = {module_name(path) for path in SOURCES if re.match(r"game/(page|session|records)/.*(?<!__)\.py", path)}
    assert others - first - late == for_types | {module_name(WORKER)}


@pytest.mark.parametrize("folder", ["engine", "records", "session"])
def test_every_refusal_is_a_reason_that_has_words(folder):
    calls = [node for tree in trees(folder) for node in ast.walk(tree) if isinstance(node, ast.Call)]
    errors = [call for call in calls if ast.unparse(call.func) in ("FormatError", "NewerError", "IllegalMoveError")]
    reasons = [node.value for call in errors for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)]
    assert reasons and set(reasons) <= set(REASONS)
