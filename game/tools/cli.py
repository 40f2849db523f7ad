"""The `poker-squares` command line."""

import argparse
import sys
from importlib import import_module

# Each is a module of game.tools with `add_arguments(parser)` and `run(options) -> int`.
COMMANDS = {
    "serve": "serve the game on this machine and open it (the default)",
    "build": "write the static site",
    "advise": "ask the coach, one JSON line in and one out",
    "solve": "arrange 25 cards for the best score, one JSON line in and one out",
    "bench": "measure the coach, or your own bot",
    "drills": "make the stock of drills",
    "train": "train the coach's weights",
    "world": "record waiting World High Score submissions",
}


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv = ["serve", *argv]
    parser = argparse.ArgumentParser(prog="poker-squares", description="Poker Squares, the 5×5 poker solitaire.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so that none pays for another's start-up.
        if name == argv[0]:
            module = import_module(f"game.tools.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(argv)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
