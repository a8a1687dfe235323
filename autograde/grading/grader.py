"""`autograde grade`: from a download to the gradebook. One process writes, and may be killed at any moment."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from tqdm import tqdm

from autograde.classroom import instructor_settings, marks, submission_records, terms
from autograde.classroom.class_folder import Classroom
from autograde.classroom.editions import Editions
from autograde.classroom.roster import Person
from autograde.classroom.submission_records import OTHER_QUESTION, Record
from autograde.grading import jobs, machine_faults, retry
from autograde.intake import _ledger
from autograde.intake._precedence import Choice
from autograde.intake._reception import Reception
from tokencourse import files
from tokencourse.errors import CourseError
from tokencourse.execution import two_runs
from tokencourse.execution.supervisor import Limits
from tokencourse.notebook import cells, ipynb
from tokencourse.notebook.rebuild import Rebuilt


@dataclass(frozen=True)
class Options:
    """`roster` is one that came with this download, and so may know its groups and its times.

    `assignment` is the lesson that the download is for, where its files would not tell.
    """

    limits: Limits = Limits()
    jobs: int | None = None
    scheduler: str | None = None
    isolation: str = "auto"
    force: bool = False
    roster: tuple[Person, ...] = ()
    assignment: str = ""


@dataclass
class Summary:
    graded: int = 0
    skipped: int = 0
    unreadable: int = 0
    unplaced: list[str] = field(default_factory=list)
    not_isolated_because: str = ""
    taken_for: str = ""


@dataclass(frozen=True)
class _Sent:
    """What is kept here while a job runs. `python` is the student's version."""

    record: Record
    rebuilt: Rebuilt
    modules: dict[str, str]
    python: tuple[int, ...]
    other_question: bool


