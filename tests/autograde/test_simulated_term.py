"""A random term on each system, beside a simple model of what each student deserves.

After every step, each exported cell equals the model's. A term with no accidents ends with no held grade.
"""

import copy
import json
import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

import pytest

import classes
import simulated_systems
import support
from autograde.classroom import apply_settings
from autograde.grading import grades, jobs
from autograde.marking import answer_table, filled_tables
from autograde.opening import open_class
from simulated_systems import Student, Upload, save_table, zipped
from tokencourse.errors import CourseError
from tokencourse.notebook import cells
from tokencourse.workspace.submit import MANIFEST

pytestmark = pytest.mark.slow
WEEKS = {1: (2,), 2: (3, 4)}  # The lessons of each assignment.
LESSONS = {number: support.lesson(number) for lessons in WEEKS.values() for number in lessons}
DUE = {week: datetime(2026, 1, 10 * week, 12) for week in WEEKS}
NAMES = [("Sample One", "Red"), ("Sample Two", "Red"), ("Same Name", "Red"), ("Same Name", "Blue")]
STUDENTS = [Student(104 + at, name, group) for at, (name, group) in enumerate(NAMES)]
STEPS = 22
RUNS = {}


@dataclass(frozen=True)
class Work:
    """One version of a lesson. The last exercise may be left undone."""

    serial: int
    is_finished: bool

    @property
    def thirds(self):
        """What the written answer deserves, in thirds of its points."""
        return self.serial % 3 + 1


@cache
def solved(lesson):
    return support.solved(LESSONS[lesson])


def notebook(lesson, work):
    made = classes.writing(f"Answer {work.serial}", copy.deepcopy(solved(lesson)))
    if not work.is_finished:
        last = list(LESSONS[lesson].exercises)[-1]
        support.cell(made, last).source = support.cell(support.untouched(LESSONS[lesson]), last).source
    return classes.as_bytes(made)


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    support.need(*{need for lesson in LESSONS.values() for need in lesson.needs})
    folder = tmp_path_factory.mktemp("term") / "class"
    classes.init(folder, list(LESSONS.values()))
    return classes.class_folder.Classroom.open(folder)


@pytest.fixture(autouse=True)
def run_the_same_code_once(monkeypatch):
    run = jobs.run

    def remembered(job):
        code = tuple(cell.source for cell in job.rebuilt.notebook.cells if cells.role(cell) == "answer")
        if code not in RUNS:
            RUNS[code] = run(job)
        return replace(RUNS[code], notebook=job.rebuilt.notebook)

    monkeypatch.setattr(jobs, "run", remembered)


