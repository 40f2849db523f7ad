import json
import os
import re
import shlex
import sys
from select import select
from textwrap import dedent

import pytest

from game.engine.cards import card_name
from game.engine.codes import read_code
from game.engine.deal import deal
from game.tools.bench import bots
from game.tools.cli import main
from game.tools.paths import ROOT

FIRST = "def place(grid, card, legal, on_deck):\n    return legal[0]\n"
ADVISE = shlex.join([sys.executable, "-c", "from game.tools.cli import main; main()", "advise"])


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.fixture
def write(tmp_path):
    def write(name, source):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(source if isinstance(source, bytes) else dedent(source).encode())
        return name

    return write


@pytest.fixture
def bench(capfd):
    """The table for these players, and their rows."""

    def bench(*players, options="", status=0):
        arguments = ["--players", *players, "--games", "2", "--workers", "1", "--json", *options.split()]
        assert main(["bench", *arguments]) == status
        (table,) = json.loads(capfd.readouterr().out)["tables"]
        return table, *table["players"]

    return bench


def command(name):
    return shlex.join([sys.executable, name])


def test_the_manuals_starter_beats_pairs(write, capfd):
    starter = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.DOTALL)[1]
    assert len(starter.splitlines()) == 15
    assert main(["bench", "--players", "pairs", write("my_bot.py", starter), "--games", "10", "--workers", "1"]) == 0
    text, progress = capfd.readouterr()
    assert 95 < float(re.search(r"^daily +my_bot.py +10 +\S+ ± \S+ +(\S+) ± ", text, re.MULTILINE)[1]) < 125
    assert re.search(r"my_bot.py leads pairs by \S+ ± \S+\n", text)
    assert re.search(r"my_bot.py scored \d+ on deal \d+: http://127.0.0.1:8025/#review=PS\w+\n", text)
    assert not progress


def test_a_terminal_gets_a_progress_bar(write, capfd, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["bench", "--players", write("bot.py", FIRST), "--games", "2", "--json"]) == 0
    text, progress = capfd.readouterr()
    assert json.loads(text) and "bot.py" in progress and "0/2" in progress


def test_advise_is_a_bot_that_plays_as_the_coach(bench):
    table, coach, advise = bench("coach", ADVISE, options="--rules waste")
    assert (coach["luck_removed"], coach["worst"]) == (advise["luck_removed"], advise["worst"])
    assert [(each["mean"], each["error"]) for each in table["differences"]] == [(0, 0)]


@pytest.mark.parametrize(("rules", "opened"), [("daily", "standard"), ("free",) * 2, ("pro",) * 2, ("waste",) * 2])
def test_a_bot_sees_what_a_player_does_and_its_link_holds_its_worst_round(bench, write, tmp_path, rules, opened):
    spy = """
        import json, sys

        def place(*seen):
            assert not any(name.startswith("game") for name in sys.modules)
            with open("seen", "a") as log:
                print(json.dumps(seen), file=log)
            return seen[2][-1]
    """
    _, row = bench(write("spy.py", spy), options=f"--rules {rules} --site https://example.org/poker/")
    site, code = row["worst"]["link"].split("#review=")
    game, _ = read_code(code)
    assert (site, game.rules.name, game.seed) == ("https://example.org/poker/", opened, row["worst"]["seed"])
    assert game.total == row["worst"]["score"] == pytest.approx(row["raw"]["mean"] - row["raw"]["error"])
    turns = len(game.round.moves)
    log = (tmp_path / "seen").read_text().splitlines()[(row["worst"]["deal"] - 1) * turns :]
    for turn in range(turns):
        before = game.round.rewind(turn)
        *grid, card, on_deck = (
            None if each is None else card_name(each) for each in (*before.grid, before.card, before.on_deck)
        )
        legal = before.legal_cells() + [25] * (rules == "waste" and turn < 5)
        assert json.loads(log[turn]) == [grid, card, legal, on_deck]


def test_untidy_files_with_one_name_keep_their_own_neighbours_and_may_print(bench, write):
    noisy = """
        import os, sys
        from players import choose  # a name that the bench has too
        print('{"cell": 3}')

        def place(grid, card, legal, on_deck):
            os.write(1, b'{"cell": 99}\\n')
            sys.stdin.read()
            return choose(legal)

        if __name__ == "__main__":
            sys.exit(1)
    """
    write("my bots/players.py", "choose = min")
    write("other/players.py", "choose = lambda legal: legal[len(legal) // 2]")
    untidy = b"\xef\xbb\xbf" + dedent(noisy).replace("\n", "\r\n").encode()
    plain = write("first.py", FIRST)
    table, one, other, first, again = bench(write("my bots/bot.py", untidy), write("other/bot.py", noisy), plain, plain)
    assert one["worst"] == first["worst"] == again["worst"] != other["worst"]
    assert again["player"] == "first.py (2)" and len(table["differences"]) == 6


