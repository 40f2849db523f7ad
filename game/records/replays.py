"""Second goes at cards that are known: a game dealt again, or a finished grid rearranged. Neither is on any record."""

from game.engine.cards import DECK
from game.engine.deal import digest, seed_from
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, game_moves, new_game, parse_game_id, parse_game_moves, replay
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME, SHUFFLE, Rules
from game.records.store.items import Item, Items, readable
from game.records.store.store import Store

REPLAYS = "replays"
REPLAY, REARRANGE = "replay", "rearrange"

_MOST_FINISHED = 20


def replay_address(game_id: str) -> str:
    return f"{REPLAY}/{game_id}"


def rearranging_address(round: Round) -> str:
    return f"{REARRANGE}/{round.rules.name}/{bytes([card for card in round.grid if card is not None]).hex()}"


def start_of(address: str) -> Game:
    """The address is its item's id, and says all that there is to know of the cards."""
    kind, _, rest = address.partition("/")
    if kind == REPLAY:
        return new_game(*parse_game_id(rest))
    name, _, digits = rest.partition("/")
    source = RULES_BY_NAME.get(name)
    cards = tuple(bytes.fromhex(digits)) if len(digits) == 50 and not digits.strip("0123456789abcdef") else ()
    if kind != REARRANGE or not source or source.swaps or len(set(cards) & set(DECK)) != 25:
        raise FormatError("route")
    lines = len(source.lines)
    win = round(SHUFFLE.win * source.scoring.scale * lines / 10)
    rules = Rules(SHUFFLE.mode, scoring=source.scoring, lines=lines, swaps=True, win=win)
    return Game(rules, seed_from(digest(address)), 1, (Round(rules, cards),))


def replayed(item: Item) -> Game:
    start, moves = start_of(item.id), parse_game_moves(item.value)
    try:
        if item.id.startswith(REPLAY):
            return replay(start.rules, start.seed, start.length, moves)
        return start.with_moves(moves[0])
    except IllegalMoveError as error:
        raise FormatError("illegal", error) from None


def keep_replay(store: Store, address: str, game: Game, now: int) -> str:
    """Gives its line."""
    items = Items(store, REPLAYS)
    line = items.put(address, now, game_moves(game))
    if game.finished:
        items.remove([item for item, each in latest_replays(store) if each.finished or not each.begun][_MOST_FINISHED:])
    return line


def latest_replays(store: Store, most: int = 200) -> "list[tuple[Item, Game]]":
    return readable(Items(store, REPLAYS).newest_first()[:most], replayed)
