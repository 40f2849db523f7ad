"""Mangled input of every kind: each is read or refused, and MicroPython agrees with CPython."""

import os

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import codes
from game.engine.codes import Player, replay_code, table_code
from game.engine.digits import DIGITS
from game.engine.invites import short_code, table_seed
from game.engine.rules import FREE, PRO, RESERVE_2, SHUFFLE
from game.engine.scanning import check_digits
from game.records.play import Play
from game.records.replays import rearranging_address
from game.records.store.checks import checked_line, line_text
from game.tools.paths import ASSETS
from tests.support.interpreters import answers
from tests.support.memory import NEW_YEAR, Tab, link_to, played

CHECK = """
from game.engine.errors import FormatError
from game.records.store.settings import CHOICES
from game.records.friends.links import read_link
from game.words.errors import error_words
from tests.support.memory import link_to, Memory, Tab
from game.records.backup.lists import check_item
from game.records.play import parse_play
from game.records.store.items import Item
from game.session.chats import read_chat

LISTS = ("parties", "replays", "leaks", "drills", "stock")

def check(case):
    kind, text = case
    tab = Tab(Memory({"settings": text} if kind == "settings" else {}))
    try:
        if kind == "save":
            play = parse_play(text)
            assert parse_play(play.line()).game.total == play.game.total
            return play.line()
        if kind == "link":
            return [[each.game.total, each.marks, each.name] for each in read_link(text)[1]]
        if kind == "chat":
            found = []
            read_chat(tab.visit("daily/1").session, text, found.append, found.append)
            tab.wait(0)
            if isinstance(found[0], FormatError):
                raise found[0]
            return [found[0].added, found[0].address, sorted(found[0].deals), list(map(error_words, found[0].faults))]
        if kind == "address":
            tab.visit("daily/1").visit(text).wait(0)
            return [tab.toast(), tab.view.caption.facts]
        if kind in LISTS:
            return check_item(kind, Item(text)).id
        if kind == "backup":
            return tab.restore(text).added
    except FormatError as error:
        assert set(tab.storage.items) <= {"settings"}
        return error_words(error)
    # The two JSON readers differ over what is malformed; either way every setting has a sound value.
    return [tab.settings[name] in CHOICES[name] for name in CHOICES]
"""


def small_backup():
    tab = Tab()
    tab.add(played(FREE, 1))
    tab.saves.make_own(Play(played(PRO, 1, 30), time=NEW_YEAR))
    tab.visit(link_to(played(FREE, 2), "é"))
    tab.storage.set("save:ultra", "unreadable é")
    return tab.backup()


JUNK = st.sampled_from(
    ["", " ", "\n", "\r", "-", "_", "+", ".", ",", "/", "%", "0", "9" * 12, "z", "é", "٣", '"', "[", "{"]
)


@st.composite
def mangled(draw, text):
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(text)))
        junk = draw(JUNK | st.text(st.characters(codec="utf-8", min_codepoint=1, max_codepoint=0xFFFF), max_size=3))
        text = text[:at] + junk + text[at + draw(st.sampled_from([0, 1, 1, 5, 500])) :]
    return text


SAVE = Play(played(PRO, 1, 30), 0, NEW_YEAR, {0: 55}).line()
TABLES = [
    table_code(game, [Player(other, 1, "Zoë", "id01"), Player(game)])[5:-5]
    for game, other in [(played(PRO, 1), played(PRO, 1, 30))]
    + [(played(rules, 1), played(rules, 2, seed=played(rules, 1).seed)) for rules in (RESERVE_2, SHUFFLE)]
]
CHAT = f"Ann: {link_to(played(FREE, 3), 'Ann', id='id01', site='x/')} 🃏\nBo: {link_to(played(SHUFFLE, 4), site='x/')}"
SHORT = short_code(PRO, table_seed(12345, 2))
ADDRESSES = [
    "table/" + SHORT,
    "game/pro/0000303900f2/10",
    "replay/" + played(PRO, 1).id,
    "review=" + replay_code(played(SHUFFLE, 1)),
    "party/" + played(PRO, 1).id,
    "drill/long-shot",
    rearranging_address(played(PRO, 1).round),
]
DRILL = (ASSETS / "drills" / "stock.txt").read_text().split()[1]
ITEMS = {
    "parties": f"{played(PRO, 1).id} ,Zo%C3%AB,af.;easy,,a.",
    "replays": f"{ADDRESSES[-1]} AbCdz.",
    "leaks": f"{played(PRO, 1).id}/3 long-shot:31:20:7:51,cashed-in:9:9:0:0",
    "drills": f"abc 1:{NEW_YEAR}:{DRILL}",
    "stock": "long-shot 12",
}


def forged(fields):
    """A code whose size and check are right, whatever it holds."""
    body = codes._field("PS2", "".join(char for char in fields if char in DIGITS))
    return body + check_digits(body)


CASES = st.one_of(
    st.tuples(st.just("save"), mangled(SAVE) | st.text(st.characters(codec="ascii", min_codepoint=1))),
    st.tuples(st.just("save"), mangled(line_text(SAVE)).map(checked_line)),
    st.tuples(st.just("backup"), mangled(small_backup())),
    st.tuples(st.just("link"), mangled(link_to(played(FREE, 3), "Zoë & co", 1, site="https://example.org/"))),
    st.tuples(st.just("link"), st.sampled_from(TABLES).flatmap(mangled).map(forged)),
    st.tuples(st.just("chat"), st.sampled_from([CHAT, SHORT, "go to #table/" + SHORT]).flatmap(mangled)),
    st.tuples(st.just("chat"), st.sampled_from(TABLES).flatmap(mangled).map(forged)),
    st.tuples(st.just("address"), st.sampled_from(ADDRESSES).flatmap(mangled)),
    st.sampled_from(list(ITEMS)).flatmap(
        lambda name: st.tuples(st.just(name), mangled(ITEMS[name]).map(lambda text: checked_line(f"{NEW_YEAR} {text}")))
    ),
    st.tuples(st.just("settings"), mangled('{"theme": "dark", "deck": "four"}')),
)


def test_readers_never_crash_and_agree_on_both_interpreters():
    cases, expected = [], []

    @settings(max_examples=int(os.environ.get("FUZZ", 1200)))
    @given(CASES)
    def on_cpython(case):
        cases.append(case)
        expected.extend(answers("cpython", CHECK, [case]))

    on_cpython()
    assert len({str(answer) for answer in expected}) > 15, "the cases reach many different verdicts"
    for case, wanted, found in zip(cases, expected, answers("micropython", CHECK, cases), strict=True):
        assert found == wanted, case
