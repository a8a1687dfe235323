"""Whose each file is, in every form of download. Nothing is run here."""

import io
import json
import os
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import pytest

import classes
import support
from autograde.classroom import attempts
from autograde.grading import choose
from autograde.intake import archives, import_download, owners, roster_files
from classes import NAME, as_bytes, hand_in, solved, wrong, zipped
from tokencourse.errors import CourseError
from tokencourse.workspace.submit import MANIFEST

GOOD, OLD = as_bytes(solved()), as_bytes(wrong())
COURSES = {lesson.name: support.untouched(lesson) for lesson in support.LESSONS[3:6]}
JUNK = {"__MACOSX/._x.ipynb": b"junk", ".DS_Store": b"junk"}


def submit_zip(student, notebook=GOOD, time=1):
    return zipped({MANIFEST: json.dumps({"student": student, "time": time}).encode(), f"{NAME}.ipynb": notebook})


DOWNLOADS = {
    "plain": (
        {"zoë/work.ipynb": GOOD, "zoë/.ipynb_checkpoints/work-checkpoint.ipynb": OLD, "李/deep/er/x.IPYNB": GOOD},
        {"zoë", "李"},
    ),
    "plain with copies": (
        {"a/x.ipynb": OLD, "a/x (2).ipynb": GOOD, "a/x (1).ipynb": OLD, "b/hw_4_2_final.ipynb": GOOD},
        {"a", "b"},
    ),
    "plain with attempts": ({"a/attempt10/x.ipynb": GOOD, "a/attempt9/x.ipynb": OLD}, {"a"}),
    "a fresh copy beside the work": ({"a/x.ipynb": GOOD, "a/x (1).ipynb": as_bytes(COURSES[NAME])}, {"a"}),
    "nested zips": (
        {"a/x.zip": zipped({"y.zip": zipped({"z.ipynb": GOOD, **JUNK})}), "b.zip": zipped({"x.ipynb": GOOD})},
        {"a", "b"},
    ),
    "submit zips": (
        {"1.zip": submit_zip("a", time=5), "2.zip": submit_zip("a", OLD, 4), "3.zip": submit_zip("b")},
        {"a", "b"},
    ),
    "canvas": (
        {
            "ñandúaé_101_9001_04_bpe_training.ipynb": OLD,
            "ñandúaé_LATE_101_9007_04_bpe_training-1.ipynb": GOOD,
            "b_102_9002_submission.zip": submit_zip("a login"),
        },
        {"101", "102"},
    ),
    "renamed submit zips": (
        {
            "alice_2026_12_25.zip": submit_zip("alice"),
            "bob_2026_12_24.zip": submit_zip("bob"),
            "c_20261225_1400_x.zip": submit_zip("c"),
        },
        {"alice", "bob", "c"},
    ),
    "submit zips that share numbers": (
        {"hw_4_2026_alice.zip": submit_zip("alice"), "hw_4_2026_bob.zip": submit_zip("bob")},
        {"alice", "bob"},
    ),
    "submit zips in a student's folder": (
        {
            "a/submission (1).zip": submit_zip("x", OLD, 4),
            "a/submission.zip": submit_zip("x", time=5),
            "b/x.ipynb": GOOD,
        },
        {"a", "b"},
    ),
    "canvas groups": (
        {"team_2_4103_9002_a.ipynb": GOOD, "group_b_7_LATE_4104_9003_a.ipynb": GOOD, "c_4105_9004_4_bpe.ipynb": GOOD},
        {"4103", "4104", "4105"},
    ),
    "a date in a canvas file's own name": ({"h_4108_9109_04_2026_12_21.ipynb": GOOD}, {"4108"}),
    "unzipped submit zips": (
        {
            **{"submission/x.ipynb": GOOD, f"submission/{MANIFEST}": {"student": "a", "time": 1}},
            **{"submission 2/x.ipynb": GOOD, f"submission 2/{MANIFEST}": {"student": "b", "time": 1}},
        },
        {"a", "b"},
    ),
    "blackboard in Dutch": ({"Week 4_een_poging_2026-10-02-09-00-00_x.ipynb": GOOD}, {"een"}),
    "a moodle group and a participant with one number": (
        {"Team A_7_assignsubmission_file/x.ipynb": GOOD, "Student B_7_assignsubmission_file/x.ipynb": GOOD},
        {"Team A_7", "Student B_7"},
    ),
    "canvas anonymous": ({"anon_aB3xY_9001_x.ipynb": GOOD, "LATE_anon_77_9002_x.ipynb": GOOD}, {"aB3xY", "77"}),
    "moodle": (
        {
            "Student Á_11_assignsubmission_file/x.ipynb": GOOD,
            "Student B_12_assignsubmission_file_/x.ipynb": GOOD,
            "Student C_13_assignsubmission_file_x.ipynb": GOOD,
        },
        {"11", "12", "13"},
    ),
    "blackboard": (
        {
            "Week_4_s_one_attempt_2026-10-02-09-00-00_x.ipynb": GOOD,
            "Week_4_s_one_attempt_2026-10-01-09-00-00_z.ipynb": OLD,
            "Week_4_s_one_attempt_2026-10-02-09-00-00.txt": b"receipt",
            "Week_4_two_attempt_2026-10-02-09-00-00_x_y.ipynb": GOOD,
        },
        {"s_one", "two"},
    ),
}


