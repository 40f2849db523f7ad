"""The modes, as rows of data. Free play has two rows, one for each scoring."""

from game.engine.errors import FormatError
from game.engine.grid import ANYWHERE, BESIDE, LEFTMOST, LINES
from game.engine.scoring import AMERICAN, ENGLISH, WINNING_RANK, Scoring


class Rules:
    def __init__(
        self,
        mode: str,
        title: str,
        *,
        scoring: Scoring = AMERICAN,
        lines: int = 10,
        placement: int = ANYWHERE,
        on_deck: bool = False,
        hints: bool = False,
        rounds: int = 1,
    ) -> None:
        self.mode = mode
        self.title = title
        self.scoring = scoring
        self.lines = LINES[:lines]
        self.placement = placement
        self.on_deck = on_deck
        self.hints = hints
        self.rounds = rounds
        self.name = mode if scoring is AMERICAN else f"{mode}-{scoring.name}"
        self.ranked = lines == 10
        # Twelve lines earn no rank, and win at the same points a line as ten.
        self.win = scoring.ladder[WINNING_RANK] * lines // 10

    def lines_through(self, cell: int) -> list[int]:
        row, column = divmod(cell, 5)
        diagonals = [10] * (row == column) + [11] * (row + column == 4) if len(self.lines) > 10 else []
        return [row, 5 + column] + diagonals


FREE = Rules("free", "Free play", on_deck=True, hints=True)
FREE_ENGLISH = Rules("free", "English free play", scoring=ENGLISH, on_deck=True, hints=True)
DAILY = Rules("daily", "Daily")
CLASSIC = Rules("classic", "Classic", lines=12, rounds=10)
PRO = Rules("pro", "Pro", lines=12, placement=LEFTMOST, rounds=10)
ULTRA = Rules("ultra", "Ultra", lines=12, placement=BESIDE, rounds=10)

# Replay codes hold positions in this tuple, so new rules go at the end.
ALL_RULES = (FREE, FREE_ENGLISH, DAILY, CLASSIC, PRO, ULTRA)
MATCH_RULES = tuple([rules for rules in ALL_RULES if rules.rounds > 1])
MODES = tuple([rules.mode for rules in ALL_RULES if rules.scoring is AMERICAN])
RULES_BY_NAME = {rules.name: rules for rules in ALL_RULES}


def rules_for(mode: str, scoring: str = AMERICAN.name) -> Rules:
    if mode not in MODES:
        raise FormatError(f"unknown mode {mode[:20]!r}: choose from {', '.join(MODES)}")
    for rules in ALL_RULES:
        if rules.mode == mode and rules.scoring.name == scoring:
            return rules
    raise FormatError(f"{mode} has no {scoring[:20]!r} scoring")
