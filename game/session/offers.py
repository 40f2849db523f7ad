"""What may be done now. The buttons, the keys and the actions themselves all go by this one list."""

from game.engine.marks import CHALLENGE, HINTED
from game.session.table import Table


def next_step(table: Table) -> str:
    """What the `next` action would do, or "" for nothing."""
    play = table.play
    if table.looking_at is not None:
        return "back-to-match"
    if table.side:
        return table.side.next_step()
    if play.game.round.finished and not play.over:
        return "next-round"
    if table.has_own_game():
        return "new-match" if play.game.length > 1 else "new-deal"
    if play.game.finished and play.game.is_at_a_table():
        return "rematch"
    return "free-play" if play.over else ""


def offers(table: Table) -> dict[str, str]:
    """Each action of the board that is on offer, with the name of its words."""
    play, round = table.play, table.round()
    rules, step, own = round.rules, next_step(table), table.has_own_game()
    on_record = table.route.on_record
    offered = {"next": step} if step else {}
    if not round.finished and not play.over:
        offered["chart"] = "chart"
        if not rules.swaps:
            offered["unseen"] = "unseen"
        else:
            # Both stay where they are, so that a run of taps on one never lands on the other.
            offered["undo"], offered["redo"] = "undo", "redo"
            offered.update({"finish": "finish"} if rules.scoring.pays else {"solution": "give-up"})
        if rules.hints and not play.marks & CHALLENGE:
            costs_best = on_record and not play.marks & HINTED and (rules.piles or 0 < len(round.moves) < 24)
            offered["hint"] = "costly-hint" if costs_best else "hint"
    elif round.finished:
        if rules.coach:
            offered["review"] = "review"
        if rules.swaps and rules.scoring.pays:
            offered["solution"] = "best-found"
        if on_record:
            offered["challenge"] = "challenge"
        if on_record and play.game.finished:
            offered["copy"], offered["share"] = "copy", "share"
        if own and play.game.round.finished and not play.over:
            offered["restart"] = "new-match"
    if table.abandoned:
        offered["take-back"] = "take-back"
    return table.side.offers(offered) if table.side else offered


def main_offer(table: Table, offered: dict[str, str]) -> str:
    """The action whose button stands out, if any does."""
    if "share" in offered and (table.play.game.rules.dated or table.play.marks & CHALLENGE):
        return "share"
    if "finish" in offered:
        return "finish"
    return "next" if not table.legal() or offered.get("next") == "leave-guide" else ""
