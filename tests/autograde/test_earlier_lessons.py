"""This week's upload often holds last week's notebook too, since `tokencourse submit` zips all that is begun."""

import pytest

import classes
import moodle
import support
from autograde.classroom import creation
from autograde.reports import export, feedback_zip
from classes import NAME, autograde, hand_in
from tokencourse.errors import CourseError

LATER = support.lesson(5)
NAMES = ["Ada Byron", "Bo Chen", "Cy Das", "Di Eze"]
FOLDERS = {
    "moodle": lambda week, at: moodle.folder(NAMES[at], week * 10 + at),
    "brightspace": lambda week, at: f"{at + 1}-{week} - {NAMES[at]} - Jan {week * 5}, 2027 900 AM",
}


@support.sampled("weeks", [(5, 4)], [(4, 5)])
@pytest.mark.parametrize("system", FOLDERS)
def test_it_never_replaces_what_was_handed_in_for_that_lesson(room, tmp_path, system, weeks):
    classes.init(room.root, [LATER])
    classes.set_terms(room, "time_zone = 'UTC'\nlate.percent_per_day = 10\nlessons.04.due = 2027-01-20")
    both = {"4.ipynb": classes.solved(), "5.ipynb": support.solved(LATER)}
    # Ada has since improved her lesson 4, Bo has not touched his, Cy missed that week, and Di sends the wrong file.
    uploads = {
        4: {0: {"4.ipynb": classes.wrong()}, 1: {"4.ipynb": classes.solved()}, 3: {"4.ipynb": classes.solved()}},
        5: {0: both, 1: both, 2: both, 3: {"4.ipynb": classes.solved()}},
    }
    for week in weeks:
        files = {f"{FOLDERS[system](week, at)}/s.zip": classes.zipped(each) for at, each in uploads[week].items()}
        people = [
            (week * 10 + at, name, f"{at}@x.edu", "", f"{week * 5} January 2027, 9:00 AM")
            for at, name in enumerate(NAMES)
        ]
        roster = ["--roster", moodle.worksheet(tmp_path / f"{week}.csv", people)] if system == "moodle" else []
        said = autograde("grade", room.root, hand_in(tmp_path / str(week), files), *roster)
    assert f"and no work on {LATER.name} itself" in said
    rows = sorted(
        (row for row in classes.table(room.root / "grades.csv") if row["lesson"] == NAME), key=lambda row: row["name"]
    )
    assert [(row["auto_score"], row["late_penalty"]) for row in rows] == [
        ("10", ""),
        ("12", ""),
        ("12", "6"),
        ("12", ""),
    ]
    assert ["A changed copy came with" in row["notes"] for row in rows] == [True, False, False, False]
    if system == "moodle":
        done = feedback_zip.write(room, NAME)
        assert (
            sorted(moodle.upload_feedback(done.path, range(100))) == [40, 41, 43]
            and "52 is left out" in done.messages[0]
        )
        filled = export.export(room, tmp_path / "4.csv", lessons=["4"], auto_only=True).path
        assert [row["Grade"] for row in classes.table(filled)] == ["83.33", "100", "50", "100"]
        with pytest.raises(CourseError, match=f"worksheet of the assignment for {NAME}"):
            export.export(room, tmp_path / "4.csv", lessons=["5"])


def test_the_instructor_can_say_which_assignment_a_download_is_for(room, tmp_path):
    classes.init(room.root, [LATER])
    classes.grade(room, hand_in(tmp_path / "first", {"ada_101_9001_x.ipynb": classes.wrong()}))
    ahead = classes.zipped({"4.ipynb": classes.solved(), "5.ipynb": support.solved(LATER)})
    again = hand_in(tmp_path / "again", {"ada_101_9002_s.zip": ahead})

    def score():
        return next(row["auto_score"] for row in classes.table(room.root / "grades.csv") if row["lesson"] == NAME)

    assert "--assignment" in autograde("grade", room.root, again) and score() == "10"
    autograde("grade", room.root, again, "--assignment", "4")
    assert score() == "12"
