"""The results that links have brought for one deal, and the player's own if they sent one."""

from game.engine.codes import read_code, replay_code
from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.marks import HINTED
from game.records.names import clean_name, quote_name, unquote_name
from game.records.play import deal_name
from game.records.seal import seal, unseal, whole_number
from game.records.shelf import SPARE, Shelf

FRIENDS = "friends:"
MAX_FRIENDS = 100


class Result:
    def __init__(self, code: str, total: int, hinted: bool, name: str, mine: bool, time: int) -> None:
        self.code = code  # without marks, so one game has one code
        self.total = total
        self.hinted = hinted
        self.name = name
        self.mine = mine
        self.time = time  # when it reached this device

    def game(self) -> Game:
        return read_code(self.code)[0]

    def line(self) -> str:
        flags = f"{int(self.hinted)} {int(self.mine)}"
        return seal(f"{self.time} {self.code} {self.total} {flags} ={quote_name(self.name)}")


def result_of(game: Game, marks: int, time: int, name: str = "", mine: bool = False) -> Result:
    return Result(replay_code(game), game.total, bool(marks & HINTED), clean_name(name), mine, time)


def parse_result(line: str) -> Result:
    fields = unseal(line).split(" ")
    if len(fields) != 6:
        raise FormatError("It is not a friend's result.")
    time, code, total, hinted, mine, name = fields
    return Result(code, whole_number(total), hinted == "1", unquote_name(name[1:]), mine == "1", whole_number(time))


def friends_deals(shelf: Shelf) -> list[str]:
    return list({key[len(FRIENDS) :].rstrip(SPARE) for key in shelf.names(FRIENDS)})


class Friends:
    def __init__(self, shelf: Shelf, deal: str) -> None:
        self.key, results = shelf.read(FRIENDS + deal, lambda text: [parse_result(line) for line in text.split("\n")])
        self.results = results or []

    def others(self) -> list[Result]:
        """Best first; the earlier to arrive wins a tie."""
        order = sorted([(-result.total, n) for n, result in enumerate(self.results) if not result.mine])
        return [self.results[n] for _, n in order]

    def mine(self) -> Result | None:
        own = [result for result in self.results if result.mine]
        return own[0] if own else None

    def include(self, result: Result) -> None:
        for known in self.results:
            if known.code == result.code:
                known.name = known.name or result.name
                known.mine = known.mine or result.mine
                return
        if len(self.results) >= MAX_FRIENDS and not result.mine:
            raise FormatError(f"This deal's table is full: it holds {MAX_FRIENDS} results.")
        self.results.append(result)

    def text(self) -> str:
        return "\n".join([result.line() for result in self.results])


def add_result(shelf: Shelf, game: Game, marks: int, time: int, name: str = "", mine: bool = False) -> None:
    friends = Friends(shelf, deal_name(game))
    friends.include(result_of(game, marks, time, name, mine))
    shelf.put(friends.key, friends.text())


def latest_deals(shelf: Shelf) -> list[str]:
    """The deals that a friend has sent a result for, the latest to arrive first."""
    arrivals = []
    for deal in friends_deals(shelf):
        if times := [result.time for result in Friends(shelf, deal).others()]:
            arrivals.append((-max(times), deal))
    return [deal for _, deal in sorted(arrivals)]
