"""All that a player sees of a round. It is what the coach and the bots are handed, so they cannot look ahead."""

from game.engine.rules import Rules


class Seen:
    def __init__(
        self,
        rules: Rules,
        grid: "list[int | None]",
        card: int,
        on_deck: int | None = None,
        piles: tuple[tuple[int, ...], ...] = (),
    ) -> None:
        self.rules = rules
        self.grid = grid
        self.card = card
        self.on_deck = on_deck
        self.piles = piles

    def waste(self) -> tuple[int, ...]:
        """The cards that have been thrown away."""
        return () if self.rules.reserve else sum(self.piles, ())
