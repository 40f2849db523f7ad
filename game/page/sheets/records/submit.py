"""Submitting a finished match to the World list, through GitHub's issue form."""

from game.engine.codes import replay_code
from game.page.browser.dom import escape, to_js, window
from game.page.sheets.friends.sharing import copy_text
from game.page.sheets.parts import box, button, note
from game.page.sheets.stack import Sheet, Stack
from game.words.games import title


class Submission(Sheet):
    title = "Submit to the World list"

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        play = self.session.table.play
        self._code = replay_code(play.game, play.marks)
        self._score = f"{title(play.game.rules)} {play.game.total:,}"

    def html(self) -> str:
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
            + note("A deal counts once, for whoever submits it first, so submit before you send it as a challenge.")
        )

    def on_copy(self, value: str) -> None:
        copy_text(self.stack, self._code, "The code")
