"""Two copies of one deal, from two devices or two tabs: which counts, and whether the other must be set aside."""

from game.engine.game import game_moves
from game.engine.marks import ABANDONED, CHALLENGE, HINTED, LATE
from game.records.play import Play


def continues(play: Play, earlier: Play) -> bool:
    """Whether it has all of the other's moves."""
    return game_moves(play.game).startswith(game_moves(earlier.game)[:-1])


def choose(ours: Play, theirs: Play) -> tuple[Play, Play | None]:
    """Gives `ours` itself if that stands unchanged. Every move of both is in one of the two plays given."""
    if ours.game.rules.swaps and not (ours.over or theirs.over):
        # Swaps can be undone, so the longer game need not be the newer.
        later, earlier = (theirs, ours) if theirs.time > ours.time else (ours, theirs)
        later = later.with_marks(later.marks | HINTED) if earlier.marks & ~later.marks & HINTED else later
        return later, None if continues(later, earlier) else earlier
    if continues(ours, theirs):
        if ours.game.finished:
            return (theirs if _standing(theirs) > _standing(ours) else ours), None
        return (ours.with_marks(ours.marks | HINTED) if theirs.marks & ~ours.marks & HINTED else ours), None
    if continues(theirs, ours):
        # A game that is being played here goes on, whoever abandoned it.
        marks = theirs.marks & ours.marks & (ABANDONED | LATE | CHALLENGE)
        return theirs.with_marks(theirs.marks & ~(ABANDONED | LATE | CHALLENGE) | marks | ours.marks & HINTED), None
    return (theirs, ours) if _standing(theirs) > _standing(ours) else (ours, theirs)


def _standing(play: Play) -> tuple[bool, bool, bool, int]:
    marks, progress = play.marks, 0 if play.game.finished else len(game_moves(play.game))
    return play.game.finished, not marks & ABANDONED, not marks & (LATE | CHALLENGE), progress
