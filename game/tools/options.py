"""Kinds of command-line value."""

import argparse
from collections.abc import Callable

_DAY = 86_400  # seconds


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return whole_number


def seconds(text: str) -> float:
    if not 0 < float(text) <= _DAY:
        raise argparse.ArgumentTypeError(f"must be above 0 and at most {_DAY}")
    return float(text)


def share(text: str) -> float:
    if not 0 < float(text) <= 1:
        raise argparse.ArgumentTypeError("must be above 0 and at most 1")
    return float(text)
