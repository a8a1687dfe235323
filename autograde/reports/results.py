"""Each student's standing in each lesson: the records, the gradebook and the roster together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from autograde.classroom import instructor_settings, marks, roster, submission_records, tables, terms
from autograde.classroom.class_folder import Classroom
from autograde.classroom.editions import Editions
from autograde.classroom.marks import Mark, Marks
from autograde.classroom.submission_records import Record
from autograde.intake import _ledger, systems
from autograde.reports import _duplicates
from autograde.reports.lateness import NO_TIME, Clerk, Lateness
from tokencourse.errors import CourseError
from tokencourse.notebook import cells

COLUMNS = [
    *("student", "lesson", "status", "auto_score", "auto_max", "manual_score", "manual_max", "notes", "name"),
    *("extra_credit", "needs_attention", "handed_in", "late_penalty", "total"),
]


def _mark_concerns(name: str, mark: Mark, given: list[float] | None) -> Iterator[str]:
    """`given` is a mark and its maximum, from before that changed."""
    if given and given[0] == mark.given and 0 < given[0] <= mark.most != given[1]:
        yield f"{name} was marked {given[0]:g} out of {given[1]:g}, but is now out of {mark.most:g}."
    if mark.look_again:
        yield f"{name} was graded again after it was marked: look at the mark."
    if mark.given is not None and mark.given > mark.most:
        yield f"{name} has a mark of {mark.given:g}, but is out of {mark.most:g}. It counts as {mark.most:g}."
    if mark.written and mark.extra and not mark.by_hand:
        yield f"{name} has extra credit but no mark."


@dataclass
class Result:
    """A `stale` one was graded with other tests than the class has now, or is not of the attempt that counts.

    The record has the roster's name for the student, and `given_name` is the download's.
    `people` are those whose work it is, by the roster. A group's members count though they are not on it.
    """

    record: Record
    marks: Marks
    auto_max: float | None
    manual_max: float | None
    stale: bool = False
    given_name: str = ""
    people: list[roster.Person] = field(default_factory=list)
    lateness: Lateness = field(default_factory=Lateness)

    @property
    def scored(self) -> bool:
        return self.record.status in submission_records.SCORED

    def _total(self, written: bool) -> float | None:
        scores = [mark.score for mark in self.marks.values() if mark.written == written]
        if not self.scored or None in scores:
            return None
        return sum(score or 0 for score in scores)

    @property
    def auto_score(self) -> float | None:
        return self._total(written=False)

    @property
    def manual_score(self) -> float | None:
        """None until every written answer has a mark. One left blank gets 0 by itself."""
        return self._total(written=True)

    @property
    def points(self) -> float:
        """All that has been given so far, before any penalty."""
        return sum(mark.score or 0 for mark in self.marks.values())

    @property
    def total(self) -> float | None:
        return None if self.manual_score is None else self.points - self.lateness.penalty

    def extra(self, written: bool) -> float:
        """How much of that total is extra credit."""
        return sum(mark.extra for mark in self.marks.values() if mark.written == written)

    def _looked_at(self) -> bool:
        """Giving one of this attempt's exercises a score by hand is how an instructor says that they have looked."""
        inherited = self.record.inherited or {}
        given = {name: mark.given for name, mark in self.marks.items() if mark.by_hand and not mark.written}
        return self.scored and any(inherited.get(name) != score for name, score in given.items())

    @property
    def concerns(self) -> list[str]:
        """All that needs a person, apart from written answers that have never been marked."""
        found = list(self.record.doubts)
        if not self._looked_at():
            found += self.record.concerns
        if self.record.status == "unreadable" and not self.record.digest:
            found += self.record.notes[:1]
        for name, mark in self.marks.items():
            found += _mark_concerns(name.removesuffix(cells.TEST_SUFFIX), mark, self.record.out_of_another.get(name))
        found += self.lateness.concerns
        if self.stale:
            found.append("This grade is out of date: run `autograde grade`.")
        elif self.scored and not self.record.judged:
            found.append("An older tokencourse gave this grade: run `autograde grade` to check it.")
        return found

    @property
    def notes(self) -> list[str]:
        record = self.record
        return list(
            dict.fromkeys([*record.notes, *self.lateness.notes, *record.remarks, *record.repairs, *self.concerns])
        )

    @property
    def students(self) -> list[tuple[str, str]]:
        """The id and name of each person who gets this grade. With a roster, an id is the same in every lesson."""
        if self.people and (self.record.members or systems.of_form(self.record.form).ids_change):
            return [(person.ids[0], person.name or self.record.name) for person in self.people]
        return [(self.record.student, self.record.name)]

    def _row(self, student: str, name: str) -> list[str]:
        record = self.record
        scores = map(tables.number, (self.auto_score, self.auto_max, self.manual_score, self.manual_max))
        notes = self.notes
        if record.members:
            notes = [f"The work of the group {self.given_name}.", *notes]
        extra = tables.number(self.extra(True) + self.extra(False) or None)
        attention = "yes" if self.concerns else ""
        lateness = [self.lateness.handed_in, tables.number(self.lateness.penalty or None), tables.number(self.total)]
        return [student, record.lesson, record.status, *scores, " ".join(notes), name, extra, attention, *lateness]

    def rows(self) -> list[list[str]]:
        """For grades.csv: one, or one for each member of a group."""
        return [self._row(student, name) for student, name in self.students]


def _attempts_that_count(classroom: Classroom) -> dict[tuple[str, str], str]:
    return {
        (student, lesson): choice.counts.digest
        for student, choices in _ledger.choices(classroom)
        for lesson, choice in choices.items()
    }


