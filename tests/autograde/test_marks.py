"""Marks over time, the grades that they hold, and what the feedback says of both."""

import os
import pty
import shlex
import signal
import subprocess
import sys
import time

import pytest
from nbformat import v4
from nbgrader.utils import compute_checksum, determine_grade

import browser
import classes
import support
from autograde.classroom import marks
from autograde.grading import grades
from autograde.marking import answer_table
from autograde.reports import class_report
from classes import (
    FULL,
    LONE,
    NAME,
    QUESTION,
    answering,
    cell,
    feedback,
    grade,
    hand_in,
    mark,
    rows,
    solved,
    standing,
    writing,
)
from tokencourse.checks import catalogue
from tokencourse.errors import CourseError
from tokencourse.notebook import cells, ipynb


def autograde(*words):
    done = support.command("autograde", *words, *(classes.isolation_option() if words[0] == "grade" else []))
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def book(tmp_path):
    text = f"Student,ID,{NAME} (1)\nPoints Possible,,15\nA Student,a,\n"
    return hand_in(tmp_path, {"book.csv": text.encode()}) / "book.csv"


@pytest.fixture
def graded(room, tmp_path):
    grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": writing("My first answer.")}))
    return room


def exported(room, book):
    [path] = classes.exported(room, book).paths
    return path.read_text(encoding="utf-8").splitlines()[-1].rpartition(",")[2]


def report(room):
    return class_report.write(room, grades.read(room)).read_text(encoding="utf-8")


def shown_to_the_marker(room, tmp_path):
    answer_table.write(room, [NAME], tmp_path / "answers.csv")
    return {row["student"]: row for row in classes.table(tmp_path / "answers.csv")}


def test_our_sql_and_nbgraders_own_api_agree(room, tmp_path):
    files = {"a/x.ipynb": classes.wrong(), "b/x.ipynb": support.untouched(classes.LESSON)}
    grade(room, hand_in(tmp_path / "in", files))
    mark(room, "a", 2, "Fine.", extra=0.5)
    with room.gradebook() as gradebook, room.database() as database:
        theirs = gradebook.add_submission(NAME, gradebook.add_student("made by nbgrader").id).notebooks[0]
        ours = gradebook.find_submission_notebook(NAME, NAME, "a")
        for part in ("grades", "comments"):
            assert sorted(each.name for each in getattr(ours, part)) == sorted(
                each.name for each in getattr(theirs, part)
            )
        found = {each.owner[0]: each for each in grades.read(room).grades}
        for student in "ab":
            submission = gradebook.find_submission(NAME, student)
            assert found[student].total() == submission.score
            assert marks.maxima(database)[NAME] == (submission.max_code_score, submission.max_written_score)
            notebook = ipynb.read(room.notebook("autograded", NAME, student))
            for each in submission.notebooks[0].grades:
                assert each.auto_score == determine_grade(cell(notebook, each.name))[0]


@support.every_lesson
def test_our_checksum_is_nbgraders(lesson):
    for each in support.solved(lesson).cells:
        if cells.grade_id(each):
            assert cells.as_released(each) == (compute_checksum(each) == each.metadata.nbgrader.checksum)
            assert cells.as_released(each) == (cells.role(each) not in ("answer", "written"))


def test_stale_grades_and_a_mark_above_a_lowered_maximum_are_held(graded, book, tmp_path):
    mark(graded, "a", 4, cell_id="train_bpe-test")
    mark(graded, "a", 3)
    classes.refresh(graded, tmp_path, "points=4", "points=2")
    with pytest.raises(CourseError, match="(?s)no final grade.*has not been run.*autograde grade"):
        classes.exported(graded, book)
    assert "has not been run" in report(graded)
    line = "train_bpe was marked 4 out of 4, and is now out of 2"
    said = autograde("grade", graded.root)
    assert line in said and line in autograde("export", graded.root, book) and line in report(graded)
    assert not (tmp_path / "book-filled.csv").exists() and "4 of 2" not in feedback(graded, "a")
    [command] = [each for each in said.splitlines() if "autograde override" in each]
    autograde(*shlex.split(command)[1:])
    assert exported(graded, book) == "15"


def test_a_marked_answer_that_changes_is_held_and_the_marker_sees_what_was_marked(graded, book, tmp_path):
    mark(graded, "a", 2)
    grade(graded, hand_in(tmp_path / "2", {"a/x.ipynb": writing("My second answer.")}))
    said = autograde("grade", graded.root, hand_in(tmp_path / "3", {"a/x.ipynb": writing("My third answer.")}))
    for place in (said, autograde("export", graded.root, book)):
        assert "Held grades: 1." in place and f"{QUESTION} has changed since it was marked 2." in place
    row = shown_to_the_marker(graded, tmp_path)["a"]
    assert (row["answer"], row["score"]) == ("My third answer.", "")
    assert "given 2 of 3" in row["flags"] and row["flags"].endswith("The answer was then: My first answer.")
    assert "not marked yet" in feedback(graded, "a") and "2 of 3" not in feedback(graded, "a")

    back = classes.insert(writing("My first answer."), "x = 1", "links")
    grade(graded, hand_in(tmp_path / "back", {"a/x.ipynb": back}))
    assert not classes.holds(graded) and exported(graded, book) == "14"


