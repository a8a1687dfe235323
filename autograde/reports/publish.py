"""Writing grades.csv and each student's feedback page from what the class folder holds."""

import hashlib
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from autograde.classroom import marks, tables
from autograde.classroom.class_folder import Classroom
from autograde.intake import exchange
from autograde.reports import pages, results
from autograde.reports.results import Result
from tokencourse import files, workspace
from tokencourse.errors import CourseError
from tokencourse.notebook import cells


@dataclass
class Published:
    """How many rows have each status, and what the instructor should be told."""

    statuses: Counter[str] = field(default_factory=Counter)
    unmarked: int = 0
    concerns: list[str] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    stale: bool = False


def feedback_path(classroom: Classroom, result: Result) -> Path:
    return classroom.root / "feedback" / result.record.folder / f"{result.record.lesson or 'unknown'}.html"


def _questions(classroom: Classroom, lesson: str) -> dict[str, str]:
    """The text of each question, by the id of its answer. The students' edition has no rubric in it."""
    if not lesson:
        return {}
    asked = [cell for cell in classroom.release(lesson).cells if cells.role(cell) == "question"]
    return {cell.id.removesuffix("-question"): cell.source for cell in asked}


def _write_if_changed(path: Path, content: bytes) -> None:
    if not path.exists() or path.read_bytes() != content:
        files.write(path, content)


def _write_feedback(classroom: Classroom, result: Result, questions: dict[str, str]) -> None:
    record = result.record
    path = feedback_path(classroom, result)
    text = pages.render("feedback", result=result, record=record, questions=questions, blanks=cells.WRITTEN_STUBS)
    page = text.encode("utf-8", "replace")
    _write_if_changed(path, page)
    if record.secret and record.lesson:  # Where `nbgrader release_feedback` looks, with what it needs beside it.
        folder = path.with_suffix("")
        _write_if_changed(folder / exchange.TIMESTAMP, record.stamp.encode())
        _write_if_changed(folder / exchange.SECRET, record.secret.encode())
        _write_if_changed(folder / path.name, page)


def _write_grades(classroom: Classroom, rows: list[list[str]]) -> list[str]:
    """A file that is not as we last wrote it may hold someone's marks, so it is backed up first."""
    path = classroom.root / "grades.csv"
    ours = classroom.root / ".cache" / "grades.sha256"

    def digest() -> bytes:
        return hashlib.sha256(path.read_bytes()).hexdigest().encode()

    messages = []
    if path.exists() and not (ours.exists() and ours.read_bytes() == digest()):
        backup = workspace.back_up(classroom.root, [path])
        cause = "has been edited" if ours.exists() else "may have been edited"
        messages.append(
            f"grades.csv {cause}, and is written afresh each time. That version is kept in {backup}. "
            "Marks go in with `autograde mark` or `autograde answers`."
        )
    tables.write(path, [results.COLUMNS, *sorted(rows)])
    files.write(ours, digest())
    return messages


def bring_up_to_date(classroom: Classroom) -> Published:
    done = Published()
    questions = cache(lambda lesson: _questions(classroom, lesson))
    rows = []
    names = {}
    unknown = set(classroom.root.glob("feedback/*/unknown.html"))
    everyone = list(results.every(classroom))
    for result in everyone:
        record = result.record
        rows += result.rows()
        done.stale = done.stale or result.stale
        done.statuses[record.status] += len(result.students)
        done.concerns += results.needing_a_person([result])
        if result.scored and result.manual_score is None:
            done.unmarked += 1
        if record.status != "missing":
            _write_feedback(classroom, result, questions(record.lesson))
            unknown.discard(feedback_path(classroom, result))
            names[record.folder] = record.name
    done.concerns += results.lost_work(classroom) + results.unsettled_lateness(classroom, everyone, classroom.lessons)
    for path in unknown:  # A file of no known lesson has been followed by a real one.
        path.unlink()
    done.messages = _write_grades(classroom, rows)
    with classroom.database() as gradebook:
        marks.name_students(gradebook, names)
    return done


def _publish(classroom: Classroom) -> None:
    for message in bring_up_to_date(classroom).messages:
        print(message)


@contextmanager
def following_marks(classroom: Classroom) -> Iterator[None]:
    """Publish whenever the gradebook changes, and at the end. Not every way of closing a terminal lets that come."""
    gradebook = classroom.root / "gradebook.db"
    finished = threading.Event()

    def follow() -> None:
        published = None
        while not finished.wait(2):
            with suppress(CourseError, OSError):  # Another command has the class, or a spreadsheet has the file.
                changed = gradebook.stat().st_mtime_ns
                if changed != published:
                    with classroom.locked():
                        _publish(classroom)
                    published = changed

    follower = threading.Thread(target=follow, daemon=True)
    follower.start()
    try:
        yield
    finally:
        finished.set()
        follower.join()
        with classroom.locked():
            _publish(classroom)
