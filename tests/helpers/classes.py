"""Making a class and submissions to it, for the tests of grading."""

import copy
import csv
import io
import json
import shutil
import textwrap
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import cache
from unittest import mock

from nbformat import v4

import support
from autograde.authoring import lessons
from autograde.classroom import class_folder, creation, records
from autograde.classroom.editions import Editions
from autograde.grading import grader, grades, jobs, run, sandbox
from autograde.intake import roster_files
from autograde.intake.import_download import Told
from autograde.opening import open_class
from autograde.reports import export, publish
from tokencourse.execution.run_notebook import run_notebook
from tokencourse.execution.supervisor import Limits
from tokencourse.notebook import cells, ipynb

LESSON = support.lesson(4)
NAME = LESSON.name
FULL = 12
# Nothing calls this exercise, so an accident in it should cost its own points and no others.
LONE, LONE_POINTS = "fool_shortcut", 2
QUESTION = "counting_is_not_grammar"
RIGHT = "    return ('x' + pair[0], pair[1])"
cell = support.cell


@cache
def _solved():
    return support.solved(LESSON)


def solved():
    return copy.deepcopy(_solved())


def answering(body, name=LONE, signature="pair", above=""):
    notebook = solved()
    cell(notebook, name).source = f"{above}\ndef {name}({signature}):\n{body}"
    return notebook


def wrong():
    return answering("    return pair")


def insert(notebook, new, before):
    notebook.cells.insert(
        notebook.cells.index(cell(notebook, before)), v4.new_code_cell(new) if isinstance(new, str) else new
    )
    return notebook


def without(notebook, *ids):
    notebook.cells = [each for each in notebook.cells if each.id not in ids]
    return notebook


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content, indent=1).encode()


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return out.getvalue()


def init(folder, chosen, seed=None, refresh=False):
    creation.create(folder, seed)
    with open_class(folder) as room:
        return creation.add_lessons(room, chosen, refresh)


def make(folder, template=None):
    if template:
        shutil.copytree(template.root, folder)
    else:
        init(folder, [LESSON], seed="a seed for tests")
    return class_folder.Classroom.open(folder)


@cache
def _threads(count):
    return ThreadPoolExecutor(count)


def grade(room, path=None, limits=None, assignment=(), roster=None, on_time=False, **options):
    """The notebooks are judged in threads that last, so one sandbox serves many tests. `autograde` forks workers."""
    told = Told(tuple(assignment), roster_files.read(roster) if roster else None, on_time)
    options.setdefault("isolated", not sandbox.why_unavailable())  # The notebooks hold only our own code.
    threads = mock.patch.object(jobs, "_workers", lambda count: nullcontext((_threads(count), count)))
    with open_class(room.root), threads:
        summary = grader.grade(room, path, told, run.Options(limits or Limits(seconds=120), **options))
        publish.publish(room)
    return summary


def republish(room):
    with open_class(room.root):
        return publish.publish(room)


def exported(room, gradebook, **options):
    with open_class(room.root):
        return export.export(room, gradebook, export.Options(**options))


def holds(room):
    """The kinds of hold on each held grade, by student."""
    return {each.owner[0]: [hold.kind for hold in each.holds] for each in grades.read(room).grades if each.holds}


def every_record(room):
    return [records.find(room, *key) for key in records.keys(room)]


def stock_autograde(room, lesson):
    """What `nbgrader autograde --force` does, without the time that the command takes to start."""
    from nbgrader.converters import Autograde
    from nbgrader.coursedir import CourseDirectory
    from traitlets.config.loader import PyFileConfigLoader

    config = PyFileConfigLoader(str(room.root / "nbgrader_config.py")).load_config()
    config.CourseDirectory.assignment_id = lesson
    config.BaseConverter.force = True
    config.Execute.shutdown_kernel, config.Execute.timeout = "immediate", 300
    Autograde(coursedir=CourseDirectory(config=config), config=config).start()


def rows(room):
    with (room.root / "grades.csv").open(encoding="utf-8", newline="") as stream:
        return {row["student"]: row for row in csv.DictReader(stream)}


def standing(room):
    return {student: (row["status"], row["auto_score"]) for student, row in rows(room).items()}


def feedback(room, student):
    return (room.root / "feedback" / student / f"{NAME}.html").read_text(encoding="utf-8")


def findings(room, notebook, wrapper=(), limits=None):
    """Grade one notebook in this process, with the class's hidden cases."""
    rebuilt = Editions.in_class(room, NAME).rebuilt(ipynb.parse(as_bytes(notebook), "x.ipynb"))
    return run_notebook(rebuilt, {}, limits or Limits(), wrapper).results


def mark(room, student, score=None, comment="", cell_id=QUESTION, extra=None):
    """Do what Formgrader does when a mark is typed in."""
    with room.gradebook() as gradebook:
        found = gradebook.find_grade(cell_id, NAME, NAME, student)
        found.manual_score, found.extra_credit = score, extra
        found.needs_manual_grade = score is None and found.auto_score is None
        gradebook.find_comment(cell_id.removesuffix("-test"), NAME, NAME, student).manual_comment = comment
        gradebook.db.commit()


def refresh(room, tmp_path, old, new):
    """Change the lesson's source, and refresh the class from it."""
    folder = shutil.copytree(LESSON.folder, tmp_path / "solutions" / NAME)
    texts = {path: path.read_text(encoding="utf-8") for path in folder.glob("*.py")}
    assert any(old in text for text in texts.values())
    for path, text in texts.items():
        path.write_text(text.replace(old, new), encoding="utf-8")
    assert init(room.root, lessons.find(root=folder.parent), refresh=True) == {NAME: "refreshed"}


def fake_bubblewrap(tmp_path, script):
    """A folder for the PATH, whose `bwrap` is this shell script."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "bwrap").write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    (tmp_path / "bin" / "bwrap").chmod(0o755)
    return tmp_path / "bin"


def set_terms(room, text):
    (room.root / "settings.toml").write_text(textwrap.dedent(text), encoding="utf-8")


def autograde(*words, fails=False):
    """Run the command, and return all that it said."""
    done = support.command("autograde", *words)
    assert done.returncode == int(fails) and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout + done.stderr


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def table(path):
    """A CSV file's rows, by heading."""
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def writing(answer, notebook=None):
    """A finished notebook with this written answer."""
    notebook = notebook or solved()
    next(each for each in notebook.cells if cells.role(each) == "written").source = answer
    return notebook


def isolation_option():
    """What the `grade` command needs on a machine that has no sandbox. The notebooks hold only our own code."""
    return ["--isolation", "off"] if sandbox.why_unavailable() else []
