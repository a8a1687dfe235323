"""Rewriting the first release's import paths in a class's lessons."""

from dataclasses import replace

from nbformat import NotebookNode

from autograde.classroom import records
from autograde.classroom.class_folder import Classroom
from autograde.classroom.editions import Editions
from tokencourse import workspace
from tokencourse.checks import catalogue
from tokencourse.execution.judge import PACKED_CASES
from tokencourse.notebook import cells, ipynb, old_imports


def _with_todays_imports(master: NotebookNode) -> NotebookNode:
    """The same lesson, with the old import paths rewritten in its cells and in its packed cases."""
    migrated = old_imports.migrate(master)
    for at, cell in enumerate(migrated.cells):
        if packed := PACKED_CASES.search(cell.source):
            source = catalogue.unpack_source(packed[1])
            if (new := old_imports.migrate_source(source)) != source:
                migrated.cells[at] = NotebookNode(
                    cell, source=cell.source.replace(packed[1], catalogue.pack_cases(new))
                )
    return migrated


def _update_gradebook(classroom: Classroom, lesson: str, old: Editions, new: Editions) -> None:
    """Stock nbgrader restores the locked cells of a submission from the copies in its gradebook."""
    query = """
        UPDATE source_cell SET source = ?, checksum = ?
        WHERE name = ? AND notebook_id IN (SELECT id FROM notebook WHERE name = ?)
    """
    with classroom.database() as database, database:
        for before, cell in zip(old.secret.cells, new.secret.cells):
            if cell.source != before.source and cells.grade_id(cell):
                database.execute(query, [cell.source, cells.checksum(cell), cells.grade_id(cell), lesson])


def migrate_lesson(classroom: Classroom, lesson: str) -> None:
    """The master is written last. If this is interrupted, the next command therefore does it all again."""
    master = classroom.master(lesson)
    migrated = _with_todays_imports(master)
    if migrated == master:
        return
    old, new = Editions.of(master), Editions.of(migrated)
    _update_gradebook(classroom, lesson, old, new)
    # A record names its tests by their digest. The tests do the same as before, so its grade is still current.
    for record in (records.find(classroom, *key) for key in records.keys(classroom) if key[1] == lesson):
        if record and record.tested_with.startswith(old.digest):
            records.save(classroom, replace(record, tested_with=record.tested_with.replace(old.digest, new.digest)))
    for path in classroom.root.glob(f"submitted/*/{lesson}/{lesson}.ipynb"):
        if b'"rebuilt": true' in path.read_bytes():  # Any other file there is a student's own, and is never changed.
            ipynb.write(path, old_imports.migrate(ipynb.read(path)), compact=True)
    ipynb.write(classroom.notebook("release", lesson), old_imports.migrate(classroom.release(lesson)))
    workspace.back_up(classroom.root, [classroom.notebook("source", lesson)])
    ipynb.write(classroom.notebook("source", lesson), migrated)
