"""Deciding which lesson each file of a download is, and which files are attempts at it."""

import hashlib
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from autograde.intake import _precedence
from autograde.intake._sighting import Sighting
from autograde.intake.owners import HandIn, Intake
from autograde.intake.systems.base import Owner
from tokencourse.notebook import cells, ipynb, matching, own_modules
from tokencourse.notebook.ipynb import Unreadable

LARGEST = 200 * 10**6
# What a student may have handed in for a notebook.
STAND_INS = (".ipynb", ".pdf", ".html", ".htm", ".py", ".zip", ".json")
_NO_ASSIGNMENTS = ("folder", "submit")
_FEWEST_TO_COMPARE = 3
COPIES = (".ipynb_checkpoints", "backups", "worked")


@dataclass
class Attempt:
    """One file, read. It has a `digest` if it is a notebook, and a `problem` if it is not.

    `begun` counts the answers that it has, and `modules` are the student's own that it uses. `work` is a digest
    of all that the student wrote, which running or updating the notebook does not change.
    """

    file: HandIn
    lesson: str = ""
    digest: str = ""
    problem: str = ""
    begun: int = 0
    modules: dict[str, str] = field(default_factory=dict)
    work: str = ""

    @staticmethod
    def digest_of(notebook: bytes, modules: dict[str, str]) -> str:
        beside = json.dumps(modules, sort_keys=True).encode() if modules else b""
        return hashlib.sha256(notebook + beside).hexdigest()

    @property
    def is_notebook(self) -> bool:
        return self.file.item.parts[-1].lower().endswith((".ipynb", ".zip")) or not self.problem

    @property
    def rank(self) -> tuple[float, ...]:
        """Among files that came together: by a folder's number, then a copy's, as in `name (2).ipynb`, then date."""
        item = self.file.item
        folders = [int(digits) for part in item.parts[1:-1] for digits in re.findall(r"\d{1,15}", part)]
        copy = re.search(r"(?:\((\d{1,3})\)|-(?:Copy)?(\d{1,3}))\.\w+$", item.parts[-1])
        # The -1 ends the folders' numbers, so that none of them is compared with a copy's.
        return (*folders, -1, int(copy[1] or copy[2]) if copy else 0, item.modified)


@dataclass
class Submission:
    """What one student handed in for one lesson. With no `path`, nothing could be read and `notes` say why."""

    owner: Owner
    lesson: str
    path: Path | None = None
    digest: str = ""
    notes: list[str] = field(default_factory=list)
    modules: dict[str, str] = field(default_factory=dict)
    attempts: list[tuple[Attempt, Sighting]] = field(default_factory=list)


def _lesson_of(notebook: NotebookNode, courses: dict[str, NotebookNode]) -> tuple[str, str]:
    """The lesson, or why there is none. The notebook's own label is believed only where the content bears it out."""
    label = str(notebook.metadata.get("tokencourse", {}).get("lesson", ""))
    if label in courses and matching.resemblance(courses[label], notebook) > len(courses[label].cells) // 2:
        return label, ""
    best, lesson = max((matching.resemblance(course, notebook), name) for name, course in courses.items())
    if label and label not in courses and best <= len(courses[lesson].cells) // 2:
        return "", f"it is lesson {label[:40]}, which is not in this class"
    if not best:
        return "", "it holds no exercise of any lesson in this class"
    return lesson, ""


def _guess(name: str, data: bytes, courses: dict[str, NotebookNode]) -> str:
    """The lesson of a file that is not a notebook, from its name or from what is left of its text."""
    for lesson, course in courses.items():
        tests = [cell.id.encode() for cell in course.cells if cells.role(cell) == "test"]
        if lesson in name or any(b'"%s"' % test in data for test in tests):
            return lesson
    return ""


