"""Filling in the gradebook file that an instructor downloaded. Only the rows that get a grade differ in the copy."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from autograde.classroom import roster, tables
from autograde.classroom.class_folder import Classroom
from autograde.classroom.tables import Table
from autograde.intake import roster_files, systems
from autograde.reports import _rows, results
from autograde.reports.results import Result
from tokencourse import workspace
from tokencourse.errors import CourseError

# "Lesson 4-5" or "Lesson 4 & 5", and not "Lesson 4 - 15 points".
_SEVERAL_LESSONS = re.compile(
    r"lesson *\d+([-–]\d\d?\b| *([&+/]|and|to) *(lesson *)?\d| *[-–,] *(lesson *\d|\d\d?\b(?! *[a-z%])))", re.IGNORECASE
)


@dataclass
class Exported:
    """`concerns` are the lines of the list of what needs a person that bear on the grades in the file."""

    path: Path
    filled: int = 0
    messages: list[str] = field(default_factory=list)
    concerns: list[str] = field(default_factory=list)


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


def _columns(table: Table, lessons: list[str], column: str | None, chosen: bool) -> dict[int, list[str]]:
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


class _Filler:
    """Works out the new cells of one table, and what to tell the instructor."""

    def __init__(self, table: Table, whole_class: roster.Directory, auto_only: bool, scale: bool) -> None:
        self.table = table
        self.whole_class = whole_class
        self.auto_only = auto_only
        self.scale = scale
        self.system = systems.of_table(table)
        self.directory = roster.Directory(roster_files.people(table))
        self.decimal_mark = tables.decimal_mark(table)
        self.cells: dict[tuple[int, int], str] = {}
        self.messages = list(table.remarks)

    def _points(self, result: Result) -> float:
        counted = [mark for mark in result.marks.values() if not (mark.written and self.auto_only)]
        points = sum(mark.score or 0 for mark in counted)
        if not result.lateness.penalty:
            return points
        return points - result.lateness.penalty * points / result.points  # A part of the score bears its part.

    def _most(self, result: Result) -> float:
        if self.auto_only:
            return result.auto_max or 0
        return (result.auto_max or 0) + (result.manual_max or 0)

    def _out_of(self, column: int, most: float) -> float:
        """What the system says the column is out of, or else our own maximum."""
        heading = self.table.header[column]
        stated = self.system.out_of(self.table, column)
        if not self.scale or stated is None:
            return most
        thousands = "." if self.decimal_mark == "," else ","
        if re.fullmatch(rf"[1-9]\d?\d?[{thousands}]\d{{3}}", stated):
            stated = stated.replace(thousands, "")
        possible = tables.parse_number(stated)
        if not possible or possible < 0:
            self.messages.append(
                f"{heading}: the file gives its points possible as {stated or 'nothing'}, "
                f"so the scores are not scaled. They are out of {most:g}."
            )
            return most
        if possible != most:
            self.messages.append(f"{heading}: scores out of {most:g} are scaled to its {possible:g} points.")
        return possible

    def fill(self, column: int, scored: list[Result]) -> None:
        heading = self.table.header[column]
        most = sum({each.record.lesson: self._most(each) for each in scored}.values())
        if not most:
            self.messages.append(f"{heading}: nothing that goes here is worth any points, so it is left as it was.")
            return
        possible = self._out_of(column, most)
        by_row, remarks = _rows.assign(scored, self.directory, self.whole_class)
        self.messages += remarks
        for row, theirs in by_row.items():
            students = " and ".join(dict.fromkeys(each.record.student for each in theirs))
            present = self.table.rows[row][column]
            if len({each.record.lesson for each in theirs}) < len(theirs):
                self.messages.append(f"{students} fit one row, which is left as it was.")
            elif self.system.keeps(present):
                self.messages.append(f"{heading}: the cell of {students} says {present}, and is left as it was.")
            else:
                score = sum(map(self._points, theirs)) * possible / most
                self.cells[row, column] = tables.number(score).replace(".", self.decimal_mark)
        old = {row: self.table.rows[row][at] for row, at in self.cells if at == column}
        replaced = sum(
            tables.parse_number(old[row]) not in (None, tables.parse_number(self.cells[row, column])) for row in old
        )
        self.messages.append(f"{heading}: {len(old)} cells are filled in; {replaced} of them held another grade.")
        if late := sum(bool(each.lateness.penalty) for each in scored):
            self.messages.append(f"{heading}: {late} of the scores have had a late penalty taken off.")
        if self.auto_only:
            return
        if unmarked := sum(each.manual_score is None for each in scored):
            self.messages.append(f"{heading}: {unmarked} written answers are not marked yet, and count as 0 here.")
        if extra := sum(bool(each.extra(True) or each.extra(False)) for each in scored):
            self.messages.append(f"{heading}: {extra} of the scores take in extra credit.")


def _require_its_own_sheet(filler: _Filler, scored: list[Result], lessons: set[str]) -> None:
    """Where ids are new for each assignment, they show which one a file is for."""
    if not filler.system.ids_change:
        return
    ids = {person.ids[0] for person in filler.directory.people if person}
    records = [each.record for each in scored if each.record.form == filler.system.form]
    fitting = Counter(record.lesson for record in records if ids & set(record.members or [record.student]))
    for other, count in fitting.most_common(1):
        if 4 * max(fitting[lesson] for lesson in lessons) < count:
            raise CourseError(
                f"By its ids, {filler.table.name} is the worksheet of the assignment for {other}. "
                f"Download that of {', '.join(sorted(lessons))}."
            )


def _as_of_now(classroom: Classroom, filler: _Filler, lessons: set[str]) -> list[str]:
    """Moodle skips a row whose time is before its own grade's, as after one upload. So later ones get this moment."""
    column = filler.system.modified_column(filler.table)
    if column is None:
        return []
    stored = classroom.manifest()
    before = set(stored.get("exported", []))
    if not lessons <= before:
        classroom.save_manifest(stored | {"exported": sorted(before | lessons)})
    if not lessons & before and "one_bug_one_penalty" not in stored:  # The first release kept no list of exports.
        return [
            f"If you have uploaded grades from this very file before, {filler.system.title} will skip its rows. "
            "Then download it afresh, or export once more."
        ]
    if not lessons & before:
        return []
    now = datetime.now(UTC).isoformat(timespec="seconds")
    filler.cells |= {(row, column): now for row, _ in filler.cells}
    return [
        f"This is not the first export, so {filler.table.header[column]} is set to now, or those rows would be "
        f"skipped. They will replace any grade that was changed in {filler.system.title} itself."
    ]


