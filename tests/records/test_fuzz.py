"""Mangled saves, backups, settings and links: each is read or refused, and MicroPython agrees with CPython."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import codes
from game.engine.codes import Player, table_code
from game.engine.digits import DIGITS
from game.engine.rules import FREE, PRO
from game.engine.scanning import check_digits
from game.records.play import Play
from game.records.store.checks import checked_line, line_text
from tests.support.interpreters import answers
from tests.support.memory import NEW_YEAR, Tab, link_to, played

CHECK = """
from game.engine.errors import FormatError
from game.records.store.settings import CHOICES
from game.records.friends.links import read_link
from game.words.errors import error_words
from tests.support.memory import link_to, Memory, Tab
from game.records.play import parse_play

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
TABLE = table_code(played(PRO, 1), [Player(played(PRO, 1, 30), 1, "Zoë"), Player(played(PRO, 1))])[5:-5]


def forged(fields):
    """A code whose size and check are right, whatever it holds."""
    body = codes._field("PS2", "".join(char for char in fields if char in DIGITS))
    return body + check_digits(body)


CASES = st.one_of(
    st.tuples(st.just("save"), mangled(SAVE) | st.text(st.characters(codec="ascii", min_codepoint=1))),
    st.tuples(st.just("save"), mangled(line_text(SAVE)).map(checked_line)),
    st.tuples(st.just("backup"), mangled(small_backup())),
    st.tuples(st.just("link"), mangled(link_to(played(FREE, 3), "Zoë & co", 1, site="https://example.org/"))),
    st.tuples(st.just("link"), mangled(TABLE).map(forged)),
    st.tuples(st.just("settings"), mangled('{"theme": "dark", "deck": "four"}')),
)


def test_readers_never_crash_and_agree_on_both_interpreters():
    cases, expected = [], []

    @settings(max_examples=1200)
    @given(CASES)
    def on_cpython(case):
        cases.append(case)
        expected.extend(answers("cpython", CHECK, [case]))

    on_cpython()
    assert len({str(answer) for answer in expected}) > 15, "the cases reach many different verdicts"
    for case, wanted, found in zip(cases, expected, answers("micropython", CHECK, cases), strict=True):
        assert found == wanted, case