def _bytes_of(file: HandIn) -> bytes:
    item, name = file.item, file.item.parts[-1]
    if file.owner.problem:
        raise Unreadable(file.owner.problem)
    if item.problem and name in item.problem:
        raise Unreadable(f"{item.problem}.")
    if item.problem:
        raise Unreadable(f"{name}: {item.problem}.")
    if item.path.stat().st_size > LARGEST:
        raise Unreadable(f"{name} is larger than {LARGEST // 10**6} MB.")
    return item.path.read_bytes()


def _scripts_beside(notebook: HandIn, scripts: list[HandIn]) -> dict[str, HandIn]:
    """A student's `.py` files by their paths from the notebook's folder. Of several uploads, the nearest in time."""

    def fitness(script: HandIn) -> tuple[bool, int]:
        return script.owner.time == notebook.owner.time, script.owner.attempt

    folder = notebook.own_parts[:-1]
    below = [script for script in sorted(scripts, key=fitness) if script.own_parts[: len(folder)] == folder]
    return {"/".join(script.own_parts[len(folder) :]): script for script in below}


class _Reader:
    """Reads a download's files, and notes which scripts some notebook uses and what belongs nowhere."""

    def __init__(self, intake: Intake, courses: dict[str, NotebookNode]) -> None:
        self.courses = courses
        self.unplaced = list(intake.unplaced)
        self.passed_over: dict[str, str] = {}  # For each student, a line on a notebook of theirs that is not graded.
        self.files = self._without_copies(intake.files)
        self.used: set[HandIn] = set()
        self.scripts: dict[str, list[HandIn]] = defaultdict(list)
        for file in self.files:
            if file.item.parts[-1].endswith(".py") and not file.item.problem:
                self.scripts[file.owner.id].append(file)

    def _without_copies(self, files: list[HandIn]) -> list[HandIn]:
        """Checkpoints and backups are never graded. They are worth a mention if a student has nothing else."""
        copies = {file for file in files if set(file.item.parts[1:-1]) & set(COPIES)}
        others = [file for file in files if file not in copies]
        present = {file.owner.id for file in others}
        for file in files:
            if file in copies and file.owner.id not in present:
                self._pass_over(file, "it is only a checkpoint or backup")
        return others

    def _pass_over(self, file: HandIn, why: str) -> None:
        self.unplaced.append(f"{file.shown}: {why}")
        self.passed_over[file.owner.id] = self.unplaced[-1]

    def _read(self, file: HandIn) -> Attempt | None:
        data = b""
        try:
            data = _bytes_of(file)
            notebook = ipynb.parse(data, file.item.parts[-1])
        except (Unreadable, OSError) as error:
            return Attempt(file, _guess(file.shown, data, self.courses), problem=str(error))
        lesson, why_not = _lesson_of(notebook, self.courses)
        if not lesson:
            self._pass_over(file, why_not)
            return None
        beside = _scripts_beside(file, self.scripts[file.owner.id])
        modules = own_modules.used_by(notebook, {name: script.item.path for name, script in beside.items()})
        self.used.update(beside[name] for name in modules)
        begun = matching.answers_begun(self.courses[lesson], notebook)
        own = [cell.source.strip() for cell in notebook.cells if cell.source.strip() and not cells.as_released(cell)]
        work = Attempt.digest_of(ascii(own).encode(), modules)[:16]
        return Attempt(file, lesson, digest=Attempt.digest_of(data, modules), begun=begun, modules=modules, work=work)

    def attempts(self) -> list[Attempt]:
        read = [self._read(file) for file in self.files]
        return [attempt for attempt in read if attempt and attempt.file not in self.used]


