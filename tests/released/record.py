"""Record a sample of everything that a release stores.

Run it with the Python of a checkout of that release: `python tests/released/record.py COMMIT`. It writes
`samples/COMMIT.tar.xz`, which is never written again. The answers in the sample are the lessons' own model-written
right and wrong answers.
"""

import csv
import inspect
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from nbformat import v4

import tokencourse
from autograde.authoring import lessons, samples
from tokencourse import check
from tokencourse.notebook import cells, ipynb

SAMPLES = Path(__file__).resolve().parent / "samples"
KEPT = ("work", "class", "moodle", "canvas", "bundle", "gradescope", "site", "recordings", "manual", "recipe.json")
SETTINGS = """\
format = 1
one_bug_one_penalty = true
time_zone = "Europe/London"

[late]
percent_per_day = 10

[lessons.03]
due = 2027-01-15

[lessons.04]
due = 2027-01-22
points = { fool_shortcut = 1, written = 5 }
extensions = { "Sample Three" = "3 days" }
question = "Why does the order of the merges matter?"
rubric = "- 5 points: a later merge may need the result of an earlier one."
"""
PEOPLE = {"one": "Sample One", "two": "Sample Two", "three": "Sample Three", "absent": "Sample Absent"}


def run(*words, **options):
    subprocess.run([sys.executable, "-m", *map(str, words)], check=True, **options)


def write_table(path, rows):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)


def write_zip(path, contents):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content if isinstance(content, str) else v4.writes(content))


def record_workspace():
    """Every lesson solved, some passes, a borrowed exercise, an own module, the capstone and a zip to hand in."""
    run("tokencourse", "start", "--no-open")
    for lesson in lessons.find():
        notebook = samples.solved(lesson)
        notebook.cells.insert(3, v4.new_code_cell("from my_module import my_own_value", id="mine"))
        ipynb.write(Path("work", f"{lesson.name}.ipynb"), notebook)
    Path("work/my_module.py").write_text("my_own_value = 1\n", encoding="utf-8")
    os.chdir("work")
    for lesson in lessons.find(["00-04"]):
        for name in lesson.exercises:
            check(getattr(lesson.answers, name))
    os.chdir("..")
    run("tokencourse", "borrow", "next_merge")
    run("tokencourse", "assemble")
    run("tokencourse", "submit", "0", "--student", "zipped")
    shutil.rmtree("work/backups")


def with_slips(lesson):
    """The solved lesson, with a known wrong answer in every second exercise."""
    notebook = samples.solved(lesson)
    for name, exercise in list(lesson.exercises.items())[::-2]:
        functions = [answer for answer, _ in exercise.wrong_answers if inspect.isfunction(answer)]
        sources = samples.as_answers(notebook, functions, name)
        if sources:
            samples.cell(notebook, name).source = sources[0]
    return notebook


