"""Which column of a gradebook each lesson's grades go in, and what that column is out of."""

import re
from collections import defaultdict

from autograde.classroom import tables
from autograde.classroom.tables import Table
from autograde.intake import roster_files, systems
from tokencourse.errors import CourseError

# "Lesson 4-5" or "Lesson 4 & 5", and not "Lesson 4 - 15 points".
_SEVERAL_LESSONS = re.compile(
    r"lesson *\d+([-–]\d\d?\b| *([&+/]|and|to) *(lesson *)?\d| *[-–,] *(lesson *\d|\d\d?\b(?! *[a-z%])))", re.IGNORECASE
)


def _rest_of_title(title: str, lesson: str) -> set[str] | None:
    """The other words of a title that holds "04 BPE training" or "Lesson 4", or is just "BPE training"."""
    number, _, words = tables.fold(lesson).partition(" ")
    number = f"0?{int(number)}"
    folded = tables.fold(re.sub(r"(?<=\d)\.(?=\d)", "point", title))  # Lesson 4.2 is another lesson.
    if not re.search(rf"\b({number} {words}|(lesson|tokencourse) {number})\b|^{words}$", folded):
        return None
    return {word for word in folded.split() if not re.fullmatch(number, word)} - {
        "lesson",
        "tokencourse",
        *words.split(),
    }


def _named_column(table: Table, wanted: str) -> int:
    headings = [tables.fold(heading) for heading in table.header]
    found = [at for at, heading in enumerate(headings) if heading == tables.fold(wanted)]
    found = found or [at for at, heading in enumerate(headings) if f" {tables.fold(wanted)} " in f" {heading} "]
    if len(found) != 1:
        problem = "several columns" if found else "no column"
        raise CourseError(f"{table.name} has {problem} called {wanted!r}. Its columns are: {', '.join(table.header)}.")
    names_people = headings[found[0]] in (*roster_files.ID_HEADINGS, *roster_files.NAME_HEADINGS)
    if names_people or systems.of_table(table).is_read_only(table, found[0]):
        raise CourseError(f"The column {table.header[found[0]]} of {table.name} is not one for grades.")
    return found[0]


def _fits(table: Table, column: int, lesson: str) -> bool:
    """A title such as "Lesson 4 quiz" may be another assignment's, so it fits only while it has no grades."""
    system = systems.of_table(table)
    rest = _rest_of_title(system.assignment_title(table.header[column]), lesson)
    if rest is None or system.is_read_only(table, column):
        return False
    people = roster_files.people(table)
    has_grades = any(person and tables.parse_number(row[column]) for person, row in zip(people, table.rows))
    return not (rest and has_grades)


def _columns_by_title(table: Table, lessons: list[str], chosen: bool) -> dict[int, list[str]]:
    """Nothing at all if a lesson fits two columns or a shared one, or if one that was asked for fits none."""
    found = defaultdict(list)
    for lesson in lessons:
        fitting = [at for at in range(len(table.header)) if _fits(table, at, lesson)]
        if len(fitting) == 1 and not _SEVERAL_LESSONS.search(table.header[fitting[0]]):
            found[fitting[0]].append(lesson)
        elif fitting or chosen:
            return {}
    return found


def choose(table: Table, lessons: list[str], column: str | None, chosen: bool) -> dict[int, list[str]]:
    """Which lessons go in which column. Lessons that share one are added up."""
    if column:
        single: int | None = _named_column(table, column)
    else:
        single = systems.of_table(table).grade_column(table)
    if single is not None:
        if len(lessons) > 1 and not chosen:
            raise CourseError(f"Say with --lessons which of these go in that one column: {', '.join(lessons)}.")
        return {single: lessons}
    found = _columns_by_title(table, lessons, chosen)
    if not found:
        raise CourseError(
            f"It is not clear which column of {table.name} is for {', '.join(lessons)}. Name it with --column, after "
            f"making the assignment in your system if need be. The columns are: {', '.join(table.header)}."
        )
    return found


def out_of(table: Table, column: int) -> float | None:
    """None if the file does not say."""
    stated = systems.of_table(table).out_of(table, column) or ""
    thousands = "." if tables.decimal_mark(table) == "," else ","
    if re.fullmatch(rf"[1-9]\d?\d?[{thousands}]\d{{3}}", stated):
        stated = stated.replace(thousands, "")
    possible = tables.parse_number(stated)
    return possible if possible and possible > 0 else None