def _sightings(attempts: list[Attempt], assignment: str) -> list[Sighting]:
    """A file's own date says little, since unzipping resets it. So files that came together share the latest."""
    together = max((each.file.dated for each in attempts if not each.file.owner.time), default=0)
    among = len({each.digest for each in attempts if each.digest})
    return [
        Sighting(
            date=each.file.owner.time or together,
            rank=each.rank,
            arrived=each.file.arrived,
            lesson=each.lesson,
            digest=each.digest,
            problem=each.problem,
            shown=each.file.shown,
            form=each.file.owner.form,
            name=each.file.owner.name,
            number=each.file.owner.attempt,
            late=each.file.owner.late,
            begun=each.begun,
            among=among,
            doubt=each.file.owner.doubt,
            clue=each.file.owner.clue,
            stamp=each.file.owner.stamp,
            secret=each.file.owner.secret,
            work=each.work,
            assignment=assignment if each.file.owner.form not in _NO_ASSIGNMENTS else "",
        )
        for each in attempts
    ]


def _is_meant_as_work(attempt: Attempt, readable: list[Attempt]) -> bool:
    """A PDF beside a notebook is only a printout. One that was handed in afterwards, by itself, is an attempt."""
    latest = max((each.file.owner.time for each in readable), default=-1)
    return attempt.is_notebook or attempt.file.owner.time > latest


def _submission(attempts: list[Attempt], unplaced: list[str], assignment: str) -> Submission:
    readable = [each for each in attempts if each.digest]
    meant = [each for each in attempts if _is_meant_as_work(each, readable)]
    sightings = _sightings(meant, assignment)
    choice = _precedence.choose(sightings)
    chosen = meant[sightings.index(choice.counts)]
    for other in attempts:
        if other.problem and not any(other.problem in note for note in choice.notes):
            unplaced.append(f"{other.file.shown}: {other.problem}")
    path = chosen.file.item.path if chosen.digest else None
    seen = list(zip(meant, sightings))
    return Submission(chosen.file.owner, chosen.lesson, path, chosen.digest, choice.notes, chosen.modules, seen)


def _assignment(intake: Intake, attempts: list[Attempt]) -> str:
    """The lesson that a system's download is for: the last that half of its students have begun.

    It may hold earlier ones too, since `tokencourse submit` zips all that a student has done.
    """
    begun = defaultdict(set)
    for attempt in attempts:
        if attempt.begun and attempt.file.owner.form not in _NO_ASSIGNMENTS:
            begun[attempt.lesson].add(attempt.file.owner.id)
    students = set().union(*begun.values())
    common = [lesson for lesson, theirs in begun.items() if 2 * len(theirs) >= len(students)]
    lesson = intake.assignment or max(common, default="")
    if lesson and len(students) >= _FEWEST_TO_COMPARE:
        for student in sorted(students - begun[lesson]):
            other = max(name for name, theirs in begun.items() if student in theirs)
            intake.lost.append(f"{student} has {other} in the download for {lesson}, and no work on {lesson} itself")
    return lesson


def place(intake: Intake, courses: dict[str, NotebookNode]) -> tuple[list[Submission], list[str]]:
    """One submission for each student and lesson, and a line for each file that is part of none.

    A student who has only notebooks that cannot be graded is added to `intake.lost`.
    """
    reader = _Reader(intake, courses)
    attempts = reader.attempts()
    in_play = {attempt.lesson for attempt in attempts if attempt.lesson} or set(courses)
    has_work = {attempt.file.owner.id for attempt in attempts if attempt.lesson}
    groups: dict[tuple[str, str], list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        alone = attempt.file.owner.id not in has_work
        stand_in = attempt.file.item.parts[-1].lower().endswith(STAND_INS)
        if not attempt.lesson and len(in_play) == 1 and (alone or stand_in):
            attempt.lesson = min(in_play)
        if attempt.lesson or alone:
            groups[attempt.file.owner.id, attempt.lesson].append(attempt)
        else:
            reader.unplaced.append(f"{attempt.file.shown}: {attempt.problem}")
    intake.lost += [line for student, line in reader.passed_over.items() if student not in has_work]
    intake.assignment = _assignment(intake, attempts)
    submissions = [_submission(groups[key], reader.unplaced, intake.assignment) for key in sorted(groups)]
    return submissions, reader.unplaced