@dataclass
class Grader:
    classroom: Classroom
    options: Options
    source: Path | None
    summary: Summary = field(default_factory=Summary)

    def __post_init__(self) -> None:
        self.editions = cache(partial(Editions.in_class, self.classroom))
        self.references = cache(self._references)
        self.settings = instructor_settings.load(self.classroom)
        self.reception = Reception(self.classroom, self.options.roster)

    def _references(self, lesson: str) -> dict[str, str]:
        if not self.settings.one_bug_one_penalty:
            return {}
        return {cell.id: cell.source for cell in self.classroom.master(lesson).cells if cells.role(cell) == "answer"}

    def _tested_with(self, record: Record) -> str:
        """Only a submission that ran into a limit is worth running again when the limits change."""
        digest = terms.digest(self.settings, self.editions(record.lesson))
        if record.status in ("timeout", "crashed"):
            return f"{digest} {self.options.limits.seconds:g} {self.options.limits.memory:g}"
        return digest

    def _settle(self, student: str, lesson: str, choice: Choice) -> Record:
        """The record of the attempt that counts. If that has yet to be run, the one on disk is left until it has."""
        counts = choice.counts
        old = submission_records.find(self.classroom, student, lesson)
        if old and old.digest and old.digest == counts.digest:
            record = replace(old)
        else:
            record = Record(student, lesson, "unreadable", digest=counts.digest)
            if old:
                record.written, record.marked, record.code = old.written, old.marked, old.code
                record.maxima, record.out_of_another = old.maxima, old.out_of_another
                record.members, record.members_assumed = old.members, old.members_assumed
        record.name, record.form, record.attempt = counts.name, counts.form, counts.number
        record.notes, record.doubts = choice.notes, choice.concerns
        record.stamp, record.file, record.secret, record.late = choice.stamp, choice.file, choice.secret, counts.late
        record.first_stamp, record.assignment, record.work = choice.first_stamp, counts.assignment, counts.work
        record.members, record.members_assumed = self.reception.members(record)
        if record != old and (record.tested_with or not record.digest):
            submission_records.save(self.classroom, record)
        return record

    def _current_records(self) -> list[Record]:
        current = []
        listed = set()
        for student, choices in _ledger.choices(self.classroom):
            listed.add(student)
            current += [self._settle(student, lesson, choice) for lesson, choice in choices.items()]
            if "" not in choices:
                submission_records.forget_unknown(self.classroom, student)
        # Students who have handed in nothing since format 1 have records, but no list.
        current += [record for record in submission_records.every(self.classroom) if record.student not in listed]
        return [record for record in current if record.digest]

    def _to_run(self) -> list[Record]:
        """All that is out of date, whichever download it came in, and with --force all that was asked for."""
        given = self.reception.take_in(self.source, self.options.assignment) if self.source else None
        self.reception.take_in_collected()
        self.summary.taken_for = self.reception.taken_for
        self.summary.unplaced, self.summary.unreadable = self.reception.unplaced, self.reception.unreadable
        waiting = []
        for record in self._current_records():
            asked = given is None or (record.student, record.lesson) in given
            fresh = record.judged and record.tested_with == self._tested_with(record)
            if not fresh or (asked and self.options.force):
                waiting.append(record)
            elif asked:
                self.summary.skipped += 1
        return waiting

    def _give_up(self, record: Record, fault: str) -> None:
        """A notebook that trips the grader gets no score and goes on the list. It must not stop the rest."""
        record.status, record.findings, record.remarks, record.repairs = "unreadable", [], [], []
        record.concerns = [f"The grader failed on this notebook ({fault[:200]}). --force tries it again."]
        record.judged = True
        record.tested_with = self._tested_with(record)
        submission_records.save(self.classroom, record)

    def _work(self, waiting: list[Record]) -> Iterator[tuple[_Sent, jobs.Job]]:
        secrets = tuple(filter(None, [self.classroom.root, self.source]))
        while waiting:
            record = waiting.pop(0)  # So that a finished one can be freed.
            editions = self.editions(record.lesson)
            try:
                notebook, modules = _ledger.stored(self.classroom, record)
                rebuilt = editions.rebuilt(notebook)
                steps, fallback = two_runs.plan(rebuilt, modules)
            except Exception as error:
                self._give_up(record, f"{type(error).__name__}: {error}")
                continue
            needs = self.classroom.needs(record.lesson)
            references = self.references(record.lesson)
            job = jobs.Job(steps, self.options.limits, needs, self.options.isolation, secrets, fallback, references)
            own_question = self.settings.of(record.lesson).question
            other_question = bool(own_question) and not machine_faults.asks(notebook, own_question)
            yield _Sent(record, rebuilt, modules, machine_faults.python_of(notebook), other_question), job

    def _keep_for_stock_nbgrader(self, sent: _Sent) -> None:
        """Put the repaired notebook in submitted/, unless that is the very folder that students' files are in."""
        notebook = sent.rebuilt.notebook
        path = self.classroom.notebook("submitted", sent.record.lesson, sent.record.folder)
        if path.exists() and b'"rebuilt": true' not in path.read_bytes():
            return
        if sent.record.secret or (
            self.source and self.source.resolve().is_relative_to(self.classroom.root / "submitted")
        ):
            return
        release = {cell.id: cell for cell in self.editions(sent.record.lesson).release.cells}
        shown = [release[cell.id] if cells.role(cell) in ("test", "question") else cell for cell in notebook.cells]
        label = notebook.metadata | {"tokencourse": {**notebook.metadata.tokencourse, "rebuilt": True}}
        ipynb.write(path, NotebookNode({**notebook, "cells": shown, "metadata": label}), compact=True)
        for name, source in sent.modules.items():
            files.write(path.parent / name, source.encode("utf-8", "surrogateescape"))

    def _store_marks(self, gradebook: Any, record: Record, notebook: NotebookNode, written: dict[str, str]) -> None:
        """Store the scores, and remember the text that a mark was given to if the answer has changed since."""
        changed = [name for name, text in record.written.items() if not cells.same_text(written.get(name, ""), text)]
        before = marks.given_by_hand(gradebook, record.folder, record.lesson)
        marked = dict(record.marked)
        for name in changed:
            if name not in before:
                marked.pop(name, None)
            elif not before[name].look_again:  # The mark stood until now, so it is of the text that is being replaced.
                marked[name] = record.written[name]
        restored = [name for name in changed if marked.get(name) == written.get(name)]
        code = {cell.id: cells.content_id(cell.source) for cell in notebook.cells if cells.role(cell) == "answer"}
        changed += [name + cells.TEST_SUFFIX for name, digest in record.code.items() if code.get(name) != digest]
        marks.store(gradebook, record.folder, record.name, record.lesson, notebook, changed, restored)
        record.written, record.marked, record.code = written, marked, code
        _note_new_maxima(record, notebook, before)
        if record.inherited is None:
            record.inherited = {name: mark.score for name, mark in before.items()}

    def _finish(self, gradebook: Any, sent: _Sent, result: jobs.Result) -> None:
        record, notebook = sent.record, sent.rebuilt.notebook
        if result.fault:
            self._give_up(record, result.fault)
            return
        written = {cell.id: cell.source for cell in notebook.cells if cells.role(cell) == "written"}
        _escape_html(sent.rebuilt)
        self._keep_for_stock_nbgrader(sent)
        record.findings = retry.findings(notebook, result.outcomes, result.retried)
        record.repairs = sent.rebuilt.repairs
        record.status = _status(record, result)
        record.concerns = []
        if any(finding.kind != "passed" for finding in record.findings):
            record.concerns = machine_faults.of_run(result.outcomes, sent.python, result.python)
        record.remarks = _remarks(record, result)
        if sent.other_question:
            record.remarks.append(OTHER_QUESTION)
        record.judged = True
        record.tested_with = self._tested_with(record)
        ipynb.write(self.classroom.notebook("autograded", record.lesson, record.folder), notebook, compact=True)
        self._store_marks(gradebook, record, notebook, written)
        submission_records.save(self.classroom, record)
        self.summary.graded += 1
        self.summary.not_isolated_because = self.summary.not_isolated_because or result.not_isolated_because

    def run(self) -> Summary:
        waiting = self._to_run()
        if not waiting:
            return self.summary
        if not self.options.scheduler:
            jobs.require_data(sorted({name for record in waiting for name in self.classroom.needs(record.lesson)}))
            if why := jobs.why_not_isolated(self.options.isolation):
                print(isolation_warning(why), flush=True)
        waiting.sort(key=lambda record: record.lesson)  # A fork server is for one lesson.
        with _Bar(total=len(waiting), desc="Grading", unit="notebook") as bar:

            def done(sent: _Sent, result: jobs.Result) -> None:
                with self.classroom.database() as gradebook:  # Not held open, since the workers are forked.
                    self._finish(gradebook, sent, result)
                bar.update()

            jobs.run_all(self._work(waiting), done, self.options.jobs, self.options.scheduler)
        return self.summary


