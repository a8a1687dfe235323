"""The first step of `grade`: storing the attempts in a download, and those that `nbgrader collect` has fetched."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograde.classroom import attempts, roster
from autograde.classroom.attempts import Attempt
from autograde.classroom.class_folder import Classroom
from autograde.classroom.roster import Directory, Person
from autograde.classroom.tables import Table
from autograde.intake import exchange, owners, read_files, roster_files, systems
from autograde.intake.owners import Download
from autograde.intake.read_files import ReadFile
from tokencourse.errors import CourseError

_WITHOUT_ASSIGNMENT = ("folder", "submit")


@dataclass(frozen=True)
class Told:
    """What the instructor says about a download."""

    assignment: tuple[str, ...] = ()
    roster: Table | None = None  # One that came with the download, and so has its groups and its times.
    on_time: bool = False

    @property
    def people(self) -> list[Person]:
        return roster_files.students(self.roster) if self.roster else []


@dataclass
class Imported:
    submissions: set[tuple[str, str]] = field(default_factory=set)  # By folder and lesson.
    unplaced: list[str] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)


class AssignmentUnknown(CourseError):
    """`likeliest` are the lessons to suggest."""

    def __init__(self, counts: Counter[str], likeliest: list[str]) -> None:
        found = ", ".join(f"{lesson} in {count}" for lesson, count in sorted(counts.items()))
        super().__init__(f"Its uploads have work on these lessons: {found or 'none'}.")
        self.likeliest = likeliest


def _upload(attempt: Attempt) -> tuple[object, ...]:
    """The same for one upload in two downloads. In a plain folder, two weeks' uploads may differ only in their date."""
    date = attempt.date if attempt.system in _WITHOUT_ASSIGNMENT else 0
    return attempt.student, attempt.system, attempt.file, attempt.digest or attempt.problem, date


def _assignment(classroom: Classroom, found: list[Attempt], stored: list[Attempt]) -> tuple[str, ...]:
    """For a download that came without one: what we were told of its files before, or else its only lesson."""
    told_before = {_upload(each): each.assignment for each in stored}
    earlier = {told_before.get(_upload(each)) for each in found}
    if len(earlier) == 1 and (assignment := earlier.pop()):
        return assignment
    with_work = {(each.student, each.lesson) for each in found if each.answers or (each.lesson and not each.digest)}
    counts = Counter(lesson for _, lesson in with_work)
    lessons = set(counts) or {each.lesson for each in found if each.lesson} or set(classroom.lessons)
    if len(lessons) == 1 and lessons <= set(classroom.lessons):
        return tuple(lessons)
    uploads, graded = len({each.student for each in found}), {each.lesson for each in stored if each.counts}
    common = [lesson for lesson in classroom.lessons if 2 * counts[lesson] > uploads]
    commonest = max(classroom.lessons[::-1], key=lambda lesson: counts[lesson])
    raise AssignmentUnknown(counts, [lesson for lesson in common if lesson not in graded] or [commonest])


def _for_lessons(
    theirs: list[ReadFile], wanted: Sequence[str], known: list[str], unplaced: list[str]
) -> list[ReadFile]:
    """One student's files, each with a lesson of the class. `wanted` are the lessons that the download is for.

    A file that is not such a lesson may have been meant as any wanted one that the student has nothing else for.
    """
    placed = [each for each in theirs if each.attempt.lesson in known]
    unknown = [each for each in theirs if not each.attempt.lesson]
    foreign = [each for each in theirs if each not in placed and each not in unknown]
    present = {each.attempt.lesson for each in placed}
    if not unknown and present.isdisjoint(wanted):
        last = max(theirs, key=lambda each: (each.attempt.number, each.attempt.date))
        lessons = ", ".join(sorted({each.attempt.lesson for each in theirs}))
        problem = last.attempt.problem if foreign else f"The upload has {lessons}, which is not this assignment."
        unknown = [replace(last, attempt=replace(last.attempt, digest="", work="", answers=0, problem=problem))]
    else:
        unplaced += [f"{each.attempt.file}: {each.attempt.problem}" for each in foreign]
    for each in unknown:
        later = [
            other
            for other in placed
            if (other.attempt.number, other.attempt.date) >= (each.attempt.number, each.attempt.date)
        ]
        lacking = [
            lesson
            for lesson in wanted
            if lesson not in {other.attempt.lesson for other in later if other.attempt.digest}
        ]
        placed += [replace(each, attempt=replace(each.attempt, lesson=lesson)) for lesson in lacking]
        if not lacking:
            unplaced.append(f"{each.attempt.file}: {each.attempt.problem}")
    return placed


def _with_roster(attempt: Attempt, directory: Directory) -> Attempt:
    """A group's members, and the time in a worksheet."""
    system = systems.named(attempt.system)
    members = system.members(directory, attempt.student, attempt.name)
    position = system.find(directory, attempt)
    people = members if position is None else [*members, directory.people[position]]
    times = [person.submitted_at for person in people if person and person.submitted_at and system.ids_change]
    ids = tuple(person.ids[0] for person in members)
    return replace(attempt, members=ids, submitted_at=attempt.submitted_at or max(times, default=""))


