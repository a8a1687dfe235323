"""Reading the files of a download as attempts: which lesson each one is, and how much work it holds."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from nbformat import NotebookNode

from autograde.classroom import attempts
from autograde.classroom.attempts import Attempt
from autograde.intake import layout, systems
from autograde.intake.owners import Download, OwnedFile
from tokencourse.notebook import cells, ipynb, matching, own_modules
from tokencourse.notebook.ipynb import Unreadable

MAX_BYTES = 200 * 10**6
COPIES = (".ipynb_checkpoints", "backups", "worked")


@dataclass(frozen=True)
class ReadFile:
    """An attempt that is not stored yet. Its lesson is empty if the file does not show which it is."""

    attempt: Attempt
    file: OwnedFile
    modules: dict[str, str] = field(default_factory=dict)


def _attempt(file: OwnedFile, lesson: str) -> Attempt:
    owner, parts = file.owner, file.item.parts
    folders = [int(digits) for part in parts[1:-1] for digits in re.findall(r"\d{1,15}", part)]
    copy = re.search(r"(?:\((\d{1,3})\)|-(?:Copy)?(\d{1,3}))\.\w+$", parts[-1])
    return Attempt(
        student=owner.id,
        lesson=lesson,
        file=file.shown,
        system=owner.system,
        number=owner.number,
        date=owner.date or file.date,
        # The -1 ends the folders' numbers, so that none of them is compared with a copy's, as in `name (2).ipynb`.
        rank=(*folders, -1, int(copy[1] or copy[2]) if copy else 0, file.item.modified),
        submitted_at=owner.submitted_at,
        on_time=systems.named(owner.system).says_if_late and not owner.marked_late,
        marked_late=owner.marked_late,
        name=owner.name,
        other_id=owner.other_id,
        owner_doubt=owner.doubt,
        label=owner.label,
        workspace=owner.workspace,
        secret=owner.secret,
    )


def _lesson_of(notebook: NotebookNode, courses: dict[str, NotebookNode]) -> tuple[str, str]:
    """The lesson, and why it cannot be graded. The notebook's own label counts only if the content agrees."""
    label = str(notebook.metadata.get("tokencourse", {}).get("lesson", ""))
    if label in courses and matching.resemblance(courses[label], notebook) > len(courses[label].cells) // 2:
        return label, ""
    best, lesson = max((matching.resemblance(course, notebook), name) for name, course in courses.items())
    if label and label not in courses and best <= len(courses[lesson].cells) // 2:
        return label[:40], f"is lesson {label[:40]}, which is not in this class"
    if not best:
        return "", "holds no exercise of any lesson in this class"
    return lesson, ""


def _lesson_of_damaged(name: str, data: bytes, courses: dict[str, NotebookNode]) -> str:
    """The lesson of a file that is not a notebook, from its name or from what is left of its text."""
    for lesson, course in courses.items():
        tests = [cell.id.encode() for cell in course.cells if cells.role(cell) == "test"]
        if lesson in name or any(b'"%s"' % test in data for test in tests):
            return lesson
    return ""


def _bytes_of(file: OwnedFile) -> bytes:
    item, name = file.item, file.item.parts[-1]
    if file.owner.problem:
        raise Unreadable(file.owner.problem)
    if item.problem and name in item.problem:
        raise Unreadable(f"{item.problem}.")
    if item.problem:
        raise Unreadable(f"{name}: {item.problem}.")
    if item.path.stat().st_size > MAX_BYTES:
        raise Unreadable(f"{name} is larger than {MAX_BYTES // 10**6} MB.")
    return item.path.read_bytes()


def _scripts_beside(notebook: OwnedFile, scripts: list[OwnedFile]) -> dict[str, OwnedFile]:
    """A student's `.py` files by their paths from the notebook's folder. Of several uploads, the nearest in time."""

    def fitness(script: OwnedFile) -> tuple[bool, int]:
        return script.owner.date == notebook.owner.date, script.owner.number

    folder = notebook.own_parts[:-1]
    below = [script for script in sorted(scripts, key=fitness) if script.own_parts[: len(folder)] == folder]
    return {"/".join(script.own_parts[len(folder) :]): script for script in below}


