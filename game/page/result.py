"""What takes the place of the cards in hand when a round ends."""

from game.engine.grades import grade
from game.engine.marks import CHALLENGE
from game.page.device import REPOSITORY
from game.page.view import View
from game.page.words import counted, hands_words, verdict
from game.records.table import PRACTICE


def result_html(view: View) -> str:
    play, index = view.table.play, view.index()
    game = play.game
    whole = game.finished and view.looking_at is None
    notes = []
    if view.table.slot == PRACTICE:
        notes.append(f"The real game scored {view.original}")
    if whole and view.rival is not None:
        lead = game.total - view.rival
        notes.append(f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "A tie")
    if whole and view.best and view.best[1] == play.deal:
        notes.append("Personal best")
    if index in play.lost:
        notes.append("Grade " + grade(game.rules, play.lost[index] / 10))
    detail = hands_words(view.round()) + "".join([f" · <b>{note.replace(' ', chr(160))}</b>" for note in notes])
    if whole and game.length > 1 and REPOSITORY and not play.marks & CHALLENGE:
        detail += '<br><button class="link" data-action="submit">Submit to the World list</button>'
    return f'<h3 class="{"won" * (whole and game.won)}">{verdict(play, index, whole)}</h3><p>{detail}</p>'