def fill_table(room, lesson, marks, path):
    """Write the table of answers, and fill in the score and the comment that `marks` has for each student."""
    run("autograde", "answers", room, lesson, "-o", path)
    with open(path, encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    for row in rows:
        if mark := marks.get(row["name"]):
            row["score"], row["comment"] = mark
    write_table(path, [list(rows[0]), *(row.values() for row in rows)])


def mark(room, lesson, marks):
    fill_table(room, lesson, marks, "marked.csv")
    run("autograde", "answers", room, "--read", "marked.csv")


def record_class():
    """Every lesson, handed in all right and with slips. One written answer has a mark and a comment."""
    run("autograde", "init", "class", "--seed", "released")
    for lesson in lessons.find():
        ipynb.write(Path("in", "right", f"{lesson.name}.ipynb"), samples.solved(lesson))
        ipynb.write(Path("in", "slips", f"{lesson.name}.ipynb"), with_slips(lesson))
    write_table("in.csv", [["id", "name"], ["right", "Sample Right"], ["slips", "Sample Slips"]])
    run("autograde", "grade", "class", "in", "--roster", "in.csv", "--timeout", "120")
    mark("class", "04", {"Sample Slips": ("2", "Give an example.")})


def work_on(room, number, answer, slips=False):
    """A class's own copy of a lesson, with answers in it."""
    [lesson] = lessons.find([number])
    notebook = ipynb.read(Path(room, "release", lesson.name, f"{lesson.name}.ipynb"))
    answers = with_slips(lesson) if slips else samples.solved(lesson)
    for cell in notebook.cells:
        if cells.role(cell) == "answer":
            cell.source = samples.cell(answers, cell.id).source
        elif cells.role(cell) == "written":
            cell.source = answer
    return notebook


def start_term(room):
    run("autograde", "init", room, "--lessons", "03", "04", "--seed", "released")
    Path(room, "settings.toml").write_text(SETTINGS, encoding="utf-8")
    run("autograde", "settings", room)


def write_worksheet(path, first_id, days, groups):
    header = ["Identifier", "Full name", "Email address", "Status", "Group", "Grade", "Maximum Grade"]
    rows = [[*header, "Last modified (submission)", "Last modified (grade)", "Feedback comments"]]
    for number, (login, name) in enumerate(PEOPLE.items(), first_id):
        when = f"{days[login]} January 2027, 9:30 PM" if login in days else "-"
        about = [f"Participant {number}", name, f"{login}@example.edu", "Submitted", groups.get(login, "")]
        rows.append([*about, "", "100.00", when, "-", ""])
    write_table(path, rows)


def record_moodle():
    """Two weeks: late work, a group, an extension, a resubmission, an own module, and a table that is not read yet."""
    room = "moodle/class"
    start_term(room)
    with_module = work_on(room, "03", "The answer of the third student.")
    with_module.cells.insert(3, v4.new_code_cell("import my_module", id="mine"))
    week3 = {
        "Sample One_31_assignsubmission_file/a.ipynb": work_on(room, "03", "The answer of the first student."),
        "Sample Two_32_assignsubmission_file/a.ipynb": work_on(room, "03", "A late answer.", slips=True),
        "Sample Three_33_assignsubmission_file/a.ipynb": with_module,
        "Sample Three_33_assignsubmission_file/my_module.py": "my_own_value = 1\n",
        "stray.ipynb": work_on(room, "03", "This notebook belongs to nobody."),
    }
    write_zip("moodle/week3.zip", week3)
    write_worksheet("moodle/week3.csv", 31, {"one": 15, "two": 17, "three": 14}, {})
    run("autograde", "grade", room, "moodle/week3.zip", "--roster", "moodle/week3.csv")
    mark(room, "03", {"Sample One": ("3", "Clear."), "Sample Two": ("1.5", "Say why."), "Sample Three": ("2", "")})
    run("autograde", "export", room, "moodle/week3.csv", "--lessons", "03")

    group = work_on(room, "04", "The answer of the group.")
    for day, slips in ((21, True), (24, False)):
        alone = work_on(room, "04", f"The answer of day {day}.", slips)
        week4 = {
            "Team A_7_assignsubmission_file/a.ipynb": group,
            "Sample Three_43_assignsubmission_file/a.ipynb": alone,
        }
        write_zip("moodle/week4.zip", week4)
        write_worksheet(
            "moodle/week4.csv", 41, {"one": 22, "two": 22, "three": day}, {"one": "Team A", "two": "Team A"}
        )
        run("autograde", "grade", room, "moodle/week4.zip", "--roster", "moodle/week4.csv")
    mark(room, "04", {"Team A": ("4", "Well argued.")})
    run("autograde", "export", room, "moodle/week4.csv", "--lessons", "04")
    fill_table(room, "04", {"Sample Three": ("5", "Read later.")}, "moodle/not-read.csv")


def record_canvas():
    """One week: two attempts, a late file with a time from the settings, a PDF, and scores given in Formgrader."""
    from nbgrader.api import Gradebook

    room = "canvas/class"
    start_term(room)
    with open(f"{room}/settings.toml", "a", encoding="utf-8") as settings:
        settings.write('handed_in = { "Sample Two" = 2027-01-23 12:00:00 }\n')
    download = {
        "onesample_101_9001_a.ipynb": work_on(room, "04", "The first attempt.", slips=True),
        "onesample_101_9004_a-1.ipynb": work_on(room, "04", "The second attempt."),
        "twosample_LATE_102_9005_a.ipynb": work_on(room, "04", "A late answer.", slips=True),
        "threesample_103_9003_a.pdf": "%PDF-",
    }
    write_zip("canvas/week4.zip", download)
    rows = [["Student", "ID", "SIS Login ID", "Section", "Lesson 4 (77)"], ["Points Possible", "", "", "", "16"]]
    rows += [[name, number, login, "A", ""] for number, (login, name) in enumerate(PEOPLE.items(), 101)]
    write_table("canvas/gradebook.csv", rows)
    run("autograde", "grade", room, "canvas/week4.zip", "--roster", "canvas/gradebook.csv")
    with Gradebook(f"sqlite:///{room}/gradebook.db") as gradebook:
        grade = gradebook.find_grade("fool_shortcut-test", "04_bpe_training", "04_bpe_training", "102")
        grade.manual_score, grade.extra_credit, grade.needs_manual_grade = 0.5, 1, False
        gradebook.db.commit()
    mark(room, "04", {"Sample One": ("5", "Clear."), "Sample Two": ("3", "")})
    run("autograde", "export", room, "canvas/gradebook.csv")


def record_bundle():
    """A class's bundle without its code, and the note by which it finds the student's workspace."""
    run("autograde", "bundle", "moodle/class", "03", "-o", "bundle.zip")
    shutil.unpack_archive("bundle.zip", "unpacked")
    course = Path("unpacked/tokencourse/course").resolve()
    places = {"PYTHONPATH": str(course), "XDG_STATE_HOME": str(Path("bundle/state").resolve())}
    run("tokencourse", "start", "bundle/work", "--no-open", env=os.environ | places)
    shutil.copy(course / "tokencourse" / "notebooks" / "bundle.json", "bundle")


def record_gradescope():
    """The zip, unpacked, with a submission and the results that it gave. Its copy of the code is left out."""
    run("autograde", "gradescope", "class", "4", "-o", "gradescope.zip")
    shutil.unpack_archive("gradescope.zip", "gradescope/source")
    Path("gradescope/submission").mkdir()
    shutil.copy("in/slips/04_bpe_training.ipynb", "gradescope/submission")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["bash", "gradescope/source/run_autograder"], env=os.environ | {"PATH": path}, check=True)
    for package in ("tokencourse", "autograde"):
        shutil.rmtree(f"gradescope/source/{package}")