def work_of(notebook: NotebookNode, modules: dict[str, str]) -> str:
    """A digest of what the student wrote."""
    own = [cell.source.strip() for cell in notebook.cells if cell.source.strip() and not cells.as_released(cell)]
    return attempts.digest_of(ascii(own).encode(), modules)[:16]


class _Reader:
    """Reads one file at a time, and notes which scripts some notebook uses."""

    def __init__(self, download: Download, courses: dict[str, NotebookNode]) -> None:
        self.courses = courses
        self.used: set[OwnedFile] = set()
        self.scripts: dict[str, list[OwnedFile]] = defaultdict(list)
        for file in download.files:
            if file.item.parts[-1].endswith(".py") and not file.item.problem:
                self.scripts[file.owner.id].append(file)

    def read(self, file: OwnedFile) -> ReadFile:
        data = b""
        try:
            data = _bytes_of(file)
            notebook = ipynb.parse(data, file.item.parts[-1])
        except (Unreadable, OSError) as error:
            lesson = _lesson_of_damaged(file.shown, data, self.courses)
            return ReadFile(replace(_attempt(file, lesson), problem=str(error)), file)
        lesson, why_not = _lesson_of(notebook, self.courses)
        if why_not:
            return ReadFile(replace(_attempt(file, lesson), problem=f"{file.item.parts[-1]} {why_not}."), file)
        beside = _scripts_beside(file, self.scripts[file.owner.id])
        modules = own_modules.used_by(notebook, {name: script.item.path for name, script in beside.items()})
        self.used.update(beside[name] for name in modules)
        attempt = replace(
            _attempt(file, lesson),
            digest=attempts.digest_of(data, modules),
            work=work_of(notebook, modules),
            answers=matching.answers_begun(self.courses[lesson], notebook),
        )
        return ReadFile(attempt, file, modules)


def _is_meant_as_work(read: ReadFile, theirs: list[ReadFile]) -> bool:
    """A PDF beside a notebook is only a printout. One that was handed in later, by itself, is an attempt."""
    readable = [each.file.owner.date for each in theirs if each.attempt.digest]
    return (
        layout.may_be_work(read.file.item)
        or bool(read.attempt.digest)
        or read.file.owner.date > max(readable, default=-1)
    )


def _dated_together(theirs: list[ReadFile]) -> list[ReadFile]:
    """A file's own date says little, since unzipping resets it. So files that came together share the latest."""
    together = max((each.attempt.date for each in theirs if not each.file.owner.date), default=0)
    return [replace(each, attempt=replace(each.attempt, date=each.file.owner.date or together)) for each in theirs]


def read(download: Download, courses: dict[str, NotebookNode]) -> dict[str, list[ReadFile]]:
    """Each student's files that are meant as work. `courses` are the students' editions of the class's lessons."""
    copies = {file for file in download.files if set(file.item.parts[1:-1]) & set(COPIES)}
    reader = _Reader(download, courses)
    by_student = defaultdict(list)
    for found in [reader.read(file) for file in download.files if file not in copies]:
        if found.file not in reader.used:
            by_student[found.attempt.student].append(found)
    for file in download.files:
        if file in copies and file.owner.id not in by_student:
            problem = f"{file.shown} is only a checkpoint or a backup."
            by_student[file.owner.id].append(ReadFile(replace(_attempt(file, ""), problem=problem), file))
    work = {}
    for student, theirs in by_student.items():
        meant = [each for each in theirs if _is_meant_as_work(each, theirs)]
        download.unplaced += [f"{each.file.shown}: {each.attempt.problem}" for each in theirs if each not in meant]
        work[student] = _dated_together(meant)
    return work
