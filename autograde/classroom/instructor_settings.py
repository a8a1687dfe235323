"""settings.toml: what an instructor decides for one class. The file may be missing, or have any part left out."""

import math
import re
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import lru_cache
from pathlib import Path

from autograde.classroom import dates
from autograde.classroom.class_folder import Classroom
from autograde.classroom.toml_sections import Section
from tokencourse import files, workspace
from tokencourse.checks import catalogue
from tokencourse.errors import CourseError

FORMAT = 1
FILE = "settings.toml"
_DAY = 24 * 60 * 60
# What TOML makes of \beta, \frac, \rho, \times and \neq.
_LOST_BACKSLASH = r"[\b\f\r]|\S ?\t\w|\$[^$\n]*\n(eq|u|abla|ot)\b"
_LESSON_KEYS = ("due", "points", "extensions", "handed_in", "question", "rubric", "model_answer")


@dataclass(frozen=True)
class LateRule:
    percent_per_day: float = 0
    grace_minutes: float = 0
    zero_after_days: float | None = None

    def fraction(self, seconds_late: float) -> float:
        """The part of a score that is lost. Past the grace, days count from the deadline itself."""
        if seconds_late <= self.grace_minutes * 60:
            return 0
        if self.zero_after_days is not None and seconds_late > self.zero_after_days * _DAY:
            return 1
        return min(1, math.ceil(seconds_late / _DAY) * self.percent_per_day / 100)


@dataclass(frozen=True)
class LessonSettings:
    """One lesson's. `extensions` has each student's own deadline. `points` is checked against the lesson later."""

    due: datetime | None = None
    points: Section = field(default_factory=lambda: Section("", {}))
    extensions: dict[str, datetime] = field(default_factory=dict)
    handed_in: dict[str, datetime] = field(default_factory=dict)
    question: str = ""
    rubric: str = ""
    model_answer: str = ""


@dataclass(frozen=True)
class Exchange:
    course_id: str
    root: str


@dataclass(frozen=True)
class Settings:
    one_bug_one_penalty: bool = False
    time_zone: tzinfo | None = None
    late: LateRule | None = None
    exchange: Exchange | None = None
    lessons: dict[str, LessonSettings] = field(default_factory=dict)

    def of(self, lesson: str) -> LessonSettings:
        return self.lessons.get(lesson, LessonSettings())


def _late(section: Section) -> LateRule:
    section = section.allowing(["percent_per_day", "grace_minutes", "zero_after_days"])
    percent = section.number("percent_per_day", maximum=100) or 0
    if 0 < percent < 1:
        raise section.error("percent_per_day", f"{percent:g} is less than one per cent. For a tenth, write 10")
    return LateRule(percent, section.number("grace_minutes") or 0, section.number("zero_after_days"))


def _exchange(section: Section) -> Exchange:
    section = section.allowing(["course_id", "root"])
    if not re.fullmatch(r"\w[\w.-]*", section.text("course_id")):
        raise section.error("course_id", 'give a name of letters, digits and hyphens, such as "tokens101"')
    if section.text("root") and not Path(section.text("root")).is_absolute():
        raise section.error("root", "give the folder's full path")
    return Exchange(section.text("course_id"), section.text("root"))


def _extensions(section: Section, due: datetime | None, zone: tzinfo | None) -> dict[str, datetime]:
    found = {}
    for student, value in section.flat().items():
        if due is None:
            raise section.error(student, "an extension needs the lesson's `due`")
        with section.blaming(student):
            found[student] = dates.later(due, value, zone) or dates.moment(value, zone)
        if found[student] < due:
            raise section.error(student, f"{dates.shown(found[student], zone)} is before the lesson is due")
    return found


def _lesson_settings(section: Section, zone: tzinfo | None) -> LessonSettings:
    section = section.allowing(_LESSON_KEYS)
    due = None
    if "due" in section.values:
        with section.blaming("due"):
            due = dates.moment(section.values["due"], zone)
        if due.minute == 59 and not due.second:  # "23:59" takes in the whole of that minute.
            due = due.replace(second=59)
    times = section.table("handed_in")
    handed_in = {}
    for student, value in times.flat().items():
        with times.blaming(student):
            handed_in[student] = dates.moment(value, zone)
    question, rubric, model = map(section.text, ("question", "rubric", "model_answer"))
    if question and not rubric:
        raise section.error("question", "it needs a `rubric` too, since ours is for another question")
    for key in ("question", "rubric", "model_answer"):
        if re.search(r"(BEGIN|END) (MARK SCHEME|SOLUTION|HIDDEN TESTS)", section.text(key)):
            raise section.error(key, "leave out nbgrader's BEGIN and END lines, which are added for you")
        if re.search(_LOST_BACKSLASH, section.values.get(key, "")):
            raise section.error(key, "in double quotes a backslash is lost, as in \\frac. Use single quotes")
    extensions = _extensions(section.table("extensions"), due, zone)
    return LessonSettings(due, section.table("points"), extensions, handed_in, question, rubric, model)


def _lessons(section: Section, known: list[str], zone: tzinfo | None) -> dict[str, LessonSettings]:
    found = {}
    for key in section.values:
        try:
            lesson, *others = workspace.choose_lessons([key.strip().lower()], known)
        except CourseError:
            raise section.error(key, "there is no such lesson. Give its number, as in [lessons.04]") from None
        if others or lesson in found:
            raise section.error(key, "each lesson needs one table of its own")
        found[lesson] = _lesson_settings(section.table(key), zone)
    return found


@lru_cache(maxsize=4)
def _read(path: Path, _content: bytes, known: tuple[str, ...], usual_rule: bool) -> Settings:
    top = Section.read(path)
    if (top.number("format") or FORMAT) > FORMAT:
        raise CourseError(f"{path} is for a newer tokencourse. Upgrade tokencourse to read it.")
    top = top.allowing(["format", "one_bug_one_penalty", "time_zone", "late", "exchange", "lessons"])
    zone = None
    if top.text("time_zone"):
        with top.blaming("time_zone"):
            zone = dates.zone(top.text("time_zone"))
    late = _late(top.table("late")) if top.values.get("late") else None
    exchange = _exchange(top.table("exchange")) if "exchange" in top.values else None
    lessons = _lessons(top.table("lessons"), list(known), zone)
    return Settings(top.truth("one_bug_one_penalty", usual_rule), zone, late, exchange, lessons)


def _usual_rule(classroom: Classroom) -> bool:
    """A class that was made before there was such a rule keeps going without it."""
    return bool(classroom.manifest().get("one_bug_one_penalty"))


def load(classroom: Classroom) -> Settings:
    """A lesson may have its settings before it is added to the class."""
    path = classroom.root / FILE
    if not path.exists():
        return Settings(_usual_rule(classroom))
    known = tuple(sorted({*catalogue.lessons(), *classroom.lessons}))
    return _read(path, path.read_bytes(), known, _usual_rule(classroom))


def write_if_missing(classroom: Classroom) -> None:
    if not (classroom.root / FILE).exists():
        template = Path(__file__).with_name(FILE).read_text(encoding="utf-8")
        rule = str(_usual_rule(classroom)).lower()
        files.write(classroom.root / FILE, template.replace("{one_bug_one_penalty}", rule))
