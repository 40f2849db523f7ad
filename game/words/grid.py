"""Cells and lines in words."""

LINE_WORDS = tuple(
    [f"{kind} {n + 1}" for kind in ("row", "column") for n in range(5)] + ["falling diagonal", "rising diagonal"]
)


def cell_words(cell: int) -> str:
    return f"row {cell // 5 + 1}, column {cell % 5 + 1}"
