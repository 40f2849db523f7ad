"""Mangled saves, backups, settings and links: each is read or refused, and MicroPython agrees with CPython."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.rules import FREE, PRO
from game.records.challenges import accept
from game.records.play import Play
from game.records.seal import seal, unseal
from game.records.sharing import challenge_link
from tests.support.interpreters import answers
from tests.support.memory import NEW_YEAR, Tab, played

CHECK = """
from game.engine.errors import FormatError
from game.records.settings import CHOICES
from game.records.sharing import read_link
from tests.support.memory import Memory, Tab
from game.records.play import parse_play

def check(case):
    kind, text = case
    tab = Tab(Memory({"poker-squares:settings": text} if kind == "settings" else {}))
    try:
        if kind == "save":
            play = parse_play(text)
            assert parse_play(play.line()).game.total == play.game.total
            return play.line()
        if kind == "link":
            game, marks, name = read_link(text)
            return [game.total, marks, name]
        if kind == "backup":
            return tab.restore(text).added
    except FormatError as error:
        assert not tab.storage.items
        return str(error)
    # The two JSON readers differ over what is malformed; either way every setting has a sound value.
    return [tab.settings[name] in CHOICES[name] for name in CHOICES]
"""


def small_backup():
    tab = Tab()
    tab.add(played(FREE, 1))
    tab.saves.store("pro", Play(played(PRO, 1, 30), time=NEW_YEAR))
    accept(tab.saves, played(FREE, 2), 0, "é", NEW_YEAR)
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
CASES = st.one_of(
    st.tuples(st.just("save"), mangled(SAVE) | st.text(st.characters(codec="ascii", min_codepoint=1))),
    st.tuples(st.just("save"), mangled(unseal(SAVE)).map(seal)),
    st.tuples(st.just("backup"), mangled(small_backup())),
    st.tuples(st.just("link"), mangled(challenge_link(played(FREE, 3), 1, "Zoë & co", "https://example.org/"))),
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
    assert len({str(answer) for answer in expected}) > 25, "the cases reach many different verdicts"
    for case, wanted, found in zip(cases, expected, answers("micropython", CHECK, cases), strict=True):
        assert found == wanted, case
