"""`autograde code`: each student's answers as a `.py` file, for MOSS or JPlag, with the stubs as base code."""

import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode

from autograde.classroom import attempts
from autograde.classroom.class_folder import Classroom
from autograde.classroom.editions import Editions
from autograde.grading import grades
from tokencourse import files
from tokencourse.errors import CourseError
from tokencourse.notebook import cells, global_names


def _as_python(source: str) -> str:
    """Those tools pass over a file that does not parse, so one bad cell must not spoil it."""
    without_magics = re.sub(r"(?m)^( *)([%!])", r"\1pass  # \2", source)
    for version in (source, without_magics):
        if global_names.is_plain_python(version):
            return version
    return "\n".join(f"# {line}" for line in source.splitlines())


def _script(code: Iterable[NotebookNode]) -> str:
    return "\n\n\n".join(_as_python(cell.source.strip("\n")) for cell in code) + "\n"


def write(classroom: Classroom, lessons: list[str], folder: Path) -> int:
    """Fill `<lesson>/students/<student>/` and `<lesson>/base/`, and return the number of submissions."""
    chosen = [each.attempt for each in grades.read(classroom).of(*lessons) if each.attempt and each.record]
    if not chosen:
        raise CourseError(f"Nothing of {', '.join(lessons)} has been graded yet. Run `autograde grade` first.")
    for lesson in sorted({each.lesson for each in chosen}):
        editions = Editions.in_class(classroom, lesson)
        stubs = [cell for cell in editions.release.cells if cells.role(cell) == "answer"]
        files.write(folder / lesson / "base" / "answers.py", _script(stubs))
        for attempt in (each for each in chosen if each.lesson == lesson):
            notebook, modules = attempts.read_files(classroom, attempt)
            rebuilt = editions.rebuilt(notebook)
            code = [cell for cell in rebuilt.notebook.cells if cell.cell_type == "code"]
            # An edited demo is mostly ours, and would make any two students look alike.
            own = [cell for cell in code if cells.role(cell) == "answer" or cell.id.startswith("own-")]
            theirs = folder / lesson / "students" / attempt.folder
            files.write(theirs / "answers.py", _script(own))
            for name, source in modules.items():
                files.write(theirs / f"module_{name.replace('/', '_')}", source)
    return len(chosen)
