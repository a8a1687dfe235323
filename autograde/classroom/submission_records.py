"""What a class folder keeps about each submission beside the gradebook: its status, repairs and findings."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from autograde.classroom.class_folder import Classroom
from tokencourse import files
from tokencourse.checks.report import Row
from tokencourse.errors import CourseError
from tokencourse.execution.scoring import Finding

# Format 1 lacked the fields after `written`, and those of a finding after `accident`. Format 2 ended at `judged`.
# Up to format 3, a finding's `max_points` was called `most`.
FORMAT = 4
OTHER_QUESTION = "This notebook did not have the class's own written question, so its answer may be to another."
SCORED = ("graded", "repaired", "timeout", "crashed")


def folder_name(student: str) -> str:
    """A student's id as a safe folder name, which is also their id in the gradebook."""
    # Beside what a path cannot hold, nbgrader refuses + and takes [ ] for a pattern.
    unsafe = r'[\x00-\x1f/\\:*?"<>|%#+\[\]]|^[. ]|[. ]$'
    safe = re.sub(unsafe, lambda found: f"%{ord(found[0]):02X}", student)
    if len(safe.encode()) <= 120:
        return safe
    return f"{safe[:25]}-{hashlib.sha256(safe.encode()).hexdigest()[:12]}"


@dataclass
class Record:
    """Written last, so a submission that has one is completely graded.

    `digest` names the handed-in file and `tested_with` the tests and limits: while both stand, so does the grade.
    `notes` come from choosing among the files, and `remarks` from running the chosen one. `doubts` and `concerns`
    come from the same two steps, and need a person. `marked` has the text that a mark was given to, if the answer has
    changed since, and `code` a digest of each exercise's answer. `inherited` are the marks that were there before this
    attempt was first run. A grade in format 1 was decided in the student's process, and is not `judged`.
    `stamp`, `file` and `secret` are the attempt's time and its ways back to the student. `late` is a system's word for
    it. A group's `members` are kept here, since the roster's groups may change during a term. They are assumed
    if that roster did not come with the download. `maxima` are the graded cells' points, and `out_of_another` has a
    mark and its maximum where that has changed since. The rest are as in `Choice` and `Sighting`.
    """

    student: str
    lesson: str
    status: str
    name: str = ""
    form: str = "folder"
    attempt: int = 0
    digest: str = ""
    tested_with: str = ""
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    repairs: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    marked: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    concerns: list[str] = field(default_factory=list)
    code: dict[str, str] = field(default_factory=dict)
    inherited: dict[str, float] | None = None
    judged: bool = True
    stamp: str = ""
    file: str = ""
    secret: str = ""
    late: bool = False
    first_stamp: str = ""
    assignment: str = ""
    work: str = ""
    members: list[str] = field(default_factory=list)
    members_assumed: bool = False
    maxima: dict[str, float] = field(default_factory=dict)
    out_of_another: dict[str, list[float]] = field(default_factory=dict)

    @property
    def folder(self) -> str:
        return folder_name(self.student)


def _path(classroom: Classroom, student: str, lesson: str) -> Path:
    return classroom.root / "records" / folder_name(student) / f"{lesson or 'unknown'}.json"


def handed_in(classroom: Classroom, student: str, lesson: str, digest: str) -> Path:
    """Where the exact bytes of an attempt are kept."""
    return classroom.root / "handed_in" / folder_name(student) / lesson / f"{digest[:16]}.ipynb"


def _finding(stored: dict[str, Any]) -> Finding:
    stored["evidence"] = [Row(*row) for row in stored.get("evidence", [])]
    if "most" in stored:
        stored["max_points"] = stored.pop("most")
    return Finding(**stored)


def _load(path: Path) -> Record:
    try:
        stored = json.loads(path.read_bytes())
        version = stored.pop("format")
        if version > FORMAT:
            raise CourseError(f"{path} was written by a newer tokencourse. Upgrade tokencourse to read it.")
        stored.setdefault("judged", version > 1)
        return Record(**stored | {"findings": [_finding(finding) for finding in stored["findings"]]})
    except (ValueError, KeyError, TypeError, AttributeError):
        raise CourseError(f"{path} is damaged. Delete it and grade the download again; marks are kept.") from None


def exists(classroom: Classroom, student: str, lesson: str) -> bool:
    return _path(classroom, student, lesson).exists()


def find(classroom: Classroom, student: str, lesson: str) -> Record | None:
    path = _path(classroom, student, lesson)
    return _load(path) if path.exists() else None


def save(classroom: Classroom, record: Record) -> None:
    stored = {"format": FORMAT, **vars(record), "findings": [vars(finding) for finding in record.findings]}
    files.write(_path(classroom, record.student, record.lesson), json.dumps(stored, indent=1))


def forget_unknown(classroom: Classroom, student: str) -> None:
    """Drop the record of a file whose lesson could not be told, once it is placed or a real one has followed it."""
    _path(classroom, student, "").unlink(missing_ok=True)


def every(classroom: Classroom) -> Iterator[Record]:
    return map(_load, sorted(classroom.root.glob("records/*/*.json")))
