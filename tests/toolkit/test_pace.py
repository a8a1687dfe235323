"""Minutes, stretch exercises, and the check of a warm-up."""

import pytest

from autograde.authoring import pacing
from autograde.authoring.lesson_cells import Cell
from tokencourse import try_examples
from tokencourse.checks import progress
from tokencourse.checks.progress import LessonProgress


def solution(lines):
    return "def f():\n    ### BEGIN SOLUTION\n    # why\n" + "    pass\n" * lines + "    ### END SOLUTION"


def test_the_minutes_are_those_that_the_manual_states():
    cells = [
        Cell("prose", "word " * 1200, 1),
        Cell("demo", "x = 1\n\n" * 40, 2),
        Cell("exercise", solution(10), 3, "long"),
        Cell("prose", "", 4, kind="break"),
        Cell("exercise", solution(1), 5, "short"),
        Cell("demo", solution(2), 6, kind="warm-up"),
        Cell("question", "### BEGIN SOLUTION" + " word" * 999, 7, "why", points=3),
    ]
    assert list(map(pacing.cell_minutes, cells)) == [10, 5, 20, 0, 10, 4, 6]
    assert pacing.headline(cells, ["long"]) == (
        "*About 55 minutes, in two sittings of 35 and 20. Without the stretch exercise, 35.*"
    )


def test_a_skipped_stretch_exercise_is_next_only_when_the_core_is_done():
    first = LessonProgress("01", "One", 60, {"a": True, "hard": False}, ["hard"])
    second = LessonProgress("02", "Two", 60, {"harder": False, "b": False}, ["harder"])
    assert "Next: b in 02" in progress.summary([first, second])
    second.passed["b"] = True
    assert "Next: hard in 01" in progress.summary([first, second])


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 2 * n", "✓ double gives"),
        ("raise NotImplementedError()", "is a warm-up"),
        ("return n + 2", "✗ double(3)\n  should give  6\n  but gives    5"),
        ("2 * n", "but gives    None"),
        ("return n / 0", "raises ZeroDivisionError"),
        ("print(2 * n)", "returns None"),
        ("while True: pass", "never ends"),
    ],
)
def test_a_warm_up_says_how_it_went_and_never_raises(body, said, capsys):
    namespace = {}
    exec(f'def double(n):\n    """\n    >>> double(2)\n    4\n    >>> double(3)\n    6\n    """\n    {body}', namespace)
    try_examples(namespace["double"])
    assert said in capsys.readouterr().out
