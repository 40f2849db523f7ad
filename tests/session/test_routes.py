import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import FormatError
from game.session.routes import parse_route, route_text
from tests.support.memory import Tab

ID = "pro/0810da52133f59f9/10"


@pytest.mark.parametrize(
    "address", ["", "free", "standard", "daily/12", "practice", f"game/{ID}", f"aside/{ID}/0a1b2c"]
)
def test_an_address_is_written_as_it_is_read(address):
    assert route_text(parse_route(address)) == address


@pytest.mark.parametrize(
    ("mangled", "meant"),
    [
        ("daily?fbclid=x", "daily"),
        ("daily.", "daily"),
        ("Daily/", "daily"),
        ("daily%2F2)", "daily/2"),
        ("pro&a=b", "pro"),
    ],
)
def test_what_apps_add_to_an_address_is_passed_over(mangled, meant):
    tab = Tab(day=5, address=mangled)
    assert tab.address == meant
    assert "no part" not in tab.toast()


@given(st.text() | st.from_regex(r"(game|daily|aside)/[a-z0-9/-]*", fullmatch=True))
def test_any_address_is_read_or_refused_and_leaves_a_game_on_the_table(address):
    try:
        text = route_text(parse_route(address))
        assert route_text(parse_route(text)) == text
    except FormatError:
        pass
    assert Tab(address=address).view.legal
