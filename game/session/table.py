"""The game on the table. Every move reads its save first and writes it after."""

from game.engine.daily import daily_seed
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, game_id, game_moves, new_game, parse_game_id
from game.engine.grid import legal_mask
from game.engine.marks import ABANDONED, HINTED, LATE
from game.engine.round import Round
from game.engine.rules import Rules, rules_for, scorings_of
from game.records.play import Play
from game.records.store.saves import LAST_ABANDONED, Saves
from game.records.store.settings import Settings
from game.session.routes import ASIDE, GAME, GUIDE, LAST, OWN, PRACTICE, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.device import Device


class Practice:
    """One round, played again from some turn. It is never stored."""

    def __init__(self, game: Game, index: int, turn: int, way_back: Route, looking_at: int | None) -> None:
        single = game.single(index)
        self.play = _rewound(single, turn)
        self.original = single.total if single.finished else None
        # Where the player was.
        self.source, self.index, self.turn = game.id, index, turn
        self.way_back = way_back
        self.looking_at = looking_at


class Table:
    def __init__(self, saves: Saves, settings: Settings, device: "Device") -> None:
        self.saves = saves
        self.settings = settings
        self.device = device
        self.route = Route(OWN)
        self.play: Play
        self.looking_at: int | None = None  # a round of a match, picked from the scorecard
        self.practice: Practice | None = None
        self.abandoned = ""  # the id of a game that can still be taken back
        self._guided: tuple[int, ...] = ()

    def index(self) -> int:
        return len(self.play.game.rounds) - 1 if self.looking_at is None else self.looking_at

    def round(self) -> Round:
        return self.play.game.rounds[self.index()]

    def legal(self) -> int:
        """The cells where the card may go, as a mask."""
        round = self.round()
        if guided := self.guided_cell():
            return guided
        return 0 if self.play.over else legal_mask(round.rules.placement, round.filled)

    def guided_cell(self) -> int:
        """As a mask, while the guide says where the card goes."""
        cells = self._guided[len(self.play.game.round.moves) :] if self.route.name == GUIDE else ()
        return 1 << cells[0] if cells else 0

    def has_own_game(self) -> bool:
        """Only such a game can be dealt again."""
        return self.route.kind == OWN and not self.play.game.rules.dated

    def open(self, route: Route) -> None:
        """Turn to a game, dealing one if need be. If there is none to turn to, nothing changes."""
        name = route.name
        if name == GUIDE:
            from game.engine.guide import GUIDED_CELLS, guide_game

            self.practice, self._guided = Practice(guide_game(), 0, 0, Route(LAST), None), GUIDED_CELLS
        elif route.kind == OWN and rules_for(name).dated:
            name = self._current_daily(rules_for(name))
        elif route.kind == GAME:
            rules, seed, _ = parse_game_id(name)
            own = self.saves.at(rules.mode)
            if rules.dated and seed == daily_seed(self.device.today()):
                route = Route(OWN, rules.mode)  # so that it gives way at midnight
            elif rules.dated and int(seed) > self.device.today() and not self._find(name):
                raise FormatError("daily-not-open", seed)
            elif own and own.id == name and not own.over:
                route, name = Route(OWN, rules.mode), rules.mode
        self.play, self.route, self.looking_at = self._load(route, name), route, None
        self._look_for_abandoned()

    def refresh(self) -> bool:
        """Catch up with other tabs. True if one of them has moved."""
        seen = self.play
        self.play = self._load(self.route, self.route.name if self.has_own_game() else seen.id)
        if self.play is seen or _position(self.play) == _position(seen):
            return False
        self.looking_at = None
        self._look_for_abandoned()
        return True

    def turn_day(self) -> bool:
        """At midnight an untouched daily gives way to the new one. True if it did."""
        game = self.play.game
        if not game.rules.dated or game.begun or self.route.kind != OWN:
            return False
        today = self.device.today()
        if today < 1 or game.seed == daily_seed(today):
            return False
        self.open(Route(GAME, game_id(game.rules, daily_seed(today), 1)))
        return True

    def move(self, move: int) -> None:
        self._catch_up()
        play = self.play
        if play.over:
            raise IllegalMoveError("over")
        if self.guided_cell() not in (0, 1 << move):
            raise IllegalMoveError("guided")
        game = play.game.place(move)
        if game.rules.dated and not play.game.begun and game.seed != daily_seed(self.device.today()):
            play = play.with_marks(play.marks | LATE)
        self._keep(play.moved(game, self.device.now()))
        self.abandoned = ""

    def undo(self) -> None:
        """Only in practice."""
        self._keep(_rewound(self.play.game, len(self.round().moves) - 1))

    def next_round(self) -> None:
        self._catch_up()
        self._keep(self.play.moved(self.play.game.next_round(), self.device.now()))

    def take_hint(self) -> None:
        self._catch_up()
        self._keep(self.play.with_marks(self.play.marks | HINTED))

    def redeal(self) -> None:
        self._catch_up()
        old, mode = self.play, self.route.name
        if old.game.begun:
            from game.records.counting import abandon

            abandon(self.saves, old)
            self.abandoned = "" if old.over else old.id
        self.play, self.looking_at = self._deal(mode, self.device.fresh_seed()), None
        if self.abandoned:
            self.saves.store.put(LAST_ABANDONED + mode, f"{self.abandoned} {self.play.game.seed}")

    def take_back(self) -> None:
        from game.records.counting import take_back

        self._catch_up()
        take_back(self.saves, self.abandoned)
        self.refresh()

    def _catch_up(self) -> None:
        # A move made on an old picture of the game would be an undo.
        if self.refresh():
            raise IllegalMoveError("moved-elsewhere")

    def _keep(self, play: Play) -> None:
        self.play = play
        if self.practice and self.route.kind == PRACTICE:
            self.practice.play = play
        else:
            self.saves.save(play)

    def _look_for_abandoned(self) -> None:
        self.abandoned = ""
        if self.has_own_game() and not self.play.game.begun:
            name, _, followed_by = (self.saves.store.get(LAST_ABANDONED + self.route.name) or "").partition(" ")
            self.abandoned = name if followed_by == self.play.game.seed else ""

    def _current_daily(self, rules: Rules) -> str:
        """Today's, unless midnight interrupted yesterday's and today's is untouched."""
        day = self.device.today()
        if day < 1:
            raise FormatError("before-first-daily")
        yesterday, today = [game_id(rules, daily_seed(each), 1) for each in (day - 1, day)]
        begun = self.saves.at(yesterday)
        return yesterday if begun and begun.in_progress and not begun.marks & LATE and not self._find(today) else today

    def _load(self, route: Route, name: str) -> Play:
        """`name` is a mode or a game's id."""
        play: Play | None
        if route.kind == PRACTICE:
            play = self.practice.play if self.practice else None
        elif route.kind == ASIDE:
            play = self._set_aside(route)
        elif "/" not in name:
            play = self.saves.at(name)
            if not play:
                play = self._deal(name, self.device.fresh_seed())
            elif not play.game.begun and play.game.rules is not self._chosen_rules(name):
                play = self._deal(name, play.game.seed, play.marks)
        elif not (play := self._find(name)):
            rules, seed, _ = parse_game_id(name)
            play = Play(new_game(rules, seed)) if rules.dated else None
        if not play:
            raise FormatError("not-here")
        return play

    def _find(self, name: str) -> Play | None:
        from game.records.history.pages import find_play

        return find_play(self.saves, name)

    def _set_aside(self, route: Route) -> Play | None:
        from game.records.history.pages import aside_play

        play = aside_play(self.saves.store, route.name, route.check)
        return play.with_marks(play.marks | ABANDONED) if play and not play.over else play

    def _chosen_rules(self, mode: str) -> Rules:
        return scorings_of(mode).get(self.settings["scoring"]) or rules_for(mode)

    def _deal(self, mode: str, seed: str, marks: int = 0) -> Play:
        play = Play(new_game(self._chosen_rules(mode), seed), marks, self.device.now())
        self.saves.make_own(play)
        return play


def _position(play: Play) -> tuple[str, str, bool]:
    return play.id, game_moves(play.game), play.over


def _rewound(game: Game, turn: int) -> Play:
    return Play(Game(game.rules, game.seed, 1, (game.round.rewind(turn),)))
