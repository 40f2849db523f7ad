"""What a screen reader is told of the table."""

from game.session.standing import Standing
from game.session.table import Table
from game.session.view import result_of
from game.words import board as words


def arrival_speech(table: Table, standing: Standing) -> str:
    where = ", ".join(table.side.facts()) + "." if table.side else words.arrival_words(table.play.game, table.index())
    return f"{where} {position_speech(table, standing)}"


def position_speech(table: Table, standing: Standing) -> str:
    if table.side and table.side.verdict:
        return " ".join(table.side.verdict[1:])
    parts = [words.score_words(table.play.game, table.index())]
    if table.has_result():
        result = result_of(table, standing)
        return " ".join(parts + [each + "." for each in [result.verdict] + result.honours])
    return " ".join(parts + [words.hand_words(table.round())])
