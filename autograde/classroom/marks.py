"""The marks and comments in nbgrader's gradebook, and the automatic scores that Formgrader shows beside them.

This is plain SQL on nbgrader's tables, since importing nbgrader takes as long as grading a class. Tests hold it to
nbgrader's own API.
"""

import sqlite3
import uuid
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from autograde.classroom.records import Record
from tokencourse.errors import CourseError
from tokencourse.notebook import cells

# From a row `it` of the grade or comment table to its cell, its lesson and its student.
_WHOSE = """
    JOIN base_cell ON base_cell.id = it.cell_id
    JOIN submitted_notebook ON submitted_notebook.id = it.notebook_id
    JOIN notebook ON notebook.id = submitted_notebook.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id
"""


@dataclass(frozen=True)
class Mark:
    """What staff have entered for one graded cell."""

    given: float | None = None  # A score by hand, which replaces the automatic one.
    extra: float = 0
    comment: str = ""
    outdated: bool = False  # The answer or its maximum has changed since `given` was. Marking it again clears this.


Marks = dict[str, Mark]  # By the id of the graded cell.


def _insert(database: sqlite3.Connection, table: str, **values: object) -> str:
    """Add a row with an id of the kind that nbgrader gives, and return that."""
    row = {"id": uuid.uuid4().hex, **values}
    slots = ", ".join("?" for _ in row)
    database.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({slots})", list(row.values()))
    return str(row["id"])


def _add_submission(database: sqlite3.Connection, student: str, lesson: str) -> None:
    """The rows that `Gradebook.add_submission` makes."""
    known = database.execute("SELECT id, assignment_id FROM notebook WHERE name = ?", [lesson]).fetchone()
    if known is None:
        raise CourseError(f"The gradebook lacks {lesson}. Run `autograde init --refresh` on the class.")
    notebook, assignment = known
    database.execute("INSERT OR IGNORE INTO student (id) VALUES (?)", [student])
    handed_in = _insert(database, "submitted_assignment", assignment_id=assignment, student_id=student)
    theirs = _insert(database, "submitted_notebook", assignment_id=handed_in, notebook_id=notebook, flagged=False)
    for cell, kind in database.execute("SELECT id, type FROM base_cell WHERE notebook_id = ?", [notebook]).fetchall():
        if kind == "GradeCell":
            _insert(database, "grade", notebook_id=theirs, cell_id=cell, needs_manual_grade=True)
        else:
            _insert(database, "comment", notebook_id=theirs, cell_id=cell)


def _where(table: str) -> str:
    one_cell = "student_id = ? AND notebook.name = ? AND base_cell.name = ?"
    return f"id IN (SELECT it.id FROM {table} AS it {_WHOSE} WHERE {one_cell})"


def auto_scores(record: Record) -> dict[str, float | None]:
    """By the id of the graded cell. A written answer has none, unless it is blank or is worth nothing."""
    scores: dict[str, float | None] = {result.name + cells.TEST_SUFFIX: result.points for result in record.results}
    for cell, answer in record.answers.items():
        scores.setdefault(cell, 0 if cells.is_blank(answer.content) or not answer.max_points else None)
    return scores


def store(database: sqlite3.Connection, record: Record, marks: Marks) -> None:
    """Write a submission's automatic scores, and these marks. The caller commits."""
    if not read(database, record.folder, record.lesson):
        _add_submission(database, record.folder, record.lesson)
    for cell, auto in auto_scores(record).items():
        mark = marks.get(cell, Mark())
        needs_marking = auto is None if mark.given is None else mark.outdated
        columns = "auto_score = ?, manual_score = ?, extra_credit = ?, needs_manual_grade = ?"
        values = [auto, mark.given, mark.extra or None, needs_marking]
        database.execute(
            f"UPDATE grade SET {columns} WHERE {_where('grade')}", [*values, record.folder, record.lesson, cell]
        )
        if mark.comment:
            give(database, record.folder, record.lesson, cell, None, mark.comment)


def _last_and_first(student: str, name: str) -> tuple[str, str]:
    """Formgrader shows "last, first", with "None" for either that is missing. It also takes both for HTML."""
    student, name = (text.translate(str.maketrans("<>", "‹›")) for text in (student, name))
    if "," in name:
        last, _, first = name.partition(",")
        return last.strip(), first.strip()
    first, _, last = name.strip().rpartition(" ")
    if not last:
        return student, ""
    return last, first or student


def name_students(database: sqlite3.Connection, names: Mapping[str, str]) -> None:
    """Give Formgrader the name for each id. A full name that is there already is kept. The caller commits."""
    for student, name in names.items():
        known = database.execute("SELECT last_name, first_name FROM student WHERE id = ?", [student]).fetchone()
        wanted = _last_and_first(student, name)
        if known and known != wanted and known[1] in (None, "", student):
            database.execute("UPDATE student SET last_name = ?, first_name = ? WHERE id = ?", [*wanted, student])


def maxima(database: sqlite3.Connection) -> dict[str, tuple[float, float]]:
    """What each lesson's exercises and its written answers are out of."""
    query = """
        SELECT notebook.name, total(max_score * (cell_type = 'code')), total(max_score * (cell_type != 'code'))
        FROM grade_cells JOIN base_cell USING (id) JOIN notebook ON notebook.id = base_cell.notebook_id
        GROUP BY notebook.name
    """
    return {lesson: (code, written) for lesson, code, written in database.execute(query)}


def read(database: sqlite3.Connection, *only: str) -> dict[tuple[str, str], Marks]:
    """The marks of every submission, by folder and lesson. `only` is a folder and a lesson."""
    select = "SELECT student_id, notebook.name, base_cell.name"
    where = "WHERE student_id = ? AND notebook.name = ?" if only else ""
    commented = database.execute(f"{select}, manual_comment FROM comment AS it {_WHOSE} {where}", only)
    comments = {(student, lesson, name): text for student, lesson, name, text in commented if text}
    columns = "manual_score, coalesce(extra_credit, 0), needs_manual_grade"
    found: dict[tuple[str, str], Marks] = defaultdict(dict)
    for student, lesson, cell, given, extra, flagged in database.execute(
        f"{select}, {columns} FROM grade AS it {_WHOSE} {where}", only
    ):
        # A comment on an exercise belongs to its answer's cell, and the points to its test's.
        comment = comments.get((student, lesson, cell.removesuffix(cells.TEST_SUFFIX)), "")
        found[student, lesson][cell] = Mark(given, extra, comment, outdated=given is not None and bool(flagged))
    return dict(found)


def give(
    database: sqlite3.Connection, folder: str, lesson: str, cell: str, score: float | None, comment: str | None
) -> None:
    """Mark one cell, as Formgrader does. None leaves that part as it is. The caller commits."""
    if score is not None:
        update = f"UPDATE grade SET manual_score = ?, needs_manual_grade = 0 WHERE {_where('grade')}"
        database.execute(update, [score, folder, lesson, cell])
    if comment is not None:
        update = f"UPDATE comment SET manual_comment = ? WHERE {_where('comment')}"
        database.execute(update, [comment, folder, lesson, cell.removesuffix(cells.TEST_SUFFIX)])
