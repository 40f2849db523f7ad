"""The guided game, a sentence or two before each card."""

STEPS = (
    "Each row and each column is a poker hand. Put the king of hearts on the marked cell.",
    "Another heart. Five of one suit make a flush, so give hearts this column.",
    "A second king. Equal ranks score too, so give kings this row.",
    "A pair: 2 points. Now keep the hearts together. The badge below them counts.",
    "A third king joins its row.",
    "Three of a kind: 10 points. Add the fourth heart.",
    "This cell serves two lines: sevens across, spades down.",
    "The last king!",
    "Four of a kind: 50 points. Now finish the flush.",
    "That is the plan: suits in columns, ranks in rows. Fill the grid your own way, or start a real game.",
)
