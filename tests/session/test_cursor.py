from hypothesis import given
from hypothesis import strategies as st

from game.session.cursor import nearest, step

ARROWS = ((1, 0), (-1, 0), (0, 1), (0, -1))
legal_cells = st.sets(st.integers(0, 24), min_size=1).map(sorted)


@given(legal_cells)
def test_every_legal_cell_is_reached_from_every_other(legal):
    for start in legal:
        reached, edge = set(), {start}
        while edge:
            reached |= edge
            edge = {step(legal, cell, *arrow) for cell in edge for arrow in ARROWS} - reached
        assert sorted(reached) == legal


def test_arrows_go_where_they_point():
    assert [step(list(range(25)), 12, *arrow) for arrow in ARROWS] == [13, 11, 17, 7]
    assert step([2, 6, 8, 17], 2, 0, 1) == 17, "over filled cells, down its own column"
    assert step([2, 5, 12, 15, 20], 2, 0, 1) == 5, "row by row where each has one cell"
    assert step(list(range(25)), 22, 0, 1) == 2


@given(legal_cells, st.integers(0, 24))
def test_the_cursor_comes_to_rest_on_a_legal_cell(legal, cell):
    assert nearest(sum(1 << each for each in legal), cell) in legal
