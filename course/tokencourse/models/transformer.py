"""A transformer: an embedding table that both reads tokens and scores them, and a network in between."""

from collections.abc import Iterable

import numpy as np

from tokencourse.errors import CourseError
from tokencourse.models.attention import Cache
from tokencourse.models.base import LanguageModel, normalized, whole_numbers
from tokencourse.models.networks import Network
from tokencourse.tokenizing.vocabularies import Tokenizer

STEP = 256  # Tokens read at once. Attention's memory grows with this times the length of the text.
Numbers = Iterable[int] | None


class Transformer(LanguageModel):
    """It remembers its work on the last ids that it read, so a call pays only for the ids after a shared start.

    `mask` has a 0 for each padding token, which no other token then sees. `positions` count from 0 unless given.
    """

    def __init__(
        self, title: str, embeddings: np.ndarray, network: Network, tokenizer: Tokenizer | None, real: bool
    ) -> None:
        super().__init__(title, len(embeddings), network.shape.context, tokenizer, real)
        self.embeddings = embeddings
        self.embeddings.flags.writeable = False  # The cache relies on it, and every cell shares one model.
        self._network = network
        self._cache = Cache(network.shape, embeddings)

    def states(self, ids: Iterable[int], mask: Numbers = None, positions: Numbers = None) -> np.ndarray:
        """The network's last row for each id. Multiplied by the embedding table, these are the logits."""
        ids = self._checked(ids)
        cache = self._cache
        if mask is not None or positions is not None:
            cache = Cache(self._network.shape, self.embeddings)  # The shared one knows only the ids.
        if mask is not None:
            cache.padding = np.flatnonzero(_one_for_each(ids, mask, "mask value", 2) == 0).tolist()
        if positions is None:
            positions = range(len(ids))
        places = _one_for_each(ids, positions, "position", self.context)

        cache.keep_start_of(ids)
        cache.make_room(len(ids))
        for start in range(len(cache.ids), len(ids), STEP):
            new = ids[start : start + STEP]
            end = start + len(new)
            cache.states[start:end] = self._network(self.embeddings[new], places[start:end], cache)
            cache.ids += new  # Last, so that an interrupted call leaves the cache true.
        return cache.states[: len(ids)].copy()

    def logits(self, ids: Iterable[int], mask: Numbers = None, positions: Numbers = None) -> np.ndarray:
        return self.states(ids, mask, positions) @ self.embeddings.T

    def log_probs(self, ids: Iterable[int], mask: Numbers = None, positions: Numbers = None) -> np.ndarray:
        return normalized(self.logits(ids, mask, positions))

    def next_logits(self, ids: Iterable[int]) -> np.ndarray:
        return self.embeddings @ self.states(self._prompt(ids))[-1]

    def with_embeddings(self, table: np.ndarray) -> "Transformer":
        """The same network with a copy of another table, which may have more or fewer rows."""
        table = np.array(table, self.embeddings.dtype)
        width = self.embeddings.shape[1]
        if table.ndim != 2 or table.shape[1] != width or not len(table):
            raise CourseError(f"{self.title} needs rows of {width} numbers, and this table has shape {table.shape}.")
        return Transformer(self.title, table, self._network, self._tokenizer, self.real)


def _one_for_each(ids: list[int], values: Iterable[int], noun: str, limit: int) -> np.ndarray:
    listed = whole_numbers(values, noun)
    if len(listed) != len(ids):
        raise CourseError(f"There are {len(ids)} ids but {len(listed)} {noun}s. Each id needs one.")
    for value in listed:
        if not 0 <= value < limit:
            raise CourseError(f"The {noun} {value} is out of range: they run from 0 to {limit - 1}.")
    return np.array(listed, int)
