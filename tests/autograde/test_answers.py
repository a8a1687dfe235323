"""Marking by question, in a spreadsheet; and the code as files."""

import ast
import csv

import openpyxl
import pytest
from nbformat import v4

import classes
from autograde.marking import answer_table, code_files, filled_tables, similarity
from classes import NAME, QUESTION, as_csv, autograde, hand_in, solved, writing

pytestmark = pytest.mark.slow

COPIED = (
    "The trainer only counts which symbols stand side by side most often, so its pieces follow habit and not meaning."
)
ANSWERS = {
    "007": '=SUM(A1:A9), and «café»\n\nA second paragraph; with "quotes".',
    "123456789012345": "It counts 👩\u200d💻.",
    "copier": COPIED.upper(),
    "original": f"I think this. {COPIED}",
    "blank": classes.cells.WRITTEN_STUBS[0],
    "also blank": classes.cells.WRITTEN_STUBS[0],
}


@pytest.fixture(scope="module")
def graded(empty_class, tmp_path_factory):
    home = tmp_path_factory.mktemp("answers")
    room = classes.make(home / "class", empty_class)
    files = {f"{student}/x.ipynb": writing(answer) for student, answer in ANSWERS.items()}
    classes.grade(room, hand_in(home / "in", files | {"model/x.ipynb": solved()}))
    return room


@pytest.fixture
def marking(graded, tmp_path):
    return classes.make(tmp_path / "class", graded)


def table(room, tmp_path):
    answer_table.write(room, [NAME], tmp_path / "answers.csv")
    return {row["student"]: row for row in classes.table(tmp_path / "answers.csv")}


def as_rows(*rows):
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def read(room, tmp_path, *markers, **options):
    files = {f"marker{number}.csv": as_csv(as_rows(*rows)).encode() for number, rows in enumerate(markers)}
    return filled_tables.read(room, [hand_in(tmp_path, files) / name for name in files], **options)


def stored(room, student):
    with room.gradebook() as gradebook:
        grade = gradebook.find_grade(QUESTION, NAME, NAME, student)
        return grade.manual_score, gradebook.find_comment(QUESTION, NAME, NAME, student).manual_comment


def test_the_table_has_each_answer_as_text_with_the_rubric_and_its_flags(marking, tmp_path):
    rows = table(marking, tmp_path)
    assert rows["007"]["answer"] == "'" + ANSWERS["007"] and rows["blank"]["answer"] == "(no answer)"
    assert rows["123456789012345"]["answer"] == ANSWERS["123456789012345"], "the joiner is kept"
    assert all("1 point" in row["rubric"] and row["out_of"] == "3" for row in rows.values())
    assert {student: row["flags"] for student, row in rows.items() if row["flags"]} == {
        "copier": "Much like the answer of original.",
        "original": "Much like the answer of copier.",
        "model": "Much like the public model answer.",
    }


def test_short_answers_and_the_questions_own_words_are_not_flagged():
    answers = {"a": "I do not know.", "b": "I do not know.", "c": f"{COPIED} Yes.", "d": f"{COPIED} No."}
    assert not similarity.flags(answers, COPIED, {"the model": "Something else."})


