"""Which issues are submissions, and which of those count. A reason never quotes what a player wrote."""

import re
from typing import NamedTuple

from game.coach.limits import MATCH_LIMITS
from game.engine.codes import Player, read_result, table_code
from game.engine.errors import FormatError
from game.engine.game import TABLE_SEED
from game.engine.marks import CHALLENGE, HINTED
from game.engine.rules import MATCH_RULES
from game.engine.secrets import needs_secret, proves
from game.tools.world.github import Issue
from game.tools.world.ledger import Entry, Ledger
from game.tools.world.weeks import week_of
from game.words.errors import error_words
from game.words.games import title

# GitHub turns the label of the form's field into this. A label on the issue would not exist in a fresh fork.
FORM_HEADING = "### Replay code for the World list"

_MODE_TITLES = [title(rules) for rules in MATCH_RULES]
_PAGE_TITLE = re.compile(rf"World list: ({'|'.join(_MODE_TITLES)}) [0-9,]+")
_BARE_CODE = re.compile(r"PS[0-9][0-9A-Za-z]{30,}")
_STRUCK = "The owner of this repository has struck this entry, or its player, from the World lists."
_NOT_THE_DEALER = (
    "Only the player who dealt a match can submit it, and this code does not show that, as a link's never does. "
    "Open the match and press Submit on the device that dealt it, or on one that its backup was imported to."
)


class RefusalError(Exception):
    """Why a submission does not count, in words for its player."""


class Verdict(NamedTuple):
    issue: Issue
    entry: Entry | None
    refusal: str = ""


def judge_all(issues: list[Issue], ledger: Ledger) -> list[Verdict]:
    """Adds to the ledger what counts."""
    # An edit goes to the back of the queue, or an older issue could be edited to take a newer one's code.
    queue = sorted(issues, key=lambda issue: (issue.written, issue.written != issue.created, issue.number))
    verdicts = []
    for issue in queue:
        # A run that died before it answered has settled this issue, whatever it has been edited to since.
        recorded = ledger.by_issue.get((issue.number, issue.created))
        if recorded or is_submission(issue):
            try:
                entry = recorded or _entry(issue, ledger)
                # Even if it is struck, so that the strike follows the account to its next login.
                if issue.login:
                    ledger.note(issue.author)
                if ledger.is_struck(entry):
                    raise RefusalError(_STRUCK)
            except (RefusalError, FormatError) as reason:
                verdicts.append(
                    Verdict(issue, None, error_words(reason) if isinstance(reason, FormatError) else str(reason))
                )
                continue
            if not recorded:
                ledger.add(entry)
            verdicts.append(Verdict(issue, entry))
    return verdicts


def is_submission(issue: Issue) -> bool:
    """Sent through the form, or under the page's title, or with a code and nothing else for a body."""
    unwrapped = "".join(line.strip(" \t>`") for line in issue.body.splitlines())
    return bool(
        issue.body.lstrip().startswith(FORM_HEADING)
        or _PAGE_TITLE.fullmatch(issue.title.strip())
        or _BARE_CODE.fullmatch(unwrapped)
    )


def _entry(issue: Issue, ledger: Ledger) -> Entry:
    if not issue.login:
        raise RefusalError("The account that opened this issue no longer exists.")
    if issue.written not in week_of(issue.created):
        raise RefusalError("This issue was edited after its week had ended. Submit the code in a new issue.")
    player = _match(issue.body)
    game = player.game
    if first := ledger.by_seed.get(game.seed):
        raise RefusalError(f"A deal counts once, and this one was first submitted in #{first.issue}.")
    code = table_code(game, [player])
    return Entry(issue.created, issue.number, issue.login, game.rules.mode, game.total, game.seed, code)


def _match(text: str) -> Player:
    """With nothing of the code that is not needed to check it again, such as a name."""
    player = read_result(text)
    game, marks, rules = player.game, player.marks, player.game.rules
    secret = player.secret if needs_secret(game.seed) else ""
    if rules not in MATCH_RULES:
        raise RefusalError(f"{title(rules)} has no World list. These modes have one: {', '.join(_MODE_TITLES)}.")
    if game.length != rules.rounds:
        raise RefusalError(f"This is a single round. The list takes a whole match of {rules.rounds} rounds.")
    if marks & HINTED:
        raise RefusalError("This match was played with a hint.")
    if marks & CHALLENGE:
        raise RefusalError("This match answered a challenge, so its cards were already known to another player.")
    if len(game.seed) == TABLE_SEED:
        raise RefusalError(
            "This match was dealt to a table of friends. The list takes one that you dealt for yourself."
        )
    if needs_secret(game.seed) and not proves(secret, game.seed):
        raise RefusalError(_NOT_THE_DEALER)
    if game.total > (limit := MATCH_LIMITS[rules.mode]):
        raise RefusalError(
            f"The {title(rules)} list takes totals up to {limit:,}, and this one is {game.total:,}. "
            "The game's own coach would score more than that in about one match in a million."
        )
    return Player(game, secret=secret)
