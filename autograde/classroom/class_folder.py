"""A class folder: a stock nbgrader course, plus the secret seed that its hidden cases come from."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock
from nbformat import NotebookNode

from tokencourse import files
from tokencourse.errors import CourseError
from tokencourse.notebook import ipynb

FORMAT = 2  # A class in format 1 may import modules by their old paths. See `upgrade`.


def database_url(database: Path) -> str:
    from sqlalchemy import URL

    return URL.create("sqlite", database=str(database)).render_as_string()


@dataclass(frozen=True)
class Classroom:
    root: Path

    @classmethod
    def open(cls, folder: Path) -> "Classroom":
        classroom = cls(folder.resolve())
        if not classroom.settings_file.is_file():
            raise CourseError(f"{folder} is not a class folder. Make one with `autograde init`.")
        classroom.settings()
        return classroom

    @property
    def settings_file(self) -> Path:
        return self.root / "class.json"

    def settings(self) -> dict[str, Any]:
        try:
            settings = json.loads(self.settings_file.read_bytes())
            newer = settings["format"] > FORMAT
        except (ValueError, KeyError, TypeError):
            raise CourseError(
                f"{self.settings_file} is damaged. Restore it from a backup: it holds the class's seed."
            ) from None
        if newer:
            raise CourseError(f"{self.root} was made by a newer tokencourse. Upgrade tokencourse to open it.")
        return settings

    def save_settings(self, settings: dict[str, Any]) -> None:
        files.write(self.settings_file, json.dumps(settings, indent=1) + "\n")

    @property
    def lessons(self) -> list[str]:
        return sorted(self.settings()["lessons"])

    def needs(self, lesson: str) -> list[str]:
        return self.settings()["lessons"][lesson]["needs"]

    def notebook(self, step: str, lesson: str, student: str = "") -> Path:
        """Where nbgrader keeps a lesson at one step: source, release, or a student's submitted or autograded."""
        return self.root / step / student / lesson / f"{lesson}.ipynb"

    def master(self, lesson: str) -> NotebookNode:
        return ipynb.read(self.notebook("source", lesson))

    def release(self, lesson: str) -> NotebookNode:
        return ipynb.read(self.notebook("release", lesson))

    @property
    def db_url(self) -> str:
        return database_url(self.root / "gradebook.db")

    def _gradebook_file(self) -> Path:
        path = self.root / "gradebook.db"
        if not path.exists():
            raise CourseError(f"{self.root} has no gradebook.db. Restore it from a backup: it holds the marks.")
        return path

    def gradebook(self) -> Any:
        """The gradebook through nbgrader's own API."""
        from nbgrader.api import Gradebook

        self._gradebook_file()
        return Gradebook(self.db_url)

    @contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        """The gradebook's tables, for `marks`."""
        path = self._gradebook_file()
        try:
            with closing(sqlite3.connect(path, timeout=30)) as connection:  # Formgrader may be writing.
                yield connection
        except sqlite3.DatabaseError as error:
            raise CourseError(f"{path} cannot be used: {error}.") from None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time. The system drops the lock when its process dies, so none is ever left behind."""
        try:
            with filelock.FileLock(self.root / ".lock", timeout=0):
                yield
        except filelock.Timeout:
            raise CourseError(f"Another autograde command is working on {self.root}. Wait for it to finish.") from None
