"""The coach's reasons in English. All that they say is in the data of `game.coach.reasons`."""

from game.engine.cards import rank_of, suit_of
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, ONE_PAIR, THREE_OF_A_KIND, TWO_PAIR
from game.engine.moves import PILE
from game.words.cards import RANK_WORDS, SUIT_WORDS, card_words
from game.words.grid import LINE_WORDS, cell_words
from game.words.hands import HAND_NAMES
from game.words.text import capital, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Data = dict[str, Any]

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()
_PLURALS = {
    TWO_PAIR: "two-pair hands",
    THREE_OF_A_KIND: "threes of a kind",
    FOUR_OF_A_KIND: "fours of a kind",
}
_SETS = {ONE_PAIR: "a pair of", THREE_OF_A_KIND: "three", FOUR_OF_A_KIND: "four"}
_MOST_COUNTED = 2  # ranks whose helpful cards are told one by one
_MOST_NAMED = 4
_LIKELY = 60  # in a hundred, for a hand that did not need this card

# What cut the line's chance, by cause.
_CULPRITS = {
    "spoilt": "The {card}",
    "third-rank": "A third rank",
    "started": "Using up an empty line",
    "discard": "Spending a discard",
}
# Causes that lie outside the line, where its helpful cards are beside the point.
_SIDE_EFFECTS = {"cells": ", as its gaps got harder to fill", "rival": ", as another line now wants the same cards"}


def move_words(cell: int) -> str:
    return "throwing it away" if cell == PILE else cell_words(cell)


def reason_words(reason: "Data") -> str:
    """Why the player's cell was worth less than the coach's."""
    if _too_close(reason):
        return f"Next to nothing in it: {move_words(reason['best'])} is better by {reason['lost']:.1f} points."
    opening = "A close call." if reason["close"] else ""
    if _missed_use(reason):
        return _joined([opening, _better(reason), _loss(reason), _gain(reason)])
    return _joined([opening, _loss(reason), _gain(reason), _better(reason)])


def hint_words(why: "Data") -> str:
    """Why the coach's cell beats the next best. It leaves the points to the figures on the cells."""
    best = cell_words(why["best"])
    if why["uses"]:
        opening = f"{capital(best)} {_uses(why)}."
    elif why["best"] == PILE:
        opening = "Throw this card away."
    else:
        opening = f"Dump this card at {best}, where it does least harm."
    if why["close"]:
        return f"{opening} {capital(move_words(why['cell']))} is about as good."
    gain = why["gain"]
    if why["tempting"]:
        closing = "It pays to wait."
    else:
        closing = f"That beats {_gained(gain)}." if gain and gain["line"] not in (None, why["line"]) else ""
    return _joined([opening, _edge(why), closing])


def _edge(why: "Data") -> str:
    rival, instead = "the next best cell", "from the next best cell"
    if why["cell"] == PILE:
        rival, instead = "spending a discard", "if you throw the card away"
    elif why["best"] == PILE:
        rival, instead = "placing it", "if you place the card"
    if why["line"] is None:
        return f"That leaves more room for {_hands(why['hand'])} than {rival} does."
    worse, better = _chances(why)
    if _missed_hand(why):
        return f"{capital(rival)} cuts that {_bare_hand(why['hand'])} to {worse}."
    return f"{capital(_lines_hand(why))} is then {better}{_helpful(why)}, against {worse} {instead}."


def _too_close(reason: "Data") -> bool:
    """A trade this small is within the outlook's own error."""
    return bool(reason["close"] and reason["points"] < 1)


def _missed_use(reason: "Data") -> bool:
    """Whether what the better cell does for a line is the very thing that was lost."""
    use = reason["uses"][0] if reason["cause"] == "missed" and reason["uses"] else None
    return bool(use and use["line"] == reason["line"] and use["kind"] != "starts")


