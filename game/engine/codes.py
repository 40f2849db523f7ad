"""Replay codes: a deal, and how any number of players have played it, as letters and digits. They hold no score."""

from game.engine.deal import SEED_BYTES, digest, seed_from
from game.engine.digits import DIGITS, ORDER_WIDTH, digits_of, order_digits, parse_digits, parse_order
from game.engine.errors import FormatError, IllegalMoveError, NewerError
from game.engine.game import Game, game_moves, new_game, parse_game_moves, replay
from game.engine.marks import CODED_MARKS
from game.engine.moves import ROUND_END
from game.engine.rules import ALL_RULES, Rules

MAX_TEXT = 20_000

_PREFIX = "PS"
_SEED_WIDTH = 11
_SIZE_WIDTH = 2
_CHECK_WIDTH = 5
_SHORTEST = 26
# A field is a tag, a size and a value. A reader may pass over a small tag that it does not know, but not a capital.
_DEAL, _ORDERS, _MOVES, _NAME = "DOMn"
_CODED_ROUND_END = "Z"
_MAX_NAME_BYTES = 96


class Player:
    """One player's game on a code's deal. An unfinished one is a position."""

    def __init__(self, game: Game, marks: int = 0, name: str = "") -> None:
        self.game = game
        self.marks = marks & CODED_MARKS
        self.name = name


def table_code(dealt: Game, players: list[Player]) -> str:
    rules = dealt.rules
    seed = digits_of(int(dealt.seed, 10 if rules.dated else 16), _SEED_WIDTH)
    fields = _field(_DEAL, DIGITS[ALL_RULES.index(rules)] + DIGITS[dealt.length] + seed)
    for player in players:
        game, marks = player.game, DIGITS[player.marks]
        if game.finished and not (rules.piles or rules.swaps):
            fields += _field(_ORDERS, marks + "".join([order_digits(each.moves) for each in game.rounds]))
        else:
            fields += _field(_MOVES, marks + game_moves(game).replace(ROUND_END, _CODED_ROUND_END))
        if player.name:
            fields += _field(_NAME, digits_of(int.from_bytes(player.name.encode(), "big")))
    body = _field(_PREFIX + "2", fields)
    return body + _check(body)


def replay_code(game: Game, marks: int = 0) -> str:
    return table_code(game, [Player(game, marks)])


def read_table(text: str) -> tuple[Game, list[Player]]:
    """Find the first sound code in pasted text and replay it. Gives its deal, unplayed, and its players."""
    if len(text) > MAX_TEXT:
        raise FormatError("code-too-long", MAX_TEXT)
    # Mail and chat apps wrap and quote long lines. What they add is no letter or digit, until an address escapes it.
    for escape in ("%20", "%0A", "%0D", "%3E"):
        text = text.replace(escape, "")
    packed = "".join([char for char in text if char in DIGITS]) if text.strip(DIGITS) else text
    fault = FormatError("no-code")
    start = packed.find(_PREFIX)
    while start >= 0:
        head = packed[start : start + _SHORTEST]
        if head[2:3] in ("1", "2"):
            size = _size_1(head) if head[2] == "1" else 3 + _SIZE_WIDTH + parse_digits(head[3 : 3 + _SIZE_WIDTH])
            body = packed[start : start + size]
            if packed.startswith(_check(body), start + size):
                return _decode(_fields_1(body) if head[2] == "1" else _fields(body[3 + _SIZE_WIDTH :]))
            fault = FormatError("code-damaged")
        elif head[2:3].isdigit() and head[2] > "2" and len(head) == _SHORTEST and fault.args[0] == "no-code":
            fault = NewerError("code-newer")
        start = packed.find(_PREFIX, start + 1)
    raise fault


def read_code(text: str) -> tuple[Game, int]:
    """The game and marks in a code that holds one finished game."""
    players = read_table(text)[1]
    if len(players) != 1 or not players[0].game.finished:
        raise FormatError("code-not-a-result")
    return players[0].game, players[0].marks


def _field(tag: str, value: str) -> str:
    if len(value) >= len(DIGITS) ** _SIZE_WIDTH:
        raise ValueError("too much for one code")
    return tag + digits_of(len(value), _SIZE_WIDTH) + value


def _fields(text: str) -> list[tuple[str, str]]:
    fields, at = [], 0
    while at < len(text):
        start = at + 1 + _SIZE_WIDTH
        end = start + parse_digits(text[at + 1 : start])
        fields.append((text[at], text[start:end]))
        at = end
    if at != len(text):
        raise FormatError("code-damaged")
    return fields


def _size_1(head: str) -> int:
    """Format 1 has one digit for the rules, a whole match and the marks; then the seed and the orders."""
    return 4 + _SEED_WIDTH + ORDER_WIDTH * (10 if parse_digits(head[3:4]) & 4 else 1)


def _fields_1(body: str) -> list[tuple[str, str]]:
    rules, flags = divmod(parse_digits(body[3]), 8)
    seed, orders = body[4 : 4 + _SEED_WIDTH], body[4 + _SEED_WIDTH :]
    if rules > 5:
        raise FormatError("code-damaged")
    return [(_DEAL, DIGITS[rules] + DIGITS[len(orders) // ORDER_WIDTH] + seed), (_ORDERS, DIGITS[flags & 3] + orders)]


def _decode(fields: list[tuple[str, str]]) -> tuple[Game, list[Player]]:
    if not fields or fields[0][0] != _DEAL:
        raise FormatError("code-damaged")
    rules, seed, length = _deal(fields[0][1])
    players: list[Player] = []
    for tag, value in fields[1:]:
        if tag in (_ORDERS, _MOVES):
            try:
                players.append(Player(replay(rules, seed, length, _moves(tag, value[1:])), parse_digits(value[:1])))
            except IllegalMoveError as error:
                raise FormatError("code-illegal", error) from None
        elif tag == _NAME and players:
            players[-1].name = _name(value)
        elif not tag.islower():
            raise NewerError("code-newer")
    return new_game(rules, seed, length), players


def _deal(value: str) -> tuple[Rules, str, int]:
    index, number = parse_digits(value[:1]), parse_digits(value[2 : 2 + _SEED_WIDTH])
    if index >= len(ALL_RULES):
        raise NewerError("code-newer")
    if len(value) != 2 + _SEED_WIDTH or number >> 8 * SEED_BYTES or value[1] == "0":
        raise FormatError("code-damaged")
    rules = ALL_RULES[index]
    seed = str(number) if rules.dated else seed_from(number.to_bytes(SEED_BYTES, "big"))
    return rules, seed, parse_digits(value[1])


def _moves(tag: str, text: str) -> list[tuple[int, ...]]:
    if tag == _MOVES:
        return parse_game_moves(text.replace(_CODED_ROUND_END, ROUND_END))
    return [parse_order(text[at : at + ORDER_WIDTH]) for at in range(0, len(text), ORDER_WIDTH)]


def _name(digits: str) -> str:
    """A name that makes no sense is dropped; the game that it came with is not."""
    number = parse_digits(digits[: 2 * _MAX_NAME_BYTES])
    try:
        return "" if number >> 8 * _MAX_NAME_BYTES else number.to_bytes(_MAX_NAME_BYTES, "big").lstrip(b"\0").decode()
    except UnicodeError:
        return ""


def _check(body: str) -> str:
    return digits_of(int.from_bytes(digest(body)[:8], "big"), _CHECK_WIDTH)
