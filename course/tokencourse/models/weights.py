"""Reading a real model's weights into NumPy arrays."""

from collections.abc import Collection
from pathlib import Path

import numpy as np

from tokencourse import notes
from tokencourse.data import downloads
from tokencourse.errors import CourseError, Unavailable

__all__ = ["gpt2_embeddings", "read_tensors"]

SOURCE = "gpt2-weights"


def read_tensors(path: Path, names: Collection[str] = ()) -> dict[str, np.ndarray]:
    """The tensors of a safetensors file that have these names, or all of them, as float32."""
    import ml_dtypes  # noqa: F401  Importing it teaches NumPy the bfloat16 that many models are saved in.
    from safetensors import SafetensorError, safe_open

    try:
        with safe_open(path, framework="numpy") as tensors:
            stored = tensors.keys()
            for name in names:
                if name not in stored:
                    raise CourseError(f"{path.name} has no float32 tensor called {name}.")
            return {name: tensors.get_tensor(name).astype(np.float32, copy=False) for name in names or stored}
    except SafetensorError as error:
        raise CourseError(f"{path.name} is damaged, or is not a safetensors file ({error}).") from None


def gpt2_embeddings(wanted: bool) -> np.ndarray | None:
    """GPT-2 small's embedding table if it is `wanted` and can be had. Otherwise a note says why not."""
    if not wanted:
        size = downloads.source(SOURCE).megabytes
        notes.say(f"Skipped, because you have not asked for GPT-2's weights, a download of {size} MB.")
        return None
    try:
        downloads.require("gpt2")
        return read_tensors(downloads.paths(SOURCE, on_request=True)[0], ["wte.weight"])["wte.weight"]
    except Unavailable as error:
        notes.say(str(error))
        return None
