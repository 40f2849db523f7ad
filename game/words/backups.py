"""What an import did."""

from game.words.text import counted


def import_words(added: int, resumed: int, known: int, waiting: int, unreadable: int) -> str:
    text = f"Imported {counted(added, 'game')}"
    text += f" and {counted(resumed, 'game')} in progress." if resumed else "."
    if known:
        text += f" Already here: {counted(known, 'game')}."
    if waiting:
        text += f" Waiting in History, since its mode has a game under way here: {counted(waiting, 'game')}."
    if unreadable:
        text += f" Kept as it is, though it could not be read: {counted(unreadable, 'item')}."
    return text


def set_aside_words(count: int) -> str:
    return (
        f"Set aside: {counted(count, 'attempt')}. A deal that was played differently on two devices counts once. "
        "The other attempt is kept under Records, in Set aside."
    )


def left_out_words(deal: str, count: int) -> str:
    return f"{deal}: {counted(count, 'result')} from friends left out, since its table is full."
