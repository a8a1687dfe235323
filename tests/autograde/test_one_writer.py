"""No mark is lost to Formgrader, a second command, a restored backup, a synced folder or a damaged file."""

import shutil
import subprocess
import sys

import pytest

import classes
from autograde import cli
from autograde.classroom import class_folder
from autograde.marking import formgrader
from classes import LONE, NAME, as_csv, hand_in, mark, rows, solved, wrong
from tokencourse.errors import CourseError

pytestmark = pytest.mark.slow
TOTALS = {"a": "13", "b": "14"}


@pytest.fixture(scope="module")
def term(empty_class, tmp_path_factory):
    """A class of two marked students. `last-week.db` is its gradebook from before the second handed in."""
    home = tmp_path_factory.mktemp("one-writer")
    room = classes.make(home / "class", empty_class)
    hand_in(home, {"roster.csv": b"id,name\na,Ada\nb,Bo\n", "in/a/x.ipynb": wrong()})
    classes.grade(room, home / "in", roster=home / "roster.csv")
    mark(room, "a", 1)
    classes.republish(room)
    shutil.copy(room.root / "gradebook.db", home / "last-week.db")
    classes.grade(room, hand_in(home / "in", {"b/x.ipynb": solved()}))
    mark(room, "a", 3, "Better than I thought.")
    mark(room, "b", 2)
    classes.republish(room)
    return room


@pytest.fixture
def marked(term, tmp_path):
    return classes.make(tmp_path / "class", term)


@pytest.fixture
def book(tmp_path):
    return hand_in(tmp_path, {"book.csv": b"id,Lesson 4\na,\nb,\n"}) / "book.csv"


def command(*words):
    """Run `autograde` in this process, which saves the time that it takes to start."""
    args = cli.make_parser().parse_args([*map(str, words), *(classes.isolation_option() * (words[0] == "grade"))])
    args.run(args)


def exported(room, book):
    [path] = classes.exported(room, book).paths
    return {row["id"]: row["Lesson 4"] for row in classes.table(path)}


def truncate(path):
    path.write_bytes(path.read_bytes()[:40])


def test_while_formgrader_runs_no_command_changes_a_mark(marked, book, tmp_path, monkeypatch):
    command("answers", marked.root, "-o", tmp_path / "t.csv")
    row = classes.table(tmp_path / "t.csv")[1] | {"score": "3"}
    hand_in(tmp_path, {"t.csv": as_csv([list(row), list(row.values())]).encode()})
    read = ["answers", marked.root, "--read", tmp_path / "t.csv"]
    override = ["override", marked.root, "b", "4", "--score", "written=0", "--reason", "Copied"]

    def while_it_runs(*_):
        for words in (read, override, ["grade", marked.root], ["settings", marked.root], ["mark", marked.root]):
            with pytest.raises(CourseError, match="Formgrader is open"):
                command(*words)
        assert exported(marked, book) == TOTALS, "a command that only reads still works"

    monkeypatch.setattr("tokencourse.workspace.lab.serve", while_it_runs)
    command("mark", marked.root)
    command(*read)
    assert exported(marked, book) == TOTALS | {"b": "15"}


