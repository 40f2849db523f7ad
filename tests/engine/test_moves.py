"""Discards, piles and swaps: in the engine, and through saves, backups and codes."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.codes import read_code, replay_code
from game.engine.deal import deal
from game.engine.errors import IllegalMoveError
from game.engine.game import new_game
from game.engine.moves import FINISH, HAND, PILE, move_of
from game.engine.round import Round
from game.engine.rules import RESERVE_2, SHUFFLE, WASTE
from game.records.history.pages import past_play
from game.records.play import Play, parse_play
from tests.support.memory import Tab, seed_of

EVERY_MOVE = [move_of(source, target) for source in range(HAND + 1) for target in range(HAND + 1)]


def allowed(round):
    """The rules again, from what is on the table."""
    empty = [cell for cell in range(25) if round.grid[cell] is None]
    if round.finished:
        return set()
    if round.rules.swaps:
        return {FINISH} | {move_of(one, other) for one in range(25) for other in range(25) if one != other}
    piles = list(enumerate(round.piles, PILE))
    from_piles = {move_of(at, cell) for at, pile in piles for cell in empty if pile and round.rules.reserve}
    return set(empty) | {at for at, pile in piles if len(pile) < 5} | from_piles


def takes(round, move):
    try:
        round.place(move)
    except IllegalMoveError:
        return False
    return True


@settings(max_examples=15)
@given(st.sampled_from([WASTE, RESERVE_2, SHUFFLE]), st.integers())
def test_every_kind_of_move_is_played_checked_and_kept(rules, label):
    chance, game = random.Random(label), new_game(rules, seed_of(label))
    while not game.finished:
        round, moves = game.round, sorted(allowed(game.round))
        if len(round.moves) % 8 == 7:
            assert [move for move in sorted(EVERY_MOVE) if takes(round, move)] == moves
        piles = [move for move in moves if PILE <= move < HAND]
        game = game.place(FINISH if rules.swaps and len(round.moves) == 30 else chance.choice(moves + piles * 9))
        round = game.round
        assert vars(round) == vars(Round(rules, round.deal, round.moves)), "one step gives what a replay gives"
        held = [card for card in round.grid if card is not None] + [card for pile in round.piles for card in pile]
        assert sorted(held) == sorted(round.deal[: round.drawn])
        assert parse_play(Play(game).line()).game.round.grid == round.grid
    assert not any(takes(game.round, move) for move in EVERY_MOVE)
    coded = read_code(replay_code(game))[0].round
    assert coded.grid == game.round.grid and (rules.swaps or coded.moves == game.round.moves)
    first, second = Tab(), Tab()
    first.add(game)
    second.restore(first.backup())
    assert past_play(second.store, game.id).game.round.moves == game.round.moves


def test_a_longer_deal_begins_with_the_same_25_cards():
    cards = deal("1", RESERVE_2.cards)
    assert (cards[:25], len(set(cards))) == (deal("1"), 35)
