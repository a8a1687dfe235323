"""Due dates, extensions, times and penalties, in the columns where nbgrader keeps them. Plain SQL, as in `marks`."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from autograde.classroom import stored_json
from autograde.classroom.class_folder import Classroom

FORMAT = 1
FILE = "deadlines.json"  # Lists the dates that we put in the gradebook. Any other was set with nbgrader's own tools.
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)  # SQLAlchemy stores a length of time as the moment so long after this.


@dataclass(frozen=True)
class Timing:
    """Of one submission."""

    handed_in: datetime | None = None
    extension: timedelta | None = None
    penalty: float | None = None


def _moment(stored: str | None) -> datetime | None:
    return datetime.fromisoformat(stored).replace(tzinfo=UTC) if stored else None


def _stored(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S.%f") if moment else None


def _due_dates(database: sqlite3.Connection) -> dict[str, datetime | None]:
    return {lesson: _moment(due) for lesson, due in database.execute("SELECT name, duedate FROM assignment")}


def _set_due(database: sqlite3.Connection, lesson: str, due: datetime | None) -> None:
    database.execute("UPDATE assignment SET duedate = ? WHERE name = ?", [_stored(due), lesson])


def _timings(database: sqlite3.Connection) -> dict[tuple[str, str], Timing]:
    """By student and lesson."""
    query = """
        SELECT student_id, assignment.name, timestamp, extension, late_submission_penalty
        FROM submitted_assignment AS it
        JOIN assignment ON assignment.id = it.assignment_id
        JOIN submitted_notebook ON submitted_notebook.assignment_id = it.id
    """
    found = {}
    for student, lesson, handed_in, extension, penalty in database.execute(query):
        until = _moment(extension)
        found[student, lesson] = Timing(_moment(handed_in), until - _EPOCH if until else None, penalty)
    return found


def _set_timing(database: sqlite3.Connection, student: str, lesson: str, timing: Timing) -> None:
    query = """
        SELECT it.id FROM submitted_assignment AS it JOIN assignment ON assignment.id = it.assignment_id
        WHERE student_id = ? AND assignment.name = ?
    """
    for (submission,) in database.execute(query, [student, lesson]).fetchall():
        extension = _stored(_EPOCH + timing.extension) if timing.extension else None
        update = "UPDATE submitted_assignment SET timestamp = ?, extension = ? WHERE id = ?"
        database.execute(update, [_stored(timing.handed_in), extension, submission])
        update = "UPDATE submitted_notebook SET late_submission_penalty = ? WHERE assignment_id = ?"
        database.execute(update, [timing.penalty, submission])


def _ours(classroom: Classroom) -> set[str]:
    if not (classroom.root / FILE).exists():
        return set()
    with stored_json.reading(classroom.root / FILE, FORMAT, "Restore it from a backup, or delete it.") as stored:
        return set(stored["from_settings"])


def set_with_nbgrader(classroom: Classroom) -> tuple[dict[str, datetime | None], dict[tuple[str, str], Timing]]:
    """The due dates and the timings in the gradebook that are not ours."""
    ours = _ours(classroom)
    with classroom.database() as database:
        due, timings = _due_dates(database), _timings(database)
    return {lesson: None if lesson in ours else when for lesson, when in due.items()}, {
        (folder, lesson): Timing(
            None if f"{folder}/{lesson}/time" in ours else timing.handed_in,
            None if f"{folder}/{lesson}/extension" in ours else timing.extension,
        )
        for (folder, lesson), timing in timings.items()
    }


def save(classroom: Classroom, due: Mapping[str, datetime | None], timings: Mapping[tuple[str, str], Timing]) -> None:
    """Put our dates and penalties where Formgrader and nbgrader's own commands show them."""
    before = _ours(classroom)
    stock_due, stock = set_with_nbgrader(classroom)
    ours = {lesson for lesson, when in due.items() if when}
    ours |= {name for name in before if "/" in name and tuple(name.split("/")[:2]) not in timings}
    for key, timing in timings.items():
        theirs = stock.get(key, Timing())
        if timing.handed_in and timing.handed_in != theirs.handed_in:
            ours.add("/".join([*key, "time"]))
        if timing.extension and timing.extension != theirs.extension:
            ours.add("/".join([*key, "extension"]))
    if not ours <= before:  # If the rest is cut short, no date of ours must be taken for nbgrader's.
        stored_json.write(classroom.root / FILE, FORMAT, from_settings=sorted(ours | before))
    with classroom.database() as database, database:
        for lesson, stored in _due_dates(database).items():
            if (wanted := due.get(lesson) or stock_due[lesson]) != stored:
                _set_due(database, lesson, wanted)
        for key, timing in _timings(database).items():
            if timings.get(key, timing) != timing:
                _set_timing(database, *key, timings[key])
    if not before <= ours:
        stored_json.write(classroom.root / FILE, FORMAT, from_settings=sorted(ours))
