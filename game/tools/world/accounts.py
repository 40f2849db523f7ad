"""Who a score belongs to. A login can change hands, and an account's number never does."""

from collections.abc import Iterable
from typing import NamedTuple

UNKNOWN = 0  # the account or its issue is deleted, or the score came with a fork


class Author(NamedTuple):
    time: int  # when the issue was opened
    issue: int
    account: int
    login: str  # when this was noted


class Accounts:
    def __init__(self, authors: Iterable[Author] = ()) -> None:
        self.authors: list[Author] = []
        self.by_issue: dict[tuple[int, int], int] = {}
        self.newest_login: dict[int, str] = {}
        self._first_holder: dict[str, int] = {}
        for author in authors:
            self.note(author)

    def note(self, author: Author) -> None:
        """Keeps only what is news."""
        time, issue, account, login = author
        if self.by_issue.get((issue, time)) == account and self.newest_login.get(account, login) == login:
            return
        self.authors.append(author)
        self.by_issue[issue, time] = account
        if account != UNKNOWN:
            self.newest_login[account] = login
            self._first_holder.setdefault(login.lower(), account)

    def player(self, time: int, issue: int, login: str) -> int | str:
        """The issue's account, or else the first that was seen with this login, or else just the login."""
        return self.by_issue.get((issue, time)) or self._first_holder.get(login.lower(), login.lower())
