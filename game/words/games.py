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
    "waste": ("Waste", "Rows and columns score. You may throw away five cards. 100 wins."),
    "reserve": ("Reserve", "Up to five cards can wait on a pile, to be placed from its top. 100 wins."),
    "reserve-2": ("Two reserves", "Two piles keep five cards each, to play from the top. 100 wins."),
    "shuffle": ("Shuffle", "Swap any two cards, as often as you like, then finish. 200 wins."),
    "maverick": ("Maverick", "Swap cards until every row is a straight or better. It can always be done."),
    "classic-round": ("Classic round", "One round: rows, columns and both diagonals score."),
    "classic-round-english": ("English Classic", "One round with diagonals. A straight beats a flush, and 75 wins."),
    "pro-round": ("Pro round", "One round: each card goes on a row’s leftmost empty cell. Diagonals score."),
    "ultra-round": ("Ultra round", "One round: each card after the first goes beside another. Diagonals score."),
}


def title(rules: Rules) -> str:
    return (_GAMES.get(rules.name) or _GAMES[rules.mode])[0]


def rule_words(rules: Rules, rounds: int) -> str:
    return _GAMES[rules.name][1] + f" {rounds} rounds, {rules.win * rounds} to win." * (rounds > 1)


def deal_title(rules: Rules, seed: str) -> str:
    return f"{title(rules)} #{seed}" if rules.dated else title(rules)