@dataclass
class BareClass:
    """As much of a class as importing needs. A real one takes seconds to make."""

    root: Path
    lessons = tuple(COURSES)

    def release(self, lesson):
        return COURSES[lesson]


def place(path, tmp_path, assignment=(), roster=None):
    """The choice for each student and lesson, and the lines on files that are not graded."""
    room = BareClass(tmp_path / "class")
    imported = import_download.import_download(room, path, import_download.Told(assignment, roster))
    return list(choose.choose_each(choose.by_lesson(attempts.load(room)), {}).values()), imported.unplaced


def stored(choice, tmp_path):
    return attempts.notebook_path(BareClass(tmp_path / "class"), choice.attempt).read_bytes()


def modules(choice, tmp_path):
    return attempts.read_files(BareClass(tmp_path / "class"), choice.attempt)[1]


def packed(files, how, tmp_path):
    wrapped = {f"download/{name}": content for name, content in files.items()}
    if how == "folder":
        return hand_in(tmp_path / "in", files | JUNK)
    content = zipped((wrapped if how == "zipped folder" else files) | JUNK)
    folder = hand_in(tmp_path / "in", {"download.zip": content})
    return folder if how == "zip in a folder" else folder / "download.zip"


@pytest.mark.parametrize("how", ["folder", "zip", "zipped folder", "zip in a folder"])
@pytest.mark.parametrize("form", DOWNLOADS)
def test_every_form_gives_each_students_latest_notebook(form, how, tmp_path):
    files, students = DOWNLOADS[form]
    path = packed(files, how, tmp_path)
    before = {each: each.read_bytes() for each in (tmp_path / "in").rglob("*") if each.is_file()}
    submissions, unplaced = place(path, tmp_path)
    assert {
        each.attempt.student: (each.attempt.lesson, stored(each, tmp_path) == GOOD) for each in submissions
    } == dict.fromkeys(students, (NAME, True))
    assert not unplaced
    assert before == {each: each.read_bytes() for each in (tmp_path / "in").rglob("*") if each.is_file()}


def test_one_submit_zip_with_two_lessons(tmp_path):
    other = support.solved(support.lesson(5))
    content = zipped({MANIFEST: b'{"student": "a", "time": 1}', "x.ipynb": GOOD, "y.ipynb": other})
    submissions, _ = place(hand_in(tmp_path, {"submission.zip": content}) / "submission.zip", tmp_path)
    assert [(each.attempt.student, each.attempt.lesson) for each in submissions] == [
        ("a", NAME),
        ("a", "05_bpe_encoding"),
    ]


