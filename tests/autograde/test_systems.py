"""Brightspace, groups, translated files, and feedback on its way back."""

import io
import re
import time
import zipfile

import nbformat
import pytest

import classes
import moodle
from autograde.intake import roster_files
from autograde.reports import export, feedback_zip
from classes import FULL, NAME, as_csv, autograde, hand_in, solved, wrong
from tokencourse.errors import CourseError


def book(tmp_path, rows, name="book.csv"):
    return hand_in(tmp_path, {name: as_csv(rows).encode()}) / name


def column(done, heading):
    return [row[heading] for row in classes.table(done.path)]


def test_brightspace_goes_by_name_and_refuses_a_tie(room, tmp_path):
    download = {
        "397063-2557369 - Ada Byron - Sep 24, 2024 926 PM/x.ipynb": solved(),
        "397063-2557369 - Ada Byron - Sep 24, 2024 1015 AM/x.ipynb": wrong(),
        "7-2557369 - Mary-Jo O_Neil - Sep 24, 2024 4_17 PM - x.ipynb": wrong(),
        "8-2557369 - Li Wei - Sep 24, 2024 4:17 PM/x.ipynb": solved(),
        "index.html": b"<html>",
    }
    summary = classes.grade(room, hand_in(tmp_path, {"d.zip": classes.zipped(download)}) / "d.zip")
    assert not summary.unplaced
    assert classes.standing(room) == {"397063": ("graded", "12"), "7": ("graded", "10"), "8": ("graded", "12")}
    heading = "Lesson 4 Points Grade <Numeric MaxPoints:6 Weight:10 Category:Labs CategoryWeight:15>"
    header = [
        "OrgDefinedId",
        "Username",
        "Last Name",
        "First Name",
        heading,
        "Lesson 4 Scheme Symbol",
        "End-of-Line Indicator",
    ]
    people = [("#7", "Byron", "Ada"), ("#002", "O'Neil", "Mary-Jo"), ("#3", "Wei", "Li"), ("#4", "Wei", "Li")]
    rows = [[number, f"#u{number[1:]}", last, first, "", "", "#"] for number, last, first in people]
    done = export.export(room, book(tmp_path, [header, *rows]), auto_only=True)
    assert column(done, heading) == ["6", "5", "", ""]
    assert column(done, "OrgDefinedId") == ["#7", "#002", "#3", "#4"] and set(column(done, header[-1])) == {"#"}
    assert any("No single row fits 8 Li Wei" in message for message in done.messages)
    with pytest.raises(CourseError, match="has no names"):
        export.export(room, book(tmp_path, [[row[0], row[4], row[6]] for row in [header, *rows]]))


def test_blackboard_in_another_language(room, tmp_path):
    classes.grade(room, hand_in(tmp_path / "in", {"Les 4_jdevries_poging_2027-01-15-10-00-00_x.ipynb": wrong()}))
    heading = "Lesson 4 [Totaal aantal punten: maximaal 24 Score] |12345"
    rows = [
        ["Achternaam", "Voornaam", "Gebruikersnaam", "Student-id", heading],
        ["de Vries", "Jan", "jdevries", "9", ""],
    ]
    assert column(export.export(room, book(tmp_path, rows), auto_only=True), heading) == ["20"]
    assert roster_files.remember(room, tmp_path / "book.csv")[0].name == "Jan de Vries"


def test_moodle_in_a_language_whose_headings_are_not_known(room, tmp_path):
    classes.grade(room, hand_in(tmp_path / "in", {moodle.folder("Åsa Berg", 31) + "/x.ipynb": wrong()}))
    header = ["Identifierare", "Fullständigt namn", "Status", "Betyg", "Högsta betyg", "Betyget kan ändras"]
    rows = [header, ["Deltagare 31", "Åsa Berg", "Inlämnad", "", "6,00", "Ja"]]
    assert column(export.export(room, book(tmp_path, rows), auto_only=True), "Betyg") == ["5"]


def test_a_second_upload_to_moodle_is_not_skipped(room, tmp_path):
    classes.grade(room, hand_in(tmp_path / "in", {moodle.folder("Ada Byron", 31) + "/x.ipynb": solved()}))
    sheet = moodle.worksheet(tmp_path / "sheet.csv", [(31, "Ada Byron", "", "", ""), (32, "Not Here", "", "", "")])
    grades = {}
    first = export.export(room, sheet)
    assert column(first, "Last modified (grade)") == ["-", "-"]
    moodle.upload_grades(first.path, grades, time.time() - 3600)
    classes.mark(room, "31", 3)
    second = export.export(room, sheet)
    assert second.filled == 1 and column(second, "Last modified (grade)")[1] == "-"
    moodle.upload_grades(second.path, grades, time.time())
    assert grades["31"][0] == 100 and any("changed in Moodle itself" in each for each in second.messages)


