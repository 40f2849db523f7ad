"""Draws what stands around the grid: cards in hand, scores, ladder, result and buttons."""

from game.engine.cards import card_name, card_words
from game.engine.hands import HAND_NAMES
from game.engine.round import Round
from game.engine.scoring import RANK_NAMES, WINNING_RANK
from game.page.dom import Node, window
from game.page.faces import face
from game.page.view import View
from game.records.saves import is_deal
from game.records.table import PRACTICE

_IDS = "cards current waiting on-deck result left left-figure rival rival-figure total total-figure score"
_nodes = {name: Node("#" + name) for name in (_IDS + " ladder rounds paytable next-words").split()}
_ACTIONS = "chart unseen hint review copy share challenge restart next"
_buttons = {name: Node(f'#actions [data-action="{name}"]') for name in _ACTIONS.split()}
_CAN_SHARE = hasattr(window.navigator, "share")


def draw(view: View) -> None:
    play, round = view.table.play, view.round()
    game = play.game
    playing = not round.finished and not play.over

    _draw_card("current", "In hand", round.card if playing else None)
    _draw_card("on-deck", "On deck", round.on_deck if playing else None)
    _nodes["cards"].show(playing)
    _nodes["waiting"].show(round.rules.on_deck)
    _nodes["score"].html(str(round.score))
    _draw_figure("left", 25 - len(round.cells), playing)
    _draw_figure("rival", view.rival or 0, playing and view.rival is not None)
    _draw_figure("total", game.total, game.length > 1)
    _nodes["result"].show(not playing)
    if playing:
        _nodes["result"].html("")
    else:
        from game.page.result import result_html  # not needed for the first card

        _nodes["result"].html(result_html(view))

    _nodes["ladder"].show(game.rules.ranked)
    _nodes["rounds"].show(not game.rules.ranked)
    if game.rules.ranked:
        _draw_ladder(round)
    else:
        _draw_rounds(view)
    _draw_paytable(round)
    _draw_buttons(view, playing)


def _draw_card(name: str, title: str, card: int | None) -> None:
    node = _nodes[name]
    node.html("" if card is None else face(card))
    node.attribute("data-card", None if card is None else card_name(card))
    node.attribute("aria-label", f"{title}: {'no card' if card is None else card_words(card)}")


def _draw_figure(name: str, value: int, shown: bool) -> None:
    _nodes[name].html(str(value))
    _nodes[name + "-figure"].show(shown)


def _draw_ladder(round: Round) -> None:
    ladder = round.rules.scoring.ladder
    rank = round.rules.scoring.rank(round.score)
    goal = f"{RANK_NAMES[rank + 1]} at {ladder[rank + 1]}" if rank + 1 < len(ladder) else "Top rank"
    steps = '<i class="reached"></i>' * (rank + 1) + "<i></i>" * (len(ladder) - rank - 1)
    win = ladder[WINNING_RANK]
    _nodes["ladder"].html(
        f'<span class="rank">{RANK_NAMES[rank]}</span><span class="win">Win {win}</span>'
        f'<span class="goal">{goal}</span><span class="steps">{steps}</span>'
    )
    _nodes["ladder"].attribute("aria-label", f"Rank: {RANK_NAMES[rank]}. {goal}. {win} points win.")


def _draw_rounds(view: View) -> None:
    game, shown = view.table.play.game, view.index()
    boxes = [f'<span class="{"shown" * (n == shown)}">{each.score}</span>' for n, each in enumerate(game.rounds)]
    _nodes["rounds"].html("".join(boxes) + "<span></span>" * (game.length - len(boxes)))
    _nodes["rounds"].attribute("aria-label", "Scorecard: " + " ".join([str(each.score) for each in game.rounds]))


def _draw_paytable(round: Round) -> None:
    rows = []
    for hand in range(len(HAND_NAMES) - 1, 0, -1):
        count = round.hands.count(hand)
        name = HAND_NAMES[hand] + (f" ×{count}" if count else "")
        rows.append(
            f'<div class="{"made" * (count > 0)}"><dt>{name}</dt><dd>{round.rules.scoring.points[hand]}</dd></div>'
        )
    _nodes["paytable"].html("<dl>" + "".join(rows) + "</dl>")


def _draw_buttons(view: View, playing: bool) -> None:
    table, finished = view.table, view.round().finished
    play, real = table.play, table.slot != PRACTICE
    between_rounds = play.game.round.finished and not play.over
    words = next_words(view)
    shown = {
        "chart": playing,
        "unseen": playing,
        "hint": play.may_hint,
        "review": finished,
        "copy": real and play.game.finished,
        "share": real and play.game.finished and _CAN_SHARE,
        "challenge": real and finished,
        "restart": between_rounds and not is_deal(table.slot),
        "next": bool(words),
    }
    for name, button in _buttons.items():
        button.show(shown[name])
    _nodes["next-words"].html(words)
    _buttons["next"].flag("data-main", not playing)


def next_words(view: View) -> str:
    """What the next button would do, or "" where it would do nothing."""
    table = view.table
    game = table.play.game
    if table.slot == PRACTICE:
        return "Leave practice"
    if view.looking_at is not None:
        return "Back to match"
    if game.round.finished and not table.play.over:
        return "Next round"
    if is_deal(table.slot):
        return "Free play" if table.play.over else ""
    return "New match" if game.length > 1 else "New deal"