def _merged(stored: list[Attempt], new: list[Attempt]) -> set[Attempt]:
    """What we are told about a file replaces what we were told before. What we are not told again stays."""
    latest = {_upload(each): each for each in new}
    on_time = {_upload(each) for each in [*stored, *new] if each.on_time}
    members = {(each.student, each.assignment): each.members for each in [*stored, *new] if each.members}
    merged = set()
    for each in [*stored, *new]:
        now = latest.get(_upload(each))
        if now:
            each = replace(
                each, assignment=now.assignment, owner_doubt=now.owner_doubt, on_time=_upload(each) in on_time
            )
        merged.add(replace(each, members=each.members or members.get((each.student, each.assignment), ())))
    return merged


def _store(classroom: Classroom, download: Download, told: Told) -> Imported:
    known = classroom.lessons
    work = read_files.read(download, {lesson: classroom.release(lesson) for lesson in known})
    stored = attempts.load(classroom)
    found = [each.attempt for theirs in work.values() for each in theirs]
    from_a_system = [each for each in found if each.system not in _WITHOUT_ASSIGNMENT]
    assignment = told.assignment
    if from_a_system and not assignment:
        assignment = _assignment(classroom, from_a_system, [each for theirs in stored.values() for each in theirs])
    in_play = sorted({each.lesson for each in found} & set(known)) or known[:1] * (len(known) == 1)

    imported = Imported(unplaced=download.unplaced)
    directory = Directory(told.people)
    folders = {theirs[0].student: folder for folder, theirs in stored.items()}
    not_counted: Counter[str] = Counter()
    withdrawn: set[str] = set()
    for student, theirs in sorted(work.items()):
        own = assignment if told.assignment or theirs[0].attempt.system not in _WITHOUT_ASSIGNMENT else ()
        files = _for_lessons(theirs, own or in_play, known, imported.unplaced)
        if not files:
            download.lost += [f"{each.attempt.file}: {each.attempt.problem}" for each in theirs]
            continue
        folder = folders[student] = folders.get(student) or attempts.new_folder(student, folders.values())
        new = []
        for each in files:
            attempt = replace(each.attempt, folder=folder, assignment=own, on_time=each.attempt.on_time or told.on_time)
            new.append(_with_roster(attempt, directory))
            if attempt.digest:  # The files come first, so the list never names one that is missing.
                attempts.store_files(classroom, attempt, each.file.item.path, each.modules)
        before = stored.get(folder, [])
        # An unreadable file stands for the lessons of its assignment. If that is corrected, the old entries go.
        kept = [
            each
            for each in before
            if each.digest or each.assignment == own or each.file not in {one.file for one in new}
        ]
        if (merged := _merged(kept, new)) != set(before):
            withdrawn |= {each.lesson for each in before if each.counts} - {e.lesson for e in merged if e.counts}
            attempts.save(classroom, folder, merged)
        imported.submissions |= {(folder, each.lesson) for each in new if each.counts}
        not_counted.update({each.lesson for each in new if each.answers and not each.counts})
    if assignment:
        imported.messages.append(f"This download is the assignment for {', '.join(assignment)}.")
    if withdrawn:
        imported.messages.append(
            f"It counted for {', '.join(sorted(withdrawn))} before, and no longer does. The marks are kept. To count "
            "several lessons, name them all in one --assignment."
        )
    if not_counted:
        listed = ", ".join(f"{lesson} ({count})" for lesson, count in sorted(not_counted.items()))
        imported.messages.append(f"Its uploads also have other lessons, which are kept and change no grade: {listed}.")
    return imported


def import_download(classroom: Classroom, source: Path, told: Told) -> Imported:
    """Raises AssignmentUnknown, before anything is stored, if the download may be for more than one assignment."""
    known = {each for person in [*roster.load(classroom), *told.people] for each in person.ids}
    with tempfile.TemporaryDirectory(prefix="tokencourse-intake-") as scratch:
        download = owners.gather(source, Path(scratch), known)
        imported = _store(classroom, download, told)
    if not imported.submissions:
        listed = "".join(f"\n  {line}" for line in imported.unplaced[:20])
        raise CourseError(
            f"There is nothing to grade in {source}. The plain form is PATH/<student>/<any name>.ipynb.{listed}"
        )
    attempts.note_unplaced(classroom, source, download.lost)
    return imported


def import_collected(classroom: Classroom) -> list[str]:
    """Store what is new in submitted/. Returns a line on each file that is not graded."""
    submitted = classroom.root / "submitted"
    collected = exchange.collected(submitted)
    seen = {each.secret for theirs in attempts.load(classroom).values() for each in theirs} if collected else set()
    new = [place for place, secret in collected.items() if secret not in seen]
    if not new:
        return []
    with tempfile.TemporaryDirectory(prefix="tokencourse-intake-") as scratch:
        return _store(classroom, owners.gather_collected(submitted, new, Path(scratch)), Told()).unplaced
