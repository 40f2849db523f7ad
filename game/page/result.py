"""What takes the place of the cards in hand when a round ends."""

from game.engine.marks import CHALLENGE
from game.page.device import REPOSITORY
from game.page.view import View
from game.page.words import counted, hands_words, verdict
from game.records.grading import play_grade
from game.records.table import PRACTICE


def result_html(view: View) -> str:
    play, index = view.table.play, view.index()
    game = play.game
    whole = game.finished and view.looking_at is None
    heading, won = verdict(play, index, whole), whole and game.won
    if whole and view.rival is not None:
        lead = game.total - view.rival
        heading = f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "A tie"
        won = lead > 0

    notes = []
    if view.table.slot == PRACTICE:
        notes.append(f"The real game scored {view.original}")
    if whole and view.best and view.best[1] == play.deal:
        notes.append("Personal best")
    if whole and view.streak > 1:
        notes.append(f"Streak {view.streak}")
    whole_match = whole and game.length > 1
    if letter := play_grade(play, range(game.length) if whole_match else [index]):
        notes.append("Grade " + letter)

    summary = f"{game.total / game.length:.0f} a round" if whole_match else hands_words(view.round())
    detail = " · ".join([summary] + [f"<b>{note.replace(' ', chr(160))}</b>" for note in notes])
    if whole_match and REPOSITORY and not play.marks & CHALLENGE:
        detail += '<br><button class="link" data-action="submit">Submit to the World list</button>'
    return f'<h3 class="{"won" * won}">{heading}</h3><p>{detail}</p>'
