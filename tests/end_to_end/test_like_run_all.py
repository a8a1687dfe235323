"""What passes under Run All in a real kernel, with the true tests, passes here.

Each notebook is a seeded mix of model-written habits. The kernel is the authority: no expected score is written down.
"""

import copy
from random import Random

import classes
import support
from classes import NAME, cell, insert

EXERCISES = list(classes.LESSON.exercises)
MIXES = 14


def right(name, alias=None):
    """A right answer's source, under another name if one is given."""
    return cell(classes.solved(), name).source.replace(f"def {name}(", f"def {alias or name}(")


def wrong(name):
    return f"def {name}(*args):\n    return None"


def above(notebook, name, *sources):
    for source in sources:
        insert(notebook, source, name)


def through(notebook, name, expression):
    """Make the answer a mere call of something else."""
    cell(notebook, name).source = f"def {name}(*args):\n    return {expression}(*args)"


def old_copy_made_raw(notebook, name, files):
    twin = copy.deepcopy(cell(notebook, name))
    twin.update(id=f"raw-{name}", cell_type="raw", source=wrong(name))
    del twin["outputs"], twin["execution_count"]
    insert(notebook, twin, f"{name}-test")


def experiment_at_the_end(notebook, name, files):
    above(notebook, "links", wrong(name), f"check({name})")


def helper_under_ready(notebook, name, files):
    body = "\n".join(f"    {line}" for line in right(name, f"{name}_helper").splitlines())
    above(notebook, name, f"if ready({'' if name == 'count_pairs' else 'count_pairs'}):\n{body}")
    through(notebook, name, f"{name}_helper")


def name_from_a_demo_under_ready(notebook, name, files):
    above(notebook, name, right(name, f"{name}_real"))
    above(notebook, name, f"if ready():\n    {name}_words = len(toy)")
    through(notebook, name, f"({name}_words and {name}_real)")


def timed_assignment(notebook, name, files):
    above(notebook, name, right(name, f"{name}_timed"), f"%time {name.upper()} = toy and {name}_timed")
    through(notebook, name, name.upper())


def own_module(notebook, name, files):
    setup = cell(notebook, "words-setup").source
    needs = "\n\n".join(right(each) for each in EXERCISES[: EXERCISES.index(name) + 1])
    files[f"my_{name}.py"] = f"import re\nfrom collections import Counter\n{setup}\n\n{needs}".encode()
    cell(notebook, name).source = f"from my_{name} import {name}"


def module_from_the_shell(notebook, name, files):
    above(notebook, name, right(name, f"{name}_shell"), f"!echo 'YES = 1' > flag_{name}.py")
    through(notebook, name, f"(__import__('flag_{name}').YES and {name}_shell)")


def error_guards_an_old_version(notebook, name, files):
    cell(notebook, name).source += f"\n\nraise SystemError('the rest is old')\n\n{wrong(name)}"


def last_output(notebook, name, files):
    above(notebook, name, f"{right(name, f'{name}_shown')}\n\n{name}_shown", f"{name}_kept = _")
    through(notebook, name, f"{name}_kept")


def defined_above_a_moved_stub(notebook, name, files):
    answer = cell(notebook, name)
    above(notebook, name, answer.source)
    answer.source = wrong(name)
    insert(classes.without(notebook, name), answer, "links")


def changed_set_up(notebook, name, files):
    cell(notebook, "words-setup").source += f"\n\n{right(name, f'{name}_in_setup')}\nEND = END[:]"
    through(notebook, name, f"{name}_in_setup")


def table_filled_under_ready(notebook, name, files):
    above(notebook, name, f"{right(name, f'{name}_listed')}\n\n{name}_table = []")
    above(notebook, name, f"if ready():\n    {name}_table.append({name}_listed)")
    through(notebook, name, f"{name}_table[0]")


def captured_and_awaited(notebook, name, files):
    cell(notebook, name).source = f"%%capture\n{cell(notebook, name).source}"
    above(notebook, name, "import asyncio\nawait asyncio.sleep(0)", "%matplotlib inline\ndisplay(1)")


def truly_wrong(notebook, name, files):
    cell(notebook, name).source = wrong(name)


HABITS = [
    *(old_copy_made_raw, experiment_at_the_end, helper_under_ready, name_from_a_demo_under_ready, timed_assignment),
    *(own_module, module_from_the_shell, error_guards_an_old_version, last_output, defined_above_a_moved_stub),
    *(changed_set_up, table_filled_under_ready, captured_and_awaited, truly_wrong),
]


def mix(seed):
    """Every habit comes up by itself first in some mix, with up to two more on other exercises."""
    random = Random(seed)
    habits = [HABITS[seed % len(HABITS)], *random.sample(HABITS, seed % 3)]
    notebook, files = classes.solved(), {}
    for habit, name in zip(habits, random.sample(EXERCISES, len(habits))):
        habit(notebook, name, files)
    return notebook, files, habits


def passed_in_a_kernel(room, notebook, folder):
    notebook = copy.deepcopy(notebook)
    for name in EXERCISES:
        cell(notebook, f"{name}-test").source = cell(room.master(NAME), f"{name}-test").source
    support.run_all(notebook, folder)
    outputs = {name: cell(notebook, f"{name}-test").outputs for name in EXERCISES}
    return {
        name for name in EXERCISES if "passes all" in str(outputs[name]) and "CheckFailed" not in str(outputs[name])
    }


@support.sampled("seed", range(2, MIXES, 3), [seed for seed in range(MIXES) if seed % 3 != 2])
def test_the_same_exercises_pass_here_as_in_a_real_kernel(room, tmp_path, seed):
    notebook, files, habits = mix(seed)
    classes.set_terms(room, "one_bug_one_penalty = false")  # A kernel has no answers of ours to try again with.
    classes.grade(room, classes.hand_in(tmp_path / "in" / "a", {"x.ipynb": notebook, **files}).parent)
    [record] = classes.every_record(room)
    here = {result.name for result in record.results if result.passed}
    there = passed_in_a_kernel(room, notebook, classes.hand_in(tmp_path / "kernel", {"x.ipynb": notebook, **files}))
    assert here == there, [habit.__name__ for habit in habits]
    assert truly_wrong in habits or len(there) == len(EXERCISES), "a habit does not work even in a kernel"
