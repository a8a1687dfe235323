"""`autograde answers`: the written answers as one table, to be split between markers and filled in."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from autograde.authoring import notebooks
from autograde.classroom import tables, terms
from autograde.classroom.class_folder import Classroom
from autograde.classroom.submission_records import OTHER_QUESTION
from autograde.marking import keys, similarity
from autograde.marking.keys import Written
from autograde.reports import results
from tokencourse.errors import CourseError
from tokencourse.notebook import cells

COLUMNS = ["student", "name", "lesson", "answer", "score", "out_of", "comment", "flags", "rubric", "key"]
_MAX_ANSWER_LENGTH = 30_000  # A spreadsheet's cell holds 32,767 characters.


@dataclass
class Made:
    rows: int
    flagged: int
    blank: int


def _is_blank(answer: Written) -> bool:
    return answer.text.strip() in ("", *cells.WRITTEN_STUBS)


def _shown(answer: Written) -> str:
    if _is_blank(answer):
        return "(no answer)"
    text = "".join(char for char in answer.text if char.isprintable() or char.isspace() or ord(char) > 0xDFFF)
    if len(text) > _MAX_ANSWER_LENGTH:
        return text[:_MAX_ANSWER_LENGTH] + " [The rest is in Formgrader.]"
    return text


def _row(answer: Written, flags: list[str], scheme: str) -> list[str]:
    """Each row has the rubric, so that any part of the table can be handed to someone."""
    mark, record = answer.mark, answer.result.record
    score = tables.number(mark.given)
    if mark.look_again:
        flags = [f"It has changed since it was given {score}. Give it a score again.", *flags]
        score = ""
    if OTHER_QUESTION in record.remarks:
        flags = [*flags, OTHER_QUESTION]
    marking = [score, tables.number(mark.max_points), mark.comment]
    return [
        answer.student,
        record.name,
        record.lesson,
        _shown(answer),
        *marking,
        " ".join(flags),
        scheme,
        str(answer.key),
    ]


def _rows_of(classroom: Classroom, lesson: str, name: str, answers: list[Written]) -> Iterator[list[str]]:
    master = classroom.master(lesson)
    ours = {cell.id: cell for cell in master.cells}
    public = {cell.id: cell for cell in terms.restored(master, terms.displaced_in(classroom, lesson)).cells}
    question, rubric = notebooks.question_and_rubric(ours[f"{name}-question"].source)
    model = terms.model_answer(ours[name])
    models = {"the public model answer": terms.model_answer(public[name])}
    if model not in models.values():
        models["your model answer"] = model
    flags = similarity.flags({answer.student: answer.text for answer in answers}, question, models)
    asked = question.removeprefix("## In your own words").strip()
    scheme = f"RUBRIC\n{rubric}\n\nQUESTION\n{asked}\n\nMODEL ANSWER\n{model}"
    for answer in answers:
        yield _row(answer, flags.get(answer.student, []), scheme)


def write(classroom: Classroom, lessons: list[str], path: Path) -> Made:
    everyone = list(results.every(classroom))
    results.require_fresh(classroom, everyone, lessons)
    by_question = defaultdict(list)
    for answer in keys.written(each for each in everyone if each.record.lesson in lessons):
        by_question[answer.result.record.lesson, answer.name].append(answer)
    if not by_question:
        raise CourseError(f"Nothing of {', '.join(lessons)} has been graded yet. Run `autograde grade` first.")
    rows = [
        row for (lesson, name), each in sorted(by_question.items()) for row in _rows_of(classroom, lesson, name, each)
    ]
    tables.write(path, [COLUMNS, *rows], bom=True)  # Without it, Excel reads a CSV file in its own code page.
    blank = sum(_is_blank(answer) for each in by_question.values() for answer in each)
    return Made(len(rows), sum(bool(row[COLUMNS.index("flags")]) for row in rows), blank)
