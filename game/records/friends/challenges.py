"""What sending and opening a link do to the records."""

from game.engine.codes import Player
from game.engine.deal import round_seed
from game.engine.errors import FormatError
from game.engine.game import Game, parse_game_id
from game.engine.marks import HINTED
from game.records.friends.deals import note_deals, start_list
from game.records.friends.identity import own_ids
from game.records.friends.people import People, key_of
from game.records.friends.results import MAX_FRIENDS, Friends, Result, result_of
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import History, find_play
from game.records.play import CHALLENGES
from game.records.store.saves import Saves
from game.records.store.store import Store

_MATCHES_SEARCHED = 60


class Inbox:
    """Takes in the results that links bring. `close` lists their deals, which costs the same for one as for many."""

    def __init__(self, saves: Saves, own_name: str) -> None:
        self._saves = saves
        self._own_name = own_name
        self._own = own_ids(saves.store)
        self._deals: list[str] = []

    def take(self, dealt: Game, players: list[Player], now: int) -> int:
        """Gives how many were new."""
        friends, people = Friends(self._saves.store, dealt.id, self._own), People(self._saves.store)
        results = [result_of(each, now) for each in players if each.game.finished]
        sent, sender = friends.mine(), results[0] if results else None
        results = [each for each in results if not self._is_own(each, sent)]
        if not results:
            return 0
        before = [each.line() for each in friends.results]
        for each in results:
            # A name that is passed on may be cut short.
            each.name = each.name if each is sender else people.sent_name(each.id) or each.name
        if not max([friends.include(each) for each in results]):
            raise FormatError("table-full", MAX_FRIENDS)
        added = len(friends.results) - len(before)
        if not sent and (played := _round_of_a_match(self._saves, dealt)):
            friends.include(result_of(played, now, mine=True))
        if [each.line() for each in friends.results] != before:
            self.note(dealt.id)
            ModeRecords(self._saves.store, CHALLENGES).rejudge(dealt.id, friends.keep)
            people.hear_from(results, sender)
        return added

    def note(self, game_id: str) -> None:
        if not self._deals:
            start_list(self._saves.store)
        self._deals.append(game_id)

    def close(self) -> None:
        note_deals(self._saves.store, self._deals)

    def _is_own(self, result: Result, sent: Result | None) -> bool:
        if result.id or not sent or sent.id:
            return result.id in self._own
        return result.name in ("", self._own_name) and result.has_grid_of(sent)


def send(saves: Saves, me: Player, now: int) -> list[Player]:
    """All who go into this player's link. The result is kept, so that a reply is known for one."""
    friends = Friends(saves.store, me.game.id)
    if not friends.mine():
        friends.include(result_of(me, now, mine=True))
        friends.keep()
    return [me] + passed_on(friends)


def merge_friend(store: Store, key: str, into: str, now: int) -> None:
    """A removed friend's results are no longer there to beat, so wins are counted again."""
    People(store).merge(key, into, now)
    ModeRecords(store, CHALLENGES).forget_tally()


def passed_on(friends: Friends) -> list[Player]:
    """Under the names that they sent, since what the player calls them is private."""
    people = People(friends.store)
    return [
        Player(each.game(), HINTED * each.hinted, people.sent_name(key_of(each)) or each.name, each.id)
        for each in people.shown(friends.others())
    ]


def own_result(saves: Saves, friends: Friends) -> Result | None:
    """Only once the player has finished the deal."""
    play = find_play(saves, friends.id)
    if play and play.game.finished:
        return result_of(Player(play.game, play.marks), play.time, mine=True)
    return friends.mine()


def _round_of_a_match(saves: Saves, dealt: Game) -> Player | None:
    """The player's own play of a round that a friend has lifted out of a recent match."""
    if dealt.length == dealt.rules.rounds:
        return None
    ids = [play.id for play in map(saves.at, saves.slots()) if play]
    for book in (dealt.rules.name, CHALLENGES):
        ids += [entry.id for _, entry in zip(range(_MATCHES_SEARCHED), History(saves.store, book).newest_first())]
    for game_id in ids:
        rules, seed, length = parse_game_id(game_id)
        for index in range(length if length > 1 and rules is dealt.rules else 0):
            play = find_play(saves, game_id) if round_seed(seed, index) == dealt.seed else None
            if play and index < len(play.game.rounds) and play.game.rounds[index].finished:
                return Player(play.game.single(index), play.marks)
    return None
