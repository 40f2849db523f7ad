"""The game in sentences, for captions and for screen readers."""

from game.engine.round import Round
from game.records.play import Play
from game.words.cards import card_words
from game.words.grid import LINE_WORDS, cell_words
from game.words.hands import HAND_NAMES, RANK_NAMES


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def clock_words(seconds: int) -> str:
    return f"{seconds // 3600:02d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"


def gains(before: Round, after: Round) -> str:
    """The hands that the last card of `after` makes."""
    points, text = after.rules.scoring.points, ""
    for line in after.rules.lines_through(after.cells[-1]):
        hand = after.hands[line]
        if hand != before.hands[line]:
            text += f" Makes {HAND_NAMES[hand].lower()} in {LINE_WORDS[line]}, {counted(points[hand], 'point')}."
    return text


def hands_words(round: Round) -> str:
    made = [(hand, round.hands.count(hand)) for hand in range(len(HAND_NAMES) - 1, 0, -1)]
    return ", ".join([HAND_NAMES[hand] + (f"\xa0×{n}" if n > 1 else "") for hand, n in made if n]) or "No hands made"


def verdict(play: Play, index: int, whole: bool) -> str:
    """How a round ended, or the whole game."""
    game, round = play.game, play.game.rounds[index]
    if not round.finished:
        return "Abandoned"
    if game.length > 1 and not whole:
        return f"Round {index + 1} done"
    outcome = "You win" if game.won else f"{game.rules.win * game.length - game.total} short of a win"
    if game.rules.ranked:
        return f"{RANK_NAMES[game.rules.scoring.rank(game.total)]} · {outcome}"
    return outcome + " the match" if game.won and game.length > 1 else outcome


def placement_words(before: Round, after: Round) -> str:
    card = card_words(after.deal[len(before.cells)])
    return f"{capital(card)} placed at {cell_words(after.cells[-1])}.{gains(before, after)}"


def position_words(play: Play, index: int) -> str:
    game, round = play.game, play.game.rounds[index]
    text = f"Score {round.score}." + (f" Match total {game.total}." if game.length > 1 else "")
    if round.card is None or play.over:
        return f"{text} {verdict(play, index, game.finished)}. {hands_words(round)}."
    text += f" In hand: {card_words(round.card)}."
    if round.on_deck is not None:
        text += f" On deck: {card_words(round.on_deck)}."
    return f"{text} {counted(25 - len(round.cells), 'card')} left."
