"""What came of running each submission, in `records/<folder>/<lesson>.json`."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from autograde.classroom import stored_json
from autograde.classroom.class_folder import Classroom
from autograde.classroom.notices import Notice
from tokencourse.checks.result import ExerciseResult, Row

FORMAT = 4
OTHER_QUESTION = "This notebook did not have the class's own written question, so its answer may be to another."


class Answer(NamedTuple):
    """What a mark is given for."""

    content: str  # The text of a written answer, or a digest of an exercise's code.
    max_points: float


@dataclass(frozen=True)
class Record:
    """It is written last, so a submission that has one is completely graded."""

    folder: str
    lesson: str
    digest: str  # Of the attempt that was run.
    tested_with: str  # A digest of the tests. If a limit was reached, the limits follow it.
    status: str  # "graded", "repaired", "timeout" or "crashed"; or "unreadable" if the grader failed on it.
    results: tuple[ExerciseResult, ...] = ()
    answers: dict[str, Answer] = field(default_factory=dict)  # By the id of the graded cell.
    marked: dict[str, Answer] = field(default_factory=dict)  # What a mark was given for, if that has changed since.
    notices: tuple[Notice, ...] = ()
    machine_faults: tuple[str, ...] = ()
    judged: bool = True  # The first release decided a grade in the student's process. `grade` checks those again.


def _path(classroom: Classroom, folder: str, lesson: str) -> Path:
    return classroom.root / "records" / folder / f"{lesson}.json"


def _result(stored: dict[str, Any]) -> ExerciseResult:
    rows: dict[str, Any] = {
        "evidence": tuple(Row(*row) for row in stored["evidence"]),
        "errors": tuple(stored["errors"]),
    }
    rows["advice"] = stored["advice"] and Row(*stored["advice"])
    return ExerciseResult(**stored | rows)


def find(classroom: Classroom, folder: str, lesson: str) -> Record | None:
    path = _path(classroom, folder, lesson)
    if not path.exists():
        return None
    advice = f"Delete it, and run `{classroom.command('grade')}`. Marks are kept."
    with stored_json.reading(path, FORMAT, advice) as stored:
        for key in ("answers", "marked"):
            stored[key] = {cell: Answer(*answer) for cell, answer in stored[key].items()}
        stored["results"] = tuple(map(_result, stored["results"]))
        stored["notices"] = tuple(Notice(**each) for each in stored["notices"])
        stored["machine_faults"] = tuple(stored["machine_faults"])
        return Record(**stored)


def save(classroom: Classroom, record: Record) -> None:
    parts = {"results": [vars(each) for each in record.results], "notices": list(map(asdict, record.notices))}
    stored_json.write(_path(classroom, record.folder, record.lesson), FORMAT, **vars(record) | parts)


def keys(classroom: Classroom) -> list[tuple[str, str]]:
    """The folder and the lesson of every record."""
    lessons = classroom.lessons
    found = [(path.parent.name, path.stem) for path in sorted(classroom.root.glob("records/*/*.json"))]
    return [(folder, lesson) for folder, lesson in found if lesson in lessons and _has_attempts(classroom, folder)]


def _has_attempts(classroom: Classroom, folder: str) -> bool:
    return (classroom.root / "handed_in" / folder / "attempts.json").exists()
