"""Settings."""

from game.page.browser.dom import escape
from game.page.browser.sounds import can_vibrate
from game.page.sheets.parts import box, note, tabs
from game.page.sheets.stack import Sheet
from game.records.friends.names import MAX_NAME, clean_name
from game.records.store.settings import CHOICES
from game.session.session import Session

# Name: its label, then the words for each of its choices.
_WORDS = {
    "theme": ("Theme", "System", "Light", "Dark"),
    "deck": ("Deck", "Two colours", "Four colours"),
    "confirm": ("Placing by touch", "One tap", "Tap again to confirm"),
    "sound": ("Sound", "Off", "Quiet sounds"),
    "vibration": ("Vibration", "On", "Off"),
    "letters": ("Letter keys", "On", "Off"),
    "scoring": ("Scoring in free play and a Classic round", "American", "English"),
    "coach": ("Download the coach (5 MB)", "As I play", "Only when I ask"),
}


def setting(session: Session, name: str) -> str:
    label = _WORDS[name][0]
    choices = [(f"{name}={value}", _WORDS[name][n + 1]) for n, value in enumerate(CHOICES[name])]
    return box("setting", [f"<b>{label}</b>", tabs(label, "choose", choices, f"{name}={session.settings[name]}")])


def name_field(session: Session) -> str:
    name = escape(session.settings["name"])
    field = f'<input type="text" data-do="name" maxlength="{MAX_NAME}" autocomplete="nickname" value="{name}">'
    return f"<label><b>Your name</b>, for friends to see (optional){field}</label>"


def choose(sheet: Sheet, value: str) -> None:
    name, _, choice = value.partition("=")
    sheet.session.choose(name, choice)
    sheet.redraw()


def rename(session: Session, name: str) -> None:
    session.settings.choose("name", clean_name(name))


class SettingsSheet(Sheet):
    title = "Settings"

    def html(self) -> str:
        names = ["theme", "deck", "confirm", "sound"] + ["vibration"] * can_vibrate() + ["letters", "coach"]
        settings = "".join([setting(self.session, name) for name in names])
        return settings + name_field(self.session) + note("Settings stay on this device.")

    def on_choose(self, value: str) -> None:
        choose(self, value)
        self.stack.coaching.client.try_again()

    def on_name(self, value: str) -> None:
        rename(self.session, value)
