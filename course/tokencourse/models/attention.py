"""Attention, the one step in which a token looks at other tokens, and the key-value cache that it reads."""

import math
from typing import NamedTuple

import numpy as np

SPARE = 128  # Room for more tokens, so that generating does not copy the cache at every step.


class Shape(NamedTuple):
    """The sizes of a network. Several query heads may share one head of keys and values."""

    layers: int
    key_heads: int
    head_width: int
    context: int


def in_heads(x: np.ndarray, head_width: int) -> np.ndarray:
    """(tokens, heads * head_width) as (heads, tokens, head_width)."""
    return x.reshape(len(x), -1, head_width).transpose(1, 0, 2)


def _lengthened(array: np.ndarray, tokens: int) -> np.ndarray:
    """A copy with room for this many tokens, which lie along the last axis but one."""
    longer = np.empty((*array.shape[:-2], tokens, array.shape[-1]), array.dtype)
    longer[..., : array.shape[-2], :] = array[..., :tokens, :]
    return longer


class Cache:
    """What has been worked out for `ids`. A token sees only earlier ones, so none of it changes when more follow."""

    def __init__(self, shape: Shape, embeddings: np.ndarray) -> None:
        self.keys = np.empty((shape.layers, shape.key_heads, 0, shape.head_width), embeddings.dtype)
        self.values = self.keys
        self.states = np.empty((0, embeddings.shape[1]), embeddings.dtype)
        self.ids: list[int] = []
        self.padding: list[int] = []  # The places that no other token may see.

    def make_room(self, tokens: int) -> None:
        """It grows with the text, since room for SmolLM2's whole context would take 400 MB."""
        if tokens > len(self.states):
            room = tokens + SPARE
            self.keys = _lengthened(self.keys, room)
            self.values = _lengthened(self.values, room)
            self.states = _lengthened(self.states, room)

    def keep_start_of(self, ids: list[int]) -> None:
        """Forget everything after the first place where `ids` differ."""
        shared = 0
        for old, new in zip(self.ids, ids):
            if old != new:
                break
            shared += 1
        del self.ids[shared:]

    def attend(self, layer: int, queries: np.ndarray, keys: np.ndarray, values: np.ndarray) -> np.ndarray:
        """For each new token, a mix of the values that it may see. The three arrays are in heads."""
        _, count, head_width = queries.shape
        start = len(self.ids)
        end = start + count
        self.keys[layer, :, start:end] = keys
        self.values[layer, :, start:end] = values

        # The second axis holds the query heads that share one head of keys.
        grouped = queries.reshape(len(keys), -1, count, head_width)
        scores = grouped @ self.keys[layer, :, None, :end].swapaxes(-1, -2)
        scores /= math.sqrt(head_width)
        np.copyto(scores, -np.inf, where=self._unseen(start, end))
        scores -= scores.max(axis=-1, keepdims=True)
        shares = np.exp(scores, out=scores)
        shares /= shares.sum(axis=-1, keepdims=True)
        mixed = shares @ self.values[layer, :, None, :end]
        return mixed.reshape(-1, count, head_width).transpose(1, 0, 2).reshape(count, -1)

    def _unseen(self, start: int, end: int) -> np.ndarray:
        """For each new token, which tokens it may not look at: later ones, and padding."""
        looking = np.arange(start, end)[:, None]
        looked_at = np.arange(end)
        unseen = looked_at > looking
        # A pad at the very start would have nothing to look at, so every token sees itself.
        pads = [place for place in self.padding if place < end]
        unseen[:, pads] = looking != pads
        return unseen
