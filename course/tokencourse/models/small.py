"""Models that need no download: a toy and a table for checks, and an n-gram stand-in for widgets."""

import math
from collections.abc import Iterable, Sequence
from random import Random

import numpy as np

from tokencourse.errors import CourseError
from tokencourse.models.attention import Shape
from tokencourse.models.base import LanguageModel
from tokencourse.models.networks import GPT2
from tokencourse.models.transformer import Transformer
from tokencourse.tokenizing.vocabularies import Tokenizer

TOY_WIDTH = 8
TOY_SHAPE = Shape(layers=1, key_heads=2, head_width=4, context=128)


def toy(n_vocab: int, seed: int = 0) -> Transformer:
    """A GPT-2 of one tiny layer, with random weights. Python's generator draws them, as NumPy's may change."""
    random = Random(seed)

    def drawn(rows: int, columns: int) -> np.ndarray:
        numbers = [random.uniform(-0.7, 0.7) for _ in range(rows * columns)]
        return np.reshape(numbers, (rows, columns))

    weights = {"wpe.weight": drawn(TOY_SHAPE.context, TOY_WIDTH)}
    for name, factor in {"attn.c_attn": 3, "attn.c_proj": 1, "mlp.c_fc": 1, "mlp.c_proj": 1}.items():
        weights[f"h.0.{name}.weight"] = drawn(TOY_WIDTH, factor * TOY_WIDTH)
        weights[f"h.0.{name}.bias"] = np.zeros(factor * TOY_WIDTH)
    for name in ("h.0.ln_1", "h.0.ln_2", "ln_f"):
        weights[f"{name}.weight"] = np.ones(TOY_WIDTH)
        weights[f"{name}.bias"] = np.zeros(TOY_WIDTH)
    return Transformer("The toy model", drawn(n_vocab, TOY_WIDTH), GPT2(weights, TOY_SHAPE), None, real=False)


class _Bigram(LanguageModel):
    def __init__(self, table: np.ndarray, start_id: int) -> None:
        super().__init__("The bigram model", len(table), 1024, None, real=False)
        self.start_id = start_id
        # Real logits are not log-probabilities, and an answer that takes one for the other should fail here too.
        self._logits = np.log(table) + 3

    def logits(self, ids: Iterable[int]) -> np.ndarray:
        return self._logits[self._checked(ids)]

    def next_logits(self, ids: Iterable[int]) -> np.ndarray:
        return self.logits(self._prompt(ids))[-1]


def bigram(table: Sequence[Sequence[float]], start_id: int = 0) -> LanguageModel:
    """A model to work out by hand: `table[a][b]` is the probability that id `b` follows id `a`."""
    for row in table:
        if len(row) != len(table) or min(row) <= 0 or not math.isclose(sum(row), 1):
            raise CourseError(f"Each row needs {len(table)} probabilities, above 0, that add up to 1. One is {row}.")
    return _Bigram(np.array(table), start_id)


class Trigram(LanguageModel):
    """It counts what followed the last two ids in a text, and leans on shorter matches where there are few."""

    def __init__(self, title: str, tokenizer: Tokenizer, text: str) -> None:
        super().__init__(title, tokenizer.n_vocab, 1024, tokenizer, real=False)
        self._seen = np.array(tokenizer.encode(text))
        self._by_frequency = self._blend(np.full(self.n_vocab, 1 / self.n_vocab), self._seen)

    def _blend(self, guess: np.ndarray, followers: np.ndarray) -> np.ndarray:
        """Witten-Bell smoothing: the more different followers a context has had, the more the old guess counts."""
        if not len(followers):
            return guess
        counts = np.bincount(followers, minlength=self.n_vocab)
        kinds = np.count_nonzero(counts)
        return (counts + kinds * guess) / (len(followers) + kinds)

    def _after(self, ids: list[int]) -> np.ndarray:
        probabilities = self._by_frequency
        places = np.arange(2, len(self._seen))  # Where in the text a follower may stand.
        for back, token_id in enumerate(reversed(ids[-2:]), 1):
            places = places[self._seen[places - back] == token_id]
            probabilities = self._blend(probabilities, self._seen[places])
        return np.log(probabilities)

    def next_logits(self, ids: Iterable[int]) -> np.ndarray:
        return self._after(self._prompt(ids))

    def logits(self, ids: Iterable[int]) -> np.ndarray:
        ids = self._checked(ids)
        rows = np.empty((len(ids), self.n_vocab))
        for index in range(len(ids)):
            rows[index] = self._after(ids[: index + 1])
        return rows
