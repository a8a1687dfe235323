"""The fourth step of `grade`: storing what came of a run, and deciding which marks still stand."""

import re
from collections.abc import Mapping
from dataclasses import replace

from nbformat import NotebookNode

from autograde.classroom import marks, records
from autograde.classroom.attempts import Attempt
from autograde.classroom.class_folder import Classroom
from autograde.classroom.marks import Marks
from autograde.classroom.notices import Notice
from autograde.classroom.records import Answer, Record
from tokencourse import files
from tokencourse.notebook import cells, ipynb


def answers_in(notebook: NotebookNode) -> dict[str, Answer]:
    """By the id of the graded cell."""
    code = {cell.id + cells.TEST_SUFFIX: cell.source for cell in notebook.cells if cells.role(cell) == "answer"}
    found = {}
    for cell in notebook.cells:
        if cells.role(cell) in ("test", "written"):
            content = cells.content_id(code.get(cell.id, "")) if cells.role(cell) == "test" else cell.source
            found[cell.id] = Answer(content, float(cell.metadata.nbgrader.points))
    return found


def _with_marks_checked(record: Record, old: Record | None, given: Marks) -> tuple[Record, Marks]:
    """A mark is for one answer and one maximum. If either has changed, it is outdated until it is given again."""
    if old is None:
        return record, given
    failed_before = {each.name for each in old.results if not each.passed}
    fixed = {each.name + cells.TEST_SUFFIX for each in record.results if each.passed and each.name in failed_before}
    given, marked, notices = dict(given), {}, list(record.notices)
    for cell, now in record.answers.items():
        mark = given.get(cell)
        if mark is None or mark.given is None or cell not in old.answers:
            continue
        if cell in fixed:
            name = cell.removesuffix(cells.TEST_SUFFIX)
            notices.append(Notice(f"{name} now passes, so its score of {mark.given:g} by hand no longer applies."))
            given[cell] = replace(mark, given=None, outdated=False)
            continue
        then = old.marked.get(cell, old.answers[cell]) if mark.outdated else old.answers[cell]
        has_other_points = then.max_points != now.max_points and mark.given != 0
        has_changed = has_other_points or not cells.same_text(then.content, now.content)
        is_for_an_unknown_answer = mark.outdated and cell not in old.marked
        given[cell] = replace(mark, outdated=now.max_points > 0 and (has_changed or is_for_an_unknown_answer))
        if has_changed and given[cell].outdated:
            marked[cell] = then
    return replace(record, marked=marked, notices=tuple(notices)), given


def escape_html(notebook: NotebookNode, own: set[str]) -> None:
    """Formgrader would obey a student's HTML. An invisible joiner after < makes a tag mere text."""
    for cell in notebook.cells:
        # A cell that is not the course's may pass for one of an older edition, and so not count as the student's own.
        if cell.cell_type != "code" and (cell.id in own or cell.id.startswith("own-")):
            cell.source = re.sub(r"<(?=[A-Za-z/!?])", "<\u2060", cell.source)
            cell.metadata.pop("raw_mimetype", None)


def copy_for_nbgrader(
    classroom: Classroom, attempt: Attempt, notebook: NotebookNode, release: NotebookNode, modules: Mapping[str, str]
) -> None:
    """Put the repaired notebook in submitted/, for `nbgrader autograde`. A student's own file is never replaced."""
    path = classroom.notebook("submitted", attempt.lesson, attempt.folder)
    if attempt.secret or (path.exists() and b'"rebuilt": true' not in path.read_bytes()):
        return
    public = {cell.id: cell for cell in release.cells}
    shown = [public[cell.id] if cells.role(cell) in ("test", "question") else cell for cell in notebook.cells]
    label = notebook.metadata | {"tokencourse": {**notebook.metadata.tokencourse, "rebuilt": True}}
    ipynb.write(path, NotebookNode({**notebook, "cells": shown, "metadata": label}), compact=True)
    for name, source in modules.items():
        files.write(path.parent / name, source.encode("utf-8", "surrogateescape"))


def save(classroom: Classroom, record: Record, notebook: NotebookNode) -> None:
    """The record is written last. If this is cut short, the submission is run again."""
    graded = classroom.notebook("autograded", record.lesson, record.folder)
    old = records.find(classroom, record.folder, record.lesson)
    if old is None and graded.exists():  # The record was lost, but this still shows what any marks were given for.
        old = replace(record, answers=answers_in(ipynb.read(graded)))
    with classroom.database() as database, database:
        given = marks.read(database, record.folder, record.lesson).get((record.folder, record.lesson), {})
        record, given = _with_marks_checked(record, old, given)
        marks.store(database, record, given)
    ipynb.write(graded, notebook, compact=True)
    records.save(classroom, record)
