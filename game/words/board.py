"""What stands round the grid while a round is being played."""

from game.engine.game import Game
from game.engine.marks import ABANDONED, HINTED, LATE
from game.engine.round import Round
from game.words.cards import card_words
from game.words.games import title
from game.words.text import counted

ACTIONS = {
    "chart": "Scoring",
    "unseen": "Unseen",
    "hint": "Hint",
    "costly-hint": "Hint (forfeits best)",
    "undo": "Undo",
    "take-back": "Take back",
    "review": "Review",
    "copy": "Copy",
    "share": "Share",
    "challenge": "Challenge",
    "new-deal": "New deal",
    "new-match": "New match",
    "next-round": "Next round",
    "back-to-match": "Back to match",
    "leave-practice": "Leave practice",
    "free-play": "Free play",
    "calendar": "Calendar",
    "world": "World list",
    "week": "This week",
    "compare": "Compare",
    "submit": "Submit to the World list",
    "skip-guide": "Skip",
    "leave-guide": "Start a real game",
    "guide": "Show me how",
}
SIDE_GAMES = {
    "practice": "Practice",
    "guide": "Guided game",
    "aside": "Set aside",
    "challenge": "Challenge",
    "earlier": "an earlier game",
}
PLACES = {"practice": "learn", "challenge": "friends"}
MARKS = {HINTED: "hinted", LATE: "late", ABANDONED: "abandoned"}
TAP_AGAIN = "Tap it again to place the card."
TRY_AGAIN = "Try again"
REST_LOADING = "Loading…"
REST_FAILED = "That part of the game could not be fetched. Check your connection. You can play on."
# Each warning's text, and the words and action of its button.
WARNINGS = {
    "cannot-save": (
        "This browser’s storage is blocked or full, so the game cannot save. You can play on, and keep your results.",
        "Back up",
        "backup",
    ),
    "unreadable": ("Something saved here could not be read. It is kept as it is, and play goes on without it.", "", ""),
    "newer": ("A newer release of the game saved something here. It is kept as it is.", "Reload", "reload"),
    "updated": ("A new version is ready. Your games are kept.", "Reload", "reload"),
    "carry": ("Played in your browser before? This app starts with no records.", "Bring them over", "backup"),
}


def round_words(index: int, length: int) -> str:
    return f"round {index + 1} of {length}"


def today_words(day: int) -> str:
    return f"Today’s #{day}"


def challenge_words(name: str, total: int) -> str:
    return f"{name or 'A friend'} scored {total:,} with these cards."


def arrival_words(game: Game, index: int) -> str:
    return title(game.rules) + (f", round {index + 1}." if game.length > 1 else ".")


def score_words(game: Game, index: int) -> str:
    return f"Score {game.rounds[index].score}." + (f" Match total {game.total}." if game.length > 1 else "")


def hand_words(round: Round) -> str:
    cards = [("In hand", round.card), ("On deck", round.on_deck)]
    shown = [f"{where}: {card_words(card)}. " for where, card in cards if card is not None]
    return f"{''.join(shown)}{counted(round.grid.count(None), 'card')} left."
