"""One page on how the class did, and on what to say in the next lecture."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from autograde.classroom.class_folder import Classroom
from autograde.reports import pages, results
from autograde.reports.results import Result
from tokencourse import files
from tokencourse.errors import CourseError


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

    def add(self, result: Result) -> None:
        self.most = result.auto_max or 0
        self.statuses[result.record.status] += 1
        self.written_most = result.manual_max or 0
        if result.auto_score is not None:
            self.scores.append(result.auto_score)
        if result.manual_score is not None:
            self.written.append(result.manual_score)
        for finding in result.record.findings:
            self.kinds[finding.name][finding.kind] += 1
            if finding.hint:
                self.misconceptions[finding.name, finding.slip or finding.hint] += 1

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


def _by_lesson(found: Iterable[Result]) -> dict[str, LessonReport]:
    lessons: dict[str, LessonReport] = defaultdict(LessonReport)
    for result in found:
        if result.record.lesson:
            lessons[result.record.lesson].add(result)
    return dict(sorted(lessons.items()))


def write(classroom: Classroom, path: Path | None = None) -> Path:
    """The page can be shown in class: only the folded list of what needs a person names students."""
    everyone = list(results.every(classroom))
    results.require_fresh(classroom, everyone, classroom.lessons)
    lessons = _by_lesson(everyone)
    if not lessons:
        raise CourseError(f"Nothing has been graded in {classroom.root} yet. Run `autograde grade` first.")
    concerns = results.needing_a_person(everyone) + results.lost_work(classroom)
    concerns += results.unsettled_lateness(classroom, everyone, classroom.lessons)
    path = path or classroom.root / "report.html"
    files.write(path, pages.render("report", lessons=lessons, concerns=concerns))
    return path
