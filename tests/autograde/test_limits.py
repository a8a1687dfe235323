"""A busy machine changes no grade, and a broken one gives none."""

import os
import shutil
import signal
import sqlite3
import sys
import threading
from contextlib import suppress

import psutil
import pytest

import classes
import support
from autograde.classroom import class_folder
from autograde.grading import run
from classes import FULL, LONE, NAME, RIGHT, answering, cell, grade, hand_in, rows, solved, standing
from tokencourse import workspace
from tokencourse.checks import meter
from tokencourse.data import downloads
from tokencourse.errors import CourseError
from tokencourse.execution import supervisor, two_runs
from tokencourse.execution.supervisor import Limits, Step
from tokencourse.notebook import ipynb, rebuild
from tokencourse.workspace import submit

pytestmark = pytest.mark.slow
BURN = "end = time.process_time() + {}\nwhile time.process_time() < end: pass"


def slowed(statements):
    """A right `train_bpe` that first does these statements, in each of its two dozen or more calls."""
    notebook = solved()
    body = "\n".join(f"    {line}" for line in statements.splitlines())
    wrapper = f"import time\nquick = train_bpe\ndef train_bpe(*args):\n{body}\n    return quick(*args)"
    cell(notebook, "train_bpe").source += f"\n\n{wrapper}"
    return notebook


@support.sampled("way", ["works"], ["sleeps"])
def test_a_tests_limit_grows_with_its_cases_so_grade_and_submit_agree(room, tmp_path, way):
    notebook = slowed({"works": BURN.format(0.1), "sleeps": "time.sleep(0.1)"}[way])
    grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": notebook}), Limits(seconds=2))
    assert standing(room) == {"a": ("graded", str(FULL))}
    workspace.create(tmp_path / "work")
    ipynb.write(tmp_path / "work" / f"{NAME}.ipynb", notebook)
    assert f"{FULL} of {FULL}" in next(submit.report_lines(tmp_path / "work", NAME))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can pin a process to a core")
def test_code_that_gets_little_of_the_processor_is_not_stopped_by_the_clock():
    """It shares one core with a loop of the test's own, at the lowest priority, and so takes many times its limit."""
    core = min(os.sched_getaffinity(0))
    rival = psutil.Popen([sys.executable, "-c", f"import os\nos.sched_setaffinity(0, [{core}])\nwhile True: pass"])
    starved = f"import os, time\nos.sched_setaffinity(0, [{core}])\nos.nice(19)\n{BURN.format(0.06)}\nprint('done')"
    try:
        [outcome] = supervisor.execute([Step("cell", starved, "demo")], Limits(seconds=0.5)).values()
    finally:
        rival.kill()
        rival.wait()
    assert (outcome.stop_reason, outcome.outputs[0]["text"]) == ("", "done\n")


def test_the_work_of_planning_grows_in_step_with_the_cells():
    def steps_for(number):
        notebook = solved()
        notebook.cells += [{"cell_type": "code", "source": f"n{number}_{n + 1} = n{number}_{n}"} for n in range(number)]
        notebook = ipynb.parse(classes.as_bytes(notebook), "x.ipynb")
        course = ipynb.read(support.ROOT / "course" / f"{NAME}.ipynb")
        return meter.steps(lambda: two_runs.plan(rebuild.rebuild(course, notebook), {}))[1]

    assert steps_for(2000) < 4.2 * steps_for(500)


@pytest.mark.parametrize("cell_id", ["imports-setup", "words-setup"])
def test_a_set_up_cell_that_crashes_stops_the_run_and_is_nobodys_zero(room, tmp_path, cell_id):
    master = room.master(NAME)
    cell(master, cell_id).source += "\nimport os; os._exit(1)"
    ipynb.write(room.notebook("source", NAME), master)
    with pytest.raises(CourseError, match="own set-up fails here.*Python ended"):
        grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": classes.insert(solved(), "x = 1", "words-setup")}))
    assert not list(classes.every_record(room))


def test_a_student_who_breaks_a_set_up_cell_stops_nobody_else(room, tmp_path):
    breaks_it = classes.insert(solved(), "tuple = dict = None", "words-setup")
    grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": breaks_it, "b/x.ipynb": solved()}))
    assert float(standing(room)["a"][1]) < FULL and standing(room)["b"] == ("graded", str(FULL))


@pytest.mark.parametrize("how", ["deleted", "out of the runner's sight"])
def test_data_that_goes_missing_stops_the_run_with_the_cause(tmp_path, monkeypatch, how):
    support.need("gpt2")
    lesson = support.lesson(7)
    classes.init(tmp_path / "class", [lesson])
    room = class_folder.Classroom.open(tmp_path / "class")
    data = hand_in(tmp_path / "data", {path.name: path.read_bytes() for path in downloads.paths("gpt2")})
    for name, value in {"TOKENCOURSE_CACHE": tmp_path, "TOKENCOURSE_DATA": data, "TIKTOKEN_CACHE_DIR": ""}.items():
        monkeypatch.setenv(name, str(value))
    finish, environment = run.Runner._finish, supervisor.runner_environment
    if how == "deleted":
        monkeypatch.setattr(run.Runner, "_finish", lambda *args: (finish(*args), shutil.rmtree(data, True)))
    else:
        monkeypatch.setattr(supervisor, "runner_environment", lambda home: environment(home) | {"TOKENCOURSE_DATA": ""})
    with pytest.raises(CourseError, match="tokencourse fetch gpt2"):
        grade(room, hand_in(tmp_path / "in", {f"s{n}/x.ipynb": support.solved(lesson) for n in range(4)}), jobs=1)
    records = list(classes.every_record(room))
    assert len(records) < 4 and all(result.passed for each in records for result in each.results)


