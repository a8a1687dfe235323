"""The last cell of a row in the table of answers. It says whose the row is, and what stood there when it was made.

A spreadsheet may change an id or an answer. It leaves this alone, since it starts with a letter.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from autograde.classroom.attempts import Attempt
from autograde.classroom.marks import Mark
from autograde.classroom.records import Record
from autograde.grading.grade import Grade
from tokencourse.errors import CourseError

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


def of_score(score: float | None, outdated: bool = False) -> str:
    return _digest((None if score is None else round(float(score), 2), outdated))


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

    grade: Grade
    attempt: Attempt
    record: Record
    name: str

    @property
    def text(self) -> str:
        return self.record.answers[self.name].content

    @property
    def max_points(self) -> float:
        return self.record.answers[self.name].max_points

    @property
    def mark(self) -> Mark:
        return self.grade.scores[self.name].mark

    @property
    def student(self) -> str:
        return self.grade.owner[0]

    @property
    def key(self) -> Key:
        whose = _digest((self.attempt.student, self.attempt.lesson, self.name), 12)
        score, comment = of_score(self.mark.given, self.mark.outdated), of_comment(self.mark.comment)
        return Key(whose, _digest(self.text.split()), score, comment, _digest(float(self.max_points), 4))


def written(grades: Iterable[Grade]) -> Iterator[Written]:
    for grade in grades:
        if grade.attempt and grade.record:
            names = [name for name, score in grade.scores.items() if score.is_written]
            yield from (Written(grade, grade.attempt, grade.record, name) for name in names)


def require_run(grades: Iterable[Grade]) -> None:
    """Marks cannot be given to work that `autograde grade` is about to replace."""
    for hold in (hold for grade in grades for hold in grade.holds if hold.kind == "not run"):
        raise CourseError(f"Some grades are out of date. Run this first: {hold.command}")
