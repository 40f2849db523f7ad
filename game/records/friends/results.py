"""The results that links have brought for one deal, and the player's own if they sent one."""

from game.engine.codes import Player, read_code, replay_code
from game.engine.digits import DIGITS, ID_WIDTH
from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.marks import HINTED
from game.records.friends.identity import own_ids
from game.records.friends.names import clean_name, quote_name, unquote_name
from game.records.store.checks import checked_line, line_text, whole_number
from game.records.store.store import SPARE, Store

FRIENDS = "friends:"
MAX_FRIENDS = 100


class Result:
    def __init__(self, code: str, total: int, hinted: bool, name: str, id: str, mine: bool, time: int) -> None:
        self.code = code  # without marks
        self.total = total
        self.hinted = hinted
        self.name = name
        self.id = id  # its player's; the first releases' links had none
        self.mine = mine
        self.time = time  # when it reached this device

    def game(self) -> Game:
        return read_code(self.code)[0]

    def has_grid_of(self, other: "Result") -> bool:
        """One game can have a code in each format."""
        if self.total != other.total or self.code[:3] == other.code[:3]:
            return self.code == other.code
        return replay_code(self.game()) == replay_code(other.game())

    def is_same(self, other: "Result") -> bool:
        """A result belongs to a player. Without ids, only a grid and a name can tell."""
        if self.mine != other.mine:
            return False
        if self.id and other.id and not self.mine:
            return self.id == other.id
        return (self.mine or "" in (self.name, other.name) or self.name == other.name) and self.has_grid_of(other)

    def line(self) -> str:
        flags = f"{int(self.hinted)} {int(self.mine)}"
        return checked_line(f"{self.time} {self.code} {self.total} {flags} {self.id}={quote_name(self.name)}")


def result_of(player: Player, time: int, mine: bool = False) -> Result:
    game, hinted = player.game, bool(player.marks & HINTED)
    return Result(replay_code(game), game.total, hinted, clean_name(player.name), player.id, mine, time)


def parse_result(line: str) -> Result:
    fields = line_text(line).split(" ")
    if len(fields) != 6:
        raise FormatError("changed")
    time, code, total, hinted, mine, who = fields
    id, _, name = who.partition("=")
    if len(id) not in (0, ID_WIDTH) or id.strip(DIGITS):
        raise FormatError("changed")
    return Result(code, whole_number(total), hinted == "1", unquote_name(name), id, mine == "1", whole_number(time))


def parse_results(text: str) -> list[Result]:
    return list(map(parse_result, text.split("\n")))


class Friends:
    def __init__(self, store: Store, game_id: str, own: list[str] | None = None) -> None:
        """`own` only saves working out the player's ids again."""
        self.store = store
        self.id = game_id
        self._key, results = store.read(FRIENDS + game_id, parse_results)
        self.results = results or []
        # What came from the player's other device is no friend's, once a backup has joined the two.
        own = own_ids(store) if own is None and results else own or []
        self.arrived = [each for each in self.results if not each.mine and each.id not in own]

    def others(self) -> list[Result]:
        """Best first; the earlier to arrive wins a tie."""
        return [self.arrived[n] for _, n in sorted([(-each.total, n) for n, each in enumerate(self.arrived)])]

    def mine(self) -> Result | None:
        own = [result for result in self.results if result.mine]
        return own[0] if own else None

    def include(self, result: Result) -> bool:
        """False if the table is full."""
        for known in self.results:
            if known.is_same(result):
                known.name = result.name if result.name.startswith(known.name) else known.name
                known.id = known.id or result.id
                return True
        if len(self.results) >= MAX_FRIENDS and not result.mine:
            return False
        self.results.append(result)
        self.arrived += [result] * (not result.mine)
        return True

    def keep(self) -> None:
        self.store.put(self._key, "\n".join([result.line() for result in self.results]))


def take_in_results(store: Store, key: str, text: str) -> None:
    friends = Friends(store, key[len(FRIENDS) :].rstrip(SPARE))
    for result in parse_results(text):
        friends.include(result)
    friends.keep()
