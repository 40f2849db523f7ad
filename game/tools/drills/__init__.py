"""`poker-squares drills`: the stock of drills, from simulated games."""

import argparse
import sys
from pathlib import Path

from game.tools.drills.habits import habit_drills
from game.tools.drills.lessons import lesson_drills
from game.tools.paths import ASSETS

STOCK = ASSETS / "drills" / "stock.txt"
SEED = "stock"
EACH_HABIT = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", default=SEED, help="names the deals (default: %(default)s)")
    parser.add_argument("--out", type=Path, default=STOCK, metavar="FILE", help="default: the game's own stock")


def run(options: argparse.Namespace) -> int:
    groups = habit_drills(options.seed, EACH_HABIT) | lesson_drills(options.seed)
    lines = [f"{group} {drill.line()}\n" for group, drills in groups.items() for drill in drills]
    try:
        size = options.out.write_bytes("".join(lines).encode())
    except OSError as error:
        print(f"Cannot write the stock: {error}", file=sys.stderr)
        return 1
    print(f"Wrote {len(lines)} drills, {size:,} bytes, to {options.out}")
    return 0
