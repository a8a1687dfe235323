"""Generated submissions, for the demo and the benchmark. They are made from a lesson's own right and wrong answers."""

import ast
import builtins
import copy
import inspect
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any

from nbformat import NotebookNode, v4

from autograde.authoring import lessons, notebooks
from autograde.authoring.lessons import Lesson
from tokencourse import files, workspace
from tokencourse.notebook import cells, global_names, ipynb


def solved(lesson: Lesson) -> NotebookNode:
    """The student's notebook with the reference answers typed in."""
    notebook = ipynb.read(workspace.course_folder() / f"{lesson.name}.ipynb")
    master = notebooks.master(lesson, lessons.find())
    worked = {cell.id: cell for cell in notebooks.worked(master).cells}
    for cell in notebook.cells:
        if cells.role(cell) in ("answer", "written"):
            cell.source = worked[cell.id].source
    return notebook


def cell(notebook: NotebookNode, cell_id: str) -> NotebookNode:
    return next(cell for cell in notebook.cells if cell.id == cell_id)


def _as_answer(answer: Callable[..., Any], name: str) -> str:
    """A function or class of exercises.py as a student's cell."""
    [definition] = ast.parse(inspect.getsource(answer)).body
    assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
    definition.decorator_list = []
    for node in ast.walk(definition):  # The annotations name types that only exercises.py imports.
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return re.sub(rf"\b{answer.__name__}\b", name, ast.unparse(definition).replace("lesson.", ""))


def as_answers(notebook: NotebookNode, answers: Iterable[Callable[..., Any]], name: str) -> list[str]:
    """Cells for those of these answers that use neither the reference answer nor a helper of exercises.py.

    `notebook` is the solved lesson.
    """
    given = [each.source for each in notebook.cells if cells.role(each) in ("setup", "answer")]
    known = set(dir(builtins)).union(*(global_names.of(source).defines for source in given))
    reference = ast.parse(cell(notebook, name).source).body
    helpers = [ast.unparse(node) for node in reference if getattr(node, "name", "") != name]
    sources = (_as_answer(each, name) for each in answers if f"lesson.{name}" not in inspect.getsource(each))
    return ["\n\n\n".join([*helpers, source]) for source in sources if global_names.of(source).uses <= known]


def varied(lesson: Lesson, random: Random, slips: float = 0.25) -> NotebookNode:
    """A finished notebook in which each answer is one of the known wrong ones with probability `slips`."""
    notebook = solved(lesson)
    for name, exercise in lesson.exercises.items():
        pool = exercise.right_answers
        if random.random() < slips:
            pool = [answer for answer, _ in exercise.wrong_answers]
        if usable := as_answers(notebook, pool, name):
            cell(notebook, name).source = f"{random.choice(usable[:3])}\n# generated sample {random.randrange(10**9)}"
    return notebook


def _pasted_twice(lesson: Lesson) -> NotebookNode:
    notebook = solved(lesson)
    answer = cell(notebook, "merge_pair")
    notebook.cells.insert(notebook.cells.index(answer), copy.deepcopy(answer))
    return notebook


def _without_metadata(lesson: Lesson) -> NotebookNode:
    notebook = solved(lesson)
    code = [each.source for each in notebook.cells if each.cell_type == "code"]
    notebook.cells = [v4.new_code_cell(source) for source in code]
    return notebook


def _with_answer(lesson: Lesson, name: str, source: str) -> NotebookNode:
    notebook = solved(lesson)
    cell(notebook, name).source = source
    return notebook


def small_class(folder: Path) -> Path:
    """Submissions of lesson 04 under `folder`: right, partly right, and several accidents. Returns the roster."""
    [lesson] = lessons.find(["04"])
    random = Random(4)
    endless = "def fool_shortcut(pair):\n    while True:\n        pass"
    exits = "import os\n\ndef fool_shortcut(pair):\n    os._exit(1)"
    made = {f"partly-right-{number}": varied(lesson, random) for number in range(1, 9)}
    made["all-right"] = solved(lesson)
    made["pasted-twice"] = _pasted_twice(lesson)
    made["no-metadata"] = _without_metadata(lesson)
    made["endless-loop"] = _with_answer(lesson, "fool_shortcut", endless)
    made["exits"] = _with_answer(lesson, "fool_shortcut", exits)

    file_name = f"{lesson.name}.ipynb"
    for student, notebook in made.items():
        ipynb.write(folder / student / file_name, notebook)
    whole = (folder / "all-right" / file_name).read_bytes()
    files.write(folder / "cut-short" / file_name, whole[: len(whole) // 2])

    roster = folder.with_name("roster.csv")
    files.write(roster, "\n".join(["id", *made, "cut-short", "absent"]) + "\n")
    return roster
