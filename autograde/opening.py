"""Opening a class for one command: lock it, upgrade it, and check its gradebook against the rest."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autograde.classroom import marks_copy
from autograde.classroom.class_folder import FORMAT, Classroom
from autograde.marking import formgrader
from tokencourse import commands

_OURS = re.compile(r"gradebook\.db(-journal|-wal|-shm)?|attempts\.json|(marks|overrides|roster|class)\.json")


def _stray_files(classroom: Classroom) -> list[Path]:
    """Such as the "conflicted copy" that a synced folder makes when two machines change one file."""
    root, records = classroom.root, {f"{lesson}.json" for lesson in classroom.lessons}
    patterns = ["gradebook*.db*", "marks*.json", "overrides*.json", "handed_in/*/*attempts*.json"]
    found = [path for pattern in patterns for path in root.glob(pattern) if not _OURS.fullmatch(path.name)]
    return sorted(found + [path for path in root.glob("records/*/*.json") if path.name not in records])


@contextmanager
def open_class(folder: Path, changes_marks: bool = False) -> Iterator[Classroom]:
    classroom = Classroom.open(folder)
    with classroom.locked():
        is_old = classroom.manifest()["format"] < FORMAT
        if changes_marks or is_old:
            formgrader.require_closed(classroom)
        if is_old:
            from autograde import upgrade

            upgrade.upgrade(classroom)
        messages = marks_copy.repair_gradebook(classroom)
        if strays := [str(path.relative_to(classroom.root)) for path in _stray_files(classroom)]:
            messages.append(
                f"These files in the class look like copies, and are ignored: {', '.join(strays)}. "
                "A mark that is only in a copy does not count. Delete them once you have checked."
            )
        for message in messages:
            print(commands.printable(message))
        try:
            yield classroom
        finally:
            marks_copy.save(classroom)