@pytest.mark.parametrize("given", ["the zip", "its folder"])
def test_a_class_zip_may_have_a_name_like_one_students(given, tmp_path):
    folder = hand_in(tmp_path / "in", {"hw_2026_12_25.zip": zipped({"a/x.ipynb": GOOD, "b/x.ipynb": GOOD})})
    submissions, _ = place(folder if given == "its folder" else folder / "hw_2026_12_25.zip", tmp_path)
    assert [each.attempt.student for each in submissions] == ["a", "b"]


@pytest.mark.parametrize(("name", "student"), [("a.zip", "a"), ("b_102_9002_work.zip", "102")])
def test_a_download_of_one_students_zip(name, student, tmp_path):
    [submission], _ = place(hand_in(tmp_path / "in", {name: zipped({"x.ipynb": GOOD})}), tmp_path)
    assert submission.attempt.student == student


def test_blackboards_receipt_tells_the_username_from_the_title(tmp_path):
    head = "Week_4_s_001_attempt_2026-10-02-09-00-00"
    files = {f"{head}_x.ipynb": GOOD, f"{head}.txt": b"Name: Student One (s_001)"}
    [submission], _ = place(hand_in(tmp_path / "in", files), tmp_path)
    assert submission.attempt.student == "s_001"


@pytest.mark.parametrize(
    ("name", "said"),
    [("alice_2026_12_25_final.ipynb", "may be a date"), ("room_101_4103_9002_a.ipynb", "Canvas user 101 or 4103")],
)
def test_a_name_that_reads_two_ways_is_not_guessed(name, said, tmp_path):
    with pytest.raises(CourseError, match=f"nothing to grade.*\n  {name}: .*{said}"):
        place(hand_in(tmp_path / "in", {name: GOOD}), tmp_path)


def test_a_number_that_two_students_put_in_their_names_is_no_id(tmp_path):
    files = {"hal_cs_101_2026_bpe.ipynb": GOOD, "ivy_cs_101_2026_bpe.ipynb": OLD}
    with pytest.raises(CourseError, match="nothing to grade.*\n  hal.*no Canvas id\n  ivy.*no Canvas id"):
        place(hand_in(tmp_path / "in", files), tmp_path)


def test_a_blackboard_username_with_no_receipt_is_in_doubt_until_the_roster_has_it(tmp_path):
    folder = hand_in(
        tmp_path / "in", {f"hw_mary_{name}_attempt_2026-10-02-09-00-00_x.ipynb": GOOD for name in ("ann", "jo")}
    )
    assert all("no receipt" in each.owner.doubt for each in owners.gather(folder, tmp_path).files)
    found = owners.gather(folder, tmp_path, known={"mary_ann", "mary_jo"}).files
    assert [(each.owner.id, each.owner.doubt) for each in found] == [("mary_ann", ""), ("mary_jo", "")]


@pytest.mark.parametrize(
    ("code", "module"),
    [
        ("sys.path.append('lib')\nimport mine", "lib/mine.py"),
        ("importlib.import_module(\n    'mine'\n)", "mine.py"),
        ('%run "my counts.py"', "my counts.py"),
    ],
)
def test_a_module_comes_along_however_it_is_loaded(code, module, tmp_path):
    files = {"a/x.ipynb": classes.insert(solved(), code, "count_pairs"), f"a/{module}": b""}
    [submission], _ = place(hand_in(tmp_path / "in", files), tmp_path)
    assert list(modules(submission, tmp_path)) == [module]


def test_the_roster_settles_a_name_that_reads_two_ways(tmp_path):
    folder = hand_in(tmp_path / "in", {"room_101_4103_9002_a.ipynb": GOOD, "team_2_4104_9003_a.ipynb": GOOD})
    found = owners.gather(folder, tmp_path, known={"4103", "4104"}).files
    assert [(each.owner.id, each.owner.doubt) for each in found] == [("4103", ""), ("4104", "")]
    [unsure] = owners.gather(folder, tmp_path).files
    assert "a guess that it is 4104" in unsure.owner.doubt