def test_a_marked_answer_that_is_emptied_is_held(graded, book, tmp_path):
    mark(graded, "a", 3)
    grade(graded, hand_in(tmp_path / "2", {"a/x.ipynb": writing("")}))
    assert "mark" in classes.holds(graded)["a"] and rows(graded)["a"]["total"] == ""
    row = shown_to_the_marker(graded, tmp_path)["a"]
    assert row["answer"] == "(no answer)" and "given 3 of 3" in row["flags"] and "My first answer." in row["flags"]


def test_a_mark_is_held_when_its_question_gets_other_points(graded, book, tmp_path):
    mark(graded, "a", 3)
    classes.set_terms(graded, "[lessons.04]\npoints = { written = 10 }")
    grade(graded)
    assert classes.holds(graded) == {"a": ["mark"]} and rows(graded)["a"]["total"] == ""
    row = shown_to_the_marker(graded, tmp_path)["a"]
    assert (row["score"], row["out_of"]) == ("", "10") and "given 3 of 3" in row["flags"]
    mark(graded, "a", 10)
    assert exported(graded, book) == "15"


@pytest.mark.parametrize(
    ("old", "new"), [("In your own words", "Put it in your own words"), ("import Counter\n", "import Counter, deque\n")]
)
def test_a_reworded_question_or_set_up_is_not_the_students_edit(graded, tmp_path, old, new):
    classes.refresh(graded, tmp_path, old, new)
    assert grade(graded).graded == 1
    assert standing(graded) == {"a": ("graded", str(FULL))} and not rows(graded)["a"]["notes"]


@pytest.mark.parametrize("where", ["below", "above", "code", "in the question", "above the question", "at the end"])
def test_a_written_answer_beside_the_untouched_prompt_waits_for_a_mark(room, tmp_path, where):
    notebook = writing(cell(support.untouched(classes.LESSON), QUESTION).source)
    at = notebook.cells.index(cell(notebook, QUESTION))
    if where == "in the question":
        notebook.cells[at - 1].source = notebook.cells[at - 1].source.replace("\n", "\nIt only counts.\n", 1)
    else:
        new = v4.new_code_cell("# It only counts.") if where == "code" else v4.new_markdown_cell("It only counts.")
        notebook.cells.insert({"above": at, "above the question": at - 1, "at the end": 999}.get(where, at + 1), new)
    grade(room, hand_in(tmp_path / "in", {"a/x.ipynb": notebook}))
    assert classes.holds(room) == {"a": ["unmarked"]}
    assert rows(room)["a"]["manual_score"] == "" and "It only counts." in feedback(room, "a")


def test_a_score_by_hand_settles_only_the_attempt_that_it_was_given_to(room, tmp_path):
    grade(room, hand_in(tmp_path / "1", {"a/x.ipynb": classes.wrong()}))
    mark(room, "a", 1, cell_id=f"{LONE}-test")
    grade(room, hand_in(tmp_path / "2", {"a/x.ipynb": answering("    return fancy.fool(pair)", above="import fancy")}))
    assert "'fancy'" in rows(room)["a"]["notes"] and f"{LONE} has changed since" in rows(room)["a"]["notes"]
    assert "mark" in classes.holds(room)["a"]


def test_an_exercise_that_was_scored_by_hand_and_is_then_fixed_gets_its_automatic_score(room, book, tmp_path):
    grade(room, hand_in(tmp_path / "1", {"a/x.ipynb": classes.wrong()}))
    mark(room, "a", 1, cell_id=f"{LONE}-test")
    mark(room, "a", 3)
    assert exported(room, book) == "14"
    grade(room, hand_in(tmp_path / "2", {"a/x.ipynb": solved()}))
    notice = f"{LONE} now passes, so its score of 1 by hand no longer applies."
    assert exported(room, book) == "15" and notice in rows(room)["a"]["notes"] and notice in feedback(room, "a")


def test_work_that_was_not_graded_stays_on_the_list_until_its_download_is_mended(graded, book, tmp_path):
    files = {
        "loose.ipynb": solved(),
        "b/x.ipynb": support.solved(support.lesson(5)),
        "c/x.ipynb": b"",
        "notes.txt": b"",
    }
    grade(graded, hand_in(tmp_path / "second", files))
    grade(graded, tmp_path / "in")
    mark(graded, "a", 3)
    said = str(classes.exported(graded, book).messages)
    assert all(part in said for part in ("Not graded: loose.ipynb", "05_bpe", "c: x.ipynb is empty"))
    (tmp_path / "second" / "loose.ipynb").unlink()
    grade(graded, hand_in(tmp_path / "second", {"b/x.ipynb": solved()}))
    said = str(classes.exported(graded, book).messages)
    assert "loose.ipynb" not in said and "05_bpe" not in said and "c: x.ipynb is empty" in said


