"""When a failure is worth a second, much slower run."""

import pytest

import support
from tokencourse.execution import supervisor, two_runs
from tokencourse.notebook import rebuild


def planned(lesson, notebook):
    return two_runs.plan(rebuild.rebuild(support.untouched(lesson), notebook), {})


@pytest.mark.slow
@support.every_lesson
def test_no_demo_or_signature_of_ours_makes_a_plain_answer_need_it(lesson):
    _, fallback = planned(lesson, support.solved(lesson))
    assert set(fallback.self_contained) == set(lesson.exercises)


@pytest.mark.slow
@pytest.mark.parametrize(("body", "runs"), [("return [].items()", 1), ("import xml; return xml.dom", 2)])
def test_a_missing_attribute_needs_it_only_if_a_demo_could_have_supplied_it(monkeypatch, body, runs):
    lesson = support.lesson(4)
    notebook = support.solved(lesson)
    support.cell(notebook, "best_pair").source = f"def best_pair(counts):\n    {body}"
    execute, calls = supervisor.execute, []
    monkeypatch.setattr(supervisor, "execute", lambda *args, **kw: calls.append(1) or execute(*args, **kw))
    outcomes = two_runs.run(*planned(lesson, notebook), supervisor.Limits())
    assert outcomes["best_pair-test"].result.error == "AttributeError"
    assert len(calls) == runs
