"""What leaves the device: a result to paste, and challenge links."""

from game.engine.codes import read_code, replay_code
from game.engine.game import Game
from game.engine.marks import HINTED, LATE
from game.engine.rules import DAILY
from game.records.grading import play_grade
from game.records.names import quote_name, unquote_name
from game.records.play import Play
from game.words.hands import RANK_NAMES

LINK = "challenge="
_FROM = "&from="
# By hand, from nothing to a royal flush.
_SQUARES = ("⬜", "🟨", "🟨", "🟧", "🟩", "🟩", "🟦", "🟪", "🟪", "🟪")


def result_text(play: Play, site: str) -> str:
    """The squares are a round's hands, best first, so they show neither a card nor where it went."""
    game, rules = play.game, play.game.rules
    title = f"Daily #{game.seed}" if rules is DAILY else rules.title
    notes = [word for mark, word in ((LATE, "late"), (HINTED, "with hints")) if play.marks & mark]
    facts = [f"{game.total:,} points"]
    if rules.ranked:
        facts.append(RANK_NAMES[rules.scoring.rank(game.total)])
    if (letter := play_grade(play, range(game.length))) and not play.marks & HINTED:
        facts.append("Grade " + letter)
    if game.length > 1:
        picture = [" ".join([str(each.score) for each in game.rounds])]
    else:
        squares = [_SQUARES[hand] for hand in sorted(game.round.hands)[::-1]]
        picture = ["".join(squares[: len(squares) // 2]), "".join(squares[len(squares) // 2 :])]
    heading = f"Poker Squares {title}" + "".join([f" ({note})" for note in notes])
    return "\n".join([heading, " · ".join(facts)] + picture + [f"{site}#{rules.mode}"])


def challenge_link(game: Game, marks: int, name: str, site: str) -> str:
    """All of it is in the fragment, which a browser sends to no host."""
    quoted = quote_name(name)
    return f"{site}#{LINK}{replay_code(game, marks)}" + (_FROM + quoted if quoted else "")


def read_link(text: str) -> tuple[Game, int, str]:
    """The game, marks and sender's name in a link or bare code, with any text around it."""
    game, marks = read_code(text)
    after = text.replace("&amp;", "&").partition(_FROM)[2][:400]
    # The name runs as far as `quote_name` could have written it.
    size = len(after) - len(after.lstrip("%0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"))
    return game, marks, unquote_name(after[:size])
