"""Telling each player the verdict, once, and closing their issue."""

import sys

from game.engine.rules import rules_for
from game.tools.world.errors import RateLimitError, WorldError
from game.tools.world.github import GitHub
from game.tools.world.judge import Verdict
from game.tools.world.ledger import Entry
from game.tools.world.lists import LIST_LENGTH, Lists
from game.tools.world.weeks import week_name, week_of
from game.words.games import title

_RECORDED = "**Recorded.**"
_REFUSED = "**Not recorded.**"


def answer_all(github: GitHub, verdicts: list[Verdict], lists: Lists) -> None:
    """An issue that cannot be answered stays open for the next run, and holds up no other."""
    waiting = len(verdicts)
    for verdict in verdicts:
        try:
            _answer(github, verdict, lists)
            waiting -= 1
        except WorldError as error:
            print(f"#{verdict.issue.number} {error}", file=sys.stderr)
            if isinstance(error, RateLimitError):
                break
    if waiting:
        raise WorldError(f"every score is recorded, but {waiting:,} of {len(verdicts):,} issues wait for the next run")


def _answer(github: GitHub, verdict: Verdict, lists: Lists) -> None:
    issue, entry, refusal = verdict
    opening, words = (_RECORDED, _place_won(entry, lists)) if entry else (_REFUSED, refusal)
    text = f"{opening} {words}"
    # A place may have moved since a run that died gave it. A reopened issue may be refused for a new reason.
    answered = any(comment.startswith(opening if entry else text) for comment in issue.own_comments)
    # A workflow's token cannot comment on a locked issue.
    if not answered and not issue.locked:
        github.comment(issue, text)
    github.close(issue, completed=entry is not None)
    print(f"#{issue.number} {opening.strip('*')} {words}")


def _place_won(entry: Entry, lists: Lists) -> str:
    place, best = lists.place_of(entry)
    where = f"place {place:,} on the {title(rules_for(entry.mode))} list for {week_name(week_of(entry.time))}"
    if best == entry:
        words = f"Your {entry.score:,} takes {where}."
    else:
        words = f"This match scored {entry.score:,}. Your best, {best.score:,} in #{best.issue}, holds {where}."
    if place > LIST_LENGTH:
        return f"{words} The site shows the first {LIST_LENGTH}."
    return f"{words} The site can take a quarter of an hour to catch up."
