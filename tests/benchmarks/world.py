"""1,000 submissions onto 100,000 recorded scores, through the real command. Run: python -m tests.benchmarks.world"""

import json
import sys
import time
from pathlib import Path
from random import Random
from string import ascii_letters, digits
from tempfile import TemporaryDirectory
from zlib import crc32

from game.engine.rules import MATCH_RULES
from tests.tools.world.matches import code_of
from tests.tools.world.stand_in import StandIn

SUBMISSIONS = 1_000
RECORDED = 100_000
PLAYERS = 20_000
TARGET_SECONDS = 10
NOW = 1_800_000_000


def earlier_scores(count):
    """All in the week of the submissions, the worst case. Their codes are noise, which git cannot compress."""
    random = Random(1)
    size = len(code_of(1))
    for number in range(count):
        login, mode = f"player-{random.randrange(PLAYERS)}", random.choice(MATCH_RULES).mode
        seed, code = random.randbytes(8).hex(), "".join(random.choices(ascii_letters + digits, k=size))
        yield f"{NOW - 1}\t{10**6 + number}\t{login}\t{mode}\t{random.randrange(100, 1300)}\t{seed}\t{code}\n"


def measure(folder):
    github = StandIn(folder)
    # As on GitHub, the remote holds its history packed.
    github.git("config", "receive.unpackLimit", "1")
    github.submit("player-0", code_of(0), created=NOW)
    github.run()
    github.commit("scores.tsv", github.read("scores.tsv") + "".join(earlier_scores(RECORDED - 1)))
    scores = [line.split("\t") for line in github.read("scores.tsv").splitlines()[2:]]
    authors = [f"{opened}\t{issue}\t{crc32(login.encode())}\t{login}\n" for opened, issue, login, *_ in scores]
    github.commit("accounts.tsv", github.read("accounts.tsv") + "".join(authors))
    issues = [
        github.submit(f"player-{deal}", code_of(deal, MATCH_RULES[deal % 3]), created=NOW)
        for deal in range(1, SUBMISSIONS + 1)
    ]

    start = time.perf_counter()
    github.run("--out", folder, "--now", NOW)
    seconds = time.perf_counter() - start

    assert all(issue.state_reason == "completed" and len(issue.answers) == 1 for issue in issues)
    assert github.read("scores.tsv").count("\n") == 1 + RECORDED + SUBMISSIONS
    weeks = json.loads(Path(folder, "world.json").read_text())["weeks"]
    assert [len(rows) for rows in weeks[max(weeks)].values()] == [100] * 3
    return seconds


def main():
    """Prints the figure, and gives an exit status: 0 if it meets the target."""
    with TemporaryDirectory() as folder:
        seconds = measure(folder)
    print(f"World lists: {SUBMISSIONS:,} submissions onto {RECORDED:,} scores in {seconds:.1f} s", end=" ")
    print(f"(target: under {TARGET_SECONDS} s; local stand-in, no pause between writes)")
    return int(seconds >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
