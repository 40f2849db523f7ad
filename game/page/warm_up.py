"""Does in idle moments what an input would otherwise wait for: compiling modules and making card faces."""

from game.engine.cards import DECK
from game.engine.game import new_game
from game.engine.rules import DAILY
from game.page.actions import ELSEWHERE
from game.page.dom import later, load
from game.page.faces import prototype
from game.page.sweeper import sweep_soon
from game.records.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# What many others import comes first, so that each step compiles little.
_SHARED = (
    "aftermath result sheets.stack sheets.parts sheets.confirm sheets.charts sheets.statistics sheets.review_markup"
).split()


def warm_up() -> None:
    steps = _steps()

    def step() -> None:
        for _ in steps:
            later(step, 25)
            return
        sweep_soon()

    step()


def _steps() -> "Iterator[object]":
    # The browser compiles each part of the interpreter when it is first used, so rehearse a placement.
    yield Play(new_game(DAILY, "1").place(0)).line()
    yield [prototype(card) for card in DECK]
    for module in _SHARED + sorted({module for module, _ in ELSEWHERE.values()}):
        yield load(module)
