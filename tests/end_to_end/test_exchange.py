"""A whole round through nbgrader's own exchange, as on a JupyterHub."""

import re

import pytest

import classes
import support
from classes import NAME, autograde
from tokencourse.notebook import cells, ipynb

BYTES, CAPSTONE = "06_bytes", "18_capstone"


@pytest.fixture
def hub(room, tmp_path):
    autograde("init", room.root, "--lessons", "6", "18")
    terms = f"""
        time_zone = "UTC"
        late.percent_per_day = 50
        late.zero_after_days = 1000000
        lessons.04.due = 2020-01-01
        lessons.04.extensions = {{ ada = 2999-01-01 }}
        exchange = {{ course_id = "tokens", root = '{tmp_path / "exchange"}' }}
    """
    classes.set_terms(room, terms)
    autograde("settings", room.root)
    return tmp_path


def nbgrader(folder, *words):
    done = support.command("nbgrader", *words, cwd=folder)
    assert done.returncode == 0, done.stderr


def home_of(hub, student):
    home = hub / student
    config = {
        "Exchange.root": str(hub / "exchange"),
        "Exchange.cache": str(home / ".cache"),
        "CourseDirectory.course_id": "tokens",
    }
    lines = [f"c.{name} = {value!r}\n" for name, value in config.items()]
    return classes.hand_in(home, {"nbgrader_config.py": "".join(lines).encode()})


def work_on(home, lesson, leave_out=None):
    path = home / lesson / f"{lesson}.ipynb"
    notebook, answers = ipynb.read(path), support.solved(support.lesson(lesson))
    for cell in notebook.cells:
        if cells.role(cell) in ("answer", "written") and cell.id != leave_out:
            cell.source = support.cell(answers, cell.id).source
    return ipynb.read(support.save(notebook, path))


def test_release_fetch_submit_collect_grade_and_feedback(room, hub):
    nbgrader(room.root, "release_assignment", NAME)
    for student in ("ada", "bo"):
        home = home_of(hub, student)
        nbgrader(home, "fetch_assignment", NAME)
        work_on(home, NAME, leave_out=classes.LONE)
        nbgrader(home, "submit", NAME, "--student", student)
    nbgrader(room.root, "collect", NAME, "--update")
    assert "could not be placed" not in autograde("grade", room.root)
    assert classes.standing(room) == {"ada": ("graded", "10"), "bo": ("graded", "10")}
    assert {student: row["late_penalty"] for student, row in classes.rows(room).items()} == {"ada": "", "bo": "10"}

    work_on(hub / "ada", NAME)
    nbgrader(hub / "ada", "submit", NAME, "--student", "ada")
    nbgrader(room.root, "collect", NAME, "--update")
    assert "Ran 1, and skipped 1" in autograde("grade", room.root, room.root / "submitted")
    stamp = (room.root / "submitted" / "ada" / NAME / "timestamp.txt").read_text(encoding="utf-8")
    with room.gradebook() as gradebook:
        assert f"{gradebook.find_submission(NAME, 'ada').timestamp:%Y-%m-%d %H:%M:%S.%f} UTC" == stamp

    assert not list(room.root.glob("feedback/*/*/*.html")), "a held grade is not returned"
    for student in ("ada", "bo"):
        autograde("override", room.root, student, NAME, "--score", "written=3", "--reason", "Read it.")
    nbgrader(room.root, "release_feedback", NAME)
    for student, points in (("ada", "12 of 12"), ("bo", "10 of 12")):
        nbgrader(hub / student, "fetch_feedback", NAME, "--student", student)
        [page] = (hub / student / NAME / "feedback").glob("*/*.html")
        assert page.read_text(encoding="utf-8") == classes.feedback(room, student) and points in classes.feedback(
            room, student
        )
    assert (hub / "ada" / NAME / "feedback" / stamp).is_dir()


def test_in_fetched_folders_progress_assemble_and_the_links_work(room, hub):
    home = home_of(hub, "ada")
    for lesson in room.lessons:
        nbgrader(room.root, "release_assignment", lesson)
        nbgrader(home, "fetch_assignment", lesson)
    notebook = work_on(home, BYTES)
    classes.insert(notebook, "from tokencourse.widgets.course_map import course_map\ncourse_map()", "links")
    ran = support.run_all(notebook, home / BYTES)
    for folder in (home, home / NAME):
        assert re.search(rf"{BYTES} +###### +done", support.command("tokencourse", "progress", cwd=folder).stdout)
    assert "✓ to_printable" in support.command("tokencourse", "assemble", cwd=home / CAPSTONE).stdout
    assert "def to_printable" in (home / CAPSTONE / f"{CAPSTONE}.ipynb").read_text(encoding="utf-8")

    links = re.findall(r"\]\((.+?)\)", support.cell(ran, "links").source)
    assert len(links) == 3 and all((home / BYTES / link).is_file() for link in links)
    assert f'href="../{NAME}/{NAME}.ipynb"' in support.page(ran)
    for words in (["start", "--no-open"], ["update"]):
        assert support.command("tokencourse", *words, cwd=home).returncode == 0
    assert not list(home.glob("*.ipynb")) and not (home / "work").exists()
