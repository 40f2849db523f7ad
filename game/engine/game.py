"""A game is one round or a match of them, all dealt from one seed."""

from game.engine.deal import deal, round_seed
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.round import Round
from game.engine.rules import DAILY, Rules


class Game:
    """Never changes. `length` is the rules' number of rounds, or 1 for a round lifted out of a match."""

    def __init__(self, rules: Rules, seed: str, length: int, rounds: tuple[Round, ...]) -> None:
        self.rules = rules
        self.seed = seed
        self.length = length
        self.rounds = rounds
        self.round = rounds[-1]
        self.total = sum([each.score for each in rounds])
        self.begun = bool(rounds[0].cells)
        self.finished = len(rounds) == length and self.round.finished
        self.won = self.finished and self.total >= rules.win * length

    def place(self, cell: int) -> "Game":
        return Game(self.rules, self.seed, self.length, self.rounds[:-1] + (self.round.place(cell),))

    def next_round(self) -> "Game":
        if self.finished or not self.round.finished:
            raise IllegalMoveError("There is no next round to deal.")
        dealt = Round(self.rules, deal(round_seed(self.seed, len(self.rounds))))
        return Game(self.rules, self.seed, self.length, self.rounds + (dealt,))

    def single(self, index: int) -> "Game":
        """One of this game's rounds, as a game of its own."""
        return Game(self.rules, _seed_of_round(self.seed, self.length, index), 1, (self.rounds[index],))


def new_game(rules: Rules, seed: str, length: int = 0) -> Game:
    return replay(rules, seed, length or rules.rounds, [()])


def replay(rules: Rules, seed: str, length: int, placements: list[tuple[int, ...]]) -> Game:
    """Play a game from outside again, round by round, refusing anything that the rules would."""
    _check_seed(rules, seed)
    if length not in (1, rules.rounds) or not 1 <= len(placements) <= length:
        raise FormatError(f"That is the wrong number of rounds for {rules.title}.")
    if sum([len(cells) != 25 for cells in placements[:-1]]):
        raise IllegalMoveError("A round was left before its last card.")
    rounds = [Round(rules, deal(_seed_of_round(seed, length, n)), cells) for n, cells in enumerate(placements)]
    return Game(rules, seed, length, tuple(rounds))


def _seed_of_round(seed: str, length: int, index: int) -> str:
    return seed if length == 1 else round_seed(seed, index)


def _check_seed(rules: Rules, seed: str) -> None:
    """The two shapes never meet, so no other mode can be made to deal a daily's cards."""
    if rules is DAILY:
        fits = 1 <= len(seed) <= 5 and seed[0] != "0" and not seed.strip("0123456789")
    else:
        fits = len(seed) == 16 and not seed.strip("0123456789abcdef")
    if not fits:
        raise FormatError(f"That is not a seed for {rules.title}.")