def _missed_hand(reason: "Data") -> bool:
    """Whether the better cell makes the lost hand itself, for good."""
    return _missed_use(reason) and reason["uses"][0].get("hand") == reason["hand"] and _chances(reason)[1] == "100%"


def _loss(reason: "Data") -> str:
    cost = "about " + counted(_whole(reason["points"]), "point") + " overall" * reason["overall"]
    if reason["also"]:
        cost += f", plus {_whole(reason['also']['points'])} {_share(reason['also'])}"
    return f"{_fall(reason)}: {cost}."


def _fall(reason: "Data") -> str:
    if reason["line"] is None:
        return f"{_CULPRITS.get(reason['cause'], 'This')} left less room for {_hands(reason['hand'])}"
    (worse, better), cause = _chances(reason), reason["cause"]
    if _missed_hand(reason):
        return f"Now its chance is {'gone' if worse == 'nothing' else worse}"
    if _missed_use(reason):
        change = f"Instead, its {_bare_hand(reason['hand'])} fell"
    elif cause in _CULPRITS:
        change = f"{_CULPRITS[cause].format(card=card_words(reason['card']))} cut {_lines_hand(reason)}"
    else:
        change = f"{capital(_lines_hand(reason))} fell"
    return f"{change} from {better} to {worse}{_SIDE_EFFECTS.get(cause) or _helpful(reason)}"


def _share(share: "Data") -> str:
    if share["hand"] is None:
        return "in other hands"
    return f"in {_hands(share['hand'])}" + ("" if share["alone"] else " and others")


def _gain(reason: "Data") -> str:
    """What the worse cell has in its favour, and the lesson to wait."""
    gain, tempting = reason["gain"], reason["tempting"]
    if tempting:
        won = f" and win back {_worth(reason)}" if gain else ""
        return f"You make {_made(tempting, reason['card'])} now{won}, but it pays to wait."
    if not gain:
        return ""
    worth = _worth(reason)
    if gain["line"] is None or not gain["alone"]:
        return f"You win back {worth} {_share(gain)}."
    if _sure(gain) and gain["chances"][1] >= _LIKELY and gain["line"] != reason["line"]:
        return f"{capital(_lines_hand(gain))} gains {worth}: it was {_chances(gain)[1]} anyway, and could wait."
    return f"{capital(_gained(gain))} wins back {worth}."


def _gained(gain: "Data") -> str:
    hand = _hand(gain["hand"]) if _sure(gain) else f"a likelier {_bare_hand(gain['hand'])}"
    return f"{hand} in {_line(gain['line'])}"


def _sure(gain: "Data") -> bool:
    return _chances(gain)[0] == "100%"


def _worth(reason: "Data") -> str:
    points = _whole(reason["gain"]["points"])
    lost = _whole(reason["points"]) + (_whole(reason["also"]["points"]) if reason["also"] else 0)
    return "nearly as much" if points >= lost else f"only {points}" if 2 * points <= lost else str(points)


def _better(reason: "Data") -> str:
    if reason["best"] == PILE:
        return f"Better to throw this card away: you had {_discards(reason)}."
    best, thrown = cell_words(reason["best"]), reason["cell"] == PILE
    if reason["uses"]:
        use = reason["uses"][0]
        verb, rest = _use(use, reason["card"])
        still = "still " if use["shared"] and use["kind"] != "starts" else ""
        opening = f"This card was worth keeping: {best}" if thrown else capital(best)
        return f"{opening} would {still}{verb} {rest}."
    if thrown:
        return (
            f"Better to dump this card at {best}, and save {'the' if reason['discards'] > 1 else 'your last'} discard."
        )
    if reason["dumped"]:
        return f"This card is a dump, and does least harm at {best}."
    return f"Better to dump this card at {best}."


def _discards(reason: "Data") -> str:
    left = reason["discards"]
    return f"{_NUMBERS[left]} discards left" if left > 1 else "a discard left"


