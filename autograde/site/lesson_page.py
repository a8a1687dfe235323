"""A lesson as a page of Markdown. All its text is the student's notebook's: only outputs come from the run."""

import re
from collections.abc import Collection

from nbformat import NotebookNode

from autograde.site import cell_outputs
from autograde.site.figure_files import Figures
from autograde.site.run_lesson import Outputs
from tokencourse.notebook import cells, links

_WRITTEN = '<p class="in-notebook">The notebook has a cell here for your answer.</p>'
_EXERCISE = '<p class="in-notebook">Finish this in the notebook, where <code>check({name})</code> tests it.</p>'
_DOWNLOAD = '<p class="download"><a href="{name}.ipynb" download>Download this notebook</a></p>'


def _fenced(code: str) -> str:
    longest = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(3, longest + 1)
    return f"{fence}python\n{code}\n{fence}"


def _is_warm_up(cell: NotebookNode) -> bool:
    """Its output would say only that its stub is not finished."""
    return cell.source.rpartition("\n")[2].startswith("try_examples(")


def markdown(student: NotebookNode, outputs: Outputs, figures: Figures, lessons: Collection[str]) -> str:
    blocks = []
    for cell in student.cells:
        role = cells.role(cell)
        if role == "test" or cell.id == links.CELL:  # The theme links each page to its neighbours.
            continue
        if role == "written":
            blocks.append(_WRITTEN)
        elif cell.cell_type == "markdown":
            blocks.append(cell.source)
        else:
            blocks.append(_fenced(cell.source))
        if role == "answer":
            blocks.append(_EXERCISE.format(name=cell.id))
        elif outputs.get(cell.id) and not _is_warm_up(cell):
            blocks.append(cell_outputs.block(outputs[cell.id], figures, lessons))
    title, _, rest = "\n\n".join(blocks).partition("\n")
    download = _DOWNLOAD.format(name=student.metadata.tokencourse.lesson)
    return f"{title}\n\n{download}\n\n{rest}\n"
