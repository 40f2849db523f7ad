"""The review of a whole match, which opens onto each of its rounds."""

from game.page.sheets.parts import box, row_button
from game.page.sheets.review.round import RoundSheet
from game.page.sheets.review.summary import costliest_html, review_html, terms_html, waiting_html
from game.page.sheets.stack import Sheet, Stack
from game.session.coaching.review import Review


class MatchSheet(Sheet):
    title = "Review: the match"
    size = "wide"

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        play, coaching = self.session.table.play, stack.coaching
        self._review = Review(coaching.client, coaching.analysis, play, list(range(play.game.length)), self.redraw)
        self._review.open()

    def html(self) -> str:
        review = self._review
        if not review.is_ready():
            return waiting_html(review)
        rows = []
        for each in review.rounds:
            figures = each.review
            luck = f"{'−' if figures['luck'] < 0 else '+'}{abs(figures['luck']):.1f}"
            detail = f"Luck {luck} · lost to choices {figures['lost']:.1f}"
            rows.append(row_button("move", each.index, f"Round {each.index + 1}", detail, figures["score"]))
        sections = [costliest_html(review), "<h3>Round by round</h3>" + box("list", rows) + terms_html(review)]
        columns = "".join([box("stack", [section]) for section in sections if section])
        return review_html(review, f'<div id="more" class="columns">{columns}</div>') + (
            waiting_html(review) if review.fault else ""
        )

    def closed(self) -> None:
        self._review.close()

    def on_ask(self, value: str) -> None:
        self._review.open()
        self.redraw()

    def on_move(self, value: str) -> None:
        if self.session.table.play.id == self._review.play.id:
            self.stack.show(review_of(self.stack, value))


def review_of(stack: Stack, value: str) -> Sheet:
    """`value` may name a round's index, and a turn. Otherwise it is the review of what is on the table."""
    table = stack.session.table
    if value:
        return RoundSheet(stack, *map(int, value.split()))
    is_match = table.play.game.finished and table.play.game.length > 1 and table.looking_at is None
    return MatchSheet(stack) if is_match else RoundSheet(stack, table.index())