def test_a_jupyter_server_that_we_did_not_start_is_noticed(marked, tmp_path):
    """A script stands in for the server. It has the same name, and keeps the gradebook open as Formgrader does."""
    script = b"import sys\nwith open(sys.argv[1], 'rb'):\n    print(flush=True)\n    sys.stdin.read()\n"
    words = [sys.executable, hand_in(tmp_path, {"jupyter-lab": script}) / "jupyter-lab", marked.root / "gradebook.db"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        with pytest.raises(CourseError, match="Formgrader is open"):
            formgrader.require_closed(marked)
    formgrader.require_closed(marked)


def test_export_refuses_while_another_command_runs(marked, book, monkeypatch):
    monkeypatch.setattr(class_folder, "LOCK_SECONDS", 0.1)
    with marked.locked(), pytest.raises(CourseError, match="Another autograde command"):
        command("export", marked.root, book)
    assert not book.with_name("book-filled.csv").exists()


def test_a_restored_gradebook_is_noticed_and_gets_the_newer_marks_back(marked, term, book, capsys):
    shutil.copy(term.root.parent / "last-week.db", marked.root / "gradebook.db")
    assert exported(marked, book) == TOTALS
    said = capsys.readouterr().out
    assert "older than the rest" in said and "the mark of a" in said and "the mark of b" in said
    assert classes.grade(marked).graded == 0 and "Better than I thought." in classes.feedback(marked, "a")
    assert "older" not in capsys.readouterr().out
    with marked.gradebook() as gradebook:
        assert gradebook.find_submission(NAME, "b").score == 14


def test_a_restored_gradebook_does_not_bring_back_a_score_that_was_withdrawn(marked, book, tmp_path):
    mark(marked, "a", 1, cell_id=f"{LONE}-test")
    classes.republish(marked)
    backup = (marked.root / "gradebook.db").read_bytes()
    classes.grade(marked, hand_in(tmp_path / "fixed", {"a/x.ipynb": solved()}))
    assert exported(marked, book)["a"] == "15"
    (marked.root / "gradebook.db").write_bytes(backup)
    assert exported(marked, book) == {"b": "14"} and classes.holds(marked) == {"a": ["mark"]}
    classes.grade(marked, force=True)
    assert classes.holds(marked) == {"a": ["mark"]}, "running it again decides nothing"


def test_with_no_copy_of_the_marks_a_restored_gradebook_holds_what_it_lacks(marked, term, book):
    shutil.copy(term.root.parent / "last-week.db", marked.root / "gradebook.db")
    (marked.root / "marks.json").unlink()
    classes.grade(marked)
    assert classes.holds(marked) == {"b": ["unmarked"]} and rows(marked)["b"]["auto_score"] == "12"


def test_copies_that_a_synced_folder_makes_are_ignored_and_named(marked, book, capsys):
    record = marked.root / "records" / "a" / f"{NAME}.json"
    copies = {
        f"records/a/{NAME} (conflicted copy).json": record.read_bytes(),
        "records/a/._x.json": b"\0\5\26\7",
        "gradebook (conflicted copy).db": (marked.root / "gradebook.db").read_bytes(),
    }
    hand_in(marked.root, copies)
    assert classes.grade(marked).graded == 0 and len(classes.table(marked.root / "grades.csv")) == 2
    said = capsys.readouterr().out
    assert all(name.rpartition("/")[2] in said for name in copies) and exported(marked, book) == TOTALS


@pytest.mark.parametrize(
    "name", ["roster.json", "marks.json", "gradebook.db", f"records/a/{NAME}.json", "handed_in/a/attempts.json"]
)
def test_the_cure_for_a_damaged_file_works_and_loses_no_mark(marked, term, book, name):
    def grade_again():
        classes.grade(marked, term.root.parent / "in", roster=term.root.parent / "roster.csv")

    truncate(marked.root / name)
    with pytest.raises(CourseError, match=f"{name.rpartition('/')[2]}.*(Delete it|Move it away)"):
        grade_again()
    (marked.root / name).unlink()
    grade_again()
    assert exported(marked, book) == TOTALS and rows(marked)["a"]["name"] == "Ada"


def test_a_damaged_stored_notebook_is_held_until_its_download_is_graded_again(marked, term, book):
    truncate(next(marked.root.glob("handed_in/a/*/*.ipynb")))
    classes.grade(marked, force=True)
    assert classes.holds(marked) == {"a": ["unreadable"]} and "Grade its download again" in rows(marked)["a"]["notes"]
    classes.grade(marked, term.root.parent / "in")
    assert exported(marked, book) == TOTALS
