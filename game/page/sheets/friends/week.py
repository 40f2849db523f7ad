"""The week's dailies among friends."""

from game.page.browser.zone import offset_at
from game.page.sheets.friends.parts import tally_html
from game.page.sheets.parts import box, button, note
from game.records.friends.people import People
from game.records.friends.tallies import first_day_of_week, week_tally
from game.session.session import Session


def week_html(session: Session, people: People, weeks_back: int) -> str:
    if not people.everyone():
        return note("Share a daily, and friends’ replies add up to a table for the week.")
    first = first_day_of_week(session.device.now(), offset_at) - 7 * weeks_back
    lines = week_tally(session.saves, people, first)
    # A Tuesday's daily can be played before its week has begun.
    has_next = weeks_back > 0 or session.device.today() > first + 6
    heading = {-1: "Next week", 0: "This week", 1: "Last week"}.get(weeks_back, "Earlier")
    pager = [
        button("‹", "week", 1, extra='aria-label="Week before"' + " disabled" * (first <= 1)),
        f'<h3>{heading} <span class="quiet small">Daily #{max(1, first)} to #{first + 6}</span></h3>',
        button("›", "week", -1, extra='aria-label="Week after"' + " disabled" * (not has_next)),
    ]
    body = tally_html(lines, people) if lines else note("No friend has sent one of these dailies.")
    if has_next and not weeks_back:
        body += note(f"Today’s daily counts in {button('next week’s table', 'week', -1, 'link')}.")
    return box("pager", pager) + body
