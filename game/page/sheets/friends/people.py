"""Renaming, merging and removing friends."""

from game.page.browser.dom import escape
from game.page.sheets.parts import box, button, name_html, note, row_button, select
from game.page.sheets.stack import Sheet, Stack
from game.records.friends.challenges import merge_friend
from game.records.friends.names import MAX_NAME
from game.records.friends.people import REMOVED, People


class PeopleSheet(Sheet):
    title = "Your friends"

    def html(self) -> str:
        people, rows = People(self.session.store), []
        for key in people.everyone():
            name, sent = people.name(key), people.sent_name(key)
            detail = "Removed" if people.is_removed(key) else f"Sends as {name_html(sent)}" * (sent != name)
            if people.who(key) != key:
                name, detail = sent, f"Counts as {name_html(name)}"
            rows.append(row_button("person", key, name_html(name), detail, ""))
        return box("list", rows) + note("These changes stay with you. Your links carry the names that friends chose.")

    def on_person(self, key: str) -> None:
        self.stack.show(PersonSheet(self.stack, key))


class PersonSheet(Sheet):
    def __init__(self, stack: Stack, key: str) -> None:
        super().__init__(stack)
        self._key = key
        self.title = People(self.session.store).sent_name(key) or "A friend"

    def html(self) -> str:
        people, key = People(self.session.store), self._key
        if people.who(key) != key:
            text = f"<p>Their results count as those of {name_html(people.name(key))}.</p>"
            return text + box("buttons", [button("Count them apart again", "restore")])
        if people.is_removed(key):
            return "<p>Their results are hidden.</p>" + box("buttons", [button("Bring them back", "restore")])
        field = f'<input type="text" data-do="name" maxlength="{MAX_NAME}" value="{escape(people.name(key))}">'
        others = [each for each in people.everyone() if people.who(each) == each != key and not people.is_removed(each)]
        choices = [(each, escape(people.name(each)) or "A friend") for each in others]
        merging = box("field", [select("The same person as", "", choices, ""), button("Merge", "merge")])
        return (
            f"<label><b>What you call them</b>{field}</label>"
            + (merging + note("For a friend who plays on two devices.")) * bool(others)
            + box("buttons", [button("Remove from your tables", "remove")])
        )

    def on_name(self, name: str) -> None:
        People(self.session.store).rename(self._key, name, self.session.device.now())

    def on_merge(self, value: str) -> None:
        self._merge(self.find("select").value)

    def on_restore(self, value: str) -> None:
        self._merge("")

    def on_remove(self, value: str) -> None:
        self._merge(REMOVED)

    def _merge(self, into: str) -> None:
        merge_friend(self.session.store, self._key, into, self.session.device.now())
        self.stack.close()

    def closed(self) -> None:
        self.session.device.later(self.session.storage_changed)
