"""A bundle under Colab's pins, with no JupyterLab and no nbgrader."""

import re
import tomllib
import zipfile

import nbformat
import pytest
from packaging.requirements import Requirement

import classes
import colab
import support
from classes import FULL, LONE, NAME
from tokencourse.notebook import cells, global_names

pytestmark = pytest.mark.xdist_group("colab")
WIDGETS = support.ROOT / "course" / "tokencourse" / "widgets"
FIRST_CELL = """\
from google.colab import drive
drive.mount("/content/drive")
%pip install -q /content/drive/MyDrive/lessons.zip
%cd /content/drive/MyDrive/tokencourse
"""
AS_IN_COLAB = "import sys, types; sys.modules['google.colab'] = types.ModuleType('colab')"
PROBE = f"""
__import__("sys").path.append({str(support.HELPERS)!r})
__import__("widget_probe").use_every_widget(texts=["", "naïve <script>"])
"""
# What the browser sends for a chosen file in ipywidgets 7.
UPLOADS = """
from tokencourse.widgets.text_box import TOO_LARGE, TextBox
box = TextBox("")
def choose(data, kind="text/plain"):
    about = {"name": "a.txt", "type": kind, "size": len(data), "lastModified": 0}
    box.upload.set_state({"_counter": box.upload._counter + 1, "metadata": [about], "data": [memoryview(data)]})
for _ in range(2):
    box.area.value = "typed over"
    choose("naïve 片".encode("utf-16"))
    assert box.value == "naïve 片"
choose("The fox ate an 🍎".encode())  # Colab's chardet would take this for Turkish.
assert box.value == "The fox ate an 🍎"
choose("naïve 片".encode("utf-16"))
choose(b"9000000", TOO_LARGE)
assert "a.txt has 9.0 MB" in box.message.value and box.value == "naïve 片"
"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    path = tmp_path_factory.mktemp("bundle") / "lessons.zip"
    classes.autograde("bundle", "-o", path)
    return path


@pytest.fixture(scope="module")
def machine(bundle, tmp_path_factory):
    made = colab.Machine(tmp_path_factory.mktemp("colab"))
    assert made.install(bundle) == {"tokencourse"}, "no pin may move"
    return made


def printed(cell):
    return "".join(output.get("text") or "\n".join(output.get("traceback", [])) for output in cell.outputs)


def as_handed_in(notebook):
    notebook.cells.insert(0, nbformat.v4.new_code_cell(FIRST_CELL))
    return colab.saved(notebook)


def cells_for_widgets(lesson):
    """The sources of a solved lesson's widget cells and of those that they need, and the widgets' modules."""
    code = [cell for cell in support.solved(lesson).cells if cell.cell_type == "code" and cells.role(cell) != "test"]
    imports = re.findall(r"from tokencourse\.widgets\.(\w+) import (.*)", "\n".join(cell.source for cell in code))
    offered = {name: module for module, names in imports for name in names.split(", ")}
    shown = {name: module for name, module in offered.items() if name in (module, "challenge")}
    first_calls = {}
    for name, module in shown.items():
        first_calls[module] = next(cell.id for cell in code if re.search(rf"\b{name}\(", cell.source))
    needed, kept = set(), []
    for cell in reversed(code):
        names = global_names.of(cell.source)
        if cell.id in first_calls.values() or names.defines & needed or cells.role(cell) == "setup":
            needed |= names.uses
            kept.insert(0, cell.source)
    return kept, set(first_calls)


def test_the_bundle_accepts_each_of_colabs_versions_and_leaves_jupyterlab_to_an_extra(bundle):
    with zipfile.ZipFile(bundle) as archive:
        project = tomllib.loads(archive.read("tokencourse/pyproject.toml").decode())["project"]
    needs = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert not [name for name in needs.keys() & colab.PINS.keys() if colab.PINS[name] not in needs[name]]
    assert not needs.keys() & set(colab.ABSENT)
    assert {"jupyterlab", "nbgrader"} <= {Requirement(line).name for line in project["optional-dependencies"]["lab"]}


@support.sampled("numbers", ["00-06"], ["07-99"])
def test_every_widget_works(machine, tmp_path, numbers):
    sources = []
    for lesson in support.lessons.find([numbers]):
        support.need("gpt2", *lesson.needs)
        sources += [*cells_for_widgets(lesson)[0], PROBE, "__import__('ipywidgets').Widget.widgets.clear()"]
    covered = {module for lesson in support.LESSONS for module in cells_for_widgets(lesson)[1]}
    presenting = {path.stem for path in WIDGETS.glob("*.py") if "shell.present(" in path.read_text(encoding="utf-8")}
    assert presenting <= covered
    titles = "from tokencourse.widgets.explorer import explorer\nexplorer()\n"
    titles += "assert __import__('widget_probe').shown()[0].children[1].get_title(2) == 'Search'"
    notebook = machine.run_cells([*sources, titles, UPLOADS], tmp_path)
    assert not support.trouble(notebook)
    assert "Waiting for" not in support.page(notebook)


def test_a_lone_notebook_has_checks_hints_reset_and_pictures(machine, tmp_path):
    steps = {
        "import IPython, ipywidgets; print(IPython.__version__, ipywidgets.__version__)": "7.34.0 7.7.1",
        "import jupyterlab": "No module named",
        "import nbgrader": "No module named",
        "from collections import Counter\nfrom tokencourse import check, hint, plots, reset": "",
        f"def {LONE}(pair):\n{classes.RIGHT}": "",
        f"check({LONE})": "✓",
        f"def {LONE}(pair):\n    return (": "SyntaxError",
        f"check({LONE}) ": "did not run, so Python still has an older",
        f"hint({LONE})": "Hint 1 of",
        f"reset({LONE})": support.cell(support.untouched(classes.LESSON), LONE).source,
        "reset(4)": f"{NAME}.ipynb",
        # The repair must find, in an earlier cell, what `start` was at first.
        "start = 'x'": "",
        f"def {LONE}(pair):\n    global start\n    a, start = start, ''\n    return (a + pair[0], pair[1])": "",
        f"check({LONE})  ": "Cause     `start` is made outside the function",
        "with plots.axes('A line') as plot:\n    plot.plot([1, 2])": "",
    }
    notebook = machine.run_cells(steps, tmp_path)
    for cell in notebook.cells:
        assert steps[cell.source] in printed(cell), cell.source
    assert "image/" in str(notebook.cells[-1].outputs)
    assert not list(tmp_path.iterdir())


def test_the_commands_work_on_notebooks_as_colab_saves_them(machine, tmp_path):
    # Commands are typed in cells there. One failure sends `submit` on to the run that obeys `!` lines.
    notebook = classes.answering("    return undefined")
    notebook.cells.insert(0, nbformat.v4.new_code_cell(f"%cd {tmp_path}\n!tokencourse reset 6"))
    (tmp_path / f"{NAME}.ipynb").write_bytes(as_handed_in(notebook))
    (tmp_path / "06_bytes.ipynb").write_bytes(as_handed_in(support.solved(support.lesson(6))))

    def tokencourse(*words):
        done = machine.run("tokencourse", *words, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert 'pip install ".[lab]"' in tokencourse("start", ".")
    assert len(list(tmp_path.glob("*.ipynb"))) == len(support.LESSONS)
    assert "note    JupyterLab is not installed" in tokencourse("doctor")
    assert f"{FULL - classes.LONE_POINTS} of {FULL} visible points" in tokencourse("submit", "4")
    assert "✓ to_printable" in tokencourse("assemble")
    assert "blank again" in tokencourse("reset", LONE)
    assert "Updated 06_bytes.ipynb" in tokencourse("update")
    assert "○ to_printable" not in tokencourse("assemble")
    [cell] = machine.run_cells([f"{AS_IN_COLAB}\nfrom tokencourse import reset\nreset({LONE!r})"], tmp_path).cells
    assert "paste this over its cell" in printed(cell)


def test_submit_does_not_start_itself_again_from_a_cell(tmp_path):
    support.command("tokencourse", "start", ".", "--no-open", cwd=tmp_path)
    done = support.command("tokencourse", "submit", "4", cwd=tmp_path, TOKENCOURSE_JUDGED="1")
    assert "not run while a notebook is being graded" in done.stderr
    assert not (tmp_path / "submission.zip").exists()


def test_a_download_from_colab_is_graded_with_its_written_answer(room, tmp_path):
    notebook = as_handed_in(classes.writing("Written in Colab.", classes.solved()))
    classes.hand_in(tmp_path / "in", {f"ada/Copy_of_{NAME}.ipynb": notebook})
    classes.grade(room, tmp_path / "in")
    assert classes.rows(room)["ada"]["auto_score"] == str(FULL)
    assert "Written in Colab." in classes.feedback(room, "ada")
