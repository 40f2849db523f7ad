"""Each game's title, and its rules in a sentence."""

from game.engine.rules import Rules

_GAMES = {
    "free": ("Free play", "One round with the next card shown, and hints if you want them."),
    "free-english": ("English free play", "Free play, with a straight worth more than a flush."),
    "daily": ("Daily", "One attempt at the day’s deal, with the next card hidden."),
    "classic": ("Classic", "Ten rounds, each from a fresh shuffle. Both diagonals score too."),
    "pro": ("Pro", "Each card goes on the leftmost empty cell of any row. Diagonals score too."),
    "ultra": ("Ultra", "After the first, each card goes beside a placed one. Diagonals score too."),
    "standard": ("Standard", "The game of the rule books: a fresh deal, with the next card hidden."),
}


def title(rules: Rules) -> str:
    return _GAMES[rules.name][0]


def rule_words(rules: Rules) -> str:
    return _GAMES[rules.name][1]


def deal_title(rules: Rules, seed: str) -> str:
    return f"{title(rules)} #{seed}" if rules.dated else title(rules)
