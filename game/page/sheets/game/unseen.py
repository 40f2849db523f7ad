"""The tracker of cards not yet seen."""

from game.engine.cards import DECK, RANKS
from game.engine.round import Round
from game.page.board.faces import cards_html, face
from game.page.sheets.parts import box, note
from game.page.sheets.stack import Sheet
from game.words.cards import RANK_WORDS, SUIT_WORDS
from game.words.grid import pile_words
from game.words.text import counted


def _seen(round: Round) -> set[int]:
    return {card for card in round.grid + [round.card, round.on_deck] + round.piled() if card is not None}


def tracker_rows(round: Round) -> list[str]:
    """One for each suit, and then the count of each rank."""
    seen, rows, counts = _seen(round), [], [0] * len(RANKS)
    for suit, name in enumerate(SUIT_WORDS):
        seats, left = [], []
        for rank in range(len(RANKS)):
            card = DECK[4 * rank + suit]
            seats.append("" if card in seen else face(card))
            if card not in seen:
                left.append(RANK_WORDS[rank])
                counts[rank] += 1
        markup = '<span class="seat">' + '</span><span class="seat">'.join(seats) + "</span>"
        rows.append(f'<p role="img" aria-label="{len(left)} {name}: {", ".join(left)}">{markup}<b>{len(left)}</b></p>')
    words = ", ".join([f"{RANK_WORDS[rank]} {count}" for rank, count in enumerate(counts)])
    cells = "".join([f"<span>{count}</span>" for count in counts])
    return rows + [f'<p class="counts" role="img" aria-label="By rank: {words}">{cells}<b></b></p>']


class Unseen(Sheet):
    title = "Cards not yet seen"

    def html(self) -> str:
        round = self.session.table.round()
        seen = len(_seen(round))
        coming = f"{'up to ' * bool(round.piles)}{len(round.deal) - seen} will come"
        piles = [
            f"<p>On {pile_words(round, n)}: {cards_html(list(pile)[::-1])}</p>"
            for n, pile in enumerate(round.piles)
            if pile
        ]
        left = note(f"{counted(len(DECK) - seen, 'card')} unseen, of which {coming}.")
        return box("tracker", tracker_rows(round)) + left + "".join(piles)
