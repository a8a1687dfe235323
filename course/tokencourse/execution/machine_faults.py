"""Reasons to think that the grading machine, and not the student, may have cost a notebook points."""

import re
import sys

from nbformat import NotebookNode

from tokencourse.execution.supervisor import Outcome

# Syntax that an older Python refuses, as its error shows it, and the version that brought it.
NEWER_SYNTAX = [
    (re.compile(r"(?m)^\s*except\*? *[\w.]+ *,|\bt[\"']"), (3, 14)),
    (re.compile(r"(?m)f-string|\b[rR]?[fF][rR]?[\"']|^\s*type +\w+.*=|^\s*(def|class) +\w+\["), (3, 12)),
]
TIME_LIMIT = "A cell reached the limit on time."
MEMORY_LIMIT = "The notebook reached the limit on memory."
LACKS_A_FEATURE = ("SyntaxError", "ImportError", "AttributeError")
LACKS_A_FILE = ("ModuleNotFoundError", "FileNotFoundError", "Unavailable")


def python_of(notebook: NotebookNode) -> tuple[int, ...]:
    """The version that a notebook was last run with, or () if it does not say."""
    about = notebook.metadata.get("language_info")
    found = re.match(r"(\d)\.(\d\d?)", str(about.get("version"))) if isinstance(about, dict) else None
    return tuple(map(int, found.groups())) if found else ()


def _errors(outcomes: dict[str, Outcome]) -> list[tuple[str, str]]:
    """The class and the text of each error in a cell or a call."""
    found = []
    for outcome in outcomes.values():
        if outcome.result:
            found.append((outcome.result.error, "".join(outcome.result.errors) or outcome.result.error))
            continue
        for error in outcome.errors:
            lines = error.get("traceback")
            if isinstance(lines, list):
                found.append((str(error.get("ename")), "\n".join(map(str, lines))))
    return found


def _version(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))


def _newer_python(errors: list[tuple[str, str]], theirs: tuple[int, ...], ours: tuple[int, ...]) -> list[str]:
    if theirs > ours and any(kind in LACKS_A_FEATURE for kind, _ in errors):
        return [
            f"It was written with Python {_version(theirs)}, and some of it fails on the grader's {_version(ours)}."
        ]
    refused = "\n".join(text for kind, text in errors if kind == "SyntaxError")
    for pattern, needed in NEWER_SYNTAX:
        if not theirs and needed > ours and pattern.search(refused):
            return [f"Some of its syntax may need Python {_version(needed)}, and the grader has {_version(ours)}."]
    return []


def _lacking(outcomes: dict[str, Outcome], errors: list[tuple[str, str]]) -> list[str]:
    """A package, a file or a vocabulary that the student had, where an answer failed for want of it or of a name."""
    results = [outcome.result for outcome in outcomes.values() if outcome.result]
    if not any(each.kind == "not defined" or each.error in ("NameError", *LACKS_A_FILE) for each in results):
        return []
    for kind, text in errors:
        if kind in LACKS_A_FILE:
            last_line = text.rpartition("\n")[2]
            return [f"It uses something that the grader does not have ({last_line[:200]})."]
    return []


def _limits(outcomes: dict[str, Outcome]) -> list[str]:
    """A cell that met a limit lost its definitions. An answer that is merely too slow is not in doubt."""
    for outcome in outcomes.values():
        if outcome.result is None and outcome.stop_reason == "timeout":
            return [TIME_LIMIT]
        raised = [error.get("ename") for error in outcome.errors] + [outcome.result and outcome.result.error]
        if outcome.stop_reason == "crashed" and any(str(name).endswith("MemoryError") for name in raised):
            return [MEMORY_LIMIT]
    return []


def of_run(outcomes: dict[str, Outcome], theirs: tuple[int, ...]) -> list[str]:
    """For a notebook that lost points. `theirs` is the version of the student's Python."""
    errors = _errors(outcomes)
    return [
        *_newer_python(errors, theirs, sys.version_info[:2]),
        *_lacking(outcomes, errors),
        *_limits(outcomes),
        *(outcome.machine_fault for outcome in outcomes.values() if outcome.machine_fault),
    ]
