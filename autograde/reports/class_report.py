"""One page on how the class did, and on what to say in the next lecture."""

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from autograde.classroom import dates, instructor_settings
from autograde.classroom.class_folder import Classroom
from autograde.grading.grade import Grade
from autograde.grading.grades import ClassGrades
from autograde.reports import held, pages
from tokencourse import files
from tokencourse.errors import CourseError

FILE = "report.html"


def _histogram(scores: list[float], most: float) -> list[int]:
    """How many students have each whole number of points."""
    counts = Counter(int(min(max(score, 0), most)) for score in scores)
    return [counts[points] for points in range(int(most) + 1)]


@dataclass
class LessonReport:
    most: float = 0
    scores: list[float] = field(default_factory=list)
    written: list[float] = field(default_factory=list)
    statuses: Counter[str] = field(default_factory=Counter)
    kinds: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    misconceptions: Counter[tuple[str, str]] = field(default_factory=Counter)
    written_most: float = 0

    def add(self, grade: Grade) -> None:
        self.most, self.written_most = grade.auto_max, grade.manual_max
        self.statuses[grade.status] += 1
        if (points := grade.part(written=False)) is not None:
            self.scores.append(points)
        if (points := grade.part(written=True)) is not None:
            self.written.append(points)
        for result in grade.record.results if grade.record else ():
            self.kinds[result.name][result.kind] += 1
            if result.advice and (result.mistake or result.slip):
                self.misconceptions[result.name, result.slip or result.advice.text] += 1

    @property
    def mean(self) -> float:
        return statistics.mean(self.scores)

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @property
    def histogram(self) -> list[int]:
        return _histogram(self.scores, self.most)

    @property
    def written_mean(self) -> float:
        return statistics.mean(self.written)

    @property
    def written_histogram(self) -> list[int]:
        return _histogram(self.written, self.written_most)


def write(classroom: Classroom, found: ClassGrades, path: Path | None = None) -> Path:
    """The page can be shown in class: only the folded list of held grades names students."""
    lessons: dict[str, LessonReport] = defaultdict(LessonReport)
    for grade in sorted(found.grades, key=lambda grade: grade.lesson):
        lessons[grade.lesson].add(grade)
    if not lessons:
        raise CourseError(f"Nothing has been graded in {classroom.root} yet. Run `autograde grade` first.")
    path = path or classroom.root / FILE
    now = dates.shown(datetime.now(UTC), instructor_settings.load(classroom).time_zone)
    files.write(path, pages.render("report", lessons=lessons, held=held.lines(found.grades) + found.problems, now=now))
    return path
