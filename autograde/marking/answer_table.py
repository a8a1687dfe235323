"""`autograde answers`: the written answers as one table, to be split between markers and filled in."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from autograde.authoring import notebooks
from autograde.classroom import apply_settings, tables
from autograde.classroom.class_folder import Classroom
from autograde.classroom.notices import Notice
from autograde.classroom.records import OTHER_QUESTION
from autograde.grading import grades
from autograde.marking import keys, similarity
from autograde.marking.keys import Written
from tokencourse.errors import CourseError
from tokencourse.notebook import cells

COLUMNS = ["student", "name", "lesson", "answer", "score", "out_of", "comment", "flags", "rubric", "key"]
_MAX_ANSWER_LENGTH = 30_000  # A spreadsheet's cell holds 32,767 characters.


@dataclass
class Made:
    rows: int
    flagged: int
    blank: int


def _shown(answer: Written) -> str:
    if cells.is_blank(answer.text):
        return "(no answer)"
    text = "".join(char for char in answer.text if char.isspace() or unicodedata.category(char) not in ("Cc", "Cs"))
    if len(text) > _MAX_ANSWER_LENGTH:
        return text[:_MAX_ANSWER_LENGTH] + " [The rest is in Formgrader.]"
    return text


def _row(answer: Written, flags: list[str], scheme: str) -> list[str]:
    """Each row has the rubric, so that any part of the table can be handed to someone."""
    mark, score = answer.mark, tables.number(answer.mark.given)
    if mark.outdated:
        then = answer.record.marked.get(answer.name, answer.record.answers[answer.name])
        earlier = "" if then.content == answer.text else f" The answer was then: {then.content[:2000]}"
        flags = [
            f"It was given {score} of {then.max_points:g} before a change. Give it a score again.{earlier}",
            *flags,
        ]
        score = ""
    if Notice(OTHER_QUESTION) in answer.record.notices:
        flags = [*flags, OTHER_QUESTION]
    marking = [score, tables.number(answer.max_points), mark.comment]
    return [
        *answer.grade.owner,
        answer.grade.lesson,
        _shown(answer),
        *marking,
        " ".join(flags),
        scheme,
        str(answer.key),
    ]


def _rows_of(classroom: Classroom, lesson: str, name: str, answers: list[Written]) -> Iterator[list[str]]:
    master = classroom.master(lesson)
    ours = {cell.id: cell for cell in master.cells}
    public = {cell.id: cell for cell in apply_settings.without_settings(classroom, lesson).cells}
    question, rubric = notebooks.question_and_rubric(ours[f"{name}-question"].source)
    model = apply_settings.model_answer(ours[name])
    models = {"the public model answer": apply_settings.model_answer(public[name])}
    if model not in models.values():
        models["your model answer"] = model
    flags = similarity.flags(
        {each.student: each.text for each in answers if not cells.is_blank(each.text)}, question, models
    )
    asked = question.removeprefix("## In your own words").strip()
    scheme = f"RUBRIC\n{rubric}\n\nQUESTION\n{asked}\n\nMODEL ANSWER\n{model}"
    for answer in answers:
        yield _row(answer, flags.get(answer.student, []), scheme)


def write(classroom: Classroom, lessons: list[str], path: Path) -> Made:
    chosen = grades.read(classroom).of(*lessons)
    keys.require_run(chosen)
    by_question = defaultdict(list)
    for answer in keys.written(chosen):
        by_question[answer.grade.lesson, answer.name].append(answer)
    if not by_question:
        raise CourseError(f"Nothing of {', '.join(lessons)} has been graded yet. Run `autograde grade` first.")
    rows = [
        row for (lesson, name), each in sorted(by_question.items()) for row in _rows_of(classroom, lesson, name, each)
    ]
    tables.write(path, [COLUMNS, *rows], bom=True)  # Without it, Excel reads a CSV file in its own code page.
    blank = sum(cells.is_blank(answer.text) for each in by_question.values() for answer in each)
    return Made(len(rows), sum(bool(row[COLUMNS.index("flags")]) for row in rows), blank)
