"""The player's choices. JSON, so that the page can apply the theme before Python starts."""

import json

from game.engine.errors import FormatError
from game.records.store.store import Store

# The first value of each is its default.
CHOICES = {
    "theme": ("system", "light", "dark"),
    "deck": ("two", "four"),
    "confirm": ("off", "on"),
    "sound": ("off", "on"),
    "vibration": ("on", "off"),
    "letters": ("on", "off"),
    "scoring": ("american", "english"),
    "coach": ("automatic", "asked"),
    "intro": ("shown", "hidden"),
    "carry": ("shown", "hidden"),
    "naming": ("shown", "hidden"),
}
FREE_TEXT = ("name", "place")  # the player's, and the last address
SETTINGS = "settings"


def parse_settings(text: str) -> dict[str, str]:
    stored = json.loads(text)
    if not isinstance(stored, dict) or [value for value in stored.values() if not isinstance(value, str)]:
        raise FormatError("changed")
    return stored


class Settings:
    """Unknown settings, from a newer release, are ignored and kept."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.refresh()

    def refresh(self) -> None:
        self.key, stored = self.store.read(SETTINGS, parse_settings)
        self.chosen = stored or {}

    def __getitem__(self, name: str) -> str:
        value = self.chosen.get(name, "")
        return value if name in FREE_TEXT or value in CHOICES[name] else CHOICES[name][0]

    def choose(self, name: str, value: str) -> None:
        self.refresh()
        if self.chosen.get(name) != value:
            self.chosen[name] = value
            self.store.put(self.key, json.dumps(self.chosen))
