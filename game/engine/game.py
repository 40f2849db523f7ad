"""A game is one round or a match of them, all dealt from one seed."""

from game.engine.deal import deal, round_seed
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.moves import ROUND_END, moves_text, parse_moves
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME, Rules

# The lengths of an undated seed, in hexadecimal digits.
TABLE_SEED, PLAIN_SEED, MATCH_SEED = SEED_LENGTHS = (12, 16, 24)
# A table's seed is its group and the number of its game.
GROUPS, MAX_GAMES = 31 * 31 * 31 * 31 * 31 * 31, 999


class Game:
    """Never changes. `length` is the rules' number of rounds, or 1 for a round lifted out of a match."""

    def __init__(
        self, rules: Rules, seed: str, length: int, rounds: tuple[Round, ...], before: "Game | None" = None
    ) -> None:
        """`before`, this game with other moves in its last round, only saves making the same strings again."""
        self.rules = rules
        self.seed = seed
        self.length = length
        self.rounds = rounds
        self.id: str = before.id if before else game_id(rules, seed, length)
        self.earlier_moves: str = (
            before.earlier_moves if before else "".join([moves_text(each.moves) + ROUND_END for each in rounds[:-1]])
        )
        self.round = rounds[-1]
        self.total = sum([each.score for each in rounds])
        self.begun = bool(rounds[0].moves)
        self.finished = len(rounds) == length and self.round.finished
        self.win = rules.win * length

    def is_at_a_table(self) -> bool:
        return len(self.seed) == TABLE_SEED

    def place(self, move: int) -> "Game":
        return self._with_round(self.round.place(move))

    def with_moves(self, moves: tuple[int, ...]) -> "Game":
        """With other moves in the round being played."""
        return self._with_round(Round(self.rules, self.round.deal, moves))

    def face_down(self, before: Round) -> "Game":
        """As it looks until the next card is turned up. `before` is the round less its last move."""
        round = before.place(self.round.moves[-1])
        round.card = round.on_deck = None
        return self._with_round(round)

    def next_round(self) -> "Game":
        if self.finished or not self.round.finished:
            raise IllegalMoveError("no-next-round")
        dealt = Round(self.rules, deal(round_seed(self.seed, len(self.rounds)), self.rules.cards))
        return Game(self.rules, self.seed, self.length, self.rounds + (dealt,))

    def single(self, index: int) -> "Game":
        """One of this game's rounds, as a game of its own."""
        return Game(self.rules, _seed_of_round(self.seed, self.length, index), 1, (self.rounds[index],))

    def _with_round(self, round: Round) -> "Game":
        return Game(self.rules, self.seed, self.length, self.rounds[:-1] + (round,), self)


def game_id(rules: Rules, seed: str, length: int) -> str:
    """The same for everyone who is dealt this game, however they play it."""
    return f"{rules.name}/{seed}/{length}"


def parse_game_id(text: str) -> tuple[Rules, str, int]:
    parts = text.split("/")
    rules = RULES_BY_NAME.get(parts[0])
    if len(parts) != 3 or not rules or parts[2] not in ("1", str(rules.rounds)):
        raise FormatError("game-id")
    _check_seed(rules, parts[1])
    return rules, parts[1], int(parts[2])


def game_moves(game: Game) -> str:
    return "".join((game.earlier_moves, moves_text(game.round.moves), ROUND_END))


def parse_game_moves(text: str) -> list[tuple[int, ...]]:
    if not text.endswith(ROUND_END):
        raise FormatError("moves")
    return list(map(parse_moves, text[:-1].split(ROUND_END)))


def new_game(rules: Rules, seed: str, length: int = 0) -> Game:
    return replay(rules, seed, length or rules.rounds, [()])


def replay(rules: Rules, seed: str, length: int, moves: list[tuple[int, ...]]) -> Game:
    """Play a game from outside again, round by round, refusing anything that the rules would."""
    _check_seed(rules, seed)
    if length not in (1, rules.rounds) or not 1 <= len(moves) <= length:
        raise FormatError("rounds")
    rounds: list[Round] = []
    for each in moves:
        if rounds and not rounds[-1].finished:
            raise IllegalMoveError("round-left")
        rounds.append(Round(rules, deal(_seed_of_round(seed, length, len(rounds)), rules.cards), each))
    return Game(rules, seed, length, tuple(rounds))


def _seed_of_round(seed: str, length: int, index: int) -> str:
    return seed if length == 1 else round_seed(seed, index)


def _check_seed(rules: Rules, seed: str) -> None:
    """The shapes never meet, so no other game can be made to deal a daily's cards."""
    if rules.dated:
        fits = 1 <= len(seed) <= 5 and seed[0] != "0" and not seed.strip("0123456789")
    else:
        fits = len(seed) in SEED_LENGTHS and not seed.strip("0123456789abcdef")
        if fits and len(seed) == TABLE_SEED:
            fits = int(seed[:8], 16) < GROUPS and 1 <= int(seed[8:], 16) <= MAX_GAMES
    if not fits:
        raise FormatError("game-id")
