"""Making a class's copy of each lesson say what its settings say: the points, the written question and the links.

The master in source/ is changed in place, since an instructor may have added to it. What a setting displaces is kept in
class.json, so that taking the setting out brings it back.
"""

import copy
import hashlib
import re
from typing import Any

import nbformat
from nbformat import NotebookNode

from autograde.authoring import notebooks
from autograde.classroom import instructor_settings
from autograde.classroom.class_folder import Classroom
from autograde.classroom.editions import Editions
from autograde.classroom.instructor_settings import LessonSettings, Settings
from tokencourse import files, workspace
from tokencourse.errors import CourseError
from tokencourse.notebook import cells, links

LINK_TO_SETTINGS = """
# The late penalty and the exchange, from settings.toml.
from autograde.classroom import nbgrader_link

nbgrader_link.configure(c, __file__)
"""
Displaced = dict[str, Any]


def _of_role(master: NotebookNode, *roles: str) -> list[NotebookNode]:
    return [cell for cell in master.cells if cells.role(cell) in roles]


def _points(master: NotebookNode, lesson_settings: LessonSettings) -> dict[str, float]:
    """By the id of the graded cell. `written` is another name for the written question."""
    ids = {cell.id.removesuffix(cells.TEST_SUFFIX): cell.id for cell in _of_role(master, "test", "written")}
    if written := _of_role(master, "written"):
        ids["written"] = written[0].id
    section = lesson_settings.points.allowing(list(ids))
    return {ids[name]: section.number(name, maximum=10_000) or 0 for name in section.values}


def model_answer(written: NotebookNode) -> str:
    return re.sub(r"(?m)^ *### (BEGIN|END) SOLUTION\n?", "", written.source).strip()


def _own_question(master: NotebookNode, lesson_settings: LessonSettings) -> dict[str, str]:
    """The new text of the question's cell and of the model answer's. What the instructor leaves out stays ours."""
    if not (lesson_settings.rubric or lesson_settings.model_answer):
        return {}
    asked, written = _of_role(master, "question")[0], _of_role(master, "written")[0]
    question, rubric = notebooks.question_and_rubric(asked.source)
    model = model_answer(written)
    if lesson_settings.question:
        question, model = f"## In your own words\n\n{lesson_settings.question}", "None is given."
    sources = notebooks.question_sources(
        question, lesson_settings.rubric or rubric, lesson_settings.model_answer or model
    )
    return dict(zip((asked.id, written.id), sources))


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:10]


def restored(master: NotebookNode, displaced: Displaced) -> NotebookNode:
    """A copy, as it was before any setting."""
    made = copy.deepcopy(master)
    for cell in made.cells:
        cell.source = displaced.get("sources", {}).get(cell.id, cell.source)
        if cell.id in displaced.get("points", {}):
            cell.metadata.nbgrader.points = displaced["points"][cell.id]
    made.metadata.tokencourse.update(copy.deepcopy(displaced.get("editions", {})))
    return made


def with_settings(original: NotebookNode, lesson_settings: LessonSettings) -> tuple[NotebookNode, Displaced]:
    points, sources = _points(original, lesson_settings), _own_question(original, lesson_settings)
    if not points and not sources:
        return original, {}
    made = copy.deepcopy(original)
    about = made.metadata.tokencourse
    displaced: Displaced = {"points": {}, "sources": {}}
    displaced["editions"] = {"edition": about.edition, "exercises": dict(about.exercises)}
    for cell in made.cells:
        if cell.id in points:
            displaced["points"][cell.id] = cell.metadata.nbgrader.points
            cell.metadata.nbgrader.points = points[cell.id]
        if cell.id in sources:
            displaced["sources"][cell.id] = cell.source
            cell.source = sources[cell.id]
    # By these, `tokencourse update` sees that there is something to bring in. A rubric is nothing to a student.
    if points or lesson_settings.question:
        about.edition = _digest(about.edition, sorted(points.items()), lesson_settings.question)
    if lesson_settings.question:
        about.exercises[_of_role(made, "written")[0].id] = _digest(lesson_settings.question)
    return made, displaced


