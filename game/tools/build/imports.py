"""Which of the package's modules import which."""

import ast
from collections.abc import Iterator
from functools import cache


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def import_graph(sources: dict[str, bytes], for_types: bool) -> dict[str, list[str]]:
    """Imports inside functions count. A package is only a folder: its `__init__.py` has nothing but a docstring."""
    modules = set(map(module_name, sources))
    packages = {module_name(path) for path in sources if path.endswith("__init__.py")}
    return {
        module_name(path): sorted(modules.intersection(_imported(source, for_types)) - packages)
        for path, source in sources.items()
    }


@cache
def _imported(source: bytes, for_types: bool) -> tuple[str, ...]:
    return tuple(imports(ast.parse(source), for_types))


def imports(node: ast.AST, for_types: bool) -> Iterator[str]:
    """Every name that might be a module. `for_types` takes in those that only the type checker follows."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = "." * node.level + (node.module or "")
        yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
    elif for_types or not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from imports(child, for_types)
