"""One mode's statistics."""

from game.engine.marks import HINTED
from game.engine.rules import RULES_BY_NAME, Rules
from game.page.sheets.charts import Chart, as_table
from game.page.sheets.parts import box, button, date_words, figures, note, picture, table, term
from game.records.history.mode_records import COACHED_BOOKS, ModeRecords
from game.records.history.tally import BINS, Tally, bin_width
from game.records.store.checks import check_of
from game.session.routes import game_address
from game.words.hands import HAND_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SKILL_ROUNDS = 50
_SKILL_SEARCH = 150
_SMOOTHING = 5


def statistics_html(book: ModeRecords, today: int) -> "tuple[str, list[Callable[[], str]]]":
    """The figures, and the sections that follow them, which take longer to make."""
    tally, rules = book.tally(), RULES_BY_NAME.get(book.book)
    if not tally.complete:
        return '<p role="status">Counting your games…</p><progress aria-label="Counting"></progress>', []
    pairs: list[tuple[str, object]] = [("Games", f"{tally.games:,}"), ("Wins", f"{tally.wins:,}")]
    # Challenges come in every mode, so their scores have no common scale.
    rules = rules if rules and rules.scoring.pays else None
    if rules:
        pairs.append(("Average", f"{tally.points / tally.finished:.1f}" if tally.finished else "–"))
        pairs.append(("Best", f"{tally.best.total:,}" if tally.best else "–"))
    head = figures(pairs)
    if rules and rules.dated:
        current, longest = tally.streaks(today)
        head += figures([("Current streak", current), ("Longest streak", longest)])
    if not tally.games:
        return head + note("Finish a game, and your records begin."), []
    sections = [lambda: _skill(book) if book.book in COACHED_BOOKS else "", lambda: _hands(tally)]
    if rules:
        sections = [lambda: _spread(tally, rules), sections[0], lambda: _best(tally), sections[1]]
    # Any change to the book changes this markup, and so has the sections drawn again.
    return f'{head}<div id="sections" class="columns" data-version="{check_of(tally.line())}"></div>', sections


def _spread(tally: Tally, rules: Rules) -> str:
    if not tally.finished:
        return ""
    width = bin_width(rules)
    count = max([16] + [n + 1 for n in range(BINS) if tally.spread[n]])
    chart = Chart(count, 0, max(tally.spread))
    rows: list[list[object]] = []
    for n in range(count):
        chart.bar(n, tally.spread[n], "bar" if (n + 1) * width > rules.win * rules.rounds else "bar short")
        if n % 3 == 0:
            chart.label(n - 0.5, n * width)
        if tally.spread[n]:
            rows.append([f"{n * width}+" if n == BINS - 1 else f"{n * width}–{(n + 1) * width - 1}", tally.spread[n]])
    return "<h3>Scores</h3>" + chart.svg("How many games ended on each score") + as_table(["Score", "Games"], rows)


def _skill(book: ModeRecords) -> str:
    losses: list[float] = []
    for count, entry in enumerate(book.history.newest_first()):
        if len(losses) >= _SKILL_ROUNDS or count >= _SKILL_SEARCH:
            break
        if not entry.marks & HINTED:
            lost = entry.lost()
            losses = [lost[index] / 10 for index in sorted(lost)] + losses
    losses = losses[-_SKILL_ROUNDS:]
    heading = "<h3>Points lost per round</h3>"
    if not losses:
        return heading + note("The coach charts this as you finish rounds without hints.")
    chart = Chart(max(len(losses), 10), 0, max(losses))
    trend = []
    for n, loss in enumerate(losses):
        chart.dot(n, loss)
        recent = losses[max(0, n + 1 - _SMOOTHING) : n + 1]
        trend.append((n, sum(recent) / len(recent)))
    chart.line(trend)
    chart.label(1, "older")
    chart.label(max(len(losses), 10) * 0.93 - 0.5, "newer")
    return (
        heading
        + chart.svg("Points lost to choices in each recent round")
        + note(f"Lately <b>{trend[-1][1]:.1f}</b> a round. This leaves luck out, so lower means better play.")
        + as_table(["Round", "Points lost"], [[n + 1, f"{loss:.1f}"] for n, loss in enumerate(losses)])
    )


def _best(tally: Tally) -> str:
    if not tally.best:
        return ""
    rounds = tally.best.replay().game.rounds
    top = max([(each.score, n) for n, each in enumerate(rounds)])[1]
    caption = f"<b>{tally.best.total:,}</b> on {date_words(tally.best.time)}"
    if len(rounds) > 1:
        caption += f"; its best round, {rounds[top].score}"
    actions = [button("Open it", "visit", game_address(tally.best.id)), button("Clear best", "clear")]
    return "<h3>Personal best</h3>" + picture(rounds[top], caption) + box("buttons", actions)


def _hands(tally: Tally) -> str:
    lines = max(1, sum(tally.hands))
    rows: list[list[object]] = [
        [term(HAND_NAMES[hand]), f"{tally.hands[hand]:,}", f"{100 * tally.hands[hand] / lines:.1f}%"]
        for hand in range(len(HAND_NAMES) - 1, -1, -1)
    ]
    return "<h3>Hands made</h3>" + table(["Hand", "Times", "Of all lines"], rows)
