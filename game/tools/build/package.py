"""The game package as each interpreter gets it."""

import ast

from game.tools.paths import PACKAGE


def page_package() -> dict[str, str]:
    """Sources by path. They travel in the page, so the first card waits for no further request."""
    return {path: _without_prose(source) for path, source in _sources("engine", "records", "page").items()}


def _sources(*folders: str) -> dict[str, str]:
    paths = [PACKAGE / "__init__.py", *(path for name in folders for path in sorted((PACKAGE / name).rglob("*.py")))]
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def _without_prose(source: str) -> str:
    """Blank out docstrings and comment lines. Line numbers stay, so a traceback still points at the source."""
    lines = ["" if line.lstrip().startswith("# ") else line for line in source.split("\n")]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            docstring = node.body[0]
            span = range(docstring.lineno - 1, docstring.end_lineno or docstring.lineno)
            lines[span.start : span.stop] = [" " * docstring.col_offset + "pass"] + [""] * (len(span) - 1)
    return "\n".join(lines)
