"""`autograde init`: making a class folder, and adding lessons to it with their hidden cases."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nbformat import NotebookNode

from autograde.authoring import casefiles, expected_results, lessons, notebooks
from autograde.authoring.lessons import Lesson
from autograde.classroom import apply_settings, instructor_settings
from autograde.classroom.class_folder import FORMAT, Classroom, database_url
from tokencourse import files
from tokencourse.checks import catalogue
from tokencourse.errors import CourseError, Unavailable

SUCCESSES = ("added", "refreshed", "already there")
CONFIG = """\
# Written by `autograde init`. Stock nbgrader commands and Formgrader read it; add your own settings below.
import os

c = get_config()  # noqa: F821
c.CourseDirectory.root = os.path.dirname(os.path.abspath(__file__))
{settings}
# Keep the hidden cases and the rubrics out of nbgrader's own feedback.
c.GenerateFeedback.preprocessors = [
    "nbgrader.preprocessors.GetGrades",
    "nbgrader.preprocessors.ClearHiddenTests",
    "nbgrader.preprocessors.ClearMarkScheme",
    "nbconvert.preprocessors.CSSHTMLHeaderPreprocessor",
]
"""


def create_gradebook(classroom: Classroom) -> None:
    """nbgrader's tables, stamped with their version. Left to itself, it runs a program that may not be on the path."""
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory
    from nbgrader import api, dbutil
    from sqlalchemy import NullPool, create_engine

    with (
        files.replacing(classroom.root / "gradebook.db") as scratch,
        create_engine(database_url(scratch), poolclass=NullPool).begin() as connection,
    ):
        api.Base.metadata.create_all(connection)
        MigrationContext.configure(connection).stamp(ScriptDirectory(dbutil.ALEMBIC_DIR), "head")


def _with_hidden_cases(lesson: Lesson, seed: str) -> NotebookNode:
    """Each test carries all its cases, so a class is graded the same whichever release is installed later."""
    packed_cases = {}
    for name, exercise in lesson.exercises.items():
        spec = expected_results.visible(lesson, exercise, expected_results.hidden(lesson, exercise, seed))
        packed_cases[name] = catalogue.pack_cases(casefiles.module_source(lesson, [spec]))
    return notebooks.master(lesson, lessons.find(root=lesson.folder.parent), packed_cases)


@contextmanager
def _in_one_line(classroom: Classroom) -> Iterator[None]:
    """A full disk would otherwise be reported as a page of SQL."""
    from sqlalchemy.exc import DatabaseError

    try:
        yield
    except DatabaseError as error:
        raise CourseError(f"{classroom.root / 'gradebook.db'} cannot be used: {error.orig}.") from None


def _write_config(path: Path) -> None:
    if path.exists():  # The instructor may have added to it.
        return
    lines = []
    for part, settings in notebooks.nbgrader_config().items():
        lines += [f"c.{part}.{key} = {value!r}" for key, value in settings.items()]
    files.write(path, CONFIG.format(settings="\n".join(lines)))


def create(folder: Path, seed: str | None = None) -> Classroom:
    """The class in this folder, which is made if it is not there. Only its owner can read a new one."""
    classroom = Classroom(folder.resolve())
    if not classroom.manifest_file.exists():
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise CourseError(f"{folder} already holds something that is not a class. Choose a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        seed = seed or secrets.token_hex(16)
        classroom.save_manifest({"format": FORMAT, "seed": seed, "lessons": {}, "one_bug_one_penalty": True})
    elif seed and seed != classroom.manifest()["seed"]:
        raise CourseError(f"{folder} has another seed already. Leave out --seed, or start a new class folder.")
    if not classroom.lessons and not (classroom.root / "gradebook.db").exists():
        with _in_one_line(classroom):
            create_gradebook(classroom)
    return classroom


def add_lessons(classroom: Classroom, chosen: list[Lesson], refresh: bool = False) -> dict[str, str]:
    """Returns what became of each lesson."""
    outcomes = {}
    with _in_one_line(classroom):
        _write_config(classroom.root / "nbgrader_config.py")
        instructor_settings.write_if_missing(classroom)
        for lesson in chosen:
            known = lesson.name in classroom.lessons
            if known and not refresh:
                outcomes[lesson.name] = "already there"
                continue
            try:
                master = _with_hidden_cases(lesson, classroom.manifest()["seed"])
                apply_settings.store(classroom, lesson.name, master, lesson.needs)
                outcomes[lesson.name] = "refreshed" if known else "added"
            except Unavailable as error:
                outcomes[lesson.name] = f"left out: {error}"
        apply_settings.apply(classroom)
    return outcomes
