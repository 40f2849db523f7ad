from hypothesis import given
from hypothesis import strategies as st

from game.engine.codes import Player, read_result, replay_code, table_code
from game.engine.invites import table_seed
from game.engine.rules import CLASSIC
from game.engine.secrets import match_seed, needs_secret, proves, secret_for
from tests.support.memory import played, seed_of

KEY = seed_of("key")
SEED = match_seed(KEY, seed_of("match"))


def test_only_the_dealers_key_proves_a_seed():
    assert needs_secret(SEED) and proves(secret_for(KEY, SEED), SEED)
    other = match_seed(KEY, seed_of("another match"))
    assert not [wrong for wrong in ("", secret_for(seed_of(2), SEED), secret_for(KEY, other)) if proves(wrong, SEED)]


@given(st.text(max_size=30))
def test_nothing_proves_a_tables_seed_and_an_earlier_seed_needs_nothing(secret):
    assert needs_secret(table_seed(7, 1)) and not proves(secret, table_seed(7, 1))
    assert not needs_secret(KEY)


def test_a_submission_carries_the_secret_and_a_plain_code_does_not():
    game, secret = played(CLASSIC, 1, seed=SEED), secret_for(KEY, SEED)
    submitted = read_result(table_code(game, [Player(game, secret=secret)]))
    assert (submitted.game.id, submitted.game.total, submitted.secret) == (game.id, game.total, secret)
    assert read_result(replay_code(game)).secret == ""
