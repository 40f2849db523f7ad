"""Settings."""

from game.page import app
from game.page.dom import escape
from game.page.sheets.parts import note, tabs
from game.page.sheets.stack import Sheet
from game.records.names import MAX_NAME, clean_name
from game.records.settings import CHOICES

# Name: its label, then the words for each of its choices.
_WORDS = {
    "theme": ("Theme", "System", "Light", "Dark"),
    "deck": ("Deck", "Two colours", "Four colours"),
    "confirm": ("Placing by touch", "One tap", "Tap again to confirm"),
    "sound": ("Sound", "Off", "Quiet sounds"),
    "letters": ("Letter keys", "On", "Off"),
    "scoring": ("Free play, from the next deal", "American", "English"),
}


def setting(name: str) -> str:
    label = _WORDS[name][0]
    choices = [(f"{name}={value}", _WORDS[name][n + 1]) for n, value in enumerate(CHOICES[name])]
    return f'<div class="setting"><b>{label}</b>{tabs(label, "choose", choices, name + "=" + app.settings[name])}</div>'


def name_field() -> str:
    name = escape(app.settings["name"])
    field = f'<input type="text" data-do="name" maxlength="{MAX_NAME}" autocomplete="nickname" value="{name}">'
    return f"<label><b>Your name</b> in challenge links (optional){field}</label>"


class SettingsSheet(Sheet):
    title = "Settings"

    def html(self) -> str:
        names = ("theme", "deck", "confirm", "sound", "letters", "scoring")
        return "".join([setting(name) for name in names]) + name_field() + note("Settings stay on this device.")

    def on_choose(self, value: str) -> None:
        name, _, choice = value.partition("=")
        app.settings.choose(name, choice)
        app.apply_settings()
        self.redraw()

    def on_name(self, value: str) -> None:
        app.settings.choose("name", clean_name(value))


def show_settings() -> None:
    SettingsSheet().show()
