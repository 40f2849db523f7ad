"""The rules, the scoring, the keys, and answers to questions."""

from game.engine.rules import CLASSIC, FREE, FREE_ENGLISH, RESERVE, SHUFFLE, WASTE
from game.engine.scoring import AMERICAN, ENGLISH
from game.page.sheets.game.scoring import rank_chart, scoring_chart
from game.page.sheets.parts import table, term
from game.words.lessons import AVERAGE

TOPICS = ("Rules", "Scoring", "Keys", "FAQ")

_RULES = f"""
<div class="buttons"><button class="button main" data-do="visit" data-value="guide">Play the guided game</button></div>
<p>Twenty-five cards come from a shuffled deck, one at a time. Put each on an empty cell, where it stays: there is
no swap and no undo. Every row and every column is a poker hand, in any order, and your score is their sum.</p>
<p>An ace is low in A-2-3-4-5 and high in 10-J-Q-K-A, but a straight never turns the corner. Pairs and sets score
as soon as they are made. Straights and flushes need all five cards.</p>
<p>The badge at the end of a line shows its points, or what it is drawing to, and dims when no straight or better is
left to make there. Tap a badge to see the cards that would help.</p>
<h3>Games</h3>
<ul>
<li><b>Free play</b> shows the next card too, and offers hints. {FREE.win} points win, or {FREE_ENGLISH.win} under
English scoring.</li>
<li><b>Daily</b> is one attempt at the day’s deal, with the next card hidden.</li>
<li><b>Classic</b> is a match of {CLASSIC.rounds} rounds, each from a fresh shuffle, in which both diagonals score as
well. {CLASSIC.win * CLASSIC.rounds} points win.</li>
<li><b>Pro</b> is Classic with each card going on the leftmost empty cell of any row.</li>
<li><b>Ultra</b> is Classic with each card after the first going beside a placed one: across, above or below.</li>
<li><b>Standard</b> is the daily’s rules on a fresh deal.</li>
<li><b>Waste</b> lets you throw away up to five cards: tap the pile in place of a cell. {WASTE.win} points win.</li>
<li><b>Reserve</b> and <b>Two reserves</b> let up to five cards wait on each pile. Tap a pile’s top card, and then a
cell, to place it at any time. {RESERVE.win} points win.</li>
<li><b>Shuffle</b> deals all 25 cards face up. Tap two to swap them, as often as you like, and then finish.
{SHUFFLE.win} points win, and the target is the best that the solver found.</li>
<li><b>Maverick</b> is Shuffle with no points: make every row a straight or better. Every deal can be solved.</li>
<li>Classic, Pro and Ultra can each be played as <b>a single round</b>.</li>
</ul>
<p>Each match mode keeps a personal best, which you can clear, and a high score list that starts empty every Tuesday
at 10:00 in New York.</p>
"""

_ENGLISH = """
<p>American scoring follows poker’s own order. English scoring follows what is hard in this game: a flush needs only
a line set aside for one suit, while a straight needs five particular ranks. So it pays a straight more than a
flush. Choose it in free play or a Classic round, under Scoring.</p>
<h3>Ranks</h3><p>A round of ten lines earns the rank that its score reaches.</p>
"""

TIPS = """
<ul>
<li>Give each suit a column, and collect equal ranks in the rows. Flushes then cross full houses.</li>
<li>Keep one line for the cards that fit nowhere.</li>
<li>Try for a straight only when its middle cards come early.</li>
<li>Every cell is in two lines. Weigh both before you place.</li>
<li>Don’t trade a safe flush for a long shot. <b>Unseen</b> shows what can still come.</li>
<li>Before the last five cards, decide which lines are lost, and send the misfits there.</li>
<li>After a round, open <b>Review</b>. It splits your score into luck and choices, and lets you try a move again.</li>
</ul>
"""

_KEYS = (
    ("← ↓ ↑ → H J K L", "Move the cursor among the cells where the card may go"),
    ("Enter Space", "Place the card; in a game of swaps, pick up one card and then swap it"),
    ("Enter", "On a full grid: the next round, or a new deal"),
    ("N", "New deal, or the next round"),
    ("T", "Hint, in free play and Waste"),
    ("W 1 2", "Put the card on the waste, or on a reserve"),
    ("P", "Pick up a reserve’s top card; again for the next, or to put it down"),
    ("Z Y", "Undo, in practice and in games of swaps; redo a swap"),
    ("F", "Finish a Shuffle"),
    ("D", "What the cursor’s row is drawing to; again for its column"),
    ("S", "Scoring chart"),
    ("U", "Cards not yet seen"),
    ("R", "Review; there, ← and → step through the cards"),
    ("?", "Learn"),
    ("Esc", "Close"),
)

_QUESTIONS = f"""
<h3>What is this game?</h3>
<p>Poker Squares, also called Poker Solitaire or Poker Patience, has been in rule books since the 1930s and is in the
public domain. Nothing is bet.</p>
<h3>What is a good score?</h3>
<p>Over ten lines with American scoring, 70 to 120. Placing at random averages about 14, chasing pairs about 51, and
keeping strictly to suits in columns with ranks in rows about 107. The lessons’ rules make {AVERAGE}, and the coach
126.</p>
<h3>Do my placements change the cards?</h3>
<p>No. The whole order is fixed before you place the first card.</p>
<h3>Is everyone’s daily the same?</h3>
<p>Yes: one date gives the same 25 cards in the same order. It turns at your own midnight.</p>
<h3>Where are my games kept?</h3>
<p>In this browser alone, after every card. Records has a backup that takes them elsewhere. After one visit the game
works offline. On an iPhone or iPad, Safari clears them after a week without a visit. Adding the game to your Home
Screen stops that, but the app starts empty: bring your records over with a backup.</p>
<p class="small"><a href="notices.txt" target="_blank">Licence and notices</a></p>
"""


def topic_html(topic: str) -> str:
    if topic == "Scoring":
        return scoring_chart([AMERICAN, ENGLISH]) + _ENGLISH + rank_chart()
    if topic == "Keys":
        rows: list[list[object]] = [
            [" ".join([term(f"<kbd>{key}</kbd>") for key in keys.split()]), does] for keys, does in _KEYS
        ]
        return table(["Key", "Does"], rows, "words")
    return _RULES if topic == "Rules" else _QUESTIONS
