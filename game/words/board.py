"""What stands round the grid while a round is being played."""

from game.engine.game import Game
from game.engine.marks import ABANDONED, HINTED, LATE
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import Rules
from game.words.cards import card_words
from game.words.games import title
from game.words.hands import rank_words
from game.words.text import counted

ACTIONS = {
    "chart": "Scoring",
    "unseen": "Unseen",
    "hint": "Hint",
    "costly-hint": "Hint (forfeits best)",
    "undo": "Undo",
    "redo": "Redo",
    "finish": "Finish",
    "give-up": "Solution",
    "best-found": "Best found",
    "target": "Find the target",
    "rearrange": "Rearrange these cards",
    "rearrange-briefly": "Rearrange",
    "start-again": "Start again",
    "leave": "Leave",
    "rematch": "Rematch",
    "table": "Invite",
    "grids": "All grids",
    "try-again": "Try again",
    "next-drill": "Next drill",
    "to-lessons": "Back to lessons",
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
    "replay": "Replay",
    "rearrange": "Rearranging",
}
MARKS = {HINTED: "hinted", LATE: "late", ABANDONED: "abandoned"}
TAP_AGAIN = "Tap it again to place the card."
OFF_THE_RECORD = "A replay counts in no record."
REARRANGING = "Swap any two cards, as often as you like. The game’s own record stays as it is."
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


def table_words(number: int) -> str:
    return "Table" + f", game {number}" * (number > 1)


def today_words(day: int) -> str:
    return f"Today’s #{day}"


def challenge_words(name: str, total: int) -> str:
    return f"{name or 'A friend'} scored {total:,} with these cards."


def arrival_words(game: Game, index: int) -> str:
    return title(game.rules) + (f", round {index + 1}." if game.length > 1 else ".")


def score_words(game: Game, index: int) -> str:
    return f"Score {game.rounds[index].score}." + (f" Match total {game.total}." if game.length > 1 else "")


def pick_words(round: Round, source: int | None) -> str:
    if source is None:
        return "Put down again."
    card = round.grid[source] if source < PILE else round.piles[source - PILE][-1]
    return f"Picked up the {card_words(card or 0)}. Choose its cell."


def goal_words(rules: Rules, score: int, target: int | None) -> tuple[str, str]:
    """Where a round stands, and what it is heading for."""
    ladder, won = rules.scoring.ladder, score >= rules.win
    if not rules.scoring.pays:
        return f"{score} of {counted(rules.win, 'row')}", "A straight or better in each"
    if target is not None and max(score, target) < rules.win:
        return f"Target {target}", f"{rules.win} looks out of reach"
    if not rules.ranked:
        return "" if target is None else f"Target {target}", f"{'Past' if won else 'Win at'} {rules.win}"
    rank = rules.scoring.rank(score)
    goal = (
        "Top rank" if rank + 1 == len(ladder) else f"Next rank at {ladder[rank + 1]}" if won else f"Win at {rules.win}"
    )
    return rank_words(rank), goal


def hand_words(round: Round) -> str:
    if round.rules.swaps:
        return ""
    cards = [("In hand", round.card), ("On deck", round.on_deck)]
    shown = [f"{where}: {card_words(card)}. " for where, card in cards if card is not None]
    return f"{''.join(shown)}{counted(round.grid.count(None), 'card')} left."
