"""Rewriting the import paths in notebooks that the first release wrote. Five modules that they import have moved."""

import re

from nbformat import NotebookNode

from tokencourse.notebook import cells

_NEW_PACKAGES = {
    "lattices": "display",
    "merge_tables": "tokenizing",
    "parrot": "models",
    "splitting": "tokenizing",
    "vocabularies": "tokenizing",
}
_OLD_PATH = re.compile(rf"\btokencourse\.({'|'.join(_NEW_PACKAGES)})\b")


def migrate_source(source: str) -> str:
    return _OLD_PATH.sub(lambda found: f"tokencourse.{_NEW_PACKAGES[found[1]]}.{found[1]}", source)


def _migrate_cell(cell: NotebookNode) -> NotebookNode:
    if cell.cell_type != "code" or not _OLD_PATH.search(cell.source):
        return cell
    migrated = cells.duplicate(cell)
    migrated.source = migrate_source(cell.source)
    # A cell that the learner has not edited must still be recognised as unedited, by its id or by its checksum.
    if cells.untouched(cell):
        migrated.id = cell.id.replace(cells.content_id(cell.source), cells.content_id(migrated.source))
    elif cells.grade_id(cell) and cells.as_released(cell):
        migrated.metadata.nbgrader = NotebookNode(cell.metadata.nbgrader, checksum=cells.checksum(migrated))
    return migrated


def migrate(notebook: NotebookNode) -> NotebookNode:
    """A copy of the notebook in which every code cell uses today's paths."""
    return NotebookNode(notebook, cells=[_migrate_cell(cell) for cell in notebook.cells])
