"""What an instructor stored with a release still opens, and grades to the same scores and marks."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import classes
import moodle
import releases
import support
from autograde.classroom import creation, submission_records, upgrade
from autograde.classroom.class_folder import Classroom
from autograde.packaging import gradescope
from autograde.site import destination
from classes import NAME, autograde
from releases import FIRST, SECOND, every_release
from tokencourse import locations, workspace
from tokencourse.checks import progress
from tokencourse.checks.verdict import examine
from tokencourse.notebook import ipynb
from tokencourse.workspace import update

pytestmark = pytest.mark.slow
WITH_OLD_IMPORTS = "16_fast_bpe"  # In its set-up and in its packed cases.


def grades(folder, columns=None):
    with (folder / "grades.csv").open(encoding="utf-8", newline="") as stream:
        return [row[:columns] for row in csv.reader(stream)]


def verdicts(folder):
    return {
        (record.student, finding.name): (finding.kind, finding.points, finding.max_points, finding.mistake)
        for record in classes.every_record(Classroom.open(folder))
        for finding in record.findings
    }


def gradebook(folder):
    """Every score, mark, flag and comment."""
    with closing(sqlite3.connect(folder / "gradebook.db")) as database:
        return [database.execute(f"SELECT * FROM {table} ORDER BY id").fetchall() for table in ("grade", "comment")]


def state(folder, columns=None):
    return grades(folder, columns), verdicts(folder), gradebook(folder)


def leave_only(folder, numbers):
    """Remove the submissions of the other lessons, which is quicker than running them. Returns the lessons left."""
    chosen = workspace.choose_lessons(numbers.split(), Classroom.open(folder).lessons)
    for path in folder.glob("records/*/*.json"):
        if path.stem not in chosen:
            path.unlink()
    for path in folder.glob("handed_in/*/attempts.json"):
        stored = json.loads(path.read_bytes())
        stored["sightings"] = [each for each in stored["sightings"] if each["lesson"] in chosen]
        path.write_text(json.dumps(stored), encoding="utf-8")
    return chosen


@every_release
@support.sampled("numbers", ["04 05 09 14 18"], ["00-99"])  # The sample has all five of the old import paths.
def test_a_class_is_regraded_to_the_same_scores_marks_and_verdicts(release, numbers, tmp_path):
    folder = releases.unpack(release, tmp_path) / "class"
    chosen = leave_only(folder, numbers)
    columns = len(grades(folder)[0])
    rows, *others = state(folder)
    before = ([row for row in rows if row[1] in ("lesson", *chosen)], *others)
    room = upgrade.open_class(folder)
    support.need(*{need for lesson in chosen for need in room.needs(lesson)})
    assert len(room.lessons) >= 19
    assert {"passed", "wrong"} <= {kind for kind, *_ in before[1].values()}
    # The first release had no judge, so each of its grades is checked once without being asked for.
    assert classes.grade(room, force=release != FIRST).graded == 2 * len(chosen)
    assert classes.grade(room).graded == 0
    assert state(folder, columns) == before
    assert "Give an example." in classes.feedback(room, "slips")
    autograde("answers", room.root)
    assert "Give an example." in [row["comment"] for row in classes.table(room.root / "answers.csv")]


@pytest.mark.parametrize(
    ("system", "downloads", "exports"),
    [
        ("moodle", {"week3.zip": "week3.csv", "week4.zip": "week4.csv"}, {"week3": "03", "week4": "04"}),
        ("canvas", {"week4.zip": "gradebook.csv"}, {"gradebook": "04"}),
    ],
)
def test_a_term_keeps_its_groups_penalties_marks_and_exports(tmp_path, system, downloads, exports):
    home = releases.unpack(SECOND, tmp_path) / system
    folder = home / "class"
    before = state(folder)
    assert {row["late_penalty"] for row in classes.table(folder / "grades.csv")} > {""}
    autograde("grade", folder, "--force")
    assert state(folder) == before
    for download, roster in downloads.items():
        assert "Ran 0" in autograde("grade", folder, home / download, "--roster", home / roster)
    assert state(folder) == before

    def exported(path):
        return [row.get("Grade") or row.get("Lesson 4 (77)") for row in classes.table(path)]

    for name, lesson in exports.items():
        autograde("export", folder, home / f"{name}.csv", "--lessons", lesson, "-o", home / "now.csv")
        assert exported(home / "now.csv") == exported(home / f"{name}-filled.csv")


def test_a_table_of_answers_and_the_list_of_unplaced_files_are_still_read(tmp_path):
    home = releases.unpack(SECOND, tmp_path) / "moodle"
    assert "Stored the marks of 1 answers" in autograde("answers", home / "class", "--read", home / "not-read.csv")
    marked = {(row["name"], row["lesson"]): row["manual_score"] for row in classes.table(home / "class" / "grades.csv")}
    assert marked["Sample Three", NAME] == "5"
    assert "Not graded: stray.ipynb" in autograde("settings", home / "class")


def test_the_upgrade_changes_no_grade_and_can_be_interrupted(tmp_path, monkeypatch):
    folder = releases.unpack(FIRST, tmp_path) / "class"
    before = state(folder, 7)
    write = ipynb.write

    def killed_before_the_master(path, *args, **options):
        if path.parts[-3:-1] == ("source", WITH_OLD_IMPORTS):
            raise KeyboardInterrupt
        write(path, *args, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ipynb, "write", killed_before_the_master)
        upgrade.open_class(folder)
    for command in ("settings", "report", "answers"):
        assert "out of date" not in autograde(command, folder)
    assert state(folder, 7) == before

    # Stock nbgrader reads the cells from the gradebook, and knows nothing of old paths.
    support.need("gpt2")
    classes.stock_autograde(Classroom.open(folder), WITH_OLD_IMPORTS)
    assert gradebook(folder)[0] == before[2][0]


def test_an_old_notebook_and_its_own_module_are_graded_by_an_old_class_and_by_a_new_one(tmp_path):
    support.need("gpt2")
    stored = releases.unpack(FIRST, tmp_path)
    notebook = ipynb.read(stored / "work" / f"{WITH_OLD_IMPORTS}.ipynb")
    lesson = support.lesson(WITH_OLD_IMPORTS)
    last = list(lesson.exercises)[-1]
    own = [f"kept, {last} = {last}, None", "from tokencourse.splitting import chunks_of as cut", "import mine"]
    classes.insert(notebook, "\n".join([*own, f"{last} = cut and mine.PATTERNS and kept"]), f"{last}-test")
    files = {"old/x.ipynb": notebook, "old/mine.py": b"from tokencourse.vocabularies import PATTERNS"}
    classes.init(tmp_path / "new", [lesson])
    shutil.rmtree(stored / "class" / "records")  # So that only the new submission is run.
    for folder in (stored / "class", tmp_path / "new"):
        autograde("grade", folder, classes.hand_in(tmp_path / "in", files))
        row = classes.rows(Classroom.open(folder))["old"]
        assert (row["status"], row["auto_score"]) == ("graded", row["auto_max"]), row["notes"]


@support.sampled("numbers", ["19"], ["19-99"])
def test_init_adds_the_lessons_that_a_class_lacks_and_they_are_graded_without_weights(tmp_path, numbers):
    room = upgrade.open_class(releases.unpack(FIRST, tmp_path) / "class")
    shutil.rmtree(room.root / "records")  # So that only the new submissions are run.
    added = support.lessons.find([numbers])
    support.need(*{need for lesson in added for need in lesson.needs})
    assert not [need for lesson in added for need in lesson.needs if "weights" in need]
    sources = {name: room.notebook("source", name).read_bytes() for name in room.lessons}
    autograde("init", room.root, "--lessons", "00-18", numbers)
    assert sources == {name: room.notebook("source", name).read_bytes() for name in sources}

    classes.grade(
        room, classes.hand_in(tmp_path / "in", {f"new/{each.name}.ipynb": support.solved(each) for each in added})
    )
    found = {name: kind for (_, name), (kind, *_) in verdicts(room.root).items()}
    assert found == {name: "passed" for lesson in added for name in lesson.exercises}


def test_an_old_class_is_exported_as_it_stands_until_its_tests_change(tmp_path):
    room = Classroom.open(releases.unpack(FIRST, tmp_path) / "class")
    book = tmp_path / "canvas.csv"
    rows = [["Student", "ID", "SIS Login ID", "Section", "Lesson 4 (77)"], ["Points Possible", "", "", "", "15"]]
    book.write_text(classes.as_csv([*rows, ["Slips, Sample", "1", "slips", "A", ""]]), encoding="utf-8")

    said = autograde("export", room.root, book, "--lessons", "04")
    assert classes.table(tmp_path / "canvas-filled.csv")[-1]["Lesson 4 (77)"] == "3"
    assert "An older tokencourse gave this grade" in said
    sheet = moodle.worksheet(tmp_path / "sheet.csv", [(7, "Sample Slips", "", "", "")])
    assert "from this very file before" in autograde("export", room.root, sheet, "--lessons", "04")

    # An old prompt that was left as it is reads as no answer.
    record = submission_records.find(room, "right", NAME)
    record.written = {classes.QUESTION: support.cell(room.release(NAME), classes.QUESTION).source}
    submission_records.save(room, record)
    autograde("settings", room.root)
    assert "No answer." in classes.feedback(room, "right") and "Double-click" not in classes.feedback(room, "right")

    autograde("init", room.root, "--refresh", "--lessons", "04")
    assert "out of date" in autograde("export", room.root, book, "--lessons", "04", fails=True)


@every_release
def test_a_submission_zip_is_graded_by_an_old_class_and_by_a_new_one(release, tmp_path):
    stored = releases.unpack(release, tmp_path)
    for part in ("records", "handed_in"):  # So that only the zip is run.
        shutil.rmtree(stored / "class" / part)
    classes.init(tmp_path / "new", [support.lesson(0)])
    for folder in (stored / "class", tmp_path / "new"):
        room = upgrade.open_class(folder)
        classes.grade(room, stored / "work" / "submission.zip")
        row = classes.rows(room)["zipped"]
        assert (row["status"], row["auto_score"]) == ("graded", row["auto_max"])


@every_release
def test_the_cases_of_a_gradescope_zip_give_the_same_results_on_todays_code(release, tmp_path):
    def scores(results):
        return results["score"], [(test["name"], test["score"], test["max_score"]) for test in results["tests"]]

    root = releases.unpack(release, tmp_path) / "gradescope"
    before = scores(json.loads((root / "results" / "results.json").read_bytes()))
    assert scores(gradescope.results(root, tmp_path)) == before and 0 < before[0] < classes.FULL


def test_a_class_with_an_absent_student_and_a_workspace_with_a_failed_check(tmp_path):
    shutil.unpack_archive(releases.SAMPLES / "one-lesson.zip", tmp_path)
    work, room = tmp_path / "work", upgrade.open_class(tmp_path / "class")
    notebook = ipynb.read(work / f"{NAME}.ipynb")
    update.update(work)
    after = [cell.source for cell in ipynb.read(work / f"{NAME}.ipynb").cells]
    assert all(support.cell(notebook, name).source in after for name in ("merge_pair", classes.QUESTION, "mine"))
    assert progress.passed(work, "merge_pair") and not progress.passed(work, "fool_shortcut")

    before = grades(room.root, 9)
    assert classes.grade(room, force=True).graded == 1
    assert grades(room.root, 9) == before
    assert classes.rows(room)["first"]["manual_score"] == "2" and classes.rows(room)["absent"]["status"] == "missing"
    classes.grade(room, work / "submission.zip")
    assert classes.standing(room)["second"] == ("graded", "10")


@support.sampled("release", [FIRST], [SECOND])
def test_an_old_class_takes_settings_and_gives_bundles_of_its_own_edition(release, tmp_path):
    room = Classroom.open(releases.unpack(release, tmp_path) / "class")
    classes.set_terms(room, "[lessons.04]\npoints = { best_pair = 0 }\nquestion = 'Why?'\nrubric = 'Any reason.'")
    autograde("bundle", room.root, "-o", tmp_path / "bundle.zip")
    shutil.unpack_archive(tmp_path / "bundle.zip", tmp_path)
    shipped = tmp_path / "tokencourse" / "course" / "tokencourse"
    assert "Why?" in (shipped / "notebooks" / f"{NAME}.ipynb").read_text(encoding="utf-8")
    for lesson in map(support.lesson, room.lessons):
        support.need(*lesson.needs)
        exec(support.cell(ipynb.read(shipped / "notebooks" / f"{lesson.name}.ipynb"), "imports-setup").source, {})
        source = (shipped / "cases" / f"lesson_{lesson.name}.py").read_text(encoding="utf-8")
        module = {}
        exec(compile(source, locations.PACKAGE / "cases" / "shipped.py", "exec"), module)  # Where a learner has it.
        assert source.count("\nLESSON = ") == 1 and {spec.name for spec in module["SPECS"]} == set(lesson.exercises)
        for spec in module["SPECS"]:
            assert not spec.hidden and examine(spec, getattr(lesson.answers, spec.name)).kind == "passed"


def test_a_site_is_recognised_and_can_be_built_again(tmp_path):
    assert destination.written_before(releases.unpack(SECOND, tmp_path) / "site") == {"index.html"}
