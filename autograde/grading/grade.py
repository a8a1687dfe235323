"""A student's grade for one lesson. It is final, or it is held until someone decides."""

from dataclasses import dataclass, field

from autograde.classroom.attempts import Attempt
from autograde.classroom.marks import Mark
from autograde.classroom.notices import Hold, Notice
from autograde.classroom.records import Record
from autograde.classroom.roster import Person
from autograde.grading.lateness import Lateness
from autograde.intake import systems


@dataclass(frozen=True)
class Score:
    """Of one exercise or written answer."""

    automatic: float | None
    max_points: float
    is_written: bool
    mark: Mark

    @property
    def points(self) -> float | None:
        """With any extra credit. None for a written answer that has no mark yet."""
        base = self.automatic if self.mark.given is None else min(self.mark.given, self.max_points)
        return None if base is None else base + self.mark.extra


@dataclass(frozen=True)
class Grade:
    lesson: str
    auto_max: float
    manual_max: float
    people: tuple[Person, ...]  # Who gets it. Empty if the roster does not know them.
    attempt: Attempt | None = None  # The one that counts. None if nothing was handed in.
    named: bool = False  # Whether staff or a group's roster named these people, and not the download's id.
    record: Record | None = None  # None if the attempt cannot be read, or has not been run.
    scores: dict[str, Score] = field(default_factory=dict)  # By the id of the graded cell.
    lateness: Lateness = field(default_factory=Lateness)
    holds: tuple[Hold, ...] = ()
    notices: tuple[Notice, ...] = ()

    @property
    def status(self) -> str:
        if self.attempt is None:
            return "missing"
        if self.record:
            return self.record.status
        return "not run" if any(hold.kind == "not run" for hold in self.holds) else "unreadable"

    @property
    def students(self) -> list[tuple[str, str]]:
        """The id and the name of each person who gets it. With a roster, an id is the same in every lesson."""
        attempt = self.attempt
        if attempt is None or (self.people and (self.named or systems.named(attempt.system).ids_change)):
            return [(person.ids[0], person.name) for person in self.people]
        return [(attempt.student, (self.people and self.people[0].name) or attempt.name)]

    @property
    def owner(self) -> tuple[str, str]:
        """The id and the name of the student, or of the group."""
        return (self.attempt.student, self.attempt.name) if self.attempt and self.attempt.members else self.students[0]

    def part(self, written: bool) -> float | None:
        """The points for the exercises, or for the written answers once they all have marks."""
        points = [score.points for score in self.scores.values() if score.is_written == written]
        return None if not self.record or None in points else sum(each or 0 for each in points)

    def extra(self, written: bool) -> float:
        return sum(score.mark.extra for score in self.scores.values() if score.is_written == written)

    def held(self, auto_only: bool = False) -> list[Hold]:
        return [hold for hold in self.holds if not (auto_only and hold.about_written)]

    def total(self, auto_only: bool = False) -> float | None:
        """Less any late penalty, of which a part of the score bears its share. None if it is held or missing."""
        if self.attempt is None or self.held(auto_only):
            return None
        exercises = self.part(written=False) or 0
        both = sum(score.points or 0 for score in self.scores.values())
        points = exercises if auto_only else both
        return points - self.lateness.penalty * points / both if both else 0
