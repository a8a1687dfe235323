"""Trying the suspected slips, and choosing the one to name. This is the half that knows the expected results."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tokencourse.checks.slips.layout import STUCK
from tokencourse.checks.slips.state import KEPT
from tokencourse.checks.slips.suspects import Suspects
from tokencourse.checks.spec import Case
from tokencourse.checks.verdict import Slip, Trial, Verdict, try_case

# Tries one case, within so many seconds, on the copy that has repair n. None is a copy with no repair.
Attempt = Callable[[int | None, Case, float], Trial]
_FIRST_LOOK_SECONDS = 0.04  # Of processor time, on one small case. Each repair that loops for ever costs this much.
_SEARCH_SECONDS = 5


def _symptom(trial: Trial) -> tuple[str, str, str]:
    return trial.fingerprint, repr(trial.call.result), str(trial.call.error)


class _Search:
    def __init__(self, verdict: Verdict, failure: Trial, attempt: Attempt) -> None:
        self.verdict = verdict
        self.spec = verdict.spec
        self.failure = failure
        self.attempt = attempt

    def passes(self, number: int | None, cases: Sequence[Case]) -> bool:
        return all(self.attempt(number, case, self.spec.seconds).kind == "passed" for case in cases)

    def passes_all(self, number: int | None) -> bool:
        return self.passes(number, [*self.spec.cases, *self.spec.drawn, *self.spec.hidden])

    def cures(self, number: int, slip: Slip, first: Trial) -> bool:
        if first.kind != "passed" or not self.passes_all(number):
            return False
        # If a copy with no repair passes too, what cured it was being defined afresh.
        return slip.kind == KEPT or self.failure.kind == "too slow" or not self.passes_all(None)

    def helps(self, number: int, slip: Slip, first: Trial) -> bool:
        """Whether the slip is one cause, in an answer that has another fault as well."""
        if slip.proof == "all" or first.kind in ("not attempted", "too slow"):
            return False
        if slip.proof == "more" and first.kind != "passed":
            return False
        if _symptom(first) == _symptom(self.failure):
            return False
        return self.passes(number, [trial.case for trial in self.verdict.trials if trial.kind == "passed"])


def with_cause(verdict: Verdict, slips: Sequence[Slip], attempt: Attempt) -> Verdict:
    """The verdict, with the first slip whose repair cures the answer, or else the first that plainly helps."""
    if verdict.failure is None or not verdict.may_be_a_slip:
        return verdict
    search = _Search(verdict, verdict.failure, attempt)
    deadline = time.monotonic() + _SEARCH_SECONDS
    # A known mistake has advice that was written for it, which a near miss cannot better. And where many results
    # are right, as in a hunt, a small change may hit on one by luck.
    is_known = verdict.is_sure or bool(verdict.mistake and verdict.spec.judge)
    partly = None
    in_order = list(enumerate(slips))
    if verdict.kind == "too slow":  # Each repair that does not help then takes its whole time.
        in_order.sort(key=lambda numbered: numbered[1].kind != STUCK)
    for number, slip in in_order:
        if time.monotonic() > deadline or (slip.near_miss and is_known):
            break
        first = attempt(number, verdict.failure.case, _FIRST_LOOK_SECONDS)
        if search.cures(number, slip, first):
            return replace(verdict, slip=slip, slip_cures=True)
        if not partly and search.helps(number, slip, first):
            partly = slip
    return replace(verdict, slip=partly)


def diagnose(verdict: Verdict, function: Callable[..., Any]) -> Verdict:
    """`with_cause`, for a function in this process."""
    suspects = Suspects(function)

    def attempt(number: int | None, case: Case, seconds: float) -> Trial:
        return try_case(replace(verdict.spec, seconds=seconds), suspects.version(number), case)

    return with_cause(verdict, suspects.slips, attempt)
