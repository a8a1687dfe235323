"""The last cell of a row in the table of answers. It says whose the row is, and what stood there when it was made.

A spreadsheet may change an id or an answer. It leaves this alone, since it starts with a letter.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from autograde.classroom.marks import Mark
from autograde.reports.results import Result

FORMAT = 1
_KEY = re.compile(r"k(\d+)-([0-9a-f]{12})-([0-9a-f]{8})-([0-9a-f]{8})-([0-9a-f]{8})-([0-9a-f]{4})")


class Key(NamedTuple):
    """Each part is a digest."""

    whose: str
    answer: str
    score: str
    comment: str
    max_points: str

    def __str__(self) -> str:
        return "-".join([f"k{FORMAT}", *self])


def _digest(value: object, size: int = 8) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:size]


def of_comment(comment: str) -> str:
    return _digest(comment.split())


def of_score(score: float | None, look_again: bool = False) -> str:
    return _digest((None if score is None else round(float(score), 2), look_again))


def parse(cell: str) -> Key:
    """Raises ValueError, with the cause."""
    found = _KEY.fullmatch(cell.strip().lower())
    if not found:
        raise ValueError("its key is missing or has been changed")
    if int(found[1]) > FORMAT:
        raise ValueError("it was written by a newer tokencourse")
    return Key(*found.groups()[1:])


@dataclass(frozen=True)
class Written:
    """One student's answer to one question, as the class has it now."""

    result: Result
    name: str

    @property
    def text(self) -> str:
        return self.result.record.written[self.name]

    @property
    def mark(self) -> Mark:
        return self.result.marks[self.name]

    @property
    def student(self) -> str:
        record = self.result.record
        return record.student if record.members else self.result.students[0][0]

    @property
    def key(self) -> Key:
        record, mark = self.result.record, self.mark
        whose = _digest((record.student, record.lesson, self.name), 12)
        score, comment = of_score(mark.given, mark.look_again), of_comment(mark.comment)
        return Key(whose, _digest(self.text.split()), score, comment, _digest(float(mark.max_points), 4))


def written(results: Iterable[Result]) -> Iterator[Written]:
    for result in results:
        if result.scored:
            yield from (Written(result, name) for name in result.record.written)