class Term:
    def __init__(self, room, system, seed, accidents):
        self.room, self.system, self.accidents = room, system, accidents
        self.home, self.random = room.root.parent, Random(seed)
        self.group_week = 2 if system.has_groups and seed % 2 else None
        self.serial = 0
        self.clock = {week: due - timedelta(days=3) for week, due in DUE.items()}
        self.workspaces = {student: {} for student in STUDENTS}
        self.uploads = {week: [] for week in WEEKS}
        self.downloads = []
        self.graded = {week: set() for week in WEEKS}  # The uploads that the grader has been shown.
        self.written_points = dict.fromkeys(LESSONS, 3)
        self.backups, self.compared = [], 0
        self.write_settings()

    def next_serial(self):
        self.serial += 1
        return self.serial

    def group_of(self, student, week):
        return student.group if week == self.group_week else ""

    def uploads_of(self, student, week):
        group = self.group_of(student, week)
        return [each for each in self.uploads[week] if (each.group == group if group else each.sender == student)]

    def latest(self, week):
        return {student: theirs[-1] for student in STUDENTS if (theirs := self.uploads_of(student, week))}

    # What students do.

    def work_on(self, student, lesson):
        """Any lesson, so they work ahead, and mend what they have handed in."""
        was = self.workspaces[student].get(lesson)
        stays_finished = was and was.is_finished and not self.accidents
        self.workspaces[student][lesson] = Work(self.next_serial(), stays_finished or self.random.random() < 0.6)

    def hand_in(self):
        student, week = self.random.choice(STUDENTS), self.random.choice(list(WEEKS))
        if self.group_of(student, week) and not self.accidents:  # One member keeps the group's notebooks.
            student = next(each for each in STUDENTS if each.group == student.group)
        when = self.clock[week] + timedelta(hours=self.random.choice([2, 5, 30]), minutes=7)
        is_late = when > DUE[week]
        if is_late and not self.accidents and (self.uploads_of(student, week) or not self.system.has_times):
            return
        self.clock[week] = when
        self.work_on(student, self.random.choice(list(LESSONS)))
        for lesson in WEEKS[week]:
            is_skipped = self.accidents and self.random.random() < 0.2
            if not is_skipped and (lesson not in self.workspaces[student] or self.random.random() < 0.6):
                self.work_on(student, lesson)
        works = tuple(self.workspaces[student].items())
        files = [(f"{LESSONS[lesson].name}.ipynb", when, notebook(lesson, work)) for lesson, work in works]
        manifest = {"format": 2, "student": student.login, "time": int(when.timestamp()), "workspace": student.login}
        name, content = "submission.zip", zipped([*files, (MANIFEST, when, json.dumps(manifest))])
        if self.accidents and self.random.random() < 0.15:
            name, content, works = "printout.pdf", b"%PDF-1.7", ()
        group = self.group_of(student, week)
        self.uploads[week].append(Upload(self.next_serial(), student, group, when, is_late, name, content, works))

    # What staff do.

    def download(self, week):
        shown = self.uploads[week] if self.system.keeps_every_attempt else set(self.latest(week).values())
        if not shown:
            return
        path = self.home / f"download-{len(self.downloads)}.zip"
        path.write_bytes(
            zipped(
                file for each in sorted(shown, key=lambda each: each.serial) for file in self.system.files(each, week)
            )
        )
        roster = save_table(path.with_suffix(".csv"), self.system.roster(STUDENTS, week, self.latest(week)))
        self.downloads.append((week, path, roster, set(shown)))

    def grade(self, week, path, roster, shown):
        on_time = not self.system.has_times and not any(each.is_late for each in shown)
        assignment = [LESSONS[lesson].name for lesson in WEEKS[week]]
        classes.grade(self.room, path, assignment=assignment, roster=roster, on_time=on_time)
        self.graded[week] |= shown

    def download_and_grade(self):
        """Not always the download that was just made."""
        self.download(self.random.choice(list(WEEKS)))
        if self.downloads:
            self.grade(*self.random.choice([self.downloads[-1], *self.downloads[-4:]]))

    def mark(self):
        path = self.home / "answers.csv"
        classes.grade(self.room)
        if not any(each.record for each in grades.read(self.room).grades):
            return
        with open_class(self.room.root):
            answer_table.write(self.room, self.room.lessons, path)
            rows = classes.table(path)
            for row in rows:
                thirds = Work(int(row["answer"].split()[1]), True).thirds
                row["score"] = row["score"] or thirds * float(row["out_of"]) / 3
            save_table(path, [list(rows[0]), *(row.values() for row in rows)])
            assert not filled_tables.read(self.room, [path]).problems

    def write_settings(self):
        lines = ['time_zone = "UTC"', "late.percent_per_day = 10"]
        for week, lessons in WEEKS.items():
            for lesson in lessons:
                lines.append(f"lessons.{lesson:02}.due = {DUE[week]}")
                lines += [f"lessons.{lesson:02}.points.written = 6"] * (self.written_points[lesson] == 6)
        classes.set_terms(self.room, "\n".join(lines))

    def change_points(self):
        lesson = self.random.choice(list(LESSONS))
        self.written_points[lesson] = 9 - self.written_points[lesson]
        self.write_settings()
        if self.random.random() < 0.5:  # Or they forget to apply the file.
            with open_class(self.room.root):
                apply_settings.apply(self.room)

    def back_up_or_restore(self):
        gradebook = self.room.root / "gradebook.db"
        if self.backups and self.random.random() < 0.7:
            gradebook.write_bytes(self.random.choice(self.backups))
        else:
            self.backups.append(gradebook.read_bytes())

    # The model.

    def points(self, student, week, lesson):
        """The latest work that was handed in for the lesson's own assignment, less 10% for each day of lateness."""
        known = [each for each in self.uploads_of(student, week) if each in self.graded[week]]
        versions = [(work, each.when) for each in known for number, work in each.works if number == lesson]
        if not versions:
            return 0
        work = versions[-1][0]
        first_sent = min(when for other, when in versions if other == work)
        exercises = [each.points for each in LESSONS[lesson].exercises.values()]
        points = sum(exercises if work.is_finished else exercises[:-1]) + work.thirds * self.written_points[lesson] / 3
        return points * max(0, 1 - 0.1 * max(0, math.ceil((first_sent - DUE[week]) / timedelta(days=1))))

    def deserved(self, student, week):
        most = sum(self.written_points[n] + sum(e.points for e in LESSONS[n].exercises.values()) for n in WEEKS[week])
        points = sum(self.points(student, week, lesson) for lesson in WEEKS[week])
        return points if type(self.system) is simulated_systems.Folder else 100 * points / most

    def exported(self, week):
        book = save_table(self.home / "book.csv", self.system.gradebook(STUDENTS, week, self.latest(week)))
        column = None if isinstance(self.system, simulated_systems.Moodle) else "Work"
        try:
            [path] = classes.exported(self.room, book, lessons=list(map(str, WEEKS[week])), column=column).paths
        except CourseError as error:
            assert "no final grade" in str(error) or "has been graded" in str(error)
            return {}
        return dict(filter(None, (self.system.cell(row, week) for row in classes.table(path))))

    def check(self):
        for week in WEEKS:
            exported = self.exported(week)
            for student in (each for each in STUDENTS if each.number in exported):
                assert float(exported[student.number]) == pytest.approx(self.deserved(student, week), abs=0.06), student
                self.compared += 1

    def run(self):
        staff = [self.download_and_grade] * 4 + [self.mark] * 3
        staff += [self.change_points, self.back_up_or_restore, self.back_up_or_restore] * self.accidents
        for step in [self.hand_in] * 4 + self.random.choices([self.hand_in] * 6 + staff, k=STEPS):
            step()
            if step != self.hand_in:  # That changes nothing in the class.
                self.check()
        for week in WEEKS:
            self.download(week)
        for download in self.random.sample(self.downloads[-2:], len(self.downloads[-2:])):
            self.grade(*download)
            self.check()
        self.mark()
        self.check()


def term_on(name, template, tmp_path, seed, accidents):
    kind = getattr(simulated_systems, name)
    system = kind(with_ids=not accidents) if name == "Brightspace" else kind()
    term = Term(classes.make(tmp_path / "class", template), system, seed, accidents)
    term.run()
    return term


every_system = pytest.mark.parametrize("name", ["Folder", "Canvas", "Moodle", "Blackboard", "Brightspace"])


@every_system
@support.sampled("seed", [1], range(2, 12))
def test_with_accidents_every_exported_cell_is_right(name, seed, template, tmp_path):
    assert term_on(name, template, tmp_path, seed, accidents=True).compared


@every_system
@support.sampled("seed", [3], [2, 4, 5])
def test_a_term_with_no_accidents_holds_nothing(name, seed, template, tmp_path):
    term = term_on(name, template, tmp_path, seed, accidents=False)
    assert classes.holds(term.room) == {}
    for week in WEEKS:
        assert set(term.exported(week)) == {student.number for student in term.latest(week)}
