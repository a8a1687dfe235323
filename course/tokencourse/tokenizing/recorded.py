"""A lesson's measurements of real vocabularies: made where the vocabulary is, and replayed from a recording elsewhere.

Only results are stored, never a vocabulary. A replayed result always has "recorded" in its title.
"""

import ast
import copy
import hashlib
import inspect
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeGuard, TypeVar

from tokencourse import notes
from tokencourse.errors import CourseError, Unavailable
from tokencourse.tokenizing import vocabularies
from tokencourse.tokenizing.vocabularies import Tokenizer

FILE = Path(__file__).parent / "recorded.txt"
FORMAT = 1
Data = TypeVar("Data")
Experiment = Callable[..., Any]
Splits = dict[str, list[tuple[int, bytes]]]  # For each text, the id and the bytes of each token.

# What has been run live in this process, by key. The recorder stores it, and a test compares it with what is stored.
performed: dict[str, Any] = {}


@cache
def stored() -> dict[str, Any]:
    """The recorded results, by key. They are Python literals, since JSON has no bytes."""
    contents = ast.literal_eval(FILE.read_text(encoding="utf-8"))
    if contents["format"] != FORMAT:
        raise CourseError(f"{FILE.name} was recorded by another version of tokencourse.")
    return contents["results"]


def _digest(experiment: Experiment, args: tuple[Any, ...]) -> str:
    """What the result depends on, so that an edited experiment is never shown an old result."""
    try:
        source = inspect.getsource(experiment)
    except (OSError, TypeError):
        return ""
    return hashlib.sha256(ascii([source.strip(), args]).encode()).hexdigest()[:16]


def _results(names: Iterable[str], experiment: Experiment, args: tuple[Any, ...]) -> Iterator[tuple[str, str, Any]]:
    """The name, the title and the result of each vocabulary that is at hand or was recorded."""
    digest = _digest(experiment, args)
    for name in names:
        key = f"{experiment.__name__} {name} {digest}"
        try:
            tokenizer = vocabularies.load(name)
        except Unavailable as error:
            if key not in stored():
                notes.say(f"{error} It is left out here, since no recording fits this cell's code and input.")
                continue
            consequence = "Results marked “recorded” were measured on it elsewhere. Other demos go on without it."
            vocabularies._say_once(name, f"{error} {consequence}")
            yield name, f"{vocabularies.TITLES[name]}, recorded", copy.deepcopy(stored()[key])
        else:
            result = experiment(tokenizer, *args)
            performed[key] = copy.deepcopy(result)
            yield name, tokenizer.title, result


def measure(names: Iterable[str], experiment: Experiment, *args: Any) -> dict[str, Any]:
    """`experiment(tokenizer, *args)` for each of these vocabularies, by its title. Failing all, for the tiny one."""
    found = {title: result for _, title, result in _results(names, experiment, args)}
    if found:
        return found
    tiny = vocabularies.byte_level("tiny")
    return {tiny.title: experiment(tiny, *args)}


class _Excerpt(Tokenizer):
    """As much of a tokenizer as it takes to draw a few texts."""

    def __init__(self, name: str, title: str, n_vocab: int, splits: Splits) -> None:
        super().__init__(name, n_vocab, {})
        self.title = title
        self._splits = splits

    def encode(self, text: str) -> list[int]:
        if text not in self._splits:
            raise CourseError(f"This excerpt of {self.title} has no split of {text!r}. Give it to `splitting` too.")
        return [token_id for token_id, _ in self._splits[text]]

    def _decode(self, ids: list[int]) -> str:
        raise CourseError(f"An excerpt cannot decode. Use vocabularies.load({self.name!r}).")

    @property
    def vocabulary(self) -> dict[int, bytes]:
        return {token_id: token for split in self._splits.values() for token_id, token in split}


def _split(tokenizer: Tokenizer, texts: list[str]) -> tuple[int, Splits]:
    return tokenizer.n_vocab, {text: list(zip(tokenizer.encode(text), tokenizer.byte_pieces(text))) for text in texts}


def splitting(names: Iterable[str], texts: Iterable[str]) -> list[Tokenizer]:
    """These tokenizers, good for splitting these texts and no others. Failing all, the tiny one."""
    results = _results(names, _split, (list(texts),))
    found: list[Tokenizer] = [_Excerpt(name, title, *result) for name, title, result in results]
    return found or [vocabularies.byte_level("tiny")]


def needs(data: Data | None, what: str) -> TypeGuard[Data]:
    """Whether a demo that has no recording has its data. If not, say so, since the prose goes on to discuss it."""
    if not data:
        notes.say(f"Skipped, because it needs {what}. The text below says what it would show.")
    return bool(data)