def test_extra_credit_is_labelled_and_does_not_stand_for_a_mark(graded, book):
    mark(graded, "a", extra=1, cell_id=f"{LONE}-test")
    mark(graded, "a", extra=0.5)
    assert classes.holds(graded) == {"a": ["unmarked"]}
    mark(graded, "a", 0, extra=0.5)
    grade(graded)
    row, page = rows(graded)["a"], feedback(graded, "a")
    assert [row[column] for column in ("auto_score", "manual_score", "extra_credit")] == ["13", "0.5", "1.5"]
    assert "<b>12 of 12</b>, plus <b>1</b> extra credit" in page and "13 of" not in page
    assert exported(graded, book) == "13.5"


def test_a_mark_typed_into_grades_csv_is_backed_up_with_a_word_on_where_marks_go(graded):
    path = graded.root / "grades.csv"
    typed = path.read_bytes().replace(b"12,12,,", b"12,12,3,")
    path.write_bytes(typed)
    assert "use `autograde override`" in autograde("grade", graded.root)
    assert "written afresh" not in autograde("grade", graded.root)
    assert [each.read_bytes() for each in graded.root.glob("backups/*/grades.csv")] == [typed]


@pytest.mark.slow
def test_closing_the_terminal_of_mark_leaves_the_grades_up_to_date(graded, tmp_path):
    ours, terminal = pty.openpty()
    words = ["-m", "autograde", "mark", graded.root, "--no-browser", f"--port={browser.free_port()}"]
    places = {name: str(tmp_path / name) for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR")}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    process = subprocess.Popen([sys.executable, *words], env=os.environ | places, start_new_session=True, **streams)
    os.close(terminal)
    try:
        shown = b""
        while b"is running at" not in shown:
            shown += os.read(ours, 1000)
        mark(graded, "a", 1)
        for _ in range(600):
            time.sleep(0.1)
            if rows(graded)["a"]["manual_score"]:
                break
        assert rows(graded)["a"]["manual_score"] == "1", "even a kill could lose little"
        mark(graded, "a", 2, "Just in time.")
        os.close(ours)
        os.killpg(process.pid, signal.SIGHUP)
        process.wait(60)
    finally:
        browser.stop(process)
    assert rows(graded)["a"]["manual_score"] == "2" and "Just in time." in feedback(graded, "a")


def test_feedback_names_the_helper_behind_a_hidden_failure_or_a_syntax_error(room, tmp_path):
    classes.set_terms(room, "one_bug_one_penalty = false")
    hidden = answering("    return None", "best_pair", "counts")
    train = cell(hidden, "train_bpe")
    visible = [case.args for case in catalogue.spec_of("train_bpe").cases]
    train.source = train.source.replace("best_pair(counts)", "min(counts, key=lambda p: (-counts[p], p))")
    train.source += (
        f"\nright = train_bpe\ndef train_bpe(*args):\n    return right(*args) if args in {visible} else best_pair(0)"
    )
    files = {"hidden/x.ipynb": hidden, "syntax/x.ipynb": answering("    return (", "best_pair", "counts")}
    grade(room, hand_in(tmp_path / "in", files))
    assert "on a hidden case" in feedback(room, "hidden")
    for student in ("hidden", "syntax"):
        assert "train_bpe calls best_pair" in feedback(room, student)


def test_the_report_has_the_written_scores_and_formgrader_a_whole_name(room, tmp_path):
    grade(room, hand_in(tmp_path / "in", {"adefemi_101_9001_x.ipynb": solved(), "b_102_9002_x.ipynb": solved()}))
    mark(room, "101", 2)
    mark(room, "102", 3)
    assert "Mean <b>2.5</b>, out of 3" in report(room)
    autograde(
        "grade", room.root, "--roster", hand_in(tmp_path, {"r.csv": b'Student,ID\n"Two, Sample",102\n'}) / "r.csv"
    )
    with room.gradebook() as gradebook:
        names = [(each.last_name, each.first_name) for each in gradebook.students]
    assert sorted(names) == [("Two", "Sample"), ("adefemi", "101")]


def test_an_unanswered_question_is_unanswered_in_any_releases_words(room, tmp_path):
    for number, stub in enumerate(cells.WRITTEN_STUBS):
        notebook = solved()
        cell(notebook, QUESTION).source = stub
        hand_in(tmp_path / "in" / f"s{number}", {"x.ipynb": notebook})
    grade(room, tmp_path / "in")
    assert [row["manual_score"] for row in rows(room).values()] == ["0"] * len(cells.WRITTEN_STUBS)
