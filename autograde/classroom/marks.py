"""Writing scores to nbgrader's gradebook, and reading them back with the marks and comments made in Formgrader.

This is plain SQL on nbgrader's tables, since importing nbgrader takes as long as grading a class. Tests hold it to
nbgrader's own API.
"""

import sqlite3
import uuid
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from nbformat import NotebookNode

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
    """One graded cell. A written answer that nobody has marked has no score.

    `score` takes in the `extra` credit. Without that it is never above `most`, whatever was `given` by hand.
    """

    score: float | None
    most: float
    written: bool
    by_hand: bool
    look_again: bool
    comment: str
    extra: float = 0
    given: float | None = None


Marks = dict[str, Mark]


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


def _grades(database: sqlite3.Connection, student: str, lesson: str) -> list[Any]:
    columns = "it.id, base_cell.name, auto_score, manual_score, needs_manual_grade"
    query = f"SELECT {columns} FROM grade AS it {_WHOSE} WHERE student_id = ? AND notebook.name = ?"
    return database.execute(query, [student, lesson]).fetchall()


class ByHand(NamedTuple):
    score: float
    look_again: bool


def given_by_hand(database: sqlite3.Connection, student: str, lesson: str) -> dict[str, ByHand]:
    """The marks that one submission has, by the id of their cell."""
    rows = _grades(database, student, lesson)
    return {cell_id: ByHand(manual, bool(flagged)) for _, cell_id, _, manual, flagged in rows if manual is not None}


def _auto_score(cell: NotebookNode) -> float | None:
    """As nbgrader's `determine_grade` has it: a written answer gets 0 if it is untouched, and otherwise waits."""
    if cells.role(cell) == "written":
        return 0 if cells.as_released(cell) else None
    if any(output.output_type == "error" for output in cell.outputs):
        return 0
    return float(cell.metadata.nbgrader.points)


def store(
    database: sqlite3.Connection,
    student: str,
    name: str,
    lesson: str,
    notebook: NotebookNode,
    changed: Collection[str],
    restored: Collection[str] = (),
) -> None:
    """Save the automatic scores in one transaction.

    Marks and comments stay. The mark of a `changed` answer is flagged, and that of one `restored` to the text that was
    marked is not any more.
    """
    by_id = {cell.id: cell for cell in notebook.cells}
    with database:
        if not _grades(database, student, lesson):
            _add_submission(database, student, lesson)
            _name_students(database, {student: name})
        for grade_id, cell_id, before, manual, flagged in _grades(database, student, lesson):
            score = _auto_score(by_id[cell_id])
            if manual is None:
                flagged = score is None
            elif cell_id in restored:
                flagged = False
            elif cell_id in changed or before != score:
                flagged = True
            update = "UPDATE grade SET auto_score = ?, needs_manual_grade = ? WHERE id = ?"
            database.execute(update, [score, flagged, grade_id])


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


def _name_students(database: sqlite3.Connection, names: Mapping[str, str]) -> None:
    for student, name in names.items():
        known = database.execute("SELECT last_name, first_name FROM student WHERE id = ?", [student]).fetchone()
        wanted = _last_and_first(student, name)
        if known and known != wanted and known[1] in (None, "", student):
            database.execute("UPDATE student SET last_name = ?, first_name = ? WHERE id = ?", [*wanted, student])


def name_students(database: sqlite3.Connection, names: Mapping[str, str]) -> None:
    """Give Formgrader the name for each id. A full name that is there already is kept."""
    with database:
        _name_students(database, names)


def maxima(database: sqlite3.Connection) -> dict[str, tuple[float, float]]:
    """What each lesson's exercises and its written answers are out of."""
    query = """
        SELECT notebook.name, total(max_score * (cell_type = 'code')), total(max_score * (cell_type != 'code'))
        FROM grade_cells JOIN base_cell USING (id) JOIN notebook ON notebook.id = base_cell.notebook_id
        GROUP BY notebook.name
    """
    return {lesson: (code, written) for lesson, code, written in database.execute(query)}


def _score(auto: float | None, manual: float | None, extra: float, most: float) -> float | None:
    base = auto if manual is None else manual
    if base is None and not most:  # A question that is worth nothing waits for no mark.
        return extra
    if base is None:
        return extra or None  # As in nbgrader, extra credit counts by itself.
    return min(base, most) + extra


def read(database: sqlite3.Connection) -> dict[tuple[str, str], Marks]:
    """Every student's marks, by student and lesson, then by the id of the graded cell."""
    select = "SELECT student_id, notebook.name, base_cell.name"
    commented = database.execute(f"{select}, manual_comment FROM comment AS it {_WHOSE} WHERE manual_comment != ''")
    comments = {(student, lesson, name): text for student, lesson, name, text in commented}
    columns = "max_score, cell_type, auto_score, manual_score, coalesce(extra_credit, 0), needs_manual_grade"
    rows = database.execute(
        f"{select}, {columns} FROM grade AS it {_WHOSE} JOIN grade_cells ON grade_cells.id = cell_id"
    )
    found: dict[tuple[str, str], Marks] = defaultdict(dict)
    for student, lesson, name, most, cell_type, auto, manual, extra, flagged in rows:
        found[student, lesson][name] = Mark(
            score=_score(auto, manual, extra, most),
            most=most,
            written=cell_type != "code",
            by_hand=manual is not None,
            look_again=manual is not None and bool(flagged),
            # A comment on an exercise belongs to its answer's cell, and the points to its test's.
            comment=comments.get((student, lesson, name.removesuffix(cells.TEST_SUFFIX)), ""),
            extra=extra,
            given=manual,
        )
    return found


def give(
    database: sqlite3.Connection, student: str, lesson: str, cell_id: str, score: float | None, comment: str | None
) -> None:
    """Mark one written answer, as Formgrader does. None leaves that part as it is. The caller commits."""
    where = f"AS it {_WHOSE} WHERE student_id = ? AND notebook.name = ? AND base_cell.name = ?"
    if score is not None:
        update = (
            f"UPDATE grade SET manual_score = ?, needs_manual_grade = 0 WHERE id IN (SELECT it.id FROM grade {where})"
        )
        database.execute(update, [score, student, lesson, cell_id])
    if comment is not None:
        update = f"UPDATE comment SET manual_comment = ? WHERE id IN (SELECT it.id FROM comment {where})"
        database.execute(update, [comment, student, lesson, cell_id])
