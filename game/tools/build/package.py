"""The page's Python, in two packages: what the first card needs, and the rest."""

import json
from graphlib import TopologicalSorter

from game.tools.build.bytecode import FOLDERS, bytecode_path, micropython_bytecode
from game.tools.build.imports import import_graph, module_name
from game.tools.build.sources import package_sources

START, LATE = "game.page.start", "game.page.late"


def page_packages(compiled: bool, late_styles: str = "") -> tuple[bytes, bytes]:
    sources = package_sources(*FOLDERS)
    graph = import_graph(sources, for_types=False)
    first, late = _reached(graph, START, without=LATE), _reached(graph, LATE)
    files = micropython_bytecode() if compiled else sources

    def contents(modules: set[str]) -> dict[str, bytes]:
        chosen = {path: data for path, data in files.items() if module_name(path) in modules}
        return {bytecode_path(path) if compiled else path: data for path, data in chosen.items()}

    # The page imports these one at a time while it is idle, each after all that it imports.
    order = [module for module in TopologicalSorter(graph).static_order() if module in (first | late) - {START}]
    folders = sorted({path.rpartition("/")[0] for path in sources})
    return (
        _packed(contents(first), folders=folders),
        _packed(contents(late - first), modules=" ".join(order), styles=late_styles),
    )


def _reached(graph: dict[str, list[str]], start: str, without: str = "") -> set[str]:
    found, waiting = set(), [start]
    while waiting:
        module = waiting.pop()
        if module not in found and module != without:
            found.add(module)
            waiting += graph[module]
    return found


def _packed(files: dict[str, bytes], **about: object) -> bytes:
    sizes = [[path, len(data)] for path, data in files.items()]
    head = json.dumps({"files": sizes, **about}, separators=(",", ":"))
    return b"".join([head.encode(), b"\n", *files.values()])
