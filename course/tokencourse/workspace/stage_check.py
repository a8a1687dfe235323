"""Trying one stage's code as the capstone will run it, but in a fresh Python and within a grader's limits."""

from collections.abc import Mapping

from tokencourse import commands
from tokencourse.checks import catalogue
from tokencourse.data import downloads
from tokencourse.errors import Unavailable
from tokencourse.execution import supervisor
from tokencourse.execution.supervisor import Limits, Outcome, Step
from tokencourse.notebook import cells, global_names

_GIVEN_BY_A_KERNEL = {"display", "get_ipython"}


def _raised(outcome: Outcome) -> str:
    if outcome.stop_reason == "timeout":
        return f"it was still running after {Limits().seconds:g} s"
    error = outcome.errors[0]
    if error["evalue"]:
        return f"{error['ename']}: {error['evalue']}"
    return str(error["traceback"][-1]).rpartition("\n")[2]


def _fault(name: str, code: str, modules: Mapping[str, str]) -> str:
    try:
        downloads.require(*catalogue.spec_of(name).needs)
    except Unavailable as error:
        return f"its check cannot be run. {error}"
    load = Step(name, f"from tokencourse.checks.capstone import run_stage\n{name} = run_stage{name, code}", "answer")
    test = Step(name + cells.TEST_SUFFIX, f"check({name})", "test")
    needs_kernel = bool(global_names.of(code).uses & _GIVEN_BY_A_KERNEL)
    outcomes = supervisor.execute([load, test], Limits(), files=modules, run_all=needs_kernel)
    if outcomes[load.id].errors:
        return f"its code does not run by itself ({_raised(outcomes[load.id])})"
    checked = outcomes[test.id]
    if checked.passed:
        return ""
    if checked.result is None:
        return f"its check did not finish ({_raised(checked)})"
    return f"its check fails: {checked.result.headline} {' '.join(checked.result.errors)}"


def fault(name: str, code: str, modules: Mapping[str, str]) -> str:
    """Why the stage cannot be used, as a clause; or the empty string. `modules` are the learner's own, by name."""
    return commands.printable(_fault(name, code, modules).rstrip(". "))