def register(classroom: Classroom, name: str, master: NotebookNode) -> None:
    """Tell the gradebook about a lesson's cells, as `nbgrader generate_assignment` does."""
    with classroom.gradebook() as gradebook:
        gradebook.update_or_create_assignment(name)
    resources = {"notebook": name, "assignment": name, "db_url": classroom.db_url}
    try:
        notebooks.stripped(master, "LockCells", "ClearSolutions", "ComputeChecksums", "SaveCells", resources=resources)
    except RuntimeError:
        raise CourseError(
            f"{name} has gained or lost an exercise or question, and nbgrader cannot change those once grades exist. "
            "It is left as it was. Start a new class folder for the changed lesson."
        ) from None


def _note(classroom: Classroom, lesson: str, **about: object) -> None:
    stored = classroom.manifest()
    stored["lessons"].setdefault(lesson, {}).update(about)
    classroom.save_manifest(stored)


def displaced_in(classroom: Classroom, lesson: str) -> Displaced:
    return dict(classroom.manifest()["lessons"].get(lesson, {}).get("displaced", {}))


def without_settings(classroom: Classroom, lesson: str) -> NotebookNode:
    """A copy of the class's lesson, as it was before any setting was applied."""
    return restored(classroom.master(lesson), displaced_in(classroom, lesson))


def store(classroom: Classroom, lesson: str, original: NotebookNode, needs: list[str]) -> None:
    """Put a lesson in the class, with the class's settings applied to it."""
    master, displaced = with_settings(original, instructor_settings.load(classroom).of(lesson))
    register(classroom, lesson, master)
    source = classroom.notebook("source", lesson)
    text = nbformat.writes(master) + "\n"
    if source.exists():
        if source.read_bytes() != text.encode():
            workspace.back_up(classroom.root, [source])
        # If this is cut short, whichever master is left must still be able to be restored.
        before = displaced_in(classroom, lesson)
        both = {key: before.get(key, {}) | displaced.get(key, {}) for key in {*before, *displaced}}
        _note(classroom, lesson, needs=needs, displaced=both)
    files.write(classroom.notebook("release", lesson), nbformat.writes(notebooks.student(master)) + "\n")
    files.write(source, text)
    Editions.in_class(classroom, lesson)  # Made now, while nbgrader is loaded.
    _note(classroom, lesson, needs=needs, displaced=displaced)


def _to_change(classroom: Classroom, settings: Settings) -> dict[str, NotebookNode]:
    """The lessons that do not say what the settings say, each as it was before any setting."""
    found = {}
    for lesson in classroom.lessons:
        displaced = displaced_in(classroom, lesson)
        if displaced or lesson in settings.lessons:
            master = classroom.master(lesson)
            original = restored(master, displaced)
            if with_settings(original, settings.of(lesson))[0] != master:
                found[lesson] = original
    return found


def pending(classroom: Classroom) -> list[str]:
    return list(_to_change(classroom, instructor_settings.load(classroom)))


def _link_the_config(classroom: Classroom) -> None:
    path = classroom.root / "nbgrader_config.py"
    text = path.read_bytes() if path.exists() else b""
    if b"nbgrader_link" not in text:
        files.write(path, text + LINK_TO_SETTINGS.encode())


def _lay_out_for_the_exchange(classroom: Classroom) -> None:
    """A fetched lesson lies in a folder of its own, so its links must go up and across."""
    glossary = (workspace.course_folder() / workspace.GLOSSARY).read_bytes()
    titles = {lesson: links.title(classroom.release(lesson)) for lesson in classroom.lessons}
    for lesson in classroom.lessons:
        path = classroom.notebook("release", lesson)
        release = classroom.release(lesson)
        if links.point_at(release, titles, in_folders=True):
            files.write(path, nbformat.writes(nbformat.from_dict(release)) + "\n")
        if not path.with_name(workspace.GLOSSARY).exists():
            files.write(path.with_name(workspace.GLOSSARY), glossary)


def apply(classroom: Classroom) -> list[str]:
    """Check all the settings, then change the lessons that need it, and return those. The caller has the lock."""
    settings = instructor_settings.load(classroom)
    changing = _to_change(classroom, settings)
    for lesson, original in changing.items():
        store(classroom, lesson, original, classroom.needs(lesson))
    if settings.late or settings.exchange:
        _link_the_config(classroom)
    if settings.exchange:
        _lay_out_for_the_exchange(classroom)
    return list(changing)


def digest(settings: Settings, editions: Editions) -> str:
    """Changes when anything that can change a score does."""
    if settings.one_bug_one_penalty:
        return f"{editions.digest}+helpers"
    return editions.digest
