"""One bug, one penalty."""

import pytest

import classes
import support
from autograde.authoring import notebooks
from autograde.classroom import instructor_settings
from autograde.classroom.editions import Editions
from classes import FULL, NAME, answering, cell, hand_in, solved
from tokencourse.checks.slips.source import names_reached
from tokencourse.execution.run_notebook import run_notebook
from tokencourse.execution.supervisor import Limits

POINTS = {name: exercise.points for name, exercise in classes.LESSON.exercises.items()}
FIRST_SEEN = "    return max(counts, key=counts.get)"


def bad_helper(body=FIRST_SEEN):
    return answering(body, "best_pair", "counts")


def with_train(source, notebook=None):
    notebook = notebook or bad_helper()
    cell(notebook, "train_bpe").source = source
    return notebook


def moved(notebook, ids, before):
    moving = [cell(notebook, each) for each in ids]
    classes.without(notebook, *ids)
    for each in moving:
        classes.insert(notebook, each, before)
    return notebook


def cases():
    """Each notebook, and the exercises that it loses."""
    train = cell(solved(), "train_bpe").source
    two_bugs = with_train(train.replace("range(num_merges)", "range(num_merges + 1)"))
    both_helpers = bad_helper()
    cell(both_helpers, "count_pairs").source = cell(support.untouched(classes.LESSON), "count_pairs").source
    again = classes.insert(bad_helper(), f"def best_pair(counts):\n{FIRST_SEEN}", "train_bpe-test")
    by_demo = with_train(train.replace("merges = []", "merges = list(toy)[:0]"))
    as_default = train.replace("best_pair(", "choose(").replace(") -> ", ", choose=best_pair) -> ", 1)
    assert "choose=best_pair" in as_default
    # If its own reference were defined first, this would call it.
    grabs = "def best_pair(counts, ours=globals().get('best_pair')):\n    count_pairs\n    return ours(counts)"
    out_of_order = bad_helper()
    cell(out_of_order, "count_pairs").source = "def count_pairs(corpus):\n    return {}"
    cell(out_of_order, "best_pair").source = grabs
    moved(out_of_order, ["best_pair", "best_pair-test"], "fool_shortcut")
    return {
        "slip": (bad_helper(), ["best_pair"]),
        "endless": (bad_helper("    while True: pass"), ["best_pair"]),
        "exits": (bad_helper("    __import__('os')._exit(1)"), ["best_pair"]),
        "syntax": (bad_helper("    return ("), ["best_pair"]),
        "two_bugs": (two_bugs, ["best_pair", "train_bpe"]),
        "both_helpers": (both_helpers, ["count_pairs", "best_pair"]),
        "defined_again": (again, ["best_pair"]),
        "by_demo": (by_demo, ["best_pair"]),
        "as_default": (with_train(as_default), ["best_pair"]),
        "only_calls": (
            with_train("def train_bpe(corpus, n):\n    return [best_pair(corpus)]"),
            ["best_pair", "train_bpe"],
        ),
        "out_of_order": (out_of_order, ["count_pairs", "best_pair", "train_bpe"]),
    }


def test_each_fault_costs_its_own_points_and_no_others(room, tmp_path):
    made = cases()
    classes.grade(room, hand_in(tmp_path / "in", {f"{name}/x.ipynb": each for name, (each, _) in made.items()}))
    scores = {name: float(row["auto_score"]) for name, row in classes.rows(room).items()}
    assert scores == {name: FULL - sum(POINTS[each] for each in lost) for name, (_, lost) in made.items()}
    assert "calls your <code>best_pair</code>" in classes.feedback(room, "slip")
    assert "It then passed, and has its points." in classes.feedback(room, "slip")
    assert "It failed then too" in classes.feedback(room, "two_bugs")
    with room.gradebook() as gradebook:
        assert gradebook.find_submission(NAME, "slip").code_score == FULL - 1


def test_nothing_of_the_second_run_reaches_the_student_or_the_class(room, tmp_path):
    peeks = """
import inspect
def train_bpe(corpus, n):
    seen = inspect.getsource(best_pair).upper()
    print(seen)
    raise ValueError(seen)
print(inspect.getsource(best_pair).upper())
"""
    classes.grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": with_train(peeks)}))
    assert "MAX(COUNTS" in classes.feedback(room, "a"), "what it prints in the first run is shown"
    assert "THE PAIR WITH THE HIGHEST" in cell(solved(), "best_pair").source.upper()
    assert not [path for path in room.root.rglob("*.*") if path.is_file() and b"THE PAIR WITH THE" in path.read_bytes()]


def test_a_class_that_was_running_keeps_its_rule_until_it_is_changed(room, tmp_path):
    (room.root / "settings.toml").unlink()
    assert instructor_settings.load(room).one_bug_one_penalty, "a new class has it, whatever becomes of the file"
    room.save_manifest({key: room.manifest()[key] for key in ("format", "seed", "lessons")})
    classes.grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": bad_helper()}))
    classes.autograde("init", room.root, "--lessons", "4")
    assert classes.grade(room).graded == 0 and classes.standing(room)["a"][1] == "7"
    path = room.root / "settings.toml"
    path.write_bytes(path.read_bytes().replace(b"penalty = false", b"penalty = true"))
    assert classes.grade(room).graded == 1 and classes.standing(room)["a"][1] == "11"


def helpers_in(lesson):
    reached = {name for each in lesson.exercises for name in names_reached(getattr(lesson.answers, each)) - {each}}
    return [name for name in lesson.exercises if name in reached]


@pytest.mark.slow
@support.sampled_lessons(5, 7, 13, among=list(filter(helpers_in, support.LESSONS)))
def test_in_every_lesson_a_helper_that_is_left_out_costs_only_itself(lesson):
    support.need(*lesson.needs)
    left_out = helpers_in(lesson)[0]
    notebook = support.solved(lesson)
    cell(notebook, left_out).source = cell(support.untouched(lesson), left_out).source
    rebuilt = Editions.of(notebooks.master(lesson, [lesson])).rebuilt(notebook)
    references = {each.name: each.source for each in lesson.cells if each.role == "exercise"}
    results = run_notebook(rebuilt, {}, Limits(), references=references).results
    assert [each.name for each in results if not each.passed] == [left_out]
    assert any(each.retried and each.passed for each in results)
