"""Submitting a finished match to the World list, through GitHub's issue form."""

from game.engine.codes import Player, table_code
from game.engine.secrets import needs_secret
from game.page.browser.dom import escape, to_js, window
from game.page.sheets.friends.sharing import copy_text
from game.page.sheets.parts import box, button, note
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.identity import secret_of
from game.words.games import title

_OWN_CODE = (
    "This code proves that the match is yours, so keep it from friends. The links that you share lack the proof."
)
_OLDER_MATCH = "This match is from an earlier release, and counts for whoever submits it first."


class Submission(Sheet):
    title = "Submit to the World list"

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        play = self.session.table.play
        secret = secret_of(self.session.store, play.game.seed)
        self._code = table_code(play.game, [Player(play.game, play.marks, secret=secret)])
        self._is_proved = not needs_secret(play.game.seed) or bool(secret)
        self._has_secret = bool(secret)
        self._score = f"{title(play.game.rules)} {play.game.total:,}"

    def html(self) -> str:
        if not self._is_proved:
            return "<p>Only the device that dealt this match can submit it, or one that has its backup.</p>"
        fields = {"template": "world.yml", "title": "World list: " + self._score, "code": self._code}
        form = f"https://github.com/{self.session.device.repository}/issues/new?{window.URLSearchParams.new(to_js(fields)).toString()}"
        link = (
            f'<a class="button main" href="{escape(form)}" target="_blank" rel="noopener">Open the form on GitHub</a>'
        )
        field = f'<textarea readonly translate="no" rows="5">{self._code}</textarea>'
        return (
            f"<p><b>{self._score}.</b> Submitting needs a <b>GitHub account</b> and is <b>public</b>: "
            "your GitHub name, your score and this match’s code will be there for anyone to see.</p>"
            + box("buttons", [link])
            + f"<label>If the form comes up empty, paste this code into it.{field}</label>"
            + box("buttons", [button("Copy the code", "copy")])
            + note(_OWN_CODE if self._has_secret else _OLDER_MATCH)
        )

    def on_copy(self, value: str) -> None:
        copy_text(self.stack, self._code, "The code")
