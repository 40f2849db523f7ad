"""Draws what stands around the grid: cards in hand, scores, ladder, result and buttons."""

from game.engine.rules import Rules
from game.engine.scoring import WINNING_RANK, Scoring
from game.page.dom import Flags, Node, document, remembered, when_changed, window
from game.page.faces import lay
from game.page.view import View
from game.records.saves import is_deal
from game.records.table import PRACTICE
from game.words.cards import card_words
from game.words.hands import HAND_NAMES, RANK_NAMES

_IDS = "cards current waiting on-deck result left left-figure rival rival-figure total total-figure score"
_nodes = {name: Node("#" + name) for name in (_IDS + " ladder rounds next-words").split()}
_ACTIONS = "chart unseen hint review copy share challenge restart next"
_buttons = {name: Node(f'#actions [data-action="{name}"]') for name in _ACTIONS.split()}
_pays = [document.createElement("div") for _ in HAND_NAMES[1:]]
document.querySelector("#paytable dl").append(*_pays[::-1])
_made = Flags(_pays, "data-made")
_CAN_SHARE = hasattr(window.navigator, "share")


def draw(view: View) -> None:
    table, round = view.table, view.round()
    play, game = table.play, table.play.game
    playing = not round.finished and not play.over

    _draw_cards(round.card if playing else None, round.on_deck if playing else None)
    _nodes["left"].html(str(25 - len(round.cells)))
    _draw_scores(round.score, game.total, view.rival)
    _draw_frame(game.rules, game.length, playing, view.rival is not None)
    if not playing:
        from game.page.result import result_html  # not needed for the first card

        _nodes["result"].html(result_html(view))
    if game.rules.ranked:
        _draw_ladder(game.rules.scoring, round.score)
    else:
        _draw_rounds(game.length, [each.score for each in game.rounds], view.index())
    _draw_paytable(game.rules.scoring, round.hands)
    between_rounds = game.round.finished and not play.over
    _draw_buttons(table.slot, playing, round.finished, game.finished, between_rounds, play.may_hint, next_words(view))


@when_changed
def _draw_cards(in_hand: int | None, on_deck: int | None) -> None:
    for node, title, card in ((_nodes["current"], "In hand: ", in_hand), (_nodes["on-deck"], "On deck: ", on_deck)):
        lay(node, card)
        node.attribute("aria-label", _card_label(title, card))


@remembered
def _card_label(title: str, card: int | None) -> str:
    return title + ("no card" if card is None else card_words(card))


@when_changed
def _draw_scores(score: int, total: int, rival: int | None) -> None:
    _nodes["score"].html(str(score))
    _nodes["total"].html(str(total))
    _nodes["rival"].html(str(rival or 0))


@when_changed
def _draw_frame(rules: Rules, length: int, playing: bool, has_rival: bool) -> None:
    shown = {
        "cards": playing,
        "waiting": rules.on_deck,
        "result": not playing,
        "left-figure": playing,
        "rival-figure": playing and has_rival,
        "total-figure": length > 1,
        "ladder": rules.ranked,
        "rounds": not rules.ranked,
    }
    for name, visible in shown.items():
        _nodes[name].show(visible)
    _nodes["result"].html("")


@when_changed
def _draw_ladder(scoring: Scoring, score: int) -> None:
    ladder, rank = scoring.ladder, scoring.rank(score)
    goal = f"{RANK_NAMES[rank + 1]} at {ladder[rank + 1]}" if rank + 1 < len(ladder) else "Top rank"
    steps = '<i class="reached"></i>' * (rank + 1) + "<i></i>" * (len(ladder) - rank - 1)
    win = ladder[WINNING_RANK]
    _nodes["ladder"].html(
        f'<span class="rank">{RANK_NAMES[rank]}</span><span class="win">Win {win}</span>'
        f'<span class="goal">{goal}</span><span class="steps">{steps}</span>'
    )
    _nodes["ladder"].attribute("aria-label", f"Rank: {RANK_NAMES[rank]}. {goal}. {win} points win.")


@when_changed
def _draw_rounds(length: int, scores: list[int], shown: int) -> None:
    figures = list(map(str, scores))
    _draw_boxes(length, figures[:shown], figures[shown + 1 :])
    _nodes["rounds"].element.children.item(shown + 1).textContent = figures[shown]


@when_changed
def _draw_boxes(length: int, earlier: list[str], later: list[str]) -> None:
    boxes = [f"<span>{figure}</span>" for figure in earlier + later + [""] * (length - 1 - len(earlier + later))]
    boxes.insert(len(earlier), '<span class="shown"></span>')
    _nodes["rounds"].html('<b class="spoken">Scorecard:</b>' + " ".join(boxes))


@when_changed
def _draw_paytable(scoring: Scoring, hands: list[int]) -> None:
    _draw_pays(scoring)
    _made.set(sum([1 << hand for hand in set(hands)]) >> 1)


@when_changed
def _draw_pays(scoring: Scoring) -> None:
    for hand, row in enumerate(_pays):
        row.innerHTML = f"<dt>{HAND_NAMES[hand + 1]}</dt><dd>{scoring.points[hand + 1]}</dd>"


@when_changed
def _draw_buttons(
    slot: str, playing: bool, round_over: bool, game_over: bool, between_rounds: bool, may_hint: bool, next_step: str
) -> None:
    real = slot != PRACTICE
    shown = {
        "chart": playing,
        "unseen": playing,
        "hint": may_hint,
        "review": round_over,
        "copy": real and game_over,
        "share": real and game_over and _CAN_SHARE,
        "challenge": real and round_over,
        "restart": between_rounds and not is_deal(slot),
        "next": bool(next_step),
    }
    for name, button in _buttons.items():
        button.show(shown[name])
    _nodes["next-words"].html(next_step)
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
