"""A class folder: a stock nbgrader course, plus the secret seed that its hidden cases come from."""

import json
import shlex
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

FORMAT = 2  # `autograde.upgrade` converts format 1.
LOCK_SECONDS = 5


def database_url(database: Path) -> str:
    from sqlalchemy import URL

    return URL.create("sqlite", database=str(database)).render_as_string()


@dataclass(frozen=True)
class Classroom:
    root: Path

    @classmethod
    def open(cls, folder: Path) -> "Classroom":
        classroom = cls(folder.resolve())
        if not classroom.manifest_file.is_file():
            raise CourseError(f"{folder} is not a class folder. Make one with `autograde init`.")
        classroom.manifest()
        return classroom

    @property
    def manifest_file(self) -> Path:
        return self.root / "class.json"

    def manifest(self) -> dict[str, Any]:
        """class.json: the format, the seed and the lessons."""
        try:
            manifest = json.loads(self.manifest_file.read_bytes())
            newer = manifest["format"] > FORMAT
        except (ValueError, KeyError, TypeError):
            raise CourseError(
                f"{self.manifest_file} is damaged. Restore it from a backup: it holds the class's seed."
            ) from None
        if newer:
            raise CourseError(f"{self.root} was made by a newer tokencourse. Upgrade tokencourse to open it.")
        return manifest

    def save_manifest(self, manifest: dict[str, Any]) -> None:
        files.write(self.manifest_file, json.dumps(manifest, indent=1) + "\n")

    @property
    def lessons(self) -> list[str]:
        return sorted(self.manifest()["lessons"])

    def needs(self, lesson: str) -> list[str]:
        return self.manifest()["lessons"][lesson]["needs"]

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

    def command(self, name: str, *words: object) -> str:
        """An `autograde` command on this class, ready to paste into a terminal."""
        return shlex.join(["autograde", name, str(self.root), *map(str, words)])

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
            is_damaged = type(error) is sqlite3.DatabaseError and (self.root / "marks.json").exists()
            advice = " Move it away, and the next command rebuilds it with all its marks." if is_damaged else ""
            raise CourseError(f"{path} cannot be used: {error}.{advice}") from None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time. The system drops the lock when its process dies, so none is ever left behind."""
        try:
            with filelock.FileLock(self.root / ".lock", timeout=LOCK_SECONDS):
                yield
        except filelock.Timeout:
            raise CourseError(f"Another autograde command is working on {self.root}. Wait for it to finish.") from None
