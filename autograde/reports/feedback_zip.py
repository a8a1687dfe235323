"""`autograde feedback`: one lesson's feedback pages as the zip that a learning-management system takes."""

import statistics
import zipfile
from pathlib import Path

from autograde.classroom.class_folder import Classroom
from autograde.intake import systems
from autograde.reports import held, publish
from tokencourse import files
from tokencourse.errors import CourseError


def write(classroom: Classroom, lesson: str, path: Path | None = None, auto_only: bool = False) -> list[str]:
    """Held grades are left out. Returns what to tell the instructor."""
    path = path or classroom.root / f"feedback-{lesson}.zip"
    if path.suffix.lower() != ".zip":
        raise CourseError(f"{path} must end in .zip.")
    found = publish.publish(classroom)
    handed_in = [(grade, grade.attempt) for grade in found.of(lesson) if grade.attempt]
    final = [(grade, attempt) for grade, attempt in handed_in if not grade.held(auto_only)]
    messages = held.lines(found.of(lesson), auto_only)
    takers = [attempt.system for _, attempt in handed_in if systems.named(attempt.system).feedback_upload]
    if not takers and any(attempt.secret for _, attempt in handed_in):
        for grade in (grade for grade, attempt in final if attempt.secret):
            publish.copy_for_the_exchange(classroom, grade)
        return [*messages, f"{lesson} came through nbgrader's exchange. Run `nbgrader release_feedback {lesson}`."]
    if not takers:
        titles = " or ".join(system.title for system in systems.every() if system.feedback_upload)
        raise CourseError(
            f"Nothing of {lesson} came from {titles}, which alone take a zip of feedback. "
            f"Each student's page is in {classroom.root / 'feedback'}."
        )
    system = systems.named(statistics.mode(takers))
    content: dict[str, bytes] = {}
    count = 0
    for grade, attempt in final:
        page = publish.feedback_path(classroom, grade)
        try:
            if attempt.system != system.name or not attempt.counts:
                raise ValueError(f"the attempt that counts did not come from this assignment in {system.title}")
            content |= system.feedback_files(attempt, page.read_text(encoding="utf-8"), found.submissions.directory)
            count += 1
        except ValueError as why:
            messages.append(f"{attempt.student} is left out: {why}. The page is {page}")
    if not count:
        hint = "With --auto-only, written answers need no mark."
        raise CourseError("\n".join([f"No feedback on {lesson} is ready to return. {hint}", *messages]))
    with files.replacing(path) as scratch, zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in content.items():
            archive.writestr(name, data)
    return [*messages, f"{path} has the feedback on {count} submissions, for {system.title}.", system.feedback_upload]
