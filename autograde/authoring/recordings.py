"""`autograde record`: store the results that lessons show when a real model or vocabulary is not on the machine."""

import ast
import pprint
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, v4

from autograde.authoring import kernel, lessons, samples
from autograde.authoring.lessons import Lesson
from tokencourse import files
from tokencourse.data import downloads
from tokencourse.errors import CourseError
from tokencourse.models import experiments
from tokencourse.tokenizing import recorded, vocabularies

VOCABULARY_DATA = [*(name for name in vocabularies.TITLES if name != "tiny"), "parallel"]
_WEIGHTS = "gpt2-weights smollm2-weights"


def asks_a_model(lesson: Lesson) -> bool:
    return any("models.ask(" in cell.source for cell in lesson.cells if cell.role == "demo")


def measures_vocabularies(lesson: Lesson) -> bool:
    return any(re.search(r"\brecorded\.(measure|splitting)\(", cell.source) for cell in lesson.cells)


def experiments_file(lesson: Lesson) -> Path:
    return experiments.FOLDER / f"{lesson.name}.txt"


def live_results(notebook: NotebookNode, module: str, folder: Path, variables: Mapping[str, str]) -> dict[str, Any]:
    """Run the notebook, and return the results that `module` computed there and did not take from a recording."""
    dump = v4.new_code_cell(f'print(ascii(__import__("importlib").import_module("{module}").performed))')
    notebook.cells.append(dump)
    kernel.run_all(notebook, folder, variables)
    return ast.literal_eval("".join(output.text for output in notebook.cells.pop().outputs))


def _run_solved(lesson: Lesson, module: str, variables: Mapping[str, str]) -> dict[str, Any]:
    notebook = samples.solved(lesson)
    with tempfile.TemporaryDirectory() as scratch:
        results = live_results(notebook, module, Path(scratch), variables)
    kernel.require_no_errors(lesson.name, notebook)
    return results


def _rounded(value: Any) -> Any:
    """Later digits differ between processors."""
    if isinstance(value, float):
        return float(f"{value:.5g}")
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_rounded, value))
    return value


def _write(path: Path, what: str, contents: dict[str, Any]) -> Path:
    heading = f"# Recorded from the real {what} by `autograde record {what}`. A test recomputes every result.\n"
    files.write(path, heading + pprint.pformat(contents, width=120, compact=True, sort_dicts=False) + "\n")
    return path


def record_experiments(lesson: Lesson) -> Path:
    """Both models are required, or a lesson that uses both would lose the recordings of one."""
    if not all(map(downloads.present, _WEIGHTS.split())):
        raise CourseError(f"Recording needs the weights of both models. Run `tokencourse fetch {_WEIGHTS}`.")
    results = _run_solved(lesson, experiments.__name__, {"TOKENCOURSE_RECORDED": ""})
    return _write(experiments_file(lesson), "models", {"format": experiments.FORMAT, "recordings": _rounded(results)})


def record_vocabularies() -> Path:
    downloads.require(*VOCABULARY_DATA)
    results: dict[str, Any] = {}
    for lesson in filter(measures_vocabularies, lessons.find()):
        results |= _run_solved(lesson, recorded.__name__, {"TOKENCOURSE_RECORDED": "1"})
    return _write(recorded.FILE, "vocabularies", {"format": recorded.FORMAT, "results": results})
