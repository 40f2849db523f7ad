"""`poker-squares train`: learn a mode's weights by self-play. It needs the `train` extra."""

import argparse
import sys
from pathlib import Path

from game.coach.weights import read_weights, write_weights
from game.engine.errors import FormatError
from game.tools.coaches import COACHED, weights_file
from game.tools.options import at_least, share
from game.words.questions import fault_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", choices=[name for name, rules in COACHED.items() if rules.coach == name])
    parser.add_argument("--out", type=Path, required=True, help="the folder for RULES.bin and the checkpoints")
    parser.add_argument(
        "--games",
        type=at_least(1),
        default=1_000_000,
        help="for the values, then for the outlook (default: %(default)s)",
    )
    parser.add_argument("--outlook-games", type=at_least(1), metavar="GAMES", help="another number for the outlook")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--start", type=Path, metavar="FILE", help="begin with the values in a checkpoint or a RULES.bin"
    )
    source.add_argument(
        "--values", type=Path, metavar="FILE", help="keep this file's values, and train only an outlook"
    )
    parser.add_argument("--rate", type=share, default=1.0, help="the first learning rate, as a share of the full one")
    parser.add_argument(
        "--reach",
        type=at_least(1),
        default=5,
        help="value the cells whose guess is within this many points of the best (default: %(default)s)",
    )
    parser.add_argument("--seed", type=at_least(0), default=1, help="default: %(default)s")
    parser.add_argument("--workers", type=at_least(1), default=2, help="threads (default: %(default)s)")
    parser.epilog = "To resume after an interruption, give the same command again."


def run(options: argparse.Namespace) -> int:
    try:
        from game.tools.train.outlook_run import learn_outlook
        from game.tools.train.value_run import Run, learn_values
    except ModuleNotFoundError as error:
        print(f"Training needs {error.name}: pip install '.[train]' in a checkout", file=sys.stderr)
        return 1
    name = options.rules
    path = weights_file(COACHED[name], options.out)
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        if options.values:
            weights = read_weights(options.values.read_bytes(), name)
        else:
            schedule = Run(name, options.games, options.rate, options.reach, options.seed, options.workers)
            weights, curve = learn_values(schedule, path.with_suffix(".npz"), options.start)
            print(curve)
        games = options.outlook_games or options.games
        weights, gap = learn_outlook(weights, games, options.seed, path.with_suffix(".outlook.npz"))
        size = path.write_bytes(write_weights(weights))
        print(f"The outlook's points are within about {gap:.2f} of the values.\nWrote {path}: {size:,} bytes.")
    except (OSError, ValueError) as error:
        print(f"Cannot train: {fault_words(error) if isinstance(error, FormatError) else error}", file=sys.stderr)
        return 1
    return 0
