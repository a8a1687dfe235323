"""Trying one notebook. The rule: what passes under Run All in a real kernel, with the true tests, passes here.

The quick run leaves out the demos. Where that may be why an exercise failed, the notebook is run again as it was
saved, and a pass in either run counts.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tokencourse.execution import dependencies, steps, supervisor
from tokencourse.execution.judge import Cases
from tokencourse.execution.supervisor import Limits, Outcome, Step
from tokencourse.notebook.rebuild import Rebuilt

_ON_A_BUILT_IN = re.compile(r"AttributeError: '(NoneType|bytes|dict|float|int|list|set|str|tuple)' object has no ")


@dataclass(frozen=True)
class Fallback:
    """What it takes to run a notebook as Run All would. A failure of one that `self_contained` needs no second run."""

    steps: list[Step] = field(default_factory=list)
    self_contained: Mapping[str, set[str]] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)


def plan(rebuilt: Rebuilt, files: Mapping[str, str]) -> tuple[list[Step], Fallback]:
    """The quick run's steps, and the fallback. `files` are the learner's own modules, by name."""
    quick = steps.steps(rebuilt)
    self_contained = {} if files else dependencies.self_contained(rebuilt, quick)
    return quick, Fallback(steps.run_all_steps(rebuilt), self_contained, files)


def _lacks_a_name(outcome: Outcome) -> bool:
    return outcome.result is not None and (outcome.result.kind == "not defined" or outcome.result.error == "NameError")


def _may_lack_a_submodule(outcome: Outcome) -> bool:
    """A demo may have loaded the part of a package that an answer uses. None can give a list a method."""
    if outcome.result is None or outcome.result.error != "AttributeError":
        return False
    return not any(map(_ON_A_BUILT_IN.match, outcome.result.errors))


def _is_better(second: Outcome, first: Outcome) -> bool:
    """A failure is replaced by a pass, or by a failure that tells the learner more than that a name is missing."""
    if second.passed:
        return True
    return _lacks_a_name(first) and second.result is not None and not _lacks_a_name(second)


def _to_run_again(quick: Sequence[Step], outcomes: dict[str, Outcome], fallback: Fallback) -> dict[str, str]:
    """The ids of the failed tests that deserve a second run, by their exercise."""
    to_repeat = {}
    for step in quick:
        if step.role != "test" or outcomes[step.id].passed:
            continue
        relied_on = fallback.self_contained.get(step.exercise)
        # The quick run goes on past a cell's error, and Run All does not.
        if relied_on is None or any(outcomes[cell].errors for cell in relied_on if cell in outcomes):
            to_repeat[step.exercise] = step.id
        if _may_lack_a_submodule(outcomes[step.id]):
            to_repeat[step.exercise] = step.id
    return to_repeat


def run(
    quick: Sequence[Step], fallback: Fallback, limits: Limits, wrapper: Sequence[str] = (), cases: Cases = "visible"
) -> dict[str, Outcome]:
    """The outcome of each of the quick steps. Slips are named only for the visible cases."""
    outcomes = supervisor.execute(quick, limits, wrapper, fallback.files, cases=cases)
    to_repeat = _to_run_again(quick, outcomes, fallback)
    retried = [step for step in fallback.steps if step.role == "test" and step.exercise in to_repeat]
    if not retried:
        return outcomes
    needed = fallback.steps[: fallback.steps.index(retried[-1]) + 1]
    again = supervisor.execute(needed, limits, wrapper, fallback.files, run_all=True, cases=cases)
    for step in retried:
        test = to_repeat[step.exercise]
        if _is_better(again[step.id], outcomes[test]):
            outcomes[test] = again[step.id]
    if machine_fault := next((each.machine_fault for each in again.values() if each.machine_fault), ""):
        for test in to_repeat.values():
            outcomes[test].machine_fault = outcomes[test].machine_fault or machine_fault
    return outcomes
