"""The coach's reasons in English. All that they say is in the data of `game.coach.reasons`."""

from game.engine.cards import rank_of, suit_of
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, ONE_PAIR, THREE_OF_A_KIND, TWO_PAIR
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
_SCOPES = {"same": "", "more": " across the grid", "less": " on balance"}
_MOST_RANKS = 4  # more helpful ranks than this are only counted

# What leads up to "chance of a flush fell from…", by cause.
_CAUSES = {
    "spoilt": "With the {card} in it, {line}’s",
    "started": "This used up {line}, which was empty. Its",
    "cell": "This left {line} with empty cells that are harder to fill. Its",
    "rival": "This set another line against {line} for the same cards. Its",
    "crossed": "This made a cell that {line} needs harder to fill. Its",
    "indirect": "This made things harder for {line}. Its",
}


def reason_words(reason: "Data") -> str:
    """Why the player's cell was worth less than the coach's."""
    if _too_close(reason):
        return f"Next to nothing in it: {cell_words(reason['best'])} is better by {reason['lost']:.1f} points."
    opening = "A close call." if reason["close"] else ""
    gain = _gain(reason, "Your", "You win")
    if reason["cause"] == "missed":
        return _joined([opening, _missed(reason), _better(reason), _helpful(reason, "would then have helped"), gain])
    return _joined([opening, _fell(reason), _helpful(reason, "would have helped"), gain, _better(reason)])


def hint_words(why: "Data") -> str:
    """Why the coach's cell beats the next best."""
    card, best, rival = card_words(why["card"]), cell_words(why["best"]), cell_words(why["cell"])
    if why["best_uses"]:
        opening = f"At {best} the {card} {_uses(why)}."
    else:
        opening = f"Dump the {card} at {best}, where it does least harm."
    if _too_close(why):
        return f"{opening} {capital(rival)} is about as good."
    if why["line"] is None:
        edge = f"That leaves more room for {_hands(why['hand'])} than the next best cell, {rival}: {_loss(why)}."
    else:
        worse, better = _chances(why, "none")
        chance = f"{_line(why['line'])}’s chance of {_hand(why['hand'])}"
        edge = f"{capital(chance)} is then {better}, against {worse} from the next best cell, {rival}: {_loss(why)}."
    closing = "It is a close call." if why["close"] else ""
    gain = _gain(why, "The other cell’s", "The other cell wins")
    return _joined([opening, edge, _helpful(why, "would help"), gain, closing])


def _too_close(reason: "Data") -> bool:
    """A trade this small is within the outlook's own error."""
    return bool(reason["close"] and reason["points"] < 1)


def _fell(reason: "Data") -> str:
    if reason["line"] is None:
        return f"This left a little less room for {_hands(reason['hand'])} in several lines: {_loss(reason)}."
    worse, better = _chances(reason)
    lead = _CAUSES[reason["cause"]].format(card=card_words(reason["card"]), line=_line(reason["line"]))
    return f"{lead} chance of {_hand(reason['hand'])} fell from {better} to {worse}{_offset(reason)}: {_loss(reason)}."


def _missed(reason: "Data") -> str:
    worse, better = _chances(reason, "gone")
    line, hand = capital(_line(reason["line"])), reason["hand"]
    if better == "100%":
        missed = f"{line} missed a sure {_bare_hand(hand)}, and its chance is now {worse}"
    else:
        missed = f"{line}’s chance of {_hand(hand)} could have been {better}, and is now {worse}"
    return f"{missed}{_offset(reason)}: {_loss(reason)}."


def _offset(reason: "Data") -> str:
    offset = reason["offset"]
    if not offset:
        return ""
    mine, theirs = _chances(offset)
    return f", while {_line(offset['line'])}’s rose from {theirs} to {mine}"


def _loss(reason: "Data") -> str:
    words = "about " + counted(_whole(reason["points"]), "point") + _SCOPES[reason["scope"]]
    also = reason["also"]
    return f"{words}, and {_whole(also['points'])} more in {_share(also)}" if also else words


def _share(share: "Data") -> str:
    if share["hand"] is None:
        return "other hands"
    return _hands(share["hand"]) + ("" if share["alone"] else " and other hands")


