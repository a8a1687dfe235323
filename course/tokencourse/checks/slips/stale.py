"""A cell that failed to run, so that Python still holds an older definition than the one on the page."""

import ast
import re
from collections.abc import Callable, Sequence
from typing import Any

from tokencourse.checks.slips.source import Answer, Definition, Written


def defines(source: str, name: str) -> bool:
    """By its text, since the cell may not be valid Python."""
    return bool(re.search(rf"(?m)^ ?(def|class) +{re.escape(name)}\b", source))


def syntax_fault(source: str) -> str | None:
    """Why Python cannot read a cell, with the line."""
    try:
        compile(source, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        lines = source.splitlines()
        line = "".join(lines[(error.lineno or 1) - 1 :][:1]).strip()
        return f"{type(error).__name__}: {error.msg}\nline {error.lineno}:  {line}"
    return None


def _fault(current: Written, history: Sequence[str]) -> str | None:
    name = current.node.name
    cells = [source.strip() for source in history if defines(source, name)]
    own_cell = "".join(current.lines).strip()
    if own_cell not in cells or own_cell == cells[-1]:  # It was not typed here, or it is the latest.
        return None
    if fault := syntax_fault(cells[-1]):
        return fault
    latest = [node for node in ast.parse(cells[-1]).body if isinstance(node, Definition) and node.name == name]
    if latest and ast.dump(latest[-1]) != ast.dump(current.node):
        return f"It stopped with an error before it reached line {latest[-1].lineno}."
    return None


def headline(name: str) -> str:
    return f"The latest cell that defines {name} did not run, so Python still has an older {name}."


def older_definition(function: Callable[..., Any], notebook: dict[str, Any]) -> str | None:
    """The message for an answer, or a helper of it, that is not the one in the cell that was run last."""
    history = notebook.get("_ih")  # IPython's record of every cell that it was asked to run.
    if not isinstance(history, list) or notebook.get(getattr(function, "__name__", "")) is not function:
        return None
    for current in reversed(Answer(function).definitions):
        if fault := _fault(current, history):
            evidence = "\n".join(f"  {line}" for line in fault.splitlines())
            advice = "  Nothing was tested. Mend that cell and run it, then run this one."
            return f"✗ {headline(current.node.name)}\n\n{evidence}\n\n{advice}"
    return None
