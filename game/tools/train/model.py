"""A network in training: its weights, which features have rows, and how often each is met."""

from typing import Any

import numpy as np

from game.coach.features import FEATURE_LIMIT
from game.coach.shape import WIDTH
from game.tools.train.layout import MOST_ROWS, VOCABULARY, WEIGHTS, blank

# In uses a game.
_RAREST = 1 / 3000  # a rarer feature gets no row
_COMMON = 0.05  # a more common one learns in shorter steps, since it takes so many
_MEMORY = 100_000  # games over which uses are averaged


class Model:
    def __init__(self, seed: int) -> None:
        self.weights = blank(WEIGHTS)
        self.vocabulary = blank(VOCABULARY)
        self.features = np.zeros(1, np.int64)  # by row
        self.uses = np.zeros(FEATURE_LIMIT, np.float32)
        self.games = 0
        self.seed = seed
        random = np.random.default_rng(seed)
        for name, spread in (("direct", 0.1), ("dense", 0.08), ("output", 0.15)):
            self.weights[name] = random.normal(0, spread, self.weights[name].shape)

    def add_rows(self, features: Any, embeddings: Any) -> None:
        rows = len(self.features) + np.arange(len(features))
        self.vocabulary["rows"][0][features] = rows
        self.weights["embeddings"][0][rows] = embeddings
        self.features = np.concatenate([self.features, features])

    def note_uses(self, uses: Any, games: int) -> None:
        """Count a batch of games, and give rows to the features that have become common enough."""
        self.games += games
        met = np.flatnonzero((uses > 0) | (self.uses > 0))
        self.uses[met] += (uses[met] / games - self.uses[met]) * min(1, games / min(self.games, _MEMORY))
        new = met[(self.vocabulary["rows"][0][met] == 0) & (self.uses[met] >= _RAREST) & (uses[met] > 3)]
        new = new[: MOST_ROWS - len(self.features)]
        # Common features start apart, or every lane would learn the same. Rare ones start near zero, and stay small.
        noise = np.random.default_rng([self.seed, self.games]).normal(0.01, 0.05, (len(new), WIDTH))
        self.add_rows(new, noise * np.minimum(1, self.uses[new])[:, None])
        self._set_paces()

    def arrays(self) -> dict[str, Any]:
        """All that `adopt` needs."""
        arrays = {name: self.weights[name][0] for name in WEIGHTS.names or ()}
        met = np.flatnonzero(self.uses)
        arrays["embeddings"] = arrays["embeddings"][: len(self.features)]
        return {**arrays, "features": self.features, "met": met, "uses": self.uses[met]}

    def adopt(self, arrays: Any) -> None:
        """Take up another model's weights. This one must be new."""
        self.add_rows(arrays["features"][1:], arrays["embeddings"][1:])
        for name in set(WEIGHTS.names or ()) - {"embeddings"}:
            self.weights[name] = arrays[name]
        self.uses[arrays["met"]] = arrays["uses"]
        self._set_paces()

    def _set_paces(self) -> None:
        self.vocabulary["paces"][0][1 : len(self.features)] = (1 + self.uses[self.features[1:]] / _COMMON) ** -0.5
