"""A sentence for each reason that input is refused. A gap takes a detail: a figure, a game's rules, or a cause."""

from game.engine.cards import RANKS, SUITS
from game.engine.errors import GameError
from game.engine.rules import MODES, Rules
from game.words.games import title

_NOT_A_GAME = "It is not a game that could have been played."

REASONS = {
    # Moves
    "taken": "That cell is taken, and a placed card stays put.",
    "leftmost": "In {}, a card goes on the leftmost empty cell of a row.",
    "beside": "In {}, a card goes beside a placed card.",
    "guided": "For now, put it on the marked cell.",
    "move": "This game has no such move.",
    "pile-full": "That pile is full.",
    "over": "This game is over.",
    "answered": "That was the one move. The next drill is ready.",
    "wait": "Wait for your turn.",
    "no-next-round": "There is no next round to deal.",
    "round-left": "A round was left before its last card.",
    "moved-elsewhere": "This game went on in another tab. Here it is now.",
    # Addresses
    "route": "That address names no part of the game.",
    "not-here": "That game is not on this device.",
    "before-first-daily": "Dailies begin with #1, on 1 January 2027.",
    "daily-not-open": "Daily #{} is not open yet where you are.",
    "daily-not-played": "It shows cards of Daily #{}, so finish that first.",
    "not-finished": "That game is still under way here, so finish it first.",
    "link": "That link did not open. {}",
    "no-stock": "The drills could not be fetched. Check your connection, and try again.",
    "unsolvable": "No arrangement solves that deal.",
    # Codes
    "no-code": "There is no Poker Squares code in that text.",
    "code-too-long": "That is too long to be a code: the limit is {:,} characters.",
    "code-damaged": "The code is cut short or mistyped. Copy the whole of it again.",
    "code-newer": "The code is mistyped, or comes from a newer release of the game.",
    "code-illegal": "The code holds a game that breaks the rules. {}",
    "code-not-a-result": "The code does not hold one finished game.",
    "table-full": "This deal’s table is full: it holds {} results.",
    "short-code": "That table’s code is mistyped. Check each of its eight signs: none can be 0, 1, I, L or O.",
    # Stored lines
    "game-id": "It names no game that this release can deal.",
    "rounds": _NOT_A_GAME,
    "moves": _NOT_A_GAME,
    "play": _NOT_A_GAME,
    "illegal": "It breaks the rules. {}",
    "score": "Its cards score {}, not {}.",
    "changed": "It has been changed or cut short.",
    "newer": "It was written by a newer release of the game.",
    "world": "These are not World lists that this release can read.",
    # Backups
    "backup-empty": "There is nothing in it.",
    "backup-foreign": "This is not a Poker Squares backup.",
    "backup-too-large": "This is too large to be a backup: the limit is {} MB.",
    "backup-too-many": "This backup has more than {:,} games in progress, which is the limit.",
    "backup-too-many-items": "One of this backup’s lists would have more than {:,} items here, which is the limit.",
    "backup-newer": "This backup comes from a newer release. Reload to update the game, then try again.",
    "backup-cut": "This backup is cut off: its last line is missing.",
    "backup-twice": "There are two backups here. Import them one at a time.",
    "backup-line": "Line {:,} of this backup is damaged. {}",
    "backup-check": "The lines above it have been changed, or some are missing.",
    "file": "The browser could not open that file.",
    "no-room": "This browser’s storage is blocked, or has no room for that.",
    "busy": "Games kept being saved meanwhile. Stop playing in other tabs, and try again.",
    # For programs
    "card": "{!r} is not a card: write a rank of " + RANKS + ", then a suit of " + SUITS,
    "mode": "unknown mode {!r}: choose from " + ", ".join(MODES),
    "scoring": "{} has no {!r} scoring",
}


def error_words(error: GameError) -> str:
    return REASONS[error.args[0]].format(*map(_detail, error.args[1:]))


def _detail(detail: object) -> object:
    if isinstance(detail, GameError):
        return error_words(detail)
    return title(detail) if isinstance(detail, Rules) else detail
