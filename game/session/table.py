"""The game on the table. Every move reads its save first and writes it after."""

from game.engine.daily import daily_seed
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.game import Game, new_game
from game.engine.marks import HINTED, LATE
from game.engine.rules import DAILY, FREE, MODES, rules_for
from game.records.play import Play, moves_text
from game.records.saves import Saves, is_deal
from game.records.seal import whole_number
from game.records.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Device(Protocol):
        def now(self) -> int: ...
        def today(self) -> int: ...
        def fresh_seed(self) -> str: ...


PRACTICE = "practice"
GAME = "game/"


def daily_slot(day: int) -> str:
    return f"{DAILY.name}/{daily_seed(day)}/1"


def place_of(slot: str) -> str:
    """A slot's place: what follows the # in its address."""
    if slot.startswith(DAILY.name + "/"):
        return slot.rpartition("/")[0]
    return GAME + slot if is_deal(slot) else slot


class Table:
    def __init__(self, saves: Saves, settings: Settings, device: "Device") -> None:
        self.saves = saves
        self.settings = settings
        self.device = device
        self.at = self.slot = ""  # the place that was asked for, and the slot that it led to
        self.play: Play
        self.practice: Play | None = None  # never stored

    def sit(self, place: str) -> None:
        """Turn to the game at a place, dealing one if need be. If there is no such place, nothing changes."""
        slot = self._slot_at(place)
        play = self._load(slot)
        if not play:
            raise FormatError("That game is not on this device.")
        self.at, self.slot, self.play = place, slot, play

    def refresh(self) -> bool:
        """Catch up with other tabs. True if one of them has moved."""
        seen = self.play
        self.play = self._load(self.slot) or seen
        return self.play is not seen and _position(self.play) != _position(seen)

    def place(self, cell: int) -> None:
        self._catch_up()
        play = self.play
        if play.over:
            raise IllegalMoveError("This game is over.")
        game = play.game.place(cell)
        if game.rules is DAILY and not play.game.begun and game.seed != daily_seed(self.device.today()):
            play = play.marked(LATE)
        self._keep(play.moved(game, self.device.now()))

    def next_round(self) -> None:
        self._catch_up()
        self._keep(self.play.moved(self.play.game.next_round(), self.device.now()))

    def redeal(self) -> None:
        """A new deal or match in a mode's own slot."""
        self._catch_up()
        self.play = self._dealt(self.slot)
        self.saves.replace(self.slot, self.play)

    def take_hint(self) -> None:
        self._catch_up()
        self._keep(self.play.marked(HINTED))

    def practise(self, game: Game, placed: int) -> None:
        """Set up one round again, as it stood after `placed` cards."""
        self.practice = Play(Game(game.rules, game.seed, 1, (game.round.rewind(placed),)))

    def _catch_up(self) -> None:
        # A move made on an old picture of the game would be an undo.
        if self.refresh():
            raise IllegalMoveError("This game went on in another tab. Here it is now.")

    def _keep(self, play: Play) -> None:
        self.play = play
        if self.slot == PRACTICE:
            self.practice = play
        else:
            self.saves.store(self.slot, play)

    def _slot_at(self, place: str) -> str:
        if place.startswith(GAME) and is_deal(place[len(GAME) :]):
            return place[len(GAME) :]
        mode, _, number = place.partition("/")
        if mode == DAILY.mode:
            return daily_slot(whole_number(number) if number else self._current_day())
        if place not in MODES and place != PRACTICE:
            raise FormatError("That address names no part of the game.")
        return place

    def _current_day(self) -> int:
        """Today, unless midnight interrupted yesterday's daily and today's is untouched."""
        today = self.device.today()
        yesterday = self.saves.saved(daily_slot(today - 1))
        return today - 1 if yesterday and yesterday.in_progress and not self.saves.load(daily_slot(today)) else today

    def _load(self, slot: str) -> Play | None:
        if slot == PRACTICE:
            return self.practice
        play = self.saves.load(slot)
        if play:
            return play
        if not is_deal(slot):
            play = self._dealt(slot)
            self.saves.store(slot, play)
        elif slot.startswith(DAILY.name + "/"):
            play = self._daily(slot)
        return play

    def _daily(self, slot: str) -> Play:
        number = slot.split("/")[1]
        day = 0 if number.startswith("-") else whole_number(number)
        if day < 1 or slot != daily_slot(day):
            raise FormatError("Dailies begin with #1, on 1 January 2027.")
        # The daily on the table stays open if the date runs backwards, as it can on a flight.
        if day > self.device.today() and slot != self.slot:
            raise FormatError(f"Daily #{day} is not open yet where you are.")
        return Play(new_game(DAILY, daily_seed(day)))

    def _dealt(self, mode: str) -> Play:
        rules = rules_for(mode, self.settings["scoring"]) if mode == FREE.mode else rules_for(mode)
        return Play(new_game(rules, self.device.fresh_seed()), time=self.device.now())


def _position(play: Play) -> tuple[str, str, bool]:
    return play.deal, moves_text(play.game), play.over
