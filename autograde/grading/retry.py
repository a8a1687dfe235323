"""One bug, one penalty: an answer that fails along with an earlier one that it calls is tried again with ours.

That run has reference answers in it, so all that leaves it is which exercises passed.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from nbformat import NotebookNode

from tokencourse.execution import scoring, two_runs
from tokencourse.execution.judge import Ruling
from tokencourse.execution.scoring import Finding
from tokencourse.execution.supervisor import Limits, Outcome, Step
from tokencourse.execution.two_runs import Fallback
from tokencourse.notebook import cells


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


def passes(
    quick: Sequence[Step],
    fallback: Fallback,
    outcomes: Mapping[str, Outcome],
    references: Mapping[str, str],
    limits: Limits,
    wrapper: Sequence[str],
) -> dict[str, bool]:
    """For each exercise that is tried again, whether it then passes."""
    tests = {step.exercise: step.id for step in quick if step.role == "test"}
    failing = {name: source for name, source in references.items() if not outcomes[tests[name]].passed}
    rulings = {name: outcomes[tests[name]].ruling for name in list(failing)[1:]}
    # With no ruling, Python itself was stopped, and there is no telling what the answer calls.
    retried = [name for name, ruling in rulings.items() if ruling is None or ruling.helper]
    if not retried:
        return {}
    again = replace(fallback, steps=_with_references(fallback.steps, retried, failing))
    found = two_runs.run(_with_references(quick, retried, failing), again, limits, wrapper, explain=False)
    return {name: found[tests[name]].passed for name in retried}


def findings(notebook: NotebookNode, outcomes: Mapping[str, Outcome], tried: Mapping[str, bool]) -> list[Finding]:
    """As `scoring.findings`, with the points of those that passed at the second try. The words are all the first's."""
    settled = dict(outcomes)
    helpers = {}
    for name, passed in tried.items():
        first = outcomes[name + cells.TEST_SUFFIX].ruling
        helpers[name] = first.helper if first else ""
        if passed:
            said = f"{name} passes once the earlier answers that it calls are right."
            output = {"output_type": "stream", "name": "stdout", "text": f"✓ {said}\n"}
            settled[name + cells.TEST_SUFFIX] = Outcome([output], ruling=Ruling("passed", f"✓ {said}", said))
    found = []
    for finding in scoring.findings(notebook, settled):
        if finding.name in tried:
            finding = replace(finding, helper=helpers[finding.name], retried=True)
        found.append(finding)
    return found
