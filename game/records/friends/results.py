"""The results that links have brought for one deal, and the player's own if they sent one."""

from game.engine.codes import read_code, replay_code
from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.marks import HINTED
from game.records.friends.names import clean_name, quote_name, unquote_name
from game.records.store.checks import checked_line, line_text, whole_number
from game.records.store.store import SPARE, Store

FRIENDS = "friends:"
MAX_FRIENDS = 100


class Result:
    def __init__(self, code: str, total: int, hinted: bool, name: str, mine: bool, time: int) -> None:
        self.code = code  # without marks
        self.total = total
        self.hinted = hinted
        self.name = name
        self.mine = mine
        self.time = time  # when it reached this device

    def game(self) -> Game:
        return read_code(self.code)[0]

    def plain_code(self) -> str:
        """One game has one code, whichever format it came in."""
        if not self.code.startswith("PS2"):
            self.code = replay_code(self.game())
        return self.code

    def line(self) -> str:
        flags = f"{int(self.hinted)} {int(self.mine)}"
        return checked_line(f"{self.time} {self.code} {self.total} {flags} ={quote_name(self.name)}")


def result_of(game: Game, marks: int, time: int, name: str = "", mine: bool = False) -> Result:
    return Result(replay_code(game), game.total, bool(marks & HINTED), clean_name(name), mine, time)


def parse_result(line: str) -> Result:
    fields = line_text(line).split(" ")
    if len(fields) != 6:
        raise FormatError("changed")
    time, code, total, hinted, mine, name = fields
    return Result(code, whole_number(total), hinted == "1", unquote_name(name[1:]), mine == "1", whole_number(time))


def parse_results(text: str) -> list[Result]:
    return list(map(parse_result, text.split("\n")))


class Friends:
    def __init__(self, store: Store, game_id: str) -> None:
        self.store = store
        self.id = game_id
        self._key, results = store.read(FRIENDS + game_id, parse_results)
        self.results = results or []

    def others(self) -> list[Result]:
        """Best first; the earlier to arrive wins a tie."""
        order = sorted([(-result.total, n) for n, result in enumerate(self.results) if not result.mine])
        return [self.results[n] for _, n in order]

    def mine(self) -> Result | None:
        own = [result for result in self.results if result.mine]
        return own[0] if own else None

    def to_beat(self, time: int) -> int | None:
        """The best total that had arrived by then. The first to arrive counts whatever the clock said."""
        others = [result for result in self.results if not result.mine]
        return max([result.total for result in others if result.time <= time or result is others[0]], default=None)

    def include(self, result: Result) -> bool:
        """False if the table is full."""
        for known in self.results:
            if known.total == result.total and known.plain_code() == result.plain_code():
                known.name = known.name or result.name
                known.mine = known.mine or result.mine
                return True
        if len(self.results) >= MAX_FRIENDS and not result.mine:
            return False
        self.results.append(result)
        return True

    def keep(self) -> None:
        self.store.put(self._key, "\n".join([result.line() for result in self.results]))


def take_in_results(store: Store, key: str, text: str) -> None:
    friends = Friends(store, key[len(FRIENDS) :].rstrip(SPARE))
    for result in parse_results(text):
        friends.include(result)
    friends.keep()


def latest_deals(store: Store) -> list[str]:
    """The ids of the deals that a friend has sent a result for, the latest to arrive first."""
    arrivals = []
    for game_id in {key[len(FRIENDS) :].rstrip(SPARE) for key in store.names(FRIENDS)}:
        if times := [result.time for result in Friends(store, game_id).others()]:
            arrivals.append((-max(times), game_id))
    return [game_id for _, game_id in sorted(arrivals)]