def _gain(reason: "Data", whose: str, who_wins: str) -> str:
    """What the worse cell has in its favour, and the lesson to wait."""
    gain, tempting = reason["gain"], reason["tempting"]
    making = f"Making {_made(tempting, reason['card'])} now" if tempting else ""
    wait = making and f"{making} is tempting, but it pays to wait."
    if not gain:
        return wait
    hand, line, worth = gain["hand"], gain["line"], _worth(reason)
    sure = line is not None and _chances(gain)[0] == "100%"
    if sure and hand == tempting:
        return f"{making} wins back {worth}: it pays to wait."
    if line is None:
        won = f"{who_wins} back {worth} in {_share(gain)}."
    elif line == reason["line"] and hand < reason["hand"]:
        ends = "ends" if sure else "may end"
        won = f"{capital(_line(line))} {ends} as {_hand(hand)} instead, which wins back {worth}."
    else:
        gained = _bare_hand(hand) if sure else f"better chance of {_hand(hand)}"
        won = f"{whose} {gained} in {_line(line)} wins back {worth}."
    return _joined([won, wait])


def _worth(reason: "Data") -> str:
    points = _whole(reason["gain"]["points"])
    lost = _whole(reason["points"]) + (_whole(reason["also"]["points"]) if reason["also"] else 0)
    return "nearly as much" if points >= lost else f"only {points}" if 3 * points <= 2 * lost else str(points)


def _better(reason: "Data") -> str:
    card, best = card_words(reason["card"]), cell_words(reason["best"])
    just_named = reason["cause"] == "spoilt" and not (reason["gain"] or reason["cards"] or reason["tempting"])
    subject = "it" if just_named else f"the {card}"
    if reason["best_uses"]:
        return f"At {best} {subject} {_uses(reason)}."
    if reason["uses"]:
        return f"Better to dump {subject} at {best}."
    return f"{capital(subject)} is a dump, and does least harm at {best}."


def _uses(reason: "Data") -> str:
    """A verb is said once for uses that follow each other."""
    phrases, last = [], ""
    # Keeping a line open is only worth a mention if it is the point, or all that there is.
    uses = [use for use in reason["best_uses"] if use["kind"] != "second-rank" or use["line"] == reason["line"]]
    for use in uses or reason["best_uses"][:1]:
        verb, rest = _use(use, reason["card"])
        phrases.append(rest if verb == last else f"{verb} {rest}")
        last = verb
    return _listed(phrases)


def _use(use: "Data", card: int) -> tuple[str, str]:
    kind, line, suit = use["kind"], _line(use["line"]), SUIT_WORDS[suit_of(card)]
    if kind == "makes":
        return "makes", f"{_made(use['hand'], card)} in {line}"
    if kind == "run":
        return "makes", f"{_NUMBERS[use['count']]} cards of a straight in {line}"
    if kind == "suit" and use["count"] > 1:
        return "makes", f"{_NUMBERS[use['count']]} {suit} in {line}"
    if kind == "suit":
        return "starts", f"{suit} in {line}"
    if kind == "second-rank":
        return "keeps", f"{line} open for a full house"
    return "starts", "a fresh row and column"


def _made(hand: int, card: int) -> str:
    return f"{_SETS[hand]} {_ranks(rank_of(card))}" if hand in _SETS else _hand(hand)


def _helpful(reason: "Data", verb: str) -> str:
    cards, on_deck = reason["cards"], reason["on_deck"]
    unseen = [card for card in cards if card != on_deck]
    parts = [f"the {card_words(on_deck)}, on deck,"] if on_deck in cards else []
    if unseen:
        parts.append(f"{_cards(unseen, reason['hand'])}, still unseen,")
    return f"{capital(' and '.join(parts))} {verb}." if parts else ""


def _cards(cards: list[int], hand: int) -> str:
    ranks = sorted({rank_of(card) for card in cards})
    if len({suit_of(card) for card in cards}) == 1:
        suit = SUIT_WORDS[suit_of(cards[0])]
        if len(cards) > (1 if hand == FLUSH else _MOST_RANKS):
            return f"{_NUMBERS[len(cards)]} {suit}"
        return f"the {_listed([RANK_WORDS[rank] for rank in ranks])} of {suit}"
    if len(ranks) > _MOST_RANKS:
        return f"any of {len(cards)} cards"
    return _listed([_of_rank([card for card in cards if rank_of(card) == rank]) for rank in ranks])


def _of_rank(cards: list[int]) -> str:
    return f"{_NUMBERS[len(cards)]} {_ranks(rank_of(cards[0]))}" if cards[1:] else f"the {card_words(cards[0])}"


def _chances(shift: "Data", zero: str = "nothing") -> list[str]:
    """With the card on the worse cell, and on the better."""
    return [_chance(percent, exact, zero) for percent, exact in zip(shift["chances"], shift["exact"])]


def _chance(percent: int, exact: bool, zero: str) -> str:
    if percent == 0:
        return zero if exact else "under 1%"
    return "over 99%" if percent == 100 and not exact else f"{percent}%"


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
