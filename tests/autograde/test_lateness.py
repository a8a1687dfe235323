"""Due dates, extensions and the late penalty. nbgrader's own API and commands are the reference."""

from datetime import datetime, timedelta

import pytest

import classes
import moodle
import support
from autograde.classroom.instructor_settings import LateRule
from classes import FULL, NAME, autograde, hand_in, set_terms, solved

TERMS = """
time_zone = "Europe/Berlin"
[late]
percent_per_day = 10
[lessons.04]
due = 2027-01-15 23:59
"""
HOUR = 3600


@pytest.mark.parametrize(
    ("seconds", "lost"),
    [(900, 0), (901, 0.1), (24 * HOUR, 0.1), (24 * HOUR + 1, 0.2), (72 * HOUR, 0.3), (73 * HOUR, 1)],
)
def test_the_rule_at_its_edges(seconds, lost):
    assert LateRule(10, grace_minutes=15, zero_after_days=3).fraction(seconds) == pytest.approx(lost)


def collected(room, **times):
    """As `nbgrader collect` leaves them."""
    for student, time in times.items():
        files = {f"{NAME}.ipynb": solved(), "timestamp.txt": time.encode(), "submission_secret.txt": student.encode()}
        hand_in(room.root / "submitted" / student / NAME, files)


def held_for_time(room):
    return {student for student, kinds in classes.holds(room).items() if "time" in kinds}


def penalties(room):
    return {student: row["late_penalty"] for student, row in classes.rows(room).items()}


def test_the_penalty_is_everywhere_the_same_as_stock_nbgraders(room, tmp_path):
    set_terms(room, TERMS + "extensions = { Cy = '1 day' }")
    late = "2027-01-17 08:00:00.000000 UTC"
    collected(room, ada="2027-01-15 22:59:40.000000 UTC", bo=late, cy=late)
    classes.grade(room)
    assert penalties(room) == {"ada": "", "bo": "2.4", "cy": "1.2"}
    for student in ("ada", "bo", "cy"):
        classes.mark(room, student, 3)
    classes.grade(room)
    assert [(row["late_penalty"], row["total"]) for row in classes.rows(room).values()] == [
        ("", "15"),
        ("3", "12"),
        ("1.5", "13.5"),
    ]
    assert classes.rows(room)["bo"]["handed_in"] == "2027-01-17 09:00 CET"
    page = classes.feedback(room, "cy")
    assert "extended to 2027-01-16 23:59 CET" in page and "9 hours 1 minute after" in page and "13.5 of 15" in page

    book = hand_in(tmp_path, {"book.csv": b"id,Lesson 4\nada,\nbo,\ncy,\n"}) / "book.csv"
    assert [row["Lesson 4"] for row in classes.table(classes.exported(room, book).paths[0])] == ["15", "12", "13.5"]
    part = classes.exported(room, book, auto_only=True).paths[0]
    assert [row["Lesson 4"] for row in classes.table(part)] == [str(FULL), "9.6", "10.8"]

    with room.gradebook() as gradebook:
        cy = gradebook.find_submission(NAME, "cy")
        assert (cy.timestamp, cy.extension) == (datetime(2027, 1, 17, 8), timedelta(days=1))
        assert cy.total_seconds_late == 9 * HOUR + 1
    stock = support.command("nbgrader", "autograde", NAME, "--student", "cy", "--force", cwd=room.root)
    assert "Late submission penalty: 1.5" in stock.stderr
    assert support.command("nbgrader", "export", "--to", tmp_path / "stock.csv", cwd=room.root).returncode == 0
    assert {row["student_id"]: row["score"] for row in classes.table(tmp_path / "stock.csv")} == {
        "ada": "15.0",
        "bo": "12.0",
        "cy": "13.5",
    }


def test_a_date_that_is_taken_out_goes_and_one_set_in_nbgrader_stays(room):
    collected(room, ada="2027-01-17 08:00:00.000000 UTC")
    for text, penalty in [(TERMS + "extensions = { ada = 5 }", ""), (TERMS, "2.4"), (TERMS.partition("due")[0], "")]:
        set_terms(room, text)
        classes.grade(room)
        assert penalties(room) == {"ada": penalty}
    set_terms(room, "")
    with room.gradebook() as gradebook:
        gradebook.update_or_create_assignment(NAME, duedate="2027-01-16 00:00:00 UTC")
    with (room.root / "nbgrader_config.py").open("a", encoding="utf-8") as config:
        config.write("c.LateSubmissionPlugin.penalty_method = 'zero'\n")
    classes.grade(room)
    assert penalties(room) == {"ada": str(FULL)}


def test_work_with_no_time_is_held_until_it_is_given_one(room, tmp_path):
    set_terms(room, TERMS + "extensions = { nobody = 1 }")
    forged = classes.zipped({"x.ipynb": solved(), "a/timestamp.txt": b"2020-01-01 00:00:00 UTC"})
    files = {"one_LATE_101_9001_x.zip": forged, "two_102_9002_x.ipynb": solved(), "plain/x.ipynb": solved()}
    said = autograde("grade", room.root, hand_in(tmp_path / "in", files))
    assert "101 one: It is marked late, and the download does not say how late." in said
    assert "plain: It came with no time" in said and "names nobody, who fits no one student" in said
    assert held_for_time(room) == {"101", "plain"}
    set_terms(room, TERMS + "[lessons.04.handed_in]\n101 = 2027-01-16 09:00\nplain = 2027-01-15")
    autograde("settings", room.root)
    assert penalties(room) == {"101": "1.2", "102": "", "plain": ""} and not held_for_time(room)


