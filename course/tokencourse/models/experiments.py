"""A lesson's experiments on a real model: run where its weights are, and replayed from a recording elsewhere."""

import ast
import hashlib
import inspect
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from tokencourse import notes
from tokencourse.errors import CourseError, Unavailable
from tokencourse.models import pretrained

FOLDER = Path(__file__).parent / "recorded"
FORMAT = 1
Recording = dict[str, Any]  # Its "experiment", "model" and "result".

# What has been run live in this process, by key. The recorder stores it, and a test compares it with what is stored.
performed: dict[str, Recording] = {}


def _plain(value: Any) -> Any:
    """`value` in built-in types, so that a live result behaves just as its recording does."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, tuple):
        return tuple(_plain(item) for item in value)
    return value


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):  # A comprehension or an inner function.
            yield from _names_in(constant)


def _key(model: str, experiment: Callable[..., Any], args: tuple[Any, ...]) -> str:
    """A digest of what the result depends on, so that an edited experiment is never shown an old result."""
    try:
        source = inspect.getsource(experiment)
    except (OSError, TypeError):
        return ""
    names = set(_names_in(experiment.__code__))
    # co_names has attributes too, so only constants count: a reader's own `ids` or `title` must not change the key.
    constants = {name: experiment.__globals__.get(name) for name in sorted(names) if name.isupper()}
    described = ascii([model, "".join(source.split()), args, constants])
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def read(path: Path) -> dict[str, Recording]:
    """The recordings in one lesson's file, by key. They are Python literals, since JSON has no bytes."""
    stored = ast.literal_eval(path.read_text(encoding="utf-8"))
    if stored["format"] != FORMAT:
        raise CourseError(f"{path.name} was recorded by another version of tokencourse.")
    return stored["recordings"]


@cache
def _stored() -> dict[str, Recording]:
    found: dict[str, Recording] = {}
    for path in sorted(FOLDER.glob("*.txt")):
        found |= read(path)
    return found


def ask(model: str, experiment: Callable[..., Any], *args: Any) -> Any:
    """`experiment(the model, *args)` if the model's weights are on this machine, and otherwise its recorded result."""
    running = pretrained.live(model)
    key = _key(model, experiment, args)
    if running:
        result = _plain(experiment(running, *args))
        performed[key] = {"experiment": experiment.__name__, "model": model, "result": _plain(result)}
        return result
    title = pretrained.TITLES[model]
    if key not in _stored():
        raise Unavailable(
            f"This experiment is new or changed, so it has no recording and needs the weights of {title}. "
            f"Run `tokencourse fetch {model}-weights`, and see that TOKENCOURSE_RECORDED is not set. "
            "If you did not change it, your notebook is from another version of the course: run `tokencourse update`."
        )
    notes.say(f"Recorded from {title}, not run here.")
    return _plain(_stored()[key]["result"])  # A copy, which the cell is free to change.


def recorded(experiment: str, model: str = "") -> Any:
    """The recorded result of the experiment of this name. Name the model too if it was run on both."""
    found = [each for each in _stored().values() if each["experiment"] == experiment and model in ("", each["model"])]
    if len(found) != 1:
        raise CourseError(f"There are {len(found)} recordings of {experiment!r}, where one was expected.")
    return _plain(found[0]["result"])
