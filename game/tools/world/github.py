"""A repository's issues and workflows, through `gh api`."""

import json
import os
import re
import time
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from game.tools.world.accounts import UNKNOWN, Author
from game.tools.world.errors import RateLimitError, WorldError
from game.tools.world.programs import output_of

# GraphQL, because REST does not say whether a body was edited. Its issues never include pull requests.
OPEN_ISSUES = """
query($owner: String!, $name: String!, $endCursor: String) {
  repository(owner: $owner, name: $name) {
    issues(states: OPEN, orderBy: {field: CREATED_AT, direction: ASC}, first: 100, after: $endCursor) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number title body createdAt lastEditedAt locked
        author { login ... on User { databaseId } }
        comments(last: 10) { nodes { viewerDidAuthor body } }
      }
    }
  }
}
"""
AUTHORS = """
query($owner: String!, $name: String!, $endCursor: String) {
  repository(owner: $owner, name: $name) {
    issues(orderBy: {field: CREATED_AT, direction: ASC}, first: 100, after: $endCursor) {
      pageInfo { hasNextPage endCursor }
      nodes { number createdAt author { login ... on User { databaseId } } }
    }
  }
}
"""
_RATE_LIMITED = re.compile(r"rate limit|HTTP 429|submitted too quickly", re.IGNORECASE)


@dataclass(frozen=True)
class Issue:
    number: int
    title: str
    body: str
    login: str | None  # None once the account is deleted
    created: int
    written: int  # when the body last changed
    locked: bool
    own_comments: tuple[str, ...]
    account: int = UNKNOWN

    @property
    def author(self) -> Author:
        return Author(self.created, self.number, self.account, self.login or "")


class GitHub:
    def __init__(self, repository: str, pause: float) -> None:
        if not re.fullmatch(r"[\w-]+/[\w.-]+", repository, re.ASCII):
            raise WorldError(f"{repository[:80]!r} is not a repository: write OWNER/NAME")
        self.repository = repository
        self.remote = f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{repository}.git"
        self.pause = pause

    def open_issues(self) -> list[Issue]:
        return [_issue(node) for node in self._issues(OPEN_ISSUES)]

    def authors(self) -> list[Author]:
        """Of every issue, open or closed."""
        return [_author(node) for node in self._issues(AUTHORS)]

    def comment(self, issue: Issue, text: str) -> None:
        self._write("POST", f"issues/{issue.number}/comments", body=text)

    def close(self, issue: Issue, *, completed: bool) -> None:
        reason = "completed" if completed else "not_planned"
        self._write("PATCH", f"issues/{issue.number}", state="closed", state_reason=reason)

    def start_workflow(self, file: str) -> None:
        api(f"repos/{self.repository}/actions/workflows/{file}/dispatches", "--method=POST", "--silent", ref="main")

    def _issues(self, query: str) -> list[dict[str, Any]]:
        owner, name = self.repository.split("/")
        pages = json.loads(api("graphql", "--paginate", "--slurp", query=query, owner=owner, name=name))
        return [node for page in pages for node in page["data"]["repository"]["issues"]["nodes"] if node]

    def _write(self, method: str, path: str, **fields: str) -> None:
        try:
            api(f"repos/{self.repository}/{path}", f"--method={method}", "--silent", **fields)
        finally:
            time.sleep(self.pause)


def api(*arguments: str, **fields: str) -> str:
    try:
        # Raw fields, because gh reads a typed field that starts with @ as the name of a file.
        return output_of("gh", "api", *arguments, *[f"--raw-field={name}={text}" for name, text in fields.items()])
    except WorldError as error:
        if _RATE_LIMITED.search(str(error)):
            raise RateLimitError(str(error)) from None
        raise


def _issue(node: dict[str, Any]) -> Issue:
    return Issue(
        number=node["number"],
        title=node["title"],
        body=node["body"],
        login=node["author"] and node["author"]["login"],
        created=_moment(node["createdAt"]),
        written=_moment(node["lastEditedAt"] or node["createdAt"]),
        locked=node["locked"],
        own_comments=tuple(each["body"] for each in node["comments"]["nodes"] if each and each["viewerDidAuthor"]),
        account=_author(node).account,
    )


def _author(node: dict[str, Any]) -> Author:
    who = node["author"] or {}
    return Author(_moment(node["createdAt"]), node["number"], who.get("databaseId") or UNKNOWN, who.get("login", ""))


def _moment(text: str) -> int:
    return int(datetime.fromisoformat(text).timestamp())
