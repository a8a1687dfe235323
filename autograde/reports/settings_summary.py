"""A class's settings in words, as they were understood, for the instructor to read over."""

from collections.abc import Iterator

from autograde.classroom import dates, instructor_settings, marks
from autograde.classroom.class_folder import Classroom
from autograde.classroom.instructor_settings import LateRule, Settings


def _late(rule: LateRule) -> str:
    words = f"Late work loses {rule.percent_per_day:g}% of its score for each day or part of one"
    if rule.grace_minutes:
        words += f", after a grace of {rule.grace_minutes:g} minutes"
    if rule.zero_after_days is not None:
        words += f", and all of it after {rule.zero_after_days:g} days"
    return f"{words}."


def _lesson(settings: Settings, lesson: str, exercises: float, written: float) -> Iterator[str]:
    lesson_settings, zone = settings.of(lesson), settings.time_zone
    words = f"{lesson}: {exercises:g} points for exercises, {written:g} for "
    words += "your own question" if lesson_settings.question else "the written question"
    if lesson_settings.due:
        words += f"; due {dates.shown(lesson_settings.due, zone)}"
    yield words
    for student, until in lesson_settings.extensions.items():
        yield f"  {student} has until {dates.shown(until, zone)}"


def lines(classroom: Classroom) -> Iterator[str]:
    settings = instructor_settings.load(classroom)
    if settings.one_bug_one_penalty:
        yield "An answer that fails only because of an earlier one keeps its points."
    else:
        yield "An answer that calls an earlier wrong one loses its points too (one_bug_one_penalty = false)."
    if settings.late:
        yield _late(settings.late)
    if settings.exchange:
        yield f"On nbgrader's exchange, this course is {settings.exchange.course_id}."
    with classroom.database() as gradebook:
        most = marks.maxima(gradebook)
    for lesson in classroom.lessons:
        yield from _lesson(settings, lesson, *most[lesson])
    for lesson in sorted(set(settings.lessons) - set(classroom.lessons)):
        yield f"{lesson} has settings, but is not in the class yet. `autograde init` adds it."