def test_a_program_may_chatter_between_its_answers(bench, write, tmp_path):
    script = """\
        #!/bin/sh
        turn=0
        while read -r question; do
            echo "thinking"; echo '{"depth": 3}'; echo
            printf '{"cell": %d}\\r\\n' $((turn % 25))
            turn=$((turn + 1))
        done
    """
    (tmp_path / write("my bot", script)).chmod(0o755)
    _, program, quoted, first = bench("my bot", "sh 'my bot'", write("first.py", FIRST))
    assert program["worst"] == quoted["worst"] == first["worst"]


def test_a_run_with_a_random_bot_can_be_repeated(bench, write):
    name = write("dice.py", "import random\nplace = lambda grid, card, legal, on_deck: random.choice(legal)")
    _, one, other = bench(name, name)
    assert one["worst"] == other["worst"]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("return 1 / 0", "ZeroDivisionError: division by zero (bad.py, line 7)"),
        ("sys.exit()", "SystemExit (bad.py, line 7)"),
        ("os._exit(3)", "it exited with status 3 without an answer"),
        ("return 0", "it chose cell 0, which is illegal"),
        ("return 25", "it chose cell 25, which is illegal"),
        ("return None", "place returned None, which is not a cell number"),
        ("return True", "place returned True, which is not a cell number"),
    ],
)
def test_a_fault_is_reported_with_its_deal_and_move_and_the_others_go_on(bench, write, mistake, cause):
    source = f"""
        import itertools, os, sys
        moves = itertools.count(1)

        def place(grid, card, legal, on_deck):
            if next(moves) == 25 + 4:
                {mistake}
            return legal[0]
    """
    table, bad, *_ = bench(write("bad.py", source), "random", "suits", status=1)
    fault = bad["fault"]
    assert (fault["cause"], fault["deal"], fault["move"]) == (cause, 2, 4)
    assert fault["question"]["card"] == card_name(deal(fault["seed"])[3])
    assert [(each["better"], each["worse"]) for each in table["differences"]] == [("suits", "random")]


def test_a_bot_past_its_clock_is_ended_with_all_that_it_started(write, capfd):
    slow = """
        import subprocess
        child = subprocess.Popen(["sleep", "600"], stdout=open("pipe", "w"))
        place = lambda *seen: child.wait()
    """
    os.mkfifo("pipe")
    pipe = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert main(["bench", "--players", write("slow.py", slow), "suits", "--games", "2", "--clock", "0.05"]) == 1
    text = capfd.readouterr().out
    assert re.search(r"slow.py stopped on deal 1 \(\w{16}\), move 1: it was past its clock", text)
    assert re.search(r"^daily +suits +2 ", text, re.MULTILINE)
    # The pipe ends only when the child, which holds it open, has gone too.
    with os.fdopen(pipe) as held:
        assert select([held], [], [], 60)[0] and held.read() == ""


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def place(:", r"SyntaxError: .*bad.py, line 1"),
        ("def play(): pass", r"no function place\(grid, card, legal, on_deck\)"),
        ("\nimport nowhere", r"No module named 'nowhere' \(bad.py, line 2\)"),
    ],
)
def test_a_file_that_does_not_load_says_why(write, capfd, source, cause):
    assert main(["bench", "--players", write("bad.py", source), "--games", "2"]) == 1
    assert re.search("bad.py did not start: .*" + cause, capfd.readouterr().out)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("""input(); print('{"error": "no idea"}')""", "no idea"),
        ("""input(); print('{"cell": "3"}')""", 'its cell was "3", which is not a cell number'),
        ("print(12)", "it exited with status 0 without an answer; it printed '12', but an answer is like"),
    ],
)
def test_a_command_that_answers_wrongly_says_how(bench, write, source, cause):
    _, row = bench(command(write("bad.py", source)), status=1)
    assert row["fault"]["cause"].startswith(cause)


def test_a_command_that_never_answers_is_past_its_clock(bench, monkeypatch):
    monkeypatch.setattr(bots, "START_UP", 0)
    _, row = bench("sleep 600", options="--clock 0.05", status=1)
    assert row["fault"]["cause"] == "it was past its clock, with no answer in 0.05 s"


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("my bot.py", "there is no file 'my bot.py'"),
        ("suit", "own players are coach, random"),
        ("notes.txt", "neither a .py file nor executable"),
        ("'open", "no player, file or program"),
        ("", "no player, file or program"),
    ],
)
def test_a_player_that_is_not_there_stops_the_run_before_it_starts(write, capfd, player, cause):
    write("notes.txt", "")
    with pytest.raises(SystemExit):
        main(["bench", "--players", "suits", player])
    assert cause in capfd.readouterr().err
