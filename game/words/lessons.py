"""The lessons: the rules of `game.tools.thumb` in their order, then one for each kind of match.

Every figure is from `python -m tests.benchmarks.learning`.
"""

AVERAGE = 121
HOW = (
    "Start with every empty cell. Take the rules in order, keep only the cells that obey each, and skip a rule that "
    "no cell left can obey. If several remain, use the first in reading order."
)


class Lesson:
    def __init__(self, name: str, title: str, worth: float | None, text: str) -> None:
        self.name = name  # of its group in the stock of drills
        self.title = title
        self.worth = worth  # points a round lost when this rule is left out
        self.text = text


LESSONS = (
    Lesson(
        "straight-flush",
        "If the card makes four or five cards of a straight flush in a column, put it there.",
        0.3,
        "A straight flush pays 75, and one that misses is usually still a flush. "
        "The chance comes seldom, so when it does, it goes before everything else.",
    ),
    Lesson(
        "join-rank",
        "Join a row that has the card’s rank and at most one other rank.",
        9.1,
        "Only such a row can become a full house or four of a kind. "
        "A rank has four cards and a suit has thirteen, so the row needs this card more than a column does.",
    ),
    Lesson(
        "follow-suit",
        "Join the longest column that is all of the card’s suit.",
        9.1,
        "A flush pays 20, and four cards of one pay nothing. "
        "About six cards of each suit are dealt, which is enough to finish one column and seldom two.",
    ),
    Lesson(
        "spare-flushes",
        "Stay out of columns that are all of another suit, or else spoil the shortest.",
        46.6,
        "One stray card ends a flush for good. "
        "A column that is already mixed has no flush to lose, so it can take the cards that fit nowhere.",
    ),
    Lesson(
        "take-pair",
        "Match the card’s rank in a row or a column if you still can.",
        1.7,
        "A line with no big hand left can still make a pair, two pair or three of a kind. "
        "Take those points once the bigger draws are safe, and not before.",
    ),
    Lesson(
        "two-ranks",
        "Do not add a third rank to a row.",
        2.1,
        "A third rank ends the row’s chance of a full house or four of a kind. "
        "A row that already has three loses little by a fourth.",
    ),
    Lesson(
        "emptiest-row",
        "Use the row with the fewest cards.",
        6.3,
        "A new rank needs room for the others of its kind. "
        "This also leaves the gaps in fuller rows for the cards that those rows are waiting for.",
    ),
    Lesson(
        "diagonals",
        "Diagonals are for straights",
        None,
        "Keep your usual plan: the coach gets only about 7 points a round from both diagonals. "
        "They cross every suit and every rank, so it almost never makes a flush there, but it makes a straight on "
        "one in about a third of its rounds. "
        "When two cells are otherwise alike, take the one that builds that straight.",
    ),
    Lesson(
        "pro",
        "In Pro, suits go in rows",
        None,
        "You choose the row and not the column, so the rules of thumb average only 49 here. "
        "The coach makes about three flushes a round in its rows, and gets four fifths of its points from rows. "
        "Give each suit a row, keep the fifth for strays, and take pairs in columns only when they cost no flush.",
    ),
    Lesson(
        "ultra",
        "In Ultra, keep cells open",
        None,
        "The coach never starts on the edge, and spreads out so that each suit can reach its line. "
        "For its tenth card it has 10 or 11 cells to choose from, where the rules of thumb, from a corner, "
        "leave 7. That way it still makes about three flushes a round.",
    ),
)