def test_a_canvas_link_or_text_entry_is_unreadable_with_its_cause(tmp_path):
    files = {"a_101_link.html": b"<html>", "team_2_LATE_102_text.html": b"<html>", "c_103_9001_x.ipynb": GOOD}
    submissions, unplaced = place(hand_in(tmp_path / "in", files), tmp_path)
    link, text, _ = (each.attempt for each in submissions)
    assert (link.student, link.lesson, link.digest, text.student, unplaced) == ("101", NAME, "", "102", [])
    assert "a link" in link.problem and "typed text" in text.problem


@pytest.mark.parametrize(
    "name",
    ["a/{}", "a_101_900{n}_{}", "Student A_11_assignsubmission_file_{}", "Week 4_a_attempt_2026-10-02-09-00-00_{}"],
)
def test_the_modules_that_a_notebook_uses_come_along_but_none_that_hides_another(name, tmp_path):
    notebook = classes.insert(solved(), "import mine, json, tokencourse, large", "count_pairs")
    files = {"x.ipynb": notebook, "mine.py": b"import more", "more.py": b"", "unused.py": b""}
    files |= {"json.py": b"", "tokencourse.py": b"", "large.py": b"#" * 100_001}
    named = {name.format(file, n=n): content for n, (file, content) in enumerate(files.items())}
    [submission], unplaced = place(hand_in(tmp_path / "in", named), tmp_path)
    assert modules(submission, tmp_path) == {"mine.py": "import more", "more.py": ""} and len(unplaced) == 4


def test_many_small_zips_cannot_pass_the_limit_together(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "class_budget", lambda: archives.Budget(megabytes=1, files=100))
    folder = hand_in(tmp_path / "in", {f"{n}.zip": zipped({"x.ipynb": b" " * 400_000}) for n in range(3)})
    with pytest.raises(CourseError, match="The download is refused"):
        place(folder, tmp_path)


def test_every_file_that_is_not_placed_is_listed(tmp_path):
    files = {
        "a/x.ipynb": GOOD,
        "a/notes.txt": b"hello",
        "a/print.pdf": b"%PDF-",
        "a/other.ipynb": {"cells": [], "nbformat": 4},
        "a/first.ipynb": support.solved(support.lesson(1)),
        "b/.ipynb_checkpoints/x-checkpoint.ipynb": GOOD,
        "loose.ipynb": GOOD,
    }
    submissions, unplaced = place(hand_in(tmp_path / "in", files), tmp_path)
    a, b = submissions
    assert (a.attempt.student, a.notices, a.doubt) == ("a", (), "") and "only a checkpoint" in b.attempt.problem
    assert {line.partition(":")[0] for line in unplaced} == set(files) - {a.attempt.file, b.attempt.file}


def test_a_corrupt_later_attempt_leaves_the_earlier_one_in_doubt(tmp_path):
    files = {"a_1_100_x.ipynb": GOOD, "a_1_200_x-1.ipynb": GOOD[:5000]}
    [submission], _ = place(hand_in(tmp_path / "in", files), tmp_path)
    assert stored(submission, tmp_path) == GOOD and "A later upload cannot be graded" in submission.doubt


def test_a_link_is_not_followed(tmp_path):
    hand_in(tmp_path / "in", {"a/x.ipynb": GOOD, "b/.DS_Store": b""})
    os.symlink(tmp_path / "in/a/x.ipynb", tmp_path / "in/b/x.ipynb")
    (_, linked), _ = place(tmp_path / "in", tmp_path)
    assert not linked.attempt.digest and "link" in linked.attempt.problem


def nested(depth):
    return zipped({"z.zip": nested(depth - 1)}) if depth else zipped({"a/x.ipynb": GOOD})


BAD_ZIPS = {
    "leaves its folder": lambda: zipped({"a/../../x.ipynb": GOOD}),
    "the path '/": lambda: zipped({"/x.ipynb": GOOD}),
    "leaves its": lambda: zipped({"..\\x.ipynb": GOOD}),
    "nested more than 3": lambda: nested(4),
    "more than 10 files": lambda: zipped({f"a/{n}": b"" for n in range(11)}),
    "more than 1 MB": lambda: zipped({"a/x.ipynb": b" " * 1_000_001}),
    "cut short": lambda: zipped({"a/x.ipynb": GOOD})[:-30],
}


