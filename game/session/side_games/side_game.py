"""What the table asks of a game that is on no record."""

from game.records.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A drill's: the points lost, a heading and the reason.
    Verdict = tuple[float, str, str]

ANY_MOVE = -1


class SideGame:
    place = "learn"
    refusal = "wait"  # why a move is not open
    is_drill = False
    is_judged = False  # the coach gives a verdict on every move
    is_waiting = False  # for a move, so a full grid is not yet a result
    verdict: "Verdict | None" = None

    def __init__(self, address: str, play: Play) -> None:
        self.address = address
        self.play = play
        self.costs: dict[int, float] = {}  # to show on cells

    def load(self) -> Play:
        """The same object as before, unless another tab has moved."""
        return self.play

    def keep(self, play: Play) -> Play:
        """Takes a move, and gives what to show."""
        self.play = play
        return play

    def open_moves(self) -> int:
        """As a mask."""
        return ANY_MOVE

    def next_step(self) -> str:
        raise NotImplementedError

    def advance(self) -> None:
        """Take that step."""
        raise NotImplementedError

    def restart(self) -> None:
        """For one that offers it."""
        raise NotImplementedError

    def offers(self, usual: dict[str, str]) -> dict[str, str]:
        return usual

    def facts(self) -> list[str]:
        """The caption's, as plain text."""
        raise NotImplementedError

    def remark(self) -> str:
        return ""

    def seats(self) -> list[tuple[str, int, bool]]:
        """Each player's name and total, and whether the grid on show is theirs."""
        return []

    def outcome(self) -> tuple[str, str, str]:
        """For the result: whose it is, the verdict and a note. "" leaves the usual one."""
        return "", "", ""
