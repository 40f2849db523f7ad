"""Which drill comes next: one of the player's own that is due, or else the next in the stock."""

from game.engine.drills import Drill, disguised, parse_drill
from game.engine.errors import FormatError
from game.engine.habits import HABITS
from game.records.learning.schedule import Due, Schedule
from game.session.coaching.learning import Learning
from game.session.routes import DRILL
from game.session.session import Session
from game.session.side_games.drill import DrillGame
from game.words import learning as words
from game.words.habits import HABIT_WORDS
from game.words.lessons import LESSONS

LESSON_DRILLS = 3


def stock_lines(stock: str, group: str) -> list[str]:
    """Its groups lie together, so only the one that is wanted is split."""
    opening = f"\n{group} "
    first, _, rest = ("\n" + stock).partition(opening)[2].rpartition(opening)
    return (first.split(opening) if first else []) + [rest.partition("\n")[0]]


def group_of(address: str) -> str:
    """A habit, a lesson, or "" for whatever is most use."""
    group = address[len(DRILL) + 1 :]
    if group and group not in HABITS and group not in [each.name for each in LESSONS]:
        raise FormatError("route")
    return group


def own_drill(session: Session, address: str) -> DrillGame | None:
    group, schedule = group_of(address), Schedule(session.store)
    for due in schedule.due(session.device.now()) if group in HABITS + ("",) else ():
        try:
            drill = due.drill()
        except FormatError:
            continue  # a later release's
        if drill and group in ("", drill.habit):
            return _own(session, address, due, drill)
    return None


def stock_drill(session: Session, learning: Learning, address: str, stock: str) -> DrillGame:
    schedule = Schedule(session.store)
    group = group_of(address) or _most_use(learning, schedule)
    lines, done = stock_lines(stock, group), schedule.done(group)
    if group in HABITS:
        about, step = HABIT_WORDS[group][0] if group_of(address) else words.level_words(done, len(lines)), "next-drill"
    else:
        lines = lines[1:]  # the first is the lesson's own position
        about = words.lesson_step(done % LESSON_DRILLS, LESSON_DRILLS)
        step = "next-drill" if (done + 1) % LESSON_DRILLS else "to-lessons"
    drill = parse_drill(lines[done % len(lines)])

    def answered(is_right: bool) -> str:
        now = session.device.now()
        schedule.advance(group, done + 1, now)
        if not is_right and group in HABITS:
            schedule.add(drill, now, missed=True)
        return step

    # A lesson speaks of rows and columns, so its drills are never turned round.
    shown = _in_disguise(session, drill) if done >= len(lines) and group in HABITS else drill
    return DrillGame(session, address, shown, about, answered)


def _own(session: Session, address: str, due: Due, drill: Drill) -> DrillGame:
    def answered(is_right: bool) -> str:
        Schedule(session.store).answer(due, is_right, session.device.now())
        return "next-drill"

    return DrillGame(session, address, _in_disguise(session, drill), words.OWN_DRILL, answered)


def _in_disguise(session: Session, drill: Drill) -> Drill:
    return disguised(drill, int(session.device.fresh_seed(), 16))


def _most_use(learning: Learning, schedule: Schedule) -> str:
    """Each habit comes up in step with what it costs the player, and none is left out."""
    costs = {leak.habit: leak.points for leak in learning.report().leaks}
    turns = [((schedule.done(habit) + 1) / (1 + costs.get(habit, 0)), n) for n, habit in enumerate(HABITS)]
    return HABITS[min(turns)[1]]