def _absent(everyone: list[roster.Person], present: dict[str, set[int]], known_as: dict[int, str]) -> Iterator[Record]:
    """Those on the roster who lack a lesson that someone has handed in, and have no file of an unknown lesson."""
    for lesson in sorted(set(present) - {""}):
        here = present[lesson] | present.get("", set())
        for position, person in enumerate(everyone):
            if position not in here and not person.former:
                yield Record(known_as.get(position, person.ids[0]), lesson, "missing", person.name)


def _positions(directory: roster.Directory, record: Record) -> list[int]:
    if not record.members:
        return systems.of_form(record.form).find(directory, record.student, record.name)
    found = [directory.find(member) for member in record.members]
    return [position for position in found if position is not None]


def _doubts_about_owners(directory: roster.Directory, result: Result, groups_may_differ: bool) -> Iterator[str]:
    record = result.record
    system = systems.of_form(record.form)
    cure = "Grade its download again, with this lesson's groups as --roster."
    if record.members_assumed and groups_may_differ:
        yield f"The members of this group are from an earlier roster, and may have changed. {cure}"
    if not record.members and system.is_a_group(directory, result.given_name):
        yield f"It has a group's name, but the roster has its owner in no such group, so only they get it. {cure}"
    if system.matches_by_name and directory.has_namesakes(result.given_name):
        yield "Several students on the roster have this name, so export gives it to none. Enter the grade yourself."


def every(classroom: Classroom) -> Iterator[Result]:
    """Those who handed something in, then those who are missing. Late penalties are brought up to date on the way."""
    with classroom.database() as gradebook:
        marked = marks.read(gradebook)
        most = marks.maxima(gradebook)
    settings = instructor_settings.load(classroom)
    tests_now = cache(lambda lesson: terms.digest(settings, Editions.in_class(classroom, lesson)))
    counting = _attempts_that_count(classroom)
    everyone = roster.load(classroom)
    directory = roster.Directory(everyone)
    clerk = Clerk(classroom, settings, directory)
    present: dict[str, set[int]] = defaultdict(set)
    known_as = {}
    placed = [(record, _positions(directory, record)) for record in submission_records.every(classroom)]
    group_lessons = {record.lesson for record, _ in placed if record.members}
    for record, positions in _duplicates.without_stray_copies(placed):
        present[record.lesson].update(positions)
        result = Result(record, marked.get((record.folder, record.lesson), {}), *most.get(record.lesson, (None, None)))
        result.given_name = record.name
        result.people = [everyone[position] for position in positions]
        result.people += [roster.Person([each], record.name) for each in record.members if directory.find(each) is None]
        record.doubts = [*record.doubts, *_doubts_about_owners(directory, result, len(group_lessons) > 1)]
        if result.scored:
            result.lateness = clerk.settle(record, positions, result.points)
        if len(positions) == 1:
            record.name = everyone[positions[0]].name or record.name
            known_as[positions[0]] = result.students[0][0]
        elif everyone and not positions:
            record.notes = [*record.notes, "Not on the roster."]
        if counting.get((record.student, record.lesson), record.digest) != record.digest:
            result.stale = True
        if record.digest and record.tested_with.partition(" ")[0] != tests_now(record.lesson):
            result.stale = True
        yield result
    clerk.save()
    for record in _absent(everyone, present, known_as):
        yield Result(record, {}, *most[record.lesson])


def require_fresh(classroom: Classroom, found: Iterable[Result], lessons: Iterable[str]) -> None:
    """Refuse to go on with grades of these lessons that `autograde grade` would change, or has yet to give."""
    behind = [each.record.lesson for each in found if each.stale]
    for student, lesson in _attempts_that_count(classroom):
        if not submission_records.exists(classroom, student, lesson):
            behind.append(lesson)
    behind += terms.pending(classroom)
    if stale := sorted(set(behind) & set(lessons)):
        raise CourseError(
            f"The grades of {', '.join(stale)} are out of date: the tests have changed, or the settings, "
            f'or a run was cut short. Run `autograde grade "{classroom.root}"` first.'
        )


def needing_a_person(found: Iterable[Result]) -> list[str]:
    """The one list that `grade` and `export` print and the report shows."""
    lines = []
    for result in found:
        who = f"{result.record.student} {result.record.name}".strip()
        lines += [f"{who}, {result.record.lesson or 'unknown lesson'}: {concern}" for concern in result.concerns]
    return lines


def lost_work(classroom: Classroom) -> list[str]:
    """The part of that list which belongs to no student: notebooks that could not be placed."""
    return [f"Not graded: {line}" for line in _ledger.lost(classroom)]


def unsettled_lateness(classroom: Classroom, found: Iterable[Result], lessons: Iterable[str]) -> list[str]:
    """The part of that list about deadlines: work with no time, and names in the settings that fit nobody."""
    settings = instructor_settings.load(classroom)
    everyone = roster.load(classroom)
    directory = roster.Directory(everyone)
    by_lesson = defaultdict(list)
    for result in found:
        by_lesson[result.record.lesson].append(result.lateness)
    lines = []
    for lesson in lessons:
        if untimed := sum(each.is_untimed for each in by_lesson[lesson]):
            lines.append(f"{lesson}: {untimed} submissions came with no time, so none has a late penalty. {NO_TIME}")
        used = {name for each in by_lesson[lesson] for name in each.named_as}
        given = settings.of(lesson)
        for name in sorted({*given.extensions, *given.handed_in} - used):
            position = directory.find(name, name)
            if position is None or everyone[position].former:
                lines.append(f"{lesson}: settings.toml names {name}, who fits no one student so far.")
    return lines
