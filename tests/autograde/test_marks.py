"""Marks over time, the list of what needs a person, and what the feedback says of both."""

import os
import pty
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
from autograde.reports import class_report, export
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
    done = support.command("autograde", *words)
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
    return export.export(room, book).path.read_text(encoding="utf-8").splitlines()[-1].rpartition(",")[2]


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
        found = marks.read(database)
        for student in "ab":
            submission = gradebook.find_submission(NAME, student)
            assert sum(each.score for each in found[student, NAME].values()) == submission.score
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


def test_a_mark_above_a_lowered_maximum_is_capped_and_listed_and_stale_grades_are_refused(graded, book, tmp_path):
    mark(graded, "a", 4, cell_id="train_bpe-test")
    mark(graded, "a", 3)
    classes.refresh(graded, tmp_path, "points=4", "points=2")
    for refused in (lambda: export.export(graded, book), lambda: class_report.write(graded)):
        with pytest.raises(CourseError, match="out of date.*autograde grade"):
            refused()
    assert not (tmp_path / "book-filled.csv").exists()
    line = "train_bpe has a mark of 4, but is out of 2"
    assert line in autograde("grade", graded.root) and line in autograde("export", graded.root, book)
    assert line in class_report.write(graded).read_text(encoding="utf-8")
    assert exported(graded, book) == "15" and "4 of 2" not in feedback(graded, "a")


def test_a_marked_answer_that_changes_is_listed_and_feedback_shows_the_version_that_was_marked(graded, book, tmp_path):
    mark(graded, "a", 2)
    for number, text in enumerate(["My second answer.", "My third answer."]):
        said = autograde("grade", graded.root, hand_in(tmp_path / str(number), {"a/x.ipynb": writing(text)}))
    for place in (said, autograde("export", graded.root, book)):
        assert "Needs a person: 1." in place and f"{QUESTION} was graded again" in place
    now, _, then = feedback(graded, "a").partition("The mark is for an earlier version")
    assert "My third answer." in now and "My first answer." in then and "second" not in then

    back = classes.insert(writing("My first answer."), "x = 1", "links")
    grade(graded, hand_in(tmp_path / "back", {"a/x.ipynb": back}))
    assert not rows(graded)["a"]["needs_attention"] and "earlier version" not in feedback(graded, "a")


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
    assert "1 written answers wait" in autograde("grade", room.root, hand_in(tmp_path / "in", {"a/x.ipynb": notebook}))
    assert rows(room)["a"]["manual_score"] == "" and "It only counts." in feedback(room, "a")


def test_a_score_by_hand_settles_only_the_attempt_that_it_was_given_to(room, tmp_path):
    grade(room, hand_in(tmp_path / "1", {"a/x.ipynb": classes.wrong()}))
    mark(room, "a", 1, cell_id=f"{LONE}-test")
    grade(room, hand_in(tmp_path / "2", {"a/x.ipynb": answering("    return fancy.fool(pair)", above="import fancy")}))
    assert "'fancy'" in rows(room)["a"]["notes"] and f"{LONE} was graded again" in rows(room)["a"]["notes"]


def test_work_that_was_not_graded_stays_on_the_list_until_its_download_is_mended(graded, book, tmp_path):
    files = {
        "loose.ipynb": solved(),
        "b/x.ipynb": support.solved(support.lesson(5)),
        "c/x.ipynb": b"",
        "notes.txt": b"",
    }
    grade(graded, hand_in(tmp_path / "second", files))
    grade(graded, tmp_path / "in")
    said = export.export(graded, book).concerns
    assert len(said) == 3 and all(part in str(said) for part in ("loose.ipynb", "05_bpe", "c, 04_bpe_training"))
    (tmp_path / "second" / "loose.ipynb").rename(tmp_path / "second" / "b" / "x.ipynb")
    grade(graded, tmp_path / "second")
    assert len(export.export(graded, book).concerns) == 1


def test_extra_credit_is_labelled_and_counts_even_with_no_mark(graded, book):
    mark(graded, "a", extra=1, cell_id=f"{LONE}-test")
    mark(graded, "a", extra=0.5)
    grade(graded)
    assert [rows(graded)["a"][column] for column in ("auto_score", "manual_score", "extra_credit")] == [
        "13",
        "0.5",
        "1.5",
    ]
    assert "<b>12 of 12</b>, plus <b>1</b> extra credit" in feedback(graded, "a") and "13 of" not in feedback(
        graded, "a"
    )
    assert exported(graded, book) == "13.5" and "extra credit but no mark" in rows(graded)["a"]["notes"]


def test_a_mark_typed_into_grades_csv_is_backed_up_with_a_word_on_where_marks_go(graded):
    path = graded.root / "grades.csv"
    typed = path.read_bytes().replace(b"12,12,,", b"12,12,3,")
    path.write_bytes(typed)
    assert "Marks go in with `autograde mark`" in autograde("grade", graded.root)
    assert "Marks go in" not in autograde("grade", graded.root)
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
    assert "Mean <b>2.5</b>, out of 3" in class_report.write(room).read_text(encoding="utf-8")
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
