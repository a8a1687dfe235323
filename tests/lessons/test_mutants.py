"""No small change to a reference answer passes its check, unless it leaves the answer right."""

import tomllib
from pathlib import Path

import pytest

import mutants
import support

EXPLAINED = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text(encoding="utf-8"))


@pytest.mark.slow
@support.sampled_lessons(0, 1, 2, 3, 6, 8, 9, 10, 11, 15, 19, 21)
def test_each_change_is_caught_by_a_case_or_has_a_reason(lesson):
    changes = 0
    for name, exercise in lesson.exercises.items():
        support.need(*exercise.needs)
        alive, tried = mutants.survivors(lesson, name)
        changes += len(tried)
        assert alive == EXPLAINED.get(name, {}).get("changes", []), name
    assert changes


def test_every_reason_is_given_and_belongs_to_an_exercise():
    exercises = {name for lesson in support.LESSONS for name in lesson.exercises}
    assert set(EXPLAINED) <= exercises
    assert all(entry["reason"] for entry in EXPLAINED.values())