def record_site():
    """The list of a site's files, and one of them."""
    run("autograde", "site", "whole-site", "04")
    Path("site").mkdir()
    for name in (".tokencourse-site.json", "index.html"):
        shutil.copy(Path("whole-site", name), "site")


def record_recordings():
    package = Path(tokencourse.__file__).parent
    Path("recordings").mkdir()
    shutil.copy(package / "models" / "recorded" / "00_start_here.txt", "recordings/experiments.txt")
    shutil.copy(package / "tokenizing" / "recorded.txt", "recordings/vocabularies.txt")


def record_manual():
    """The commands and imports that it shows must keep working."""
    checkout = Path(tokencourse.__file__).parents[2]
    Path("manual").mkdir()
    for page in [checkout / "README.md", *checkout.glob("docs/*.md")]:
        shutil.copy(page, "manual")


def record_tokenizer():
    recipe = {"pattern": r" ?\S+|\s", "merges": [(b"h", b"i"), (b" ", b"hi")], "specials": {"<end>": 258}}
    Path("recipe.json").write_text(lessons.find(["18"])[0].answers.save_recipe(recipe), encoding="utf-8")


def pack(path):
    """The copies of one lesson lie side by side, so that xz stores their text once."""
    kept = [each for name in KEPT for each in [Path(name), *Path(name).rglob("*")] if each.is_file()]
    for each in kept:
        if each.suffix == ".json":  # Two formats hold the full path of a folder.
            each.write_bytes(each.read_bytes().replace(os.fsencode(Path.cwd()), b"/SAMPLE"))

    def lesson_first(each):
        return each.parent.name if "handed_in" in each.parts else each.stem

    def anonymous(member):
        member.uid = member.gid = member.mtime = 0
        member.uname = member.gname = ""
        return member

    with tarfile.open(path, "x:xz", preset=9) as archive:
        for each in sorted(kept, key=lesson_first):
            archive.add(each, filter=anonymous)


if __name__ == "__main__":
    [release] = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        record_moodle()
        record_canvas()
        record_bundle()
        record_workspace()
        record_class()
        record_gradescope()
        record_site()
        record_recordings()
        record_manual()
        record_tokenizer()
        pack(SAMPLES / f"{release}.tar.xz")
