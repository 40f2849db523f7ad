"""Drills, and the report of a player's leaks."""

DRILL = "Drill"
OWN_DRILL = "one that you missed"
DRILL_QUESTION = "Where does this card belong? There is one move, and then the verdict."


def verdict_heading(lost: float) -> str:
    return "Not there." if lost else "Well played."


def level_words(done: int, count: int) -> str:
    return ("easy", "medium", "hard")[3 * (done % count) // count]


def lesson_step(done: int, count: int) -> str:
    return f"{done + 1} of {count}"


def trend_words(earlier: float, lately: float) -> str:
    if abs(lately - earlier) < max(0.5, 0.2 * earlier):
        return "steady"
    return f"{'↓ down' if lately < earlier else '↑ up'} from {earlier:.1f} to {lately:.1f}"
