"""Replay codes: a deal, and how any number of players have played it, as letters and digits. They hold no score."""

from game.engine.digits import DIGITS, ID_WIDTH, ORDER_WIDTH, digits_of, order_digits, parse_digits, parse_order
from game.engine.errors import FormatError, IllegalMoveError, NewerError
from game.engine.game import MATCH_SEED, PLAIN_SEED, TABLE_SEED, Game, game_moves, new_game, parse_game_moves, replay
from game.engine.marks import CODED_MARKS
from game.engine.moves import FINISH, ROUND_END, swaps_to
from game.engine.round import Round
from game.engine.rules import ALL_RULES, Rules
from game.engine.scanning import CHECK_WIDTH, PREFIX, SEED_WIDTH, SIZE_WIDTH, check_digits, codes_in

MAX_TEXT = 20_000

_SEED_WIDTHS = {TABLE_SEED: 9, PLAIN_SEED: SEED_WIDTH, MATCH_SEED: 17}
# A field is a tag, a size and a value. A reader may pass over a small tag that it does not know, but not a capital.
_DEAL, _ORDERS, _MOVES, _NAME, _ID, _SECRET = "DOMnps"
_CODED_ROUND_END = "Z"
_MAX_NAME_BYTES = 96


class Player:
    """One player's game on a code's deal. An unfinished one is a position."""

    def __init__(self, game: Game, marks: int = 0, name: str = "", id: str = "", secret: str = "") -> None:
        self.game = game
        self.marks = marks & CODED_MARKS
        self.name = name
        self.id = id
        self.secret = secret  # only a submission to the World lists has it


def table_code(dealt: Game, players: list[Player]) -> str:
    rules, seed = dealt.rules, dealt.seed
    digits = digits_of(int(seed), SEED_WIDTH) if rules.dated else digits_of(int(seed, 16), _SEED_WIDTHS[len(seed)])
    fields = _field(_DEAL, DIGITS[ALL_RULES.index(rules)] + DIGITS[dealt.length] + digits)
    body = _field(PREFIX + "2", fields + "".join(map(player_fields, players)))
    return body + check_digits(body)


def player_fields(player: Player) -> str:
    game, marks = player.game, DIGITS[player.marks]
    if game.finished and not game.rules.piles:
        fields = _field(_ORDERS, marks + "".join([order_digits(_order(each)) for each in game.rounds]))
    else:
        fields = _field(_MOVES, marks + game_moves(game).replace(ROUND_END, _CODED_ROUND_END))
    extras = (
        (_NAME, digits_of(int.from_bytes(player.name.encode(), "big"))),
        (_ID, player.id),
        (_SECRET, player.secret),
    )
    return fields + "".join([_field(tag, value) for tag, value in extras if value])


def replay_code(game: Game, marks: int = 0) -> str:
    return table_code(game, [Player(game, marks)])


def first_code(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise FormatError("code-too-long", MAX_TEXT)
    fault = FormatError("no-code")
    for found in codes_in(text):
        if isinstance(found, str):
            return found
        if found and fault.args[0] != "code-damaged":
            fault = found
    raise fault


def read_table(text: str) -> tuple[Game, list[Player]]:
    """Find the first sound code in pasted text and replay it."""
    return parse_code(first_code(text))


def read_result(text: str) -> Player:
    """From a code that holds one finished game."""
    players = read_table(text)[1]
    if len(players) != 1 or not players[0].game.finished:
        raise FormatError("code-not-a-result")
    return players[0]


def read_code(text: str) -> tuple[Game, int]:
    player = read_result(text)
    return player.game, player.marks


def parse_code(code: str) -> tuple[Game, list[Player]]:
    """Its deal, unplayed, and its players. The code's check has been seen to hold."""
    body = code[:-CHECK_WIDTH]
    fields = _fields_1(body) if body[2] == "1" else _fields(body[3 + SIZE_WIDTH :])
    if not fields or fields[0][0] != _DEAL:
        raise FormatError("code-damaged")
    dealt = new_game(*_deal(fields[0][1]))
    players: list[Player] = []
    for tag, value in fields[1:]:
        if tag in (_ORDERS, _MOVES):
            players.append(Player(_played(dealt, tag, value[1:]), parse_digits(value[:1])))
        elif not tag.islower():
            raise NewerError("code-newer")
        elif players and tag == _NAME:
            players[-1].name = _name(value)
        elif players and tag == _ID and len(value) == ID_WIDTH:
            players[-1].id = value
        elif players and tag == _SECRET:
            players[-1].secret = value
    return dealt, players


def _field(tag: str, value: str) -> str:
    if len(value) >= len(DIGITS) ** SIZE_WIDTH:
        raise ValueError("too much for one code")
    return tag + digits_of(len(value), SIZE_WIDTH) + value


def _fields(text: str) -> list[tuple[str, str]]:
    fields, at = [], 0
    while at < len(text):
        start = at + 1 + SIZE_WIDTH
        end = start + parse_digits(text[at + 1 : start])
        fields.append((text[at], text[start:end]))
        at = end
    if at != len(text):
        raise FormatError("code-damaged")
    return fields


def _fields_1(body: str) -> list[tuple[str, str]]:
    rules, flags = divmod(parse_digits(body[3]), 8)
    seed, orders = body[4 : 4 + SEED_WIDTH], body[4 + SEED_WIDTH :]
    if rules > 5:
        raise FormatError("code-damaged")
    return [(_DEAL, DIGITS[rules] + DIGITS[len(orders) // ORDER_WIDTH] + seed), (_ORDERS, DIGITS[flags & 3] + orders)]


def _deal(value: str) -> tuple[Rules, str, int]:
    index, number = parse_digits(value[:1]), parse_digits(value[2:20])
    if index >= len(ALL_RULES):
        raise NewerError("code-newer")
    lengths = [length for length, width in _SEED_WIDTHS.items() if width == len(value) - 2]
    if not lengths or number >> 4 * lengths[0] or value[1] == "0":
        raise FormatError("code-damaged")
    rules = ALL_RULES[index]
    return rules, str(number) if rules.dated else number.to_bytes(lengths[0] // 2, "big").hex(), parse_digits(value[1])


def _order(round: Round) -> tuple[int, ...]:
    """The cell on which each card ended."""
    return tuple(map(round.grid.index, round.deal)) if round.rules.swaps else round.moves


def _played(dealt: Game, tag: str, text: str) -> Game:
    if tag == _MOVES:
        moves = parse_game_moves(text.replace(_CODED_ROUND_END, ROUND_END))
    else:
        moves = [parse_order(text[at : at + ORDER_WIDTH]) for at in range(0, len(text), ORDER_WIDTH)]
        if dealt.rules.swaps:
            cards = dealt.round.deal
            moves = [swaps_to(cards, [cards[order.index(cell)] for cell in range(25)]) + (FINISH,) for order in moves]
    try:
        return replay(dealt.rules, dealt.seed, dealt.length, moves)
    except IllegalMoveError as error:
        raise FormatError("code-illegal", error) from None


def _name(digits: str) -> str:
    """A name that makes no sense is dropped; the game that it came with is not."""
    number = parse_digits(digits[: 2 * _MAX_NAME_BYTES])
    try:
        return "" if number >> 8 * _MAX_NAME_BYTES else number.to_bytes(_MAX_NAME_BYTES, "big").lstrip(b"\0").decode()
    except UnicodeError:
        return ""