def test_a_runner_that_the_system_kills_is_held(room, tmp_path):
    """The answer names its process, so that the test can kill it from outside as the out-of-memory killer would."""
    name = f"ends-{os.getpid()}"
    waits = f"    open('/proc/self/comm', 'w').write({name!r})\n    __import__('time').sleep(15)\n{RIGHT}"
    finished = threading.Event()

    def kill_it():
        while not finished.wait(0.1):
            for each in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if each.name() == name:
                        each.send_signal(signal.SIGKILL)

    threading.Thread(target=kill_it, daemon=True).start()
    folder = hand_in(tmp_path / "in", {"a/x.ipynb": answering(waits)})
    said = classes.autograde("grade", room.root, folder, *classes.isolation_option())
    finished.set()
    assert "was killed" in said and classes.holds(room) == {"a": ["unmarked", "machine"]}
    assert rows(room)["a"]["needs_attention"] == "yes"
    classes.mark(room, "a", 2, cell_id=f"{LONE}-test")
    assert classes.holds(room) == {"a": ["unmarked"]}


def test_a_full_disk_is_one_line(room, tmp_path, monkeypatch):
    connect = sqlite3.connect

    def on_a_full_disk(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite then refuses to grow, as it does on a full disk.
        return connection

    monkeypatch.setattr(sqlite3, "connect", on_a_full_disk)
    with pytest.raises(CourseError, match=r"^[^\n]*gradebook.db cannot be used: database or disk is full\.$"):
        grade(room, hand_in(tmp_path / "in", {f"s{n}/x.ipynb": solved() for n in range(10)}))
    monkeypatch.undo()
    grade(room)
    assert set(standing(room).values()) == {("graded", str(FULL))} and len(standing(room)) == 10


@pytest.mark.parametrize("version", ["3.99.1", None], ids=["the notebook says", "only the syntax tells"])
def test_syntax_from_a_newer_python_is_noted_with_both_versions(room, tmp_path, version):
    ours = "{}.{}".format(*sys.version_info)
    newer, source = ("3.12", 'f"{"x"}"') if sys.version_info < (3, 12) else ("3.14", 't"x"')
    if sys.version_info >= (3, 14):
        version, source = "3.99.1", "x ?? y"
    notebook = answering(f"    label = {source}\n{RIGHT}")
    notebook.metadata.language_info.version = version
    typo = answering("    return (")
    folder = hand_in(tmp_path / "in", {"a/x.ipynb": notebook, "b/x.ipynb": typo})
    said = classes.autograde("grade", room.root, folder, *classes.isolation_option())
    assert classes.holds(room) == {"a": ["unmarked", "machine"], "b": ["unmarked"]}
    for place in (said, rows(room)["a"]["notes"], classes.feedback(room, "a")):
        assert f"Python {'3.99' if version else newer}" in place and ours in place


def test_a_notebook_that_trips_the_grader_is_listed_with_no_score_and_stops_nobody_else(room, tmp_path, monkeypatch):
    plan = two_runs.plan
    monkeypatch.setattr(two_runs, "plan", lambda rebuilt, files: 1 / 0 if rebuilt.repairs else plan(rebuilt, files))
    grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": classes.without(solved(), LONE), "b/x.ipynb": solved()}))
    assert standing(room) == {"a": ("unreadable", ""), "b": ("graded", str(FULL))}
    assert "ZeroDivisionError" in rows(room)["a"]["notes"] and rows(room)["a"]["needs_attention"] == "yes"


def test_points_lost_to_a_limit_are_held(room, tmp_path):
    files = {"time/x.ipynb": answering(RIGHT, above="import time; time.sleep(99)")}
    files["memory/x.ipynb"] = answering(f"    len(table)\n{RIGHT}", above="table = bytearray(10**10)")
    grade(room, hand_in(tmp_path / "in", files), Limits(seconds=3))
    assert "--timeout" in rows(room)["time"]["notes"] and "--memory" in rows(room)["memory"]["notes"]
    assert classes.holds(room) == dict.fromkeys(["time", "memory"], ["unmarked", "machine"])


def test_a_package_that_the_grader_lacks_is_held(room, tmp_path):
    grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": answering("    return fancy.fool(pair)", above="import fancy")}))
    assert "No module named 'fancy'" in rows(room)["a"]["notes"] and rows(room)["a"]["needs_attention"] == "yes"
