"""Draws the mode tabs, and the line under them that says which game this is."""

from game.engine.marks import CHALLENGE, HINTED, LATE
from game.engine.rules import DAILY, MODES
from game.page.device import REPOSITORY, Device
from game.page.dom import Node, when_changed
from game.page.view import View
from game.page.words import clock_words
from game.records.saves import is_deal
from game.records.table import PRACTICE

_tabs = {mode: Node(f'nav [href="#{mode}"]') for mode in MODES}
_caption = Node("#caption")
_links = Node("#links")


def draw(view: View, device: Device) -> None:
    play = view.table.play
    game = play.game
    which = (view.table.slot, play.deal, play.marks, game.begun, game.finished, view.index())
    _draw(view, device, which, view.best, view.rival, game.rules is DAILY and device.now())


@when_changed
def _draw(view: View, device: Device, *all_that_it_shows: object) -> None:
    table = view.table
    play, game, rules = table.play, table.play.game, table.play.game.rules
    aside = table.slot == PRACTICE or bool(play.marks & CHALLENGE)
    for mode, tab in _tabs.items():
        tab.attribute("aria-current", "page" if mode == rules.mode and not aside else None)

    round_words = f"Round {view.index() + 1} of {game.length}"
    links: list[tuple[str, str]] = []
    if aside:
        facts = ["Practice" if table.slot == PRACTICE else "Challenge", rules.title]
        facts += [round_words] if game.length > 1 else []
    elif rules is DAILY:
        facts, today = [f"Daily #{game.seed}"], device.today()
        if int(game.seed) >= today:
            facts.append("next in " + clock_words(device.seconds_left_today()))
        else:
            facts += ["late"] if play.marks & LATE or not game.begun else []
            links.append(("today", f"Today’s #{today}"))
        links.append(("calendar", "Calendar"))
    elif game.length > 1:
        facts = [round_words, f"best {view.best[0]:,}" if view.best else "no best yet"]
        links.append(("world", "World list" if REPOSITORY else "This week"))
    else:
        facts = [rules.scoring.title + " scoring"] + (["hinted"] if play.marks & HINTED else [])
        if is_deal(table.slot):
            facts.insert(0, "Earlier game")
        else:
            links.append(("scoring", "Change"))
    if view.rival is not None and game.finished:
        links = [("compare", "Compare")]
    _caption.html(" · ".join([f"<b>{facts[0]}</b>"] + facts[1:]))
    _links.html("".join([f'<button class="link" data-action="{action}">{words}</button>' for action, words in links]))
