from random import Random

import pytest

from game.coach.verdicts import MARGIN
from game.engine.digits import DIGITS
from game.engine.disguises import Disguise
from game.engine.drills import ERROR, disguised, drill_of, parse_drill
from game.engine.errors import FormatError
from game.engine.rules import CLASSIC, PRO, STANDARD, ULTRA, WASTE
from game.engine.seen import Seen
from game.tools.coaches import load_coach
from game.words.habits import LONGEST_VERDICT, drill_words
from game.words.reasons import reason_words
from tests.coach.rounds import seen_from, verdicts_for
from tests.support.drills import own_drills, stock
from tests.support.interpreters import answers

GRID = """Kh Ks .. .. 3d
          7h .. .. .. ..
          2h 9s 9c .. 4d
          .. .. .. .. ..
          .. Js .. .. .."""


def drill_on(card, cell):
    seen = seen_from(STANDARD, GRID, card)
    return drill_of(seen, {**verdicts_for(STANDARD).verdict(seen, cell), "habit": "broke-flush"})


def test_a_drill_comes_back_from_its_line_with_the_verdicts_own_reason():
    assert len({drill.rules for drill, _ in own_drills()}) == 6
    for drill, verdict in own_drills():
        line = drill.line()
        again = parse_drill(line)
        assert len(line) < 200 and not line.strip(DIGITS + "/-")
        assert (again.line(), again.grid, again.on_deck, again.costs) == (line, drill.grid, drill.on_deck, drill.costs)
        reason = again.reason(verdict["cell"])
        assert reason_words(reason) == reason_words(verdict["reason"])
        for name in "lost", "lines", "cards", "uses":
            assert reason[name] == verdict["reason"][name]
        assert again.reason(again.best) is None


def test_a_drills_round_stands_at_its_position():
    for drill, _ in own_drills():
        round_ = drill.round()
        assert (round_.grid, round_.card, round_.on_deck) == (drill.grid, drill.card, drill.on_deck)
        assert round_.legal_cells() == sorted(drill.costs)


@pytest.mark.parametrize(
    ("costs", "right"),
    [
        ([0, 0.9, 2.0, 5], [0, 1]),
        ([0, 1.1, 3, 5], [0]),
        ([0, 0.9, 1.9, 5], None),
        ([0, 1.0, 3, 5], None),
        ([0] * 4, None),
    ],
)
def test_the_right_cells_must_stand_clear_by_more_than_the_coachs_error(costs, right):
    assert ERROR == 10 * MARGIN
    values = {str(cell): 100 - cost for cell, cost in enumerate(costs)}
    verdict = {"values": values, "cell": 3, "best": 0, "reason": {"lost": costs[3]}, "habit": "long-shot"}
    drill = drill_of(Seen(STANDARD, [None] * 25, 0), verdict)
    assert (drill and [cell for cell in drill.costs if drill.is_right(cell)]) == right
    assert drill_of(Seen(WASTE, [None] * 25, 0), verdict) is None


@pytest.mark.parametrize(("rules", "count"), [(CLASSIC, 32), (ULTRA, 8), (PRO, 2), (STANDARD, 298)])
def test_disguises_use_every_symmetry_of_the_rules(rules, count):
    """Ten lines have 28,800, so few of these repeat."""
    assert count <= len({tuple(Disguise(rules, number).cells) for number in range(300)}) <= count + 2 * (count > 32)


def test_a_disguised_drill_is_still_true_by_the_coach():
    alike = 0
    for number, (drill, _) in enumerate(own_drills()):
        drill = parse_drill(disguised(drill, number).line())
        seen = drill.round().seen()
        values = load_coach(drill.rules).values(seen)
        costs = {cell: 10 * (max(values.values()) - value) for cell, value in values.items()}
        assert costs == pytest.approx(drill.costs, abs=ERROR / 2)
        fresh = verdicts_for(drill.rules).verdict(seen, drill.tempting)["reason"]
        alike += all(drill.reason(drill.tempting)[name] == fresh[name] for name in ("hand", "line", "cards"))
    # The rest differ where the best cell has a twin.
    assert alike >= 0.8 * len(own_drills())


def test_a_changed_line_is_refused_or_can_be_worded():
    random, accepted = Random(1), 0
    lines = [drill.line() for drill, _ in own_drills()]
    for _ in range(2000):
        line = random.choice(lines)
        at = random.randrange(len(line))
        change = random.choice(["", "/", "é", " ", "z", "0", "1", random.choice(DIGITS), random.choice(DIGITS)])
        try:
            drill = parse_drill(line[:at] + change + line[at + random.choice([0, 1, 1, 1, 999]) :])
        except FormatError as error:
            assert error.args == ("changed",)
            continue
        accepted += 1
        drill = disguised(drill, at)
        assert drill_words(drill, drill.tempting) and drill_words(drill, drill.best)
    assert 100 < accepted < 1000


@pytest.mark.parametrize("rules", ["", "waste", "shuffle", "free", "pro", "ultra", "poker"])
def test_a_line_must_be_possible_under_its_rules(rules):
    with pytest.raises(FormatError):
        parse_drill(drill_on("9d", 15).line().replace("standard", rules))


def test_every_cell_gets_a_reason_of_its_own():
    drill = drill_on("9d", 15)
    assert drill_words(drill, 13).startswith("Row 3, column 4 is right: it makes three of a kind in row 3. Row 4, col")
    assert reason_words(drill.reason(15)) in drill_words(drill, 15)
    assert "It ends the flush draw in column 2. Row 3, column 4 is better" in drill_words(drill, 16)
    assert "It ends the full house draw in row 1. " in drill_words(drill, 3)


def test_verdicts_fit_a_phone():
    for drill, _ in own_drills():
        for cell in drill.costs:
            words = drill_words(drill, cell)
            assert len(words) <= LONGEST_VERDICT and words.startswith("That cost") != drill.is_right(cell)


CHECK = """
from game.engine.drills import disguised, drill_of, parse_drill
from game.engine.errors import FormatError
from game.words.habits import drill_words
from game.words.lessons import LESSONS

def check(case):
    line, number, verdict = case
    try:
        drill = parse_drill(line)
    except FormatError:
        return None
    if verdict:
        assert drill_of(drill.round().seen(), verdict).line() == line
    drill = disguised(drill, number)
    return [drill.line()] + [drill_words(drill, cell) for cell in sorted(drill.costs)]
"""


def test_micropython_makes_reads_disguises_and_words_drills_alike():
    cases = [[drill.line(), 2**40 + number, verdict] for number, (drill, verdict) in enumerate(own_drills()[::2])]
    cases += [[drills[-1].line(), 7, None] for drills in stock().values()]
    cases += [[cases[0][0][:30] + damage + cases[0][0][31:], 0, None] for damage in ("é", "", "/", "-")]
    assert answers("micropython", CHECK, cases) == answers("cpython", CHECK, cases)
