"""What may be done now. The buttons, the keys and the actions themselves all go by this one list."""

from game.engine.marks import CHALLENGE, HINTED
from game.session.routes import GUIDE, PRACTICE
from game.session.table import Table


def next_step(table: Table) -> str:
    """What the `next` action would do, or "" for nothing."""
    play = table.play
    if table.route.name == GUIDE:
        return "skip-guide" if table.guided_cell() else "leave-guide"
    if table.route.kind == PRACTICE:
        return "leave-practice"
    if table.looking_at is not None:
        return "back-to-match"
    if play.game.round.finished and not play.over:
        return "next-round"
    if table.has_own_game():
        return "new-match" if play.game.length > 1 else "new-deal"
    return "free-play" if play.over else ""


def offers(table: Table) -> dict[str, str]:
    """Each action of the board that is on offer, with the name of its words."""
    play, round, kind = table.play, table.round(), table.route.kind
    rules, step, own = round.rules, next_step(table), table.has_own_game()
    on_record = table.route.on_record
    offered = {"next": step} if step else {}
    if not round.finished and not play.over:
        offered["chart"], offered["unseen"] = "chart", "unseen"
        if rules.hints and not play.marks & CHALLENGE:
            costs_best = on_record and not play.marks & HINTED and 0 < len(round.moves) < 24
            offered["hint"] = "costly-hint" if costs_best else "hint"
    elif round.finished:
        if rules.coach:
            offered["review"] = "review"
        if on_record:
            offered["challenge"] = "challenge"
        if on_record and play.game.finished:
            offered["copy"], offered["share"] = "copy", "share"
        if own and play.game.round.finished and not play.over:
            offered["restart"] = "new-match"
    if table.abandoned:
        offered["take-back"] = "take-back"
    if kind == PRACTICE and round.moves:
        offered["undo"] = "undo"
    return offered


def main_offer(table: Table, offered: dict[str, str]) -> str:
    """The action whose button stands out, if any does."""
    if "share" in offered and table.play.game.rules.dated:
        return "share"
    return "next" if not table.legal() or offered.get("next") == "leave-guide" else ""
