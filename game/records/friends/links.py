"""Links that carry results. All of one is in the fragment, which a browser sends to no host."""

from game.engine.codes import Player, first_code, parse_code, player_fields, table_code
from game.engine.digits import DIGITS
from game.engine.errors import FormatError
from game.engine.game import Game
from game.engine.scanning import CHECK_WIDTH, codes_in
from game.records.friends.names import clean_name, unquote_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LINK = "challenge="
SHORT_LINK, FULL_TABLE = 600, 12  # characters, for up to this many players
LONGEST_LINK = 1_800  # with its message, under the 2,000 characters that some chats allow
MAX_CHAT = 2_000_000

_FROM = "&from="  # the first releases put the sender's name after the code
_NAME_CUTS = (16, 12, 10, 8, 6)  # bytes


def challenge_link(dealt: Game, players: list[Player], site: str) -> str:
    """The first player is the sender, who is never cut or left out. The last are left out first."""
    room = len(f"{site}#{LINK}{table_code(dealt, [])}")
    lengths = [len(player_fields(each)) for each in players]
    if len(players) <= FULL_TABLE and room + sum(lengths) > SHORT_LINK:
        for size in _NAME_CUTS:
            cut = players[:1] + [Player(each.game, each.marks, _cut(each.name, size), each.id) for each in players[1:]]
            if room + len("".join(map(player_fields, cut))) <= SHORT_LINK:
                players = cut
                break
    while len(players) > 1 and room + sum(lengths[: len(players)]) > LONGEST_LINK:
        players = players[:-1]
    return f"{site}#{LINK}{table_code(dealt, players)}"


def read_link(text: str) -> tuple[Game, list[Player]]:
    """The deal and the players in a link or bare code, with any text around it. The sender comes first."""
    return _read(first_code(text), _senders(text))


def links_in(chat: str) -> "Iterator[tuple[Game, list[Player]] | FormatError | None]":
    """Every link, each once, and a fault for each that is damaged. None is a chance to pause."""
    if len(chat) > MAX_CHAT:
        raise FormatError("code-too-long", MAX_CHAT)
    senders, seen, links = _senders(chat), set(), chat.count("#challenge")
    faults: list[FormatError] = []
    for found in codes_in(chat):
        if not isinstance(found, str):
            faults += [found] if found else []
            yield None
            continue
        links -= 1
        if found not in seen:
            seen.add(found)
            try:
                yield _read(found, senders)
            except FormatError as error:
                yield error
    # People write of a PS2 or a PS5 too.
    yield from faults[: max(links, 0 if seen else 1)]


def _read(code: str, senders: dict[str, str]) -> tuple[Game, list[Player]]:
    dealt, players = parse_code(code)
    for n, player in enumerate(players):
        player.secret = ""  # a submission's code may be pasted too, and its secret must go no further
        player.name = clean_name(player.name) or ("" if n else unquote_name(senders.get(code[-CHECK_WIDTH:], "")))
    return dealt, players


def _senders(text: str) -> dict[str, str]:
    """Names, still quoted, by the check of the code that each follows."""
    # Some apps escape a link once more.
    for escaped, plain in (("%25", "%"), ("%26from%3D", _FROM), ("%26from%3d", _FROM), ("&amp;", "&")):
        text = text if _FROM in text else text.replace(escaped, plain)
    pieces, senders = text.split(_FROM, 20_000), {}
    for n in range(1, len(pieces)):
        before, after = pieces[n - 1 : n + 1]
        check, name = "".join([char for char in before[-12:] if char in DIGITS])[-CHECK_WIDTH:], after[:400]
        senders[check] = name[: len(name) - len(name.lstrip("%" + DIGITS))]
    return senders


def _cut(name: str, size: int) -> str:
    while len(name.encode()) > size:
        name = name[:-1]
    return name