class _Bar(tqdm):
    monitor_interval = 0  # No thread of its own, since the workers are forked after it starts.


def _escape_html(rebuilt: Rebuilt) -> None:
    """Formgrader would obey a student's HTML. An invisible joiner after < makes a tag mere text."""
    for cell in rebuilt.notebook.cells:
        # A cell that is not the course's may pass for one of an older edition, and so not count as the student's own.
        if cell.cell_type != "code" and (cell.id in rebuilt.own or cell.id.startswith("own-")):
            cell.source = re.sub(r"<(?=[A-Za-z/!?])", "<\u2060", cell.source)
            cell.metadata.pop("raw_mimetype", None)


def _note_new_maxima(record: Record, notebook: NotebookNode, given: dict[str, marks.ByHand]) -> None:
    """nbgrader keeps a mark as it is when its cell's points change, so remember what it was out of."""
    graded = [cell for cell in notebook.cells if cells.role(cell) in ("test", "written")]
    maxima = {cell.id: float(cell.metadata.nbgrader.points) for cell in graded}
    for name, mark in given.items():
        is_noted = record.out_of_another.get(name, [None])[0] == mark.score
        if name in record.maxima and record.maxima[name] != maxima.get(name) and not is_noted:
            record.out_of_another = record.out_of_another | {name: [mark.score, record.maxima[name]]}
    record.maxima = maxima


def _status(record: Record, result: jobs.Result) -> str:
    accidents = {outcome.accident for outcome in result.outcomes.values()}
    for kind in ("crashed", "timeout"):
        if kind in accidents:
            return kind
    return "repaired" if record.repairs else "graded"


def _remarks(record: Record, result: jobs.Result) -> list[str]:
    words = {"timeout": "ran out of time", "crashed": "ended Python or ran out of memory"}
    exercises = {finding.name for finding in record.findings}
    hit = {}
    for cell_id, outcome in result.outcomes.items():
        name = cell_id.removesuffix(cells.TEST_SUFFIX)
        if outcome.accident in words:
            hit[name if name in exercises else "A cell outside the exercises"] = outcome.accident
    return [f"{name} {words[accident]}." for name, accident in hit.items()]


def isolation_warning(why: str) -> str:
    return f"NOT ISOLATED: {why}. Students' code runs with your access to files and the network."


def grade(classroom: Classroom, source: Path | None, options: Options) -> Summary:
    """Take in `source`, if there is one, and run every submission whose attempt or tests have changed."""
    if not classroom.lessons:
        raise CourseError(f"{classroom.root} has no lessons. Add some with `autograde init`.")
    if source and classroom.root.is_relative_to(source.resolve()):
        raise CourseError(
            f"{source} contains the class folder. Give the folder or zip that holds only the submissions."
        )
    terms.apply(classroom)
    return Grader(classroom, options, source).run()