def _uses(why: "Data") -> str:
    """Two at most, and a verb that they share is said once."""
    (verb, rest), *others = [_use(use, why["card"]) for use in why["uses"][:2]]
    return _listed([f"{verb}s {rest}"] + [more if other == verb else f"{other}s {more}" for other, more in others])


def _use(use: "Data", card: int) -> tuple[str, str]:
    kind, suit = use["kind"], SUIT_WORDS[suit_of(card)]
    line = ("that row", "that column", _line(use["line"]))[use["line"] // 5]
    if kind == "makes":
        return "make", f"{_made(use['hand'], card)} in {line}"
    if kind == "run":
        return "make", f"{_NUMBERS[use['count']]} cards of a straight in {line}"
    if kind == "suit" and use["count"] > 1:
        return "make", f"{_NUMBERS[use['count']]} {suit} in {line}"
    if kind == "suit":
        return "start", f"{suit} in {line}"
    if kind == "second-rank":
        return "keep", f"{line} open for a full house"
    return "start", "a fresh row and column"


def _made(hand: int, card: int) -> str:
    return f"{_SETS[hand]} {_ranks(rank_of(card))}" if hand in _SETS else _hand(hand)


def _helpful(reason: "Data") -> str:
    cards, on_deck = reason["cards"], reason["on_deck"]
    if on_deck in cards:
        return f", with the {card_words(on_deck)} on deck"
    return f", with {_cards(cards, reason['hand'])} left" if cards else ""


def _cards(cards: list[int], hand: int) -> str:
    ranks = sorted({rank_of(card) for card in cards})
    if len({suit_of(card) for card in cards}) == 1:
        suit = SUIT_WORDS[suit_of(cards[0])]
        if hand == FLUSH and cards[1:]:
            return f"{_NUMBERS[len(cards)]} {suit}"
        if len(cards) <= _MOST_NAMED:
            return f"the {_listed([RANK_WORDS[rank] for rank in ranks])} of {suit}"
        return f"{_NUMBERS[len(cards)]} helpful {suit}"
    if len(ranks) <= _MOST_COUNTED:
        return _listed([_of_rank([card for card in cards if rank_of(card) == rank]) for rank in ranks])
    return _listed([_ranks(rank) for rank in ranks]) if len(ranks) <= _MOST_NAMED else f"{len(cards)} helpful cards"


def _of_rank(cards: list[int]) -> str:
    return f"{_NUMBERS[len(cards)]} {_ranks(rank_of(cards[0]))}" if cards[1:] else f"the {card_words(cards[0])}"


def _chances(shift: "Data") -> list[str]:
    """With the card on the worse cell, and on the better."""
    return [_chance(percent, exact) for percent, exact in zip(shift["chances"], shift["exact"])]


def _chance(percent: int, exact: bool) -> str:
    if percent == 0:
        return "nothing" if exact else "under 1%"
    return "over 99%" if percent == 100 and not exact else f"{percent}%"


def _lines_hand(shift: "Data") -> str:
    return f"{_line(shift['line'])}’s {_bare_hand(shift['hand'])}"


def _line(line: int) -> str:
    return LINE_WORDS[line] if line < 10 else f"the {LINE_WORDS[line]}"


def _bare_hand(hand: int) -> str:
    return "pair" if hand == ONE_PAIR else HAND_NAMES[hand].lower()


def _hand(hand: int) -> str:
    return ("" if hand in _PLURALS else "a ") + _bare_hand(hand)


def _hands(hand: int) -> str:
    return _PLURALS.get(hand) or _plural(_bare_hand(hand))


def _ranks(rank: int) -> str:
    return _plural(RANK_WORDS[rank])


def _plural(noun: str) -> str:
    return noun + ("es" if noun[-1] == "x" or noun[-2:] == "sh" else "s")


def _listed(items: list[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def _joined(sentences: list[str]) -> str:
    return " ".join([each for each in sentences if each])


def _whole(points: float) -> int:
    return max(1, int(points + 0.5))
