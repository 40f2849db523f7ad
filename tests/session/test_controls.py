import pytest

from game.session.controls import point, press, tap
from game.session.keys import key_name
from game.session.taps import Tap, Taps
from tests.support.memory import Tab


def test_enter_places_where_the_mouse_previews():
    tab = Tab(address="free")
    point(tab.session, 3)
    assert (tab.view.cursor, tab.view.lit) == (3, 3)
    press(tab.session, "enter")
    assert tab.view.round.moves == (3,)


def test_on_a_touch_screen_enter_first_shows_where_the_card_would_go():
    tab = Tab(address="free", has_mouse=False)
    press(tab.session, "enter")
    assert (tab.view.round.moves, tab.view.lit) == ((), 12)
    press(tab.session, "enter")
    assert tab.view.round.moves == (12,)


@pytest.mark.parametrize(
    "lead_up",
    [
        lambda tab: tab.session.show_hint({12: 0.0}, 12, marks_game=False),
        lambda tab: (tap(tab.session, 12, by_touch=True), tab.visit("daily")),
        lambda tab: (tap(tab.session, 12, by_touch=True), tab.act("next")),
        lambda tab: (press(tab.session, "arrowleft"), press(tab.session, "arrowright")),
    ],
    ids=["hint", "mode switch", "new deal", "keys"],
)
def test_only_a_tap_on_this_very_position_counts_as_the_first_of_two(lead_up):
    tab = Tab(address="free")
    tab.session.choose("confirm", "on")
    lead_up(tab)
    for moves in ((), (12,)):
        tap(tab.session, 12, by_touch=True)
        assert tab.view.round.moves == moves


def slips(*taps):
    guard = Taps()
    return [guard.is_slip(Tap(target, target.isdigit(), x, 0), time) for target, x, time in taps]


def test_a_second_tap_never_acts_on_what_the_first_one_brought():
    assert slips(("new", 0, 0), ("yes", 20, 150), ("yes", 5, 450), ("yes", 5, 900)) == [False, True, True, False]
    assert slips(("day", 0, 0), ("12", 9, 150)) == [False, True]


def test_a_quick_player_is_never_slowed():
    assert not any(slips(*[(str(n), 20 * n, 30 * n) for n in range(25)]))
    assert not any(slips(*[("step", 0, 100 * n) for n in range(9)]))
    assert not any(slips(("next", 0, 0), ("12", 60, 50)))


@pytest.mark.parametrize(
    ("key", "code", "meant"),
    [
        ("р", "KeyH", "arrowleft"),  # Russian
        ("τ", "KeyT", "t"),  # Greek
        ("h", "KeyJ", "arrowleft"),  # Dvorak
        ("d", "KeyH", "d"),
        ("a", "KeyQ", "a"),  # AZERTY
        ("é", "Digit2", "é"),
        ("Enter", "NumpadEnter", "enter"),
    ],
)
def test_shortcuts_work_on_any_layout(key, code, meant):
    assert key_name(key, code, letters=True) == meant


def test_letter_keys_can_be_switched_off():
    keys = [("j", "KeyJ"), ("о", "KeyJ"), ("?", "Slash"), (" ", "Space"), ("ArrowUp", "ArrowUp")]
    assert [key_name(*key, letters=False) for key in keys] == ["", "", "?", " ", "arrowup"]
