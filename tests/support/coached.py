"""A tab with the real coach behind it, and the real stock of drills."""

from functools import cache

from game.coach.service import Service
from game.tools.coaches import WEIGHTS
from game.tools.paths import ASSETS
from tests.support.memory import Tab


@cache
def service():
    loaded = Service()
    for name in ("free", "daily", "pro", "waste"):
        loaded.load(name, (WEIGHTS / f"{name}.bin").read_bytes())
    return loaded


def coached(storage=None, address="free"):
    Tab.dealt = 0  # the same deals every time, which the coach remembers
    tab = Tab(storage, address="free")
    tab.stock = (ASSETS / "drills" / "stock.txt").read_text()
    tab.port.answer = lambda request: service().answer(request)
    return tab.load_the_rest().visit(address).wait(0)
