"""Tables, parties and pasted chats."""

from game.words.text import capital, counted

PARTY = "Round one device"


def seat_name(name: str, strength: str, number: int) -> str:
    if strength:
        return "Coach" if strength == "best" else capital(strength) + " coach"
    return name or f"Player {number + 1}"


def turn_words(name: str) -> str:
    return f"{name}’s turn"


def leader_words(names: list[str], is_final: bool) -> str:
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} {'tie' if is_final else 'are level'}"
    return f"{names[0]} {'wins' if is_final else 'leads'}"


def chat_words(added: int, deals: int, damaged: int) -> str:
    text = f"Found {counted(added, 'new result')}, on {counted(deals, 'deal')}."
    return text + f" Left out: {counted(damaged, 'link')} that could not be used." * bool(damaged)