def test_each_systems_own_time_is_read_in_the_classs_zone(room, tmp_path):
    set_terms(room, TERMS)
    files = {
        "L4_ada_attempt_2027-01-15-23-58-00_x.ipynb": solved(),
        "L4_bo_attempt_2027-01-16-00-01-00_x.ipynb": solved(),
        "31-77 - Cy Two - Jan 17, 2027 1201 AM/x.ipynb": solved(),
        "made.zip": classes.zipped(
            {"x.ipynb": solved(), "tokencourse-submission.json": {"student": "di", "time": 1800054060}}
        ),
    }
    classes.grade(room, hand_in(tmp_path / "in", files))
    assert penalties(room) == {"ada": "", "bo": "1.2", "31": "2.4", "di": ""}
    assert held_for_time(room) == {"di"}, "a student's own clock is not trusted"


def test_the_same_work_handed_in_again_keeps_its_first_time(room, tmp_path):
    set_terms(room, TERMS)
    for day in (15, 17):
        notebook = solved()
        classes.cell(notebook, "best_pair").execution_count = day
        classes.grade(room, hand_in(tmp_path / str(day), {f"L4_ada_attempt_2027-01-{day}-10-00-00_x.ipynb": notebook}))
    assert penalties(room) == {"ada": ""}
    changed = {"L4_ada_attempt_2027-01-18-10-00-00_x.ipynb": classes.writing("Better.")}
    classes.grade(room, hand_in(tmp_path / "18", changed))
    assert penalties(room) == {"ada": "3.6"} and "replaced one that was on time" in classes.rows(room)["ada"]["notes"]


def test_a_worksheet_that_is_out_of_date_gives_no_time_to_a_newer_attempt(room, tmp_path):
    set_terms(room, TERMS)

    def grade(answer, day):
        download = hand_in(tmp_path / answer, {moodle.folder("Ada Byron", 31) + "/x.ipynb": classes.writing(answer)})
        sheet = moodle.worksheet(tmp_path / "sheet.csv", [(31, "Ada Byron", "", "", f"{day} January 2027, 9:00 AM")])
        classes.grade(room, download, roster=sheet)
        return held_for_time(room)

    assert not grade("first", 15)
    assert grade("second", 15) == {"31"}
    assert not grade("second", 16) and penalties(room) == {"31": "1.2"}


def test_a_student_can_be_named_as_brightspaces_gradebook_has_them(room, tmp_path):
    set_terms(room, TERMS + "extensions = { '#0012' = 2 }")
    files = {"in/31-77 - Cy Two - Jan 17, 2027 1201 AM/x.ipynb": solved()}
    hand_in(tmp_path, files | {"r.csv": b"OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0012,Two,Cy,#"})
    classes.grade(room, tmp_path / "in", roster=tmp_path / "r.csv")
    assert penalties(room) == {"31": ""} and not held_for_time(room)


def test_one_option_says_that_a_whole_download_came_on_time(room, tmp_path):
    set_terms(room, TERMS)
    download = hand_in(tmp_path / "in", {"ada/x.ipynb": solved(), "bo/x.ipynb": solved()})
    classes.grade(room, download)
    assert held_for_time(room) == {"ada", "bo"}
    autograde("grade", room.root, download, "--on-time")
    assert not held_for_time(room)
    classes.grade(room, hand_in(download, {"bo/x (2).ipynb": classes.writing("Better.")}))
    assert held_for_time(room) == {"bo"}, "it was said only of the files that were there"


def test_a_worksheets_time_or_extension_is_read_rightly_or_the_grade_is_held(room, tmp_path):
    set_terms(room, TERMS)
    late, extended = "Sunday, 17 January 2027, 9:00 AM", "Submitted for grading - Extension granted until: "
    rows = {
        "11": ("neděle, 17. ledna 2027, 09.00", "Submitted"),
        "12": ("17 Ocak 2027, Pazar, 9:00 ÖÖ", "Submitted"),
        "13": ("2027년 1월 17일, 일요일, 오전 9:00", "Submitted"),
        "14": (late, extended + "Monday, 18 January 2027, 11:59 PM"),
        "15": (late, extended + "1/2/2027, 11:59"),
        "16": (late, "Submitted for grading - 1 day 9 hours late"),
    }
    sheet = [moodle.HEADER]
    for number, (when, status) in rows.items():
        sheet.append([f"Participant {number}", f"S {number}", "", status, "", "", "100.00", "Yes", when, "-", ""])
    files = {f"in/{moodle.folder(f'S {number}', number)}/x.ipynb": solved() for number in rows}
    hand_in(tmp_path, files | {"sheet.csv": classes.as_csv(sheet).encode()})
    classes.grade(room, tmp_path / "in", roster=tmp_path / "sheet.csv")
    found = penalties(room) | dict.fromkeys(held_for_time(room), "held")
    assert {found[number] for number in ("11", "12", "13")} <= {"2.4", "held"}
    assert [found[number] for number in ("14", "15", "16")] == ["", "held", "2.4"]
