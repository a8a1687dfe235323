"""Run All, in a real kernel, on every lesson."""

import drawings
import support
from support import page, trouble

OFFLINE = [lesson for lesson in support.LESSONS if lesson.name < "07"]


@support.sampled_lessons(0, 4, 18, 19)
def test_untouched_notebook_fails_kindly_and_only_in_its_tests(lesson, tmp_path):
    support.need(*lesson.needs)
    notebook = support.run_all(support.untouched(lesson), tmp_path)
    assert drawings.in_outputs(notebook), "a diagram waits for no exercise"
    found = trouble(notebook)
    assert set(found) == {f"{name}-test" for name in lesson.exercises}, found
    assert all("not attempted yet" in message and "Traceback" not in message for message in found.values()), found


@support.sampled_lessons(*range(23))  # test_lesson_23.py runs the cells of the last, which is by far the slowest.
def test_solved_notebook_runs_clean_and_its_widgets_cope(solved_run):
    assert not trouble(solved_run.notebook)
    assert "Waiting for" not in page(solved_run.notebook)
    assert not [name for name in solved_run.files if name.endswith(".py")], "a module would hide an installed one"


@support.sampled_lessons(0, 4, among=OFFLINE)
def test_early_lessons_work_with_no_network_and_no_data(lesson, tmp_path):
    notebook = support.run_all(support.solved(lesson), tmp_path, **support.no_data(tmp_path))
    assert not lesson.needs
    assert not trouble(notebook)
    assert "is not on this machine" in page(notebook), "a demo that falls back says so"
    assert "application/vnd.jupyter.widget-view" in page(notebook)
