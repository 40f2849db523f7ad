"""What each key means."""

ARROWS = {"arrowleft": (-1, 0), "arrowdown": (0, 1), "arrowup": (0, -1), "arrowright": (1, 0)}
SHORTCUTS = {
    "t": "hint",
    "r": "review",
    "s": "chart",
    "u": "unseen",
    "n": "next",
    "z": "undo",
    "y": "redo",
    "f": "finish",
    "d": "line",
    "?": "help",
}
PILE_KEYS = {"w": 0, "1": 0, "2": 1}
PICK_KEY = "p"

_LETTER_ARROWS = {"h": "arrowleft", "j": "arrowdown", "k": "arrowup", "l": "arrowright"}


def key_name(key: str, code: str, letters: bool) -> str:
    """The key in lower case, with H, J, K and L as arrows; "" for a letter when those are switched off."""
    # A Latin layout keeps its letters wherever it puts them. Any other goes by where the key lies.
    if code.startswith("Key") and key and ord(key[0]) > 0x24F:
        key = code[3:]
    key = key.lower()
    if len(key) == 1 and key not in " ?" and not letters:
        return ""
    return _LETTER_ARROWS.get(key, key)
