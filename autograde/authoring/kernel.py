"""Running a whole notebook in a real Jupyter kernel, as Run All does."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from tokencourse.errors import CourseError

CELL_SECONDS = 600
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def run_all(notebook: NotebookNode, folder: Path, variables: Mapping[str, str]) -> None:
    """Fill in the outputs of every cell, and go on after an error. `variables` are added to the environment."""
    # With no folders to search, the kernel is this Python and not one that the user has registered.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=manager,
        timeout=CELL_SECONDS,
        allow_errors=True,
        store_widget_state=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        extra_arguments=["--log-level=ERROR", "--HistoryManager.enabled=False"],
    )
    name = notebook.metadata.get("tokencourse", {}).get("lesson", "the notebook")
    try:
        client.execute(cwd=str(folder), env={**os.environ, **variables}, cleanup_kc=True)
    except CellTimeoutError:
        raise CourseError(f"A cell of {name} ran for more than {CELL_SECONDS} seconds.") from None
    except DeadKernelError:
        raise CourseError(f"The kernel died while it ran {name}.") from None


def require_no_errors(lesson: str, notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.output_type == "error":
                first_line = cell.source.partition("\n")[0]
                problem = _COLOUR.sub("", f"{output.ename}: {output.evalue}")
                raise CourseError(f"{lesson} fails in the cell that begins `{first_line}`. {problem}")
