"""From a rebuilt notebook and its outcomes to points, with a reason for each exercise."""

from dataclasses import dataclass, field
from typing import Any

from nbformat import NotebookNode, from_dict

from tokencourse.checks.report import Row
from tokencourse.checks.slips import stale
from tokencourse.execution.judge import Ruling
from tokencourse.execution.supervisor import Outcome
from tokencourse.notebook import cells

_SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
_SHAPES: dict[str, dict[str, type]] = {
    "stream": {"name": str, "text": str},
    "error": {"ename": str, "evalue": str, "traceback": list},
    "display_data": {"data": dict, "metadata": dict},
}


@dataclass(frozen=True)
class Finding:
    """How one exercise went. `mistake` names a known misconception, and `hint` is what the learner was told of it.

    `message` says it all in plain text. `headline` and `evidence` are the same in parts, less that hint.
    `helper` is an earlier exercise that it calls and that fails, and `errors` are what was raised, a line each.
    If the hint is about an ordinary slip, `slip` is its kind. `hint_label` says how sure the hint is.
    One that was `retried` has the points that it earned with the course's own helpers.
    """

    name: str
    points: float
    max_points: float
    kind: str
    message: str
    mistake: str = ""
    hint: str = ""
    accident: str = ""
    headline: str = ""
    evidence: list[Row] = field(default_factory=list)
    helper: str = ""
    errors: list[str] = field(default_factory=list)
    slip: str = ""
    hint_label: str = "Likely"
    retried: bool = False


def _trusted(output: dict[str, Any]) -> dict[str, Any] | None:
    """The learner's code shares a process with what sent this. Only text and pictures reach a marker's browser."""
    shape = _SHAPES.get(str(output.get("output_type")))
    if shape is None or not all(isinstance(output.get(key), kind) for key, kind in shape.items()):
        return None
    kept = {key: output[key] for key in ("output_type", *shape)}
    if "traceback" in kept:
        kept["traceback"] = [str(line) for line in kept["traceback"]]
    if "data" in kept:
        picture = "".join(char for char in str(kept["data"].get("image/png", "")) if char.isalnum() or char in "+/=")
        kept |= {"data": {"image/png": picture}, "metadata": {}}
    return kept


def fill_in(notebook: NotebookNode, outcomes: dict[str, Outcome]) -> None:
    """Put the outputs in their cells."""
    ran = [cell for cell in notebook.cells if cell.id in outcomes]
    for number, cell in enumerate(ran, 1):
        cell.execution_count = number
        cell.outputs = [from_dict(output) for output in map(_trusted, outcomes[cell.id].outputs) if output]


def _errors(cell: NotebookNode) -> str:
    return "\n".join(line for output in cell.outputs for line in output.get("traceback", []))


def _unreadable_attempts(notebook: NotebookNode, name: str) -> list[str]:
    """The syntax errors of the cells that set out to define an answer. Some other definition was tested, or none."""
    found = []
    for cell in notebook.cells:
        errors = [output for output in cell.get("outputs", []) if output.get("ename") in _SYNTAX_ERRORS]
        if errors and stale.defines(cell.source, name):
            found += [f"A cell that defines {name} could not run. {each.ename}: {each.evalue}" for each in errors]
    return found


def _finding(test: NotebookNode, answer: NotebookNode, outcome: Outcome, unreadable: list[str]) -> Finding:
    max_points = float(test.metadata.nbgrader.points)
    ruling = outcome.ruling
    if outcome.passed:  # The one way to a point.
        return Finding(answer.id, max_points, max_points, "passed", "", errors=unreadable)
    if ruling is None:
        why = _errors(test) or "Its test was not run."
        ruling = Ruling(outcome.accident or "wrong", why, f"{answer.id} could not be tested. {why}")
    message = ruling.message
    evidence = list(ruling.evidence)
    errors = [ruling.raised] if ruling.raised else []
    if ruling.advice and not ruling.hint:
        evidence.append(ruling.advice)
    if ruling.kind != "wrong" and _errors(answer):
        message += f"\n\nThe answer's own cell failed:\n{_errors(answer)}"
        evidence.append(Row("Its cell", _errors(answer), code=True))
        errors += [f"{output.ename}: {output.evalue}" for output in answer.outputs if output.output_type == "error"]
    elif unreadable:
        message += "\n\n" + "\n".join(unreadable)
        evidence += [Row("Also", line) for line in unreadable]
        errors += unreadable
    return Finding(
        name=answer.id,
        points=0,
        max_points=max_points,
        kind=ruling.kind,
        message=message,
        mistake=ruling.mistake,
        hint=ruling.hint,
        accident=outcome.accident,
        headline=ruling.headline,
        evidence=evidence,
        helper=ruling.helper,
        errors=errors,
        slip=ruling.slip,
        hint_label=ruling.advice.label if ruling.advice else "Likely",
    )


def findings(notebook: NotebookNode, outcomes: dict[str, Outcome]) -> list[Finding]:
    """One for each exercise. Fills in the notebook's outputs on the way."""
    fill_in(notebook, outcomes)
    by_id = {cell.id: cell for cell in notebook.cells}
    found = []
    for test in notebook.cells:
        if cells.role(test) != "test":
            continue
        name = test.id.removesuffix(cells.TEST_SUFFIX)
        finding = _finding(test, by_id[name], outcomes.get(test.id, Outcome()), _unreadable_attempts(notebook, name))
        if finding.kind != "passed" and not _errors(test):  # nbgrader gives full marks to a test with no error.
            test.outputs = [from_dict({"output_type": "error", "ename": "NotRun", "evalue": "", "traceback": []})]
        found.append(finding)
    return found
