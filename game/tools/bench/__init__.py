"""`poker-squares bench`: the coach, simpler players and anyone's bot, measured on the same deals."""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.engine.errors import FormatError
from game.engine.rules import DAILY
from game.tools.bench import luck
from game.tools.bench.bots import find_bot
from game.tools.bench.contest import COACH, MONTE_CARLO, Contest, Entrant
from game.tools.bench.figures import Figures
from game.tools.bench.matches import ONE_IN
from game.tools.bench.outlooks import PlayOuts
from game.tools.bench.players import PLAYERS, SIMPLE
from game.tools.bench.report import Report, closing
from game.tools.bench.trials import Lucks, Trial
from game.tools.coaches import COACHED, WEIGHTS, load_coach
from game.tools.options import at_least, seconds
from game.tools.pipes import until_the_reader_leaves
from game.tools.serve import DEFAULT_PORT
from game.words.questions import fault_words

_OWN = [COACH, *PLAYERS, MONTE_CARLO]
_LUCKS: dict[str, Lucks] = {"quick": luck.quick_lucks, "python": luck.lucks}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        nargs="+",
        choices=COACHED,
        default=[DAILY.name],
        metavar="RULES",
        help="%(choices)s (default: daily)",
    )
    parser.add_argument(
        "--players",
        nargs="+",
        type=_entrant,
        default=[Entrant(name) for name in (COACH, *SIMPLE)],
        metavar="PLAYER",
        help=f"{', '.join(_OWN)}; or a bot: a Python file with place(grid, card, legal, on_deck), or a command in"
        f" quotes that speaks advise's lines (default: {' '.join([COACH, *SIMPLE])})",
    )
    parser.add_argument("--games", type=at_least(2), default=200, help="for each player (default: %(default)s)")
    parser.add_argument("--seed", default="bench", help="names the deals (default: %(default)s)")
    parser.add_argument(
        "--luck",
        choices=(*_LUCKS, "compiled", "keep"),
        help="how to remove luck: quick is rougher, and compiled gives python's values faster, with the train extra"
        " (default: quick with a bot, else python)",
    )
    parser.add_argument("--clock", type=seconds, default=5.0, help="seconds for a bot's move (default: %(default)g)")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument(
        "--links",
        action="store_true",
        help="play deals that the page can open, and link the worst (always, with a bot)",
    )
    parser.add_argument(
        "--site", default=f"http://127.0.0.1:{DEFAULT_PORT}/", help="where the links lead (default: %(default)s)"
    )
    parser.add_argument("--review", action="store_true", help="review the rounds: points lost, grades and mean luck")
    parser.add_argument("--outlook", action="store_true", help="hold the outlook against the coach's own rounds")
    parser.add_argument(
        "--reasons", action="store_true", help="hold the other players' reasons against play-outs, with the train extra"
    )
    parser.add_argument("--limits", action="store_true", help=f"the match total reached once in {ONE_IN:,} matches")
    parser.add_argument("--weights", type=Path, default=WEIGHTS, metavar="FOLDER", help="default: the game's own")
    parser.add_argument("--workers", type=at_least(1), default=2, help="processes (default: %(default)s)")


def run(options: argparse.Namespace) -> int:
    with_bot = any(entrant.bot for entrant in options.players)
    removal = options.luck or ("quick" if with_bot else "python")
    lucks = _LUCKS.get(removal)
    play_outs: PlayOuts | None = None
    try:
        for name in options.rules:
            load_coach(COACHED[name], options.weights)
        if removal == "compiled":
            from game.tools.train.measures import lucks
        if options.reasons:
            from game.tools.train.measures import play_outs
    except ModuleNotFoundError as error:
        print(f"--luck compiled and --reasons need {error.name}: pip install '.[train]' in a checkout", file=sys.stderr)
        return 1
    except (OSError, FormatError) as error:
        print(
            f"Cannot load the coach: {fault_words(error) if isinstance(error, FormatError) else error}", file=sys.stderr
        )
        return 1

    measures = lucks, options.review, options.outlook, play_outs, options.links or with_bot
    trials = [Trial(name, options.weights, options.seed, None, *measures) for name in options.rules]
    tables = []
    with until_the_reader_leaves():
        tables = _hold(trials, options)
        if options.json:
            print(json.dumps({"seed": options.seed, "luck": removal, "tables": tables}, indent=2), flush=True)
    return int(any("fault" in row for table in tables for row in table["players"]))


def _hold(trials: list[Trial], options: argparse.Namespace) -> list[Figures]:
    """A table for each trial. As text, its rows are printed as they come."""

    def show(*lines: str) -> None:
        if lines and not options.json:
            print(*lines, sep="\n", flush=True)

    entrants = _labelled(options.players)
    report, tables = Report(options.rules, entrants), []
    show(report.heading())
    with ProcessPoolExecutor(options.workers) as pool:
        for trial in trials:
            contest, rows = Contest(trial, options, pool), []
            for label, entrant in entrants.items():
                rows.append(contest.enter(label, entrant))
                show(*report.player(trial.rules, rows[-1]))
            tables.append({"rules": trial.rules, "players": rows, "differences": contest.differences()})
    show(*[line for table in tables for line in closing(table)])
    return tables


def _entrant(text: str) -> Entrant:
    try:
        return Entrant(text, None if text in _OWN else find_bot(text))
    except ValueError as error:
        own = "" if text.endswith(".py") else f". The bench's own players are {', '.join(_OWN)}"
        raise argparse.ArgumentTypeError(f"{error}{own}") from None


def _labelled(entrants: list[Entrant]) -> dict[str, Entrant]:
    """One that is entered twice gets a number."""
    repeats = [entrants[:at].count(entrant) for at, entrant in enumerate(entrants)]
    return {
        entrant.name + (f" ({before + 1})" if before else ""): entrant for entrant, before in zip(entrants, repeats)
    }