def test_a_moodle_groups_grade_and_feedback_go_to_its_members_alone(room, tmp_path):
    """The group's number is also the participant id of someone outside it."""
    people = [(41, "Ada Byron", "", "Team 1", ""), (42, "Bo Chen", "", "Team 1", ""), (7, "Cy Das", "", "Team 2", "")]
    download = hand_in(tmp_path / "in", {moodle.folder("Team 1", 7) + "/x.ipynb": wrong()})
    classes.grade(room, download)
    assert "do not upload it" in autograde("feedback", room.root, "4")
    autograde("grade", room.root, download, "--roster", moodle.worksheet(tmp_path / "sheet.csv", people))
    assert classes.standing(room) == {"41": ("graded", "10"), "42": ("graded", "10"), "7": ("missing", "")}
    done = feedback_zip.write(room, NAME)
    assert sorted(moodle.upload_feedback(done.path, [41, 42, 7])) == [41, 42]
    assert not any("do not upload" in message for message in done.messages)


def test_a_canvas_group_keeps_its_members_when_the_groups_change(room, tmp_path):
    def groups(*names):
        header = ["name", "canvas_user_id", "user_id", "login_id", "sections", "group_name"]
        return book(
            tmp_path, [header, *([f"N{n}, A", 101 + n, 900 + n, f"u{n}", "A", each] for n, each in enumerate(names))]
        )

    download = hand_in(tmp_path / "in", {"tideclock_102_9001_x.ipynb": wrong(), "n2a_103_9002_x.ipynb": solved()})
    autograde("grade", room.root, download, "--roster", groups("Tide Clock", "Tide Clock", "Engines", "Engines"))
    scores = {"101": ("graded", "10"), "102": ("graded", "10"), "103": ("graded", str(FULL)), "104": ("missing", "")}
    assert classes.standing(room) == scores
    autograde("grade", room.root, "--roster", groups("Engines", "Tide Clock", "Engines", "Tide Clock"))
    assert classes.standing(room) == scores
    rows = [
        ["Student", "ID", "Lesson 4 (8)"],
        ["Points Possible", "", "12"],
        *([f"N{n}, A", 101 + n, ""] for n in range(4)),
    ]
    done = export.export(room, book(tmp_path, rows), auto_only=True)
    assert column(done, "Lesson 4 (8)")[1:] == ["10", "10", "12", ""]


def test_canvas_gets_feedback_under_its_own_names_in_files_that_open(room, tmp_path):
    download = {
        "byronada_101_9001_first.ipynb": solved(),
        "byronada_LATE_101_9005_my work.ipynb": wrong(),
        "chenbo_102_9002_submission.zip": classes.zipped({"x.ipynb": solved()}),
        "dascy_103_9003_x.pdf": b"%PDF-",
    }
    classes.grade(room, hand_in(tmp_path / "in", download))
    classes.mark(room, "101", 2, "Well <b>argued</b>.")
    done = feedback_zip.write(room, NAME)
    with zipfile.ZipFile(done.path) as archive:
        # Canvas takes the first two numbers between underscores for the user and the attachment.
        by_ids = {tuple(re.findall(r"_(\d+)(?=_)", name)[:2]): archive.read(name) for name in archive.namelist()}
        assert set(archive.namelist()) <= set(download)
    assert sorted(by_ids) == [("101", "9005"), ("102", "9002")]
    notebook = nbformat.reads(by_ids["101", "9005"].decode(), 4)
    nbformat.validate(notebook)
    assert "Well &lt;b&gt;argued" in notebook.cells[0].outputs[0].data["text/html"]
    assert b"12 of 12" in zipfile.ZipFile(io.BytesIO(by_ids["102", "9002"])).read("feedback.html")
    assert any(message.startswith("103 is left out") for message in done.messages)


def test_feedback_for_plain_folders_says_where_the_pages_are(room, tmp_path):
    classes.grade(room, hand_in(tmp_path / "in", {"ada/x.ipynb": solved()}))
    assert "Each student's page is in" in autograde("feedback", room.root, "4", fails=True)
