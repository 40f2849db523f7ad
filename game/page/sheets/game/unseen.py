"""The tracker of cards not yet seen."""

from game.engine.cards import DECK, RANKS, rank_of, suit_of
from game.page.board.faces import face
from game.page.sheets.parts import box, note
from game.page.sheets.stack import Sheet
from game.words.cards import RANK_WORDS, SUIT_WORDS
from game.words.text import counted


class Unseen(Sheet):
    title = "Cards not yet seen"

    def html(self) -> str:
        round = self.session.table.round()
        seen = [card for card in round.grid + [round.card, round.on_deck] if card is not None]
        unseen = [card for card in DECK if card not in seen]
        rows = []
        for suit, name in enumerate(SUIT_WORDS):
            left = [RANK_WORDS[rank_of(card)] for card in unseen if suit_of(card) == suit]
            seats = [
                f'<span class="seat">{face(card) if card in unseen else ""}</span>'
                for card in DECK
                if suit_of(card) == suit
            ]
            words = f"{len(left)} {name}: {', '.join(left)}"
            rows.append(f'<div role="img" aria-label="{words}">{"".join(seats)}<b>{len(left)}</b></div>')
        counts = [len([card for card in unseen if rank_of(card) == rank]) for rank in range(len(RANKS))]
        words = ", ".join([f"{RANK_WORDS[rank]} {count}" for rank, count in enumerate(counts)])
        cells = "".join([f"<span>{count}</span>" for count in counts])
        rows.append(f'<div class="counts" role="img" aria-label="By rank: {words}">{cells}<b></b></div>')
        return box("tracker", rows) + note(
            f"{counted(len(unseen), 'card')} unseen, of which {25 - len(seen)} will come."
        )
