"""One bug, one penalty: an answer that fails along with an earlier one that it calls is tried again with ours.

That run has reference answers in it, so all that leaves it is which exercises passed.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tokencourse.execution import two_runs
from tokencourse.execution.supervisor import Limits, Step
from tokencourse.execution.two_runs import Fallback


def _with_references(steps: Sequence[Step], retried: Collection[str], references: Mapping[str, str]) -> list[Step]:
    """The same cells with only these tests. `references` are those of the failing exercises, in the lesson's order.

    However the student has ordered the cells, an exercise is tested before its own reference or a later one is defined.
    """
    order = list(references)
    waiting = [name for name in order if name in retried]
    made = []
    for step in steps:
        if step.role != "test":
            made.append(step)
            continue
        if step.exercise in waiting:
            made += _definitions(f"before-{step.id}", order[: order.index(waiting[0])], references)
            made.append(step)
            waiting.remove(step.exercise)
        if not waiting:
            break
        # Here too, since the next answer may take hold of its helper as it is defined.
        if step.exercise in order[: order.index(waiting[0])]:
            made += _definitions(f"after-{step.id}", [step.exercise], references)
    return made


def _definitions(place: str, names: Sequence[str], references: Mapping[str, str]) -> list[Step]:
    return [Step(f"{place}-{name}", references[name], "answer") for name in names]


def passing(
    quick: Sequence[Step],
    fallback: Fallback,
    retried: Collection[str],
    references: Mapping[str, str],
    limits: Limits,
    wrapper: Sequence[str],
) -> set[str]:
    """Which of the `retried` exercises pass every case. `references` are those of all the failing exercises."""
    steps = _with_references(quick, retried, references)
    again = replace(fallback, steps=_with_references(fallback.steps, retried, references))
    outcomes = two_runs.run(steps, again, limits, wrapper, "all")
    return {step.exercise for step in steps if step.role == "test" and outcomes[step.id].passed}
