"""`poker-squares train`: learn a mode's weights by self-play. It needs the `train` extra."""

import argparse
import sys
from pathlib import Path

from game.engine.rules import RULES_BY_NAME
from game.tools.options import at_least, share


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", choices=RULES_BY_NAME)
    parser.add_argument("--out", type=Path, required=True, help="the folder for RULES.bin and the checkpoint RULES.npz")
    parser.add_argument("--games", type=at_least(1), default=1_000_000, help="default: %(default)s")
    parser.add_argument("--start", type=Path, metavar="CHECKPOINT", help="begin with another run's weights")
    parser.add_argument("--rate", type=share, default=1.0, help="the first learning rate, as a share of the full one")
    parser.add_argument(
        "--reach",
        type=at_least(1),
        default=5,
        help="value the cells whose hunch is within this many points of the best (default: %(default)s)",
    )
    parser.add_argument("--seed", type=at_least(0), default=1, help="default: %(default)s")
    parser.add_argument("--workers", type=at_least(1), default=2, help="threads (default: %(default)s)")
    parser.epilog = "To resume after an interruption, give the same command again."


def run(options: argparse.Namespace) -> int:
    try:
        from game.tools.train.course import Course, train
    except ModuleNotFoundError as error:
        print(f"Training needs {error.name}: pip install '.[train]' in a checkout", file=sys.stderr)
        return 1
    course = Course(options.rules, options.games, options.rate, options.reach, options.seed, options.workers)
    try:
        print(train(course, options.out, options.start))
    except (OSError, ValueError) as error:
        print(f"Cannot train: {error}", file=sys.stderr)
        return 1
    return 0