SAVED_AS = {
    "clean": lambda rows: as_csv(rows).encode(),
    "semicolons and a decimal comma": lambda rows: (
        as_csv(rows, delimiter=";").replace("2.5", "2,5").encode("cp1252", "replace")
    ),
    "unicode text": lambda rows: (
        as_csv(rows, delimiter="\t").replace("\r\n", "\n").replace("\n", "\r\n").encode("utf-16")
    ),
    "a title, gaps and capitals": lambda rows: as_csv(
        [["My half"], [], [each.upper() for each in rows[0]], [], *rows[1:]], quoting=csv.QUOTE_ALL
    ).encode("utf-8-sig"),
    "columns moved and dropped": lambda rows: as_csv([[row[9], row[6], row[4], row[0]] for row in rows]).encode(),
    "ids rewritten": lambda rows: (
        as_csv(rows).replace("\n007,", "\n7,").replace("123456789012345,", "1.23457E+14,").encode()
    ),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_it_is_read_as_spreadsheets_save_it(marking, tmp_path, how):
    rows = table(marking, tmp_path)
    filled = as_rows(
        rows["007"] | {"score": "2.5", "comment": "'- Très bien,\nmostly."},
        rows["123456789012345"] | {"score": "0"},
        rows["blank"],
    )
    done = filled_tables.read(marking, [hand_in(tmp_path, {"f.csv": SAVED_AS[how](filled)}) / "f.csv"])
    assert (done.stored, done.problems) == (2, [])
    assert stored(marking, "007") == (2.5, "- Très bien,\nmostly.") and stored(marking, "123456789012345") == (0, None)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"score": "4"}, "not from 0 to 3"),
        ({"score": "02-Mar"}, "into a date"),
        ({"score": "2/5"}, "not a number"),
        ({"comment": "#NAME?"}, "for a formula"),
        ({"score": "1", "key": ""}, "key is missing"),
        ({"score": "1", "student": "copier"}, "sorted by itself"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_stored(marking, tmp_path, change, said):
    rows = table(marking, tmp_path)
    done = read(marking, tmp_path, [rows["model"] | change, rows["original"] | {"score": "2/3"}])
    assert said in "".join(done.problems) and stored(marking, "model") == (None, None)
    assert stored(marking, "original")[0] == 2


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250"])
def test_a_code_page_does_not_damage_a_comment_in_a_row_that_was_left_alone(marking, tmp_path, encoding):
    comment = "Ġ stands for a space, and 苹果 is two tokens."
    classes.mark(marking, "model", 2, comment)
    rows = table(marking, tmp_path)
    saved = as_csv(as_rows(rows["model"], rows["copier"] | {"score": "1"})).encode(encoding, "replace")
    done = filled_tables.read(marking, [hand_in(tmp_path, {"f.csv": saved}) / "f.csv"])
    assert (done.stored, done.problems) == (1, [])
    assert (stored(marking, "model"), stored(marking, "copier")) == ((2, comment), (1, None))


def test_the_table_can_be_a_workbook(marking, tmp_path):
    path = tmp_path / "answers.xlsx"
    answer_table.write(marking, [NAME], path)
    workbook = openpyxl.load_workbook(path)
    row = next(row for row in workbook.active.iter_rows() if row[0].value == "007")
    assert (row[3].value, row[3].data_type) == (ANSWERS["007"], "s"), "an answer is never a formula"
    row[4].value, row[6].value = 2.5, "Ġ and 苹果"
    workbook.save(path)
    done = filled_tables.read(marking, [path])
    assert (done.stored, done.problems, stored(marking, "007")) == (1, [], (2.5, "Ġ and 苹果"))


def test_a_conflict_overwrites_neither_side(marking, tmp_path):
    rows = table(marking, tmp_path)
    one, two = rows["model"] | {"score": "1"}, rows["model"] | {"score": "2"}
    assert "marker0.csv has 1, and marker1.csv has 2" in read(marking, tmp_path, [one], [two]).problems[0]
    assert stored(marking, "model") == (None, None)
    assert not read(marking, tmp_path, [one], [one], [rows["model"]]).problems
    assert not read(marking, tmp_path, [one]).problems, "reading a file twice is harmless"
    assert "has been given 1" in read(marking, tmp_path, [two]).problems[0] and stored(marking, "model")[0] == 1
    assert not read(marking, tmp_path, [two], replace=True).problems and stored(marking, "model")[0] == 2


def test_an_untouched_row_does_not_undo_a_later_mark_from_formgrader(marking, tmp_path):
    classes.mark(marking, "model", 1, "First.")
    row = table(marking, tmp_path)["model"]
    classes.mark(marking, "model", 3, "First.")
    assert not read(marking, tmp_path, [row | {"comment": "Second."}]).problems
    assert stored(marking, "model") == (3, "Second.")


def test_a_mark_is_never_given_to_an_answer_that_the_marker_did_not_see(marking, tmp_path):
    old = table(marking, tmp_path)
    read(marking, tmp_path, [old["copier"] | {"score": "1"}])
    later = {f"{student}/x.ipynb": writing(f"A new answer by {student}.") for student in ("model", "copier")}
    classes.grade(marking, hand_in(tmp_path / "later", later))
    done = read(marking, tmp_path, [old["model"] | {"score": "3"}], replace=True)
    assert "the answer has changed" in done.problems[0] and stored(marking, "model") == (None, None)

    row = table(marking, tmp_path)["copier"]
    assert row["score"] == "" and "given 1 of 3 before a change" in row["flags"]
    read(marking, tmp_path, [row | {"score": "1"}])
    classes.grade(marking)
    assert "copier" not in classes.holds(marking) and classes.rows(marking)["copier"]["total"] == "13"


def test_a_score_out_of_another_maximum_is_not_stored_unasked(marking, tmp_path):
    rows = table(marking, tmp_path)
    classes.set_terms(marking, "[lessons.04]\npoints = { written = 10 }")
    classes.grade(marking)
    filled = [rows["model"] | {"score": "3"}, rows["copier"] | {"comment": "Whose words?"}]
    assert "points have changed to 10" in read(marking, tmp_path, filled).problems[0]
    assert (stored(marking, "model"), stored(marking, "copier")) == ((None, None), (None, "Whose words?"))
    assert not read(marking, tmp_path, filled, replace=True).problems and stored(marking, "model")[0] == 3


def test_a_table_that_was_being_marked_in_is_kept(marking):
    autograde("answers", marking.root, "4")
    (marking.root / "answers-04.csv").write_text("my marks", encoding="utf-8")
    autograde("answers", marking.root, "4")
    assert [path.read_text(encoding="utf-8") for path in marking.root.glob("backups/*/answers-04.csv")] == ["my marks"]


def test_the_code_is_written_as_files_that_parse(room, tmp_path):
    odd = classes.insert(classes.answering("    return ("), "%time mine = 1", "merge_pair")
    classes.grade(room, hand_in(tmp_path / "in", {"con/x.ipynb": odd, "ada/x.ipynb": solved()}))
    assert code_files.write(room, [NAME], tmp_path / "code") == 2
    files = {path.parent.name: path.read_text(encoding="utf-8") for path in (tmp_path / "code").rglob("*.py")}
    defined = {
        name: [node.name for node in ast.parse(text).body if hasattr(node, "name")] for name, text in files.items()
    }
    exercises = list(classes.LESSON.exercises)
    assert defined == {"base": exercises, "ada": exercises, "%63on": exercises[:-1]}
    assert "mine = 1" in files["%63on"] and "NotImplementedError" in files["base"] and "show." not in files["ada"]


def test_an_answer_that_goes_on_in_a_second_cell_is_shown_whole_without_deepnotes_footer(room, tmp_path):
    notebook = classes.writing("The first half.")
    footer = "<a href='https://deepnote.com?utm_source=created-in-deepnote-cell'>Created in Deepnote</a>"
    at = notebook.cells.index(classes.cell(notebook, classes.QUESTION)) + 1
    notebook.cells[at:at] = [v4.new_markdown_cell("The second half."), v4.new_markdown_cell(footer)]
    classes.grade(room, classes.hand_in(tmp_path / "in", {"a/x.ipynb": notebook}))
    classes.autograde("answers", room.root)
    [row] = classes.table(room.root / "answers.csv")
    assert row["answer"] == "The first half.\n\nThe second half."
