"""Running a lesson on its reference answers, in a real kernel, to get what its demos show."""

import tempfile
from pathlib import Path

from nbformat import NotebookNode, v4

from autograde.authoring import kernel, samples, worked
from autograde.authoring.lessons import Lesson
from tokencourse.notebook import cells
from tokencourse.workspace import assemble

Outputs = dict[str, list[NotebookNode]]  # By the id of their cell.

_TAKE_SNAPSHOTS = '__import__("importlib").import_module("autograde.site.widget_snapshots").install({!r})'
_VARIABLES = {
    "NBGRADER_EXECUTION": "",  # Demos do not run while it is set.
    "TOKENCOURSE_OFFLINE": "1",  # The data is fetched first, so that no page shows a progress bar.
    "TOKENCOURSE_RECORDED": "1",  # The site is the same whether or not the weights are here.
    "OPENBLAS_NUM_THREADS": "1",
}


def outputs(lesson: Lesson) -> Outputs:
    """What the set-up and the demos show. The notebook that has the answers never leaves this function."""
    notebook = samples.solved(lesson)
    shown = [cell for cell in notebook.cells if cells.role(cell) in ("setup", "demo")]
    if f"{lesson.name}.ipynb" == assemble.NOTEBOOK:
        worked.add_stages(notebook)
    notebook.cells.insert(0, v4.new_code_cell(_TAKE_SNAPSHOTS.format(lesson.name)))
    with tempfile.TemporaryDirectory() as scratch:
        kernel.run_all(notebook, Path(scratch), _VARIABLES | {"IPYTHONDIR": str(Path(scratch, "ipython"))})
    kernel.require_no_errors(lesson.name, notebook)
    return {cell.id: cell.outputs for cell in shown}
