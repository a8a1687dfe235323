"""The two forward passes. Each takes the embedding rows of some new tokens, and gives their final states.

Both repeat one block many times. Attention mixes in what earlier tokens hold, then a small
two-layer network works on each token alone, and each step's result is added to what was there.
"""

import math
from typing import Protocol

import numpy as np

from tokencourse.models.attention import Cache, Shape, in_heads

EPSILON = 1e-5  # Keeps a norm from dividing by zero. Both models were trained with this value.


class Network(Protocol):
    shape: Shape

    def __call__(self, x: np.ndarray, positions: np.ndarray, cache: Cache) -> np.ndarray: ...


class GPT2:
    """GPT-2. It learns a row for each position, and adds it to the token's row."""

    def __init__(self, weights: dict[str, np.ndarray], shape: Shape) -> None:
        self.weights = weights
        self.shape = shape

    def __call__(self, x: np.ndarray, positions: np.ndarray, cache: Cache) -> np.ndarray:
        x = x + self.weights["wpe.weight"][positions]
        for layer in range(self.shape.layers):
            name = f"h.{layer}"
            together = self.linear(f"{name}.attn.c_attn", self.norm(f"{name}.ln_1", x))
            queries, keys, values = np.split(in_heads(together, self.shape.head_width), 3)
            x += self.linear(f"{name}.attn.c_proj", cache.attend(layer, queries, keys, values))

            wide = self.linear(f"{name}.mlp.c_fc", self.norm(f"{name}.ln_2", x))
            x += self.linear(f"{name}.mlp.c_proj", gelu(wide))
        return self.norm("ln_f", x)

    def linear(self, name: str, x: np.ndarray) -> np.ndarray:
        return x @ self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def norm(self, name: str, x: np.ndarray) -> np.ndarray:
        centred = x - x.mean(axis=-1, keepdims=True)
        return unit_size(centred) * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]


class Llama:
    """The Llama design, which SmolLM2 has. It marks position by turning each query and key through an angle."""

    def __init__(self, weights: dict[str, np.ndarray], shape: Shape, theta: float) -> None:
        self.weights = weights
        self.shape = shape
        # Each pair of numbers in a head turns at a speed of its own, from one radian a token down.
        steps = np.arange(0, shape.head_width, 2) / shape.head_width
        self.speeds = 1 / (theta**steps).astype(np.float32)

    def __call__(self, x: np.ndarray, positions: np.ndarray, cache: Cache) -> np.ndarray:
        angles = np.outer(positions.astype(np.float32), self.speeds)
        cos, sin = np.cos(angles), np.sin(angles)
        for layer in range(self.shape.layers):
            name = f"model.layers.{layer}"
            normed = self.norm(f"{name}.input_layernorm", x)
            queries = turned(self.heads(f"{name}.self_attn.q_proj", normed), cos, sin)
            keys = turned(self.heads(f"{name}.self_attn.k_proj", normed), cos, sin)
            values = self.heads(f"{name}.self_attn.v_proj", normed)
            x = x + self.linear(f"{name}.self_attn.o_proj", cache.attend(layer, queries, keys, values))

            normed = self.norm(f"{name}.post_attention_layernorm", x)
            gate = silu(self.linear(f"{name}.mlp.gate_proj", normed))
            wide = self.linear(f"{name}.mlp.up_proj", normed)
            x += self.linear(f"{name}.mlp.down_proj", gate * wide)
        return self.norm("model.norm", x)

    def linear(self, name: str, x: np.ndarray) -> np.ndarray:
        return x @ self.weights[f"{name}.weight"].T

    def heads(self, name: str, x: np.ndarray) -> np.ndarray:
        return in_heads(self.linear(name, x), self.shape.head_width)

    def norm(self, name: str, x: np.ndarray) -> np.ndarray:
        return unit_size(x) * self.weights[f"{name}.weight"]


def unit_size(x: np.ndarray) -> np.ndarray:
    """Each row, scaled so that the mean of its squares is 1."""
    return x / np.sqrt((x * x).mean(axis=-1, keepdims=True) + EPSILON)


def gelu(x: np.ndarray) -> np.ndarray:
    """A smooth `max(x, 0)`, in the approximation that GPT-2 was trained with."""
    return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))


def silu(x: np.ndarray) -> np.ndarray:
    """Another smooth `max(x, 0)`: x times its sigmoid, written with tanh, which cannot overflow."""
    return 0.5 * x * (1 + np.tanh(0.5 * x))


def turned(x: np.ndarray, cos: np.ndarray, sin: np.ndarray) -> np.ndarray:
    """Pair each number in the first half of a head with its fellow in the second, and rotate each pair."""
    first, second = np.split(x, 2, axis=-1)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)