@pytest.mark.parametrize("cause", BAD_ZIPS)
def test_a_bad_archive_is_refused_and_one_students_costs_nobody_else(cause, tmp_path, monkeypatch):
    for budget in ("class_budget", "student_budget"):
        monkeypatch.setattr(archives, budget, lambda: archives.Budget(megabytes=1, files=10))
    folder = hand_in(tmp_path / "in", {"bad/work.zip": BAD_ZIPS[cause](), "good/x.ipynb": GOOD})
    with pytest.raises(CourseError, match=cause):
        place(folder / "bad" / "work.zip", tmp_path)
    (bad, good), _ = place(folder, tmp_path)
    assert not bad.attempt.digest and cause in bad.attempt.problem and good.attempt.digest


def test_names_from_a_mac_and_from_a_zip_that_does_not_say_utf8(tmp_path):
    content = zipped({"zoe\u0308/x.ipynb": GOOD, "reXXe/x.ipynb": GOOD}).replace(b"reXXe", "reée".encode())
    path = hand_in(tmp_path, {"in.zip": content}) / "in.zip"
    assert "reée/x.ipynb" not in zipfile.ZipFile(path).namelist()
    assert {each.attempt.student for each in place(path, tmp_path)[0]} == {"zoë", "reée"}


def test_a_students_name_stays_text_in_paths_csv_and_html(room, tmp_path):
    names = ["../../up", "=SUM(A1)", "<script>x</script>"]
    classes.grade(room, hand_in(tmp_path / "in", {f"{n}.zip": submit_zip(name) for n, name in enumerate(names)}))
    assert set(classes.rows(room)) == {"../../up", "'=SUM(A1)", "<script>x</script>"}
    assert len(list((room.root / "feedback").iterdir())) == 3 and not (tmp_path / "up").exists()
    assert "&lt;script&gt;x" in classes.feedback(room, attempts.new_folder(names[2]))


def test_a_folder_that_may_be_one_student_or_the_class_is_refused_until_a_roster_tells(tmp_path):
    files = {f"week4/{student}/a.ipynb": GOOD for student in ("ada", "bo", "cy")}
    folder = hand_in(tmp_path / "in", files | {"roster.csv": b"id\nada\nbo\ncy\n"})
    with pytest.raises(CourseError, match="give week4 itself"):
        place(folder, tmp_path)
    assert not (tmp_path / "class").exists()
    submissions, _ = place(folder, tmp_path, roster=roster_files.read(folder / "roster.csv"))
    assert [each.attempt.student for each in submissions] == ["ada", "bo", "cy"]


def test_every_student_has_a_folder_of_their_own_that_is_legal_on_every_system(tmp_path):
    students = ["Ada", "ada", "con", "NUL.x", "a:b", "dot.", "x" * 300]
    folder = hand_in(tmp_path / "in", {f"{n}.zip": submit_zip(student) for n, student in enumerate(students)})
    folders = {each.attempt.student: each.attempt.folder.casefold() for each in place(folder, tmp_path)[0]}
    assert set(folders) == set(students) and len(set(folders.values())) == len(students)
    for name in folders.values():
        assert not PureWindowsPath(name).is_reserved() and ":" not in name and name[-1] != "." and len(name) < 130


def test_another_kind_of_archive_is_named_and_a_virtual_environment_is_not_counted(tmp_path):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("x.ipynb"))
    with_environment = zipped({"x.ipynb": GOOD} | {f".venv/lib/{n}.py": b"" for n in range(1200)})
    files = {"a/x.tar.gz": packed.getvalue(), "b/x.rar": b"Rar!\x1a\x07\x01\x00\xff", "c/x.zip": with_environment}
    (a, b, c), _ = place(hand_in(tmp_path / "in", files), tmp_path)
    assert "is a .tar.gz" in a.attempt.problem and "is a .rar" in b.attempt.problem and stored(c, tmp_path) == GOOD
    with pytest.raises(CourseError, match="is a .rar"):
        place(tmp_path / "in/b/x.rar", tmp_path)
