"""Grading one notebook. `autograde grade`, the Gradescope autograder and `tokencourse submit` all do it here.

1. The visible cases are tried, and slips are named. This settles all the text that comes from the student's code.
2. The hidden cases are tried in a new process. Only the kind of each failure leaves it.
3. An exercise that fails along with its helper is tried with the reference helper. Only pass or fail leaves that run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from nbformat import NotebookNode

from tokencourse.checks import report
from tokencourse.checks.result import ExerciseResult
from tokencourse.execution import machine_faults, retry, scoring, supervisor, two_runs
from tokencourse.execution.judge import test_of
from tokencourse.execution.supervisor import Limits, Outcome, Step
from tokencourse.execution.two_runs import Fallback
from tokencourse.notebook import cells
from tokencourse.notebook.rebuild import Rebuilt

Outcomes = dict[str, Outcome]  # By the id of the cell.


@dataclass(frozen=True)
class NotebookRun:
    notebook: NotebookNode  # The rebuilt notebook, with its outputs.
    results: list[ExerciseResult]
    stopped: dict[str, str]  # For each cell that hung or crashed, "timeout" or "crashed".
    machine_faults: list[str]  # Why lost points may be the machine's fault.


def _only_tests(steps: Sequence[Step], exercises: set[str]) -> list[Step]:
    """The steps up to the last test of these exercises, without the other tests."""
    kept = [step for step in steps if step.role != "test" or step.exercise in exercises]
    while kept and kept[-1].role != "test":
        kept.pop()
    return kept


def _try_hidden_cases(
    quick: list[Step], fallback: Fallback, outcomes: Outcomes, limits: Limits, wrapper: Sequence[str]
) -> None:
    tests = [step for step in quick if step.role == "test" and outcomes[step.id].passed]
    tests = [step for step in tests if test_of(step.exercise, step.source).has_hidden_part]
    if not tests:
        return
    names = {step.exercise for step in tests}
    fallback = replace(fallback, steps=_only_tests(fallback.steps, names))
    hidden = two_runs.run(_only_tests(quick, names), fallback, limits, wrapper, "hidden")
    failing: list[str] = []
    for step in (step for step in quick if step.role == "test"):
        if step in tests and not hidden[step.id].passed:
            outcome = outcomes[step.id] = replace(hidden[step.id], reaches=outcomes[step.id].reaches)
            helper = next((name for name in failing if name in outcome.reaches), "")
            if helper and outcome.result:
                outcome.result = report.with_failing_helper(outcome.result, helper)
                outcome.outputs = supervisor.outputs_of(outcome.result)
        if not outcomes[step.id].passed:
            failing.append(step.exercise)


def _to_retry(outcomes: Outcomes, failing: list[str]) -> dict[str, str]:
    """Each failing exercise that calls an earlier failing one, and the name of that helper if it is known."""
    found = {}
    for at, name in enumerate(failing[1:], 1):
        outcome = outcomes[name + cells.TEST_SUFFIX]
        helper = next((earlier for earlier in failing[:at] if earlier in outcome.reaches), "")
        if helper or outcome.result is None:  # Python was stopped, so we do not know what the answer calls.
            found[name] = helper
    return found


def run_notebook(
    rebuilt: Rebuilt,
    modules: Mapping[str, str],
    limits: Limits,
    wrapper: Sequence[str] = (),
    references: Mapping[str, str] | None = None,
    python: tuple[int, ...] = (),
) -> NotebookRun:
    """`modules` are the student's own, and `python` is their version of Python. `wrapper` is the sandbox's command.

    `references` are the lesson's answers by name, in order. Without them, no exercise is tried again.
    """
    quick, fallback = two_runs.plan(rebuilt, modules)
    outcomes = two_runs.run(quick, fallback, limits, wrapper, "visible")
    _try_hidden_cases(quick, fallback, outcomes, limits, wrapper)
    stopped = {cell: outcome.stop_reason for cell, outcome in outcomes.items() if outcome.stop_reason}

    failing = {name: code for name, code in (references or {}).items() if not outcomes[name + cells.TEST_SUFFIX].passed}
    retried = _to_retry(outcomes, list(failing))
    for name in retry.passing(quick, fallback, retried, failing, limits, wrapper) if retried else ():
        said = f"{name} passes once the earlier answers that it calls are right."
        passed = ExerciseResult(name, "passed", f"✓ {said}", said)
        outcomes[name + cells.TEST_SUFFIX] = Outcome(supervisor.outputs_of(passed), result=passed)

    results = [
        replace(result, helper=retried[result.name], retried=True) if result.name in retried else result
        for result in scoring.results(rebuilt.notebook, outcomes)
    ]
    lost_points = any(result.points < result.max_points for result in results)
    faults = list(dict.fromkeys(machine_faults.of_run(outcomes, python))) if lost_points else []
    return NotebookRun(rebuilt.notebook, results, stopped, faults)