def _read(gradebook: Path, encoding: str | None) -> Table:
    wanted = " or ".join(f"{system.id_heading} ({system.title})" for system in systems.every())
    table = tables.read(gradebook, roster_files.is_header, wanted, encoding).with_its_own_numbers()
    if refusal := systems.of_table(table).refusal(table):
        raise CourseError(refusal)
    return table


def export(
    classroom: Classroom,
    gradebook: Path,
    output: Path | None = None,
    lessons: list[str] | None = None,
    column: str | None = None,
    auto_only: bool = False,
    scale: bool = True,
    encoding: str | None = None,
) -> Exported:
    """Write a filled-in copy. A student who has no score keeps whatever the file had."""
    path = output or gradebook.with_name(f"{gradebook.stem}-filled.csv")
    if path.resolve() == gradebook.resolve():
        raise CourseError("The output would replace the file that you downloaded. Give it another name.")
    if path.resolve() == classroom.root / "grades.csv":
        raise CourseError("The output would replace the class's own grades.csv. Give it another name.")
    table = _read(gradebook, encoding)
    everyone = list(results.every(classroom))
    results.require_fresh(classroom, everyone, workspace.choose_lessons(lessons or [], classroom.lessons))
    scored = [result for result in everyone if result.scored]
    if not scored:
        raise CourseError(f"Nothing has been graded in {classroom.root} yet. Run `autograde grade` first.")
    graded = workspace.choose_lessons(lessons or [], sorted({result.record.lesson for result in scored}))
    filler = _Filler(table, roster.Directory(roster.load(classroom)), auto_only, scale)
    placed = set()
    for at, names in _columns(table, graded, column, bool(lessons)).items():
        filler.fill(at, [result for result in scored if result.record.lesson in names])
        placed.update(names)
    messages = filler.messages + [f"No column is named after {name}." for name in graded if name not in placed]
    if not filler.cells:
        first = "\n".join(messages[:6])
        raise CourseError(f"No row of {table.name} fits a graded student. Is it this class's gradebook?\n{first}")
    _require_its_own_sheet(filler, scored, placed)
    filled = len(filler.cells)
    messages += _as_of_now(classroom, filler, placed)
    tables.write_filled(path, table, filler.cells)
    concerns = results.needing_a_person(each for each in everyone if each.record.lesson in {"", *placed})
    concerns += results.lost_work(classroom) + results.unsettled_lateness(classroom, everyone, sorted(placed))
    return Exported(path, filled, messages, concerns)
