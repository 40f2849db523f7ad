"""Each game's title, and its rules in a sentence."""

from game.engine.rules import Rules

_GAMES = {
    "free": ("Free play", "Each row and column scores as a poker hand. You see the next card."),
    "free-english": ("English free play", "Each row and column scores, and a straight beats a flush."),
    "daily": ("Daily", "Each row and column scores as a poker hand. One deal for all, one try."),
    "classic": ("Classic", "Rows, columns and both diagonals score as poker hands."),
    "pro": ("Pro", "Each card goes on a row’s leftmost empty cell. Diagonals score too."),
    "ultra": ("Ultra", "Each card after the first goes beside another. Diagonals score too."),
    "standard": ("Standard", "Each row and column scores as a poker hand. The next card is hidden."),
}


def title(rules: Rules) -> str:
    return _GAMES[rules.name][0]


def rule_words(rules: Rules, rounds: int) -> str:
    return _GAMES[rules.name][1] + f" {rounds} rounds, {rules.win * rounds} to win." * (rounds > 1)


def deal_title(rules: Rules, seed: str) -> str:
    return f"{title(rules)} #{seed}" if rules.dated else title(rules)
