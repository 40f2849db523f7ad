"""The game on the table. Every move reads its save first and writes it after."""

from game.engine.daily import daily_seed
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, game_id, game_moves, new_game, parse_game_id
from game.engine.grid import ALL_CELLS, legal_mask
from game.engine.marks import ABANDONED, HINTED, LATE
from game.engine.moves import FINISH, swaps_to
from game.engine.round import MAX_MOVES, Round
from game.engine.rules import Rules, rules_for, scorings_of
from game.records.play import Play
from game.records.store.saves import LAST_ABANDONED, Saves
from game.records.store.settings import Settings
from game.session.routes import ASIDE, GAME, OWN, SIDE, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.device import Device
    from game.session.side_games.side_game import SideGame


class Table:
    def __init__(self, saves: Saves, settings: Settings, device: "Device") -> None:
        self.saves = saves
        self.settings = settings
        self.device = device
        self.route = Route(OWN)
        self.play: Play
        self.looking_at: int | None = None  # a round of a match, picked from the scorecard
        self.side: SideGame | None = None
        self.abandoned = ""  # the id of a game that can still be taken back
        self.undone: list[int] = []  # swaps that can be redone, the next last

    def index(self) -> int:
        return len(self.play.game.rounds) - 1 if self.looking_at is None else self.looking_at

    def round(self) -> Round:
        return self.play.game.rounds[self.index()]

    def legal(self) -> int:
        """The cells where a card may go, as a mask."""
        round = self.round()
        if self.play.over:
            return 0
        cells = ALL_CELLS if round.rules.swaps else legal_mask(round.rules.placement, round.filled)
        return cells & self.side.open_moves() if self.side else cells

    def has_result(self) -> bool:
        return (self.play.over or self.round().finished) and not (self.side and self.side.is_waiting)

    def has_own_game(self) -> bool:
        """Only such a game can be dealt again."""
        return self.route.kind == OWN and not self.play.game.rules.dated

    def open(self, route: Route) -> None:
        """Turn to a game, dealing one if need be. If there is none to turn to, nothing changes."""
        name = route.name
        if route.kind == OWN and rules_for(name).dated:
            name = self._current_daily(rules_for(name))
        elif route.kind == GAME:
            rules, seed, _ = parse_game_id(name)
            own = self.saves.at(rules.mode)
            if rules.dated and seed == daily_seed(self.device.today()):
                route = Route(OWN, rules.mode, link=route.link)  # so that it gives way at midnight
            elif rules.dated and int(seed) > self.device.today() and not self._find(name):
                raise FormatError("daily-not-open", seed)
            elif own and own.id == name and not own.over:
                route, name = Route(OWN, rules.mode), rules.mode
        self.play, self.route, self.side = self._load(route, name), route, None
        self._settle()

    def knows(self, game_id: str) -> bool:
        return parse_game_id(game_id)[0].dated or bool(self._find(game_id))

    def open_side(self, side: "SideGame") -> None:
        self.play, self.route, self.side = side.play, Route(SIDE, side.address), side
        self._settle()

    def refresh(self) -> bool:
        """Catch up with other tabs. True if one of them has moved."""
        seen = self.play
        side = self.side
        self.play = side.load() if side else self._load(self.route, self.route.name if self.has_own_game() else seen.id)
        if self.play is seen or (not side and _position(self.play) == _position(seen)):
            return False
        self._settle()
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
        if self.side and not self.side.open_moves() >> move & 1:
            raise IllegalMoveError(self.side.refusal)
        game = play.game.place(move)
        if game.rules.swaps:
            game, self.undone = _after_a_swap(game), self.undone[:-1] if self.undone[-1:] == [move] else []
        if game.rules.dated and not play.game.begun and game.seed != daily_seed(self.device.today()):
            play = play.with_marks(play.marks | LATE)
        self._keep(play.moved(game, self.device.now()))
        self.abandoned = ""

    def undo(self) -> None:
        self._catch_up()
        game = self.play.game
        self.undone.append(game.round.moves[-1])
        self._keep(self.play.moved(game.with_moves(game.round.moves[:-1]), self.device.now()))

    def start_again(self, game: Game) -> None:
        self._keep(Play(game))

    def fresh_game(self, rules: Rules) -> Game:
        """A match's seed is tied to this player, and a puzzle's has a solution."""
        device = self.device
        if rules.rounds > 1:
            from game.engine.secrets import match_seed
            from game.records.friends.identity import own_key

            key = own_key(self.saves.store, device.now(), device.fresh_seed)
            return new_game(rules, match_seed(key, device.fresh_seed()))
        if not rules.scoring.pays:
            from game.engine.maverick import solvable_seed

            return new_game(rules, solvable_seed(device.fresh_seed))
        return new_game(rules, device.fresh_seed())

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
        self.play, self.looking_at, self.undone = self._deal(mode), None, []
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
        if self.side:
            self.play = self.side.keep(play)
        else:
            self.play = play
            self.saves.save(play)

    def _settle(self) -> None:
        self.looking_at, self.undone, self.abandoned = None, [], ""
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
        if route.kind == ASIDE:
            play = self._set_aside(route)
        elif "/" not in name:
            play = self.saves.at(name)
            if not play:
                play = self._deal(name)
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

    def _deal(self, mode: str, seed: str = "", marks: int = 0) -> Play:
        rules = self._chosen_rules(mode)
        play = Play(new_game(rules, seed) if seed else self.fresh_game(rules), marks, self.device.now())
        self.saves.make_own(play)
        return play


def _position(play: Play) -> tuple[str, str, bool]:
    return play.id, game_moves(play.game), play.over


def _after_a_swap(game: Game) -> Game:
    round = game.round
    if not (round.finished or game.rules.scoring.pays) and game.total == game.win:
        return game.place(FINISH)  # a solved puzzle cannot be bettered
    # So that there is no end to the swaps, though there is to undoing them.
    return (
        game.with_moves(swaps_to(round.deal, round.grid))
        if len(round.moves) == MAX_MOVES - 1 and not round.finished
        else game
    )
