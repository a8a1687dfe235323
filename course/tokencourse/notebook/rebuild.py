"""Making the notebook that is run: the course's locked cells, with a learner's answers and own cells.

The file that was saved is never run. Its cells keep their order, so the definition that is tested is the
one that Run All would have tested.
"""

import copy
from dataclasses import dataclass, field, replace

from nbformat import NotebookNode

from tokencourse.notebook import cells, global_names, matching, misplaced_answers, old_imports
from tokencourse.notebook.matching import Match

LOCKED = ("setup", "test", "question")
NOUNS = {"setup": "set-up", "test": "test", "question": "question", "answer": "answer", "written": "written answer"}


@dataclass
class Rebuilt:
    """The notebook, what had to be mended, and the ids of the cells in it that the learner wrote or edited.

    `as_saved` is the code with next to nothing mended, as Run All would have met it.
    """

    notebook: NotebookNode
    repairs: list[str] = field(default_factory=list)
    own: set[str] = field(default_factory=set)
    as_saved: list[NotebookNode] = field(default_factory=list)


def _title(original: NotebookNode) -> str:
    name = original.id.rpartition("-")[0] or original.id
    if cells.role(original) == "setup":
        return f"The set-up cell {name}"
    return f"The {NOUNS[cells.role(original)]} cell of {name}"


def _new_cell(cell_type: str, source: str, cell_id: str = "own") -> NotebookNode:
    """nbformat's own makers check each cell against the schema, which takes longer than all else here."""
    cell = NotebookNode(cell_type=cell_type, id=cell_id, metadata=NotebookNode(), source=source)
    if cell_type == "code":
        cell.update(execution_count=None, outputs=[])
    return cell


def _by_original(matches: list[Match]) -> dict[str, list[Match]]:
    groups: dict[str, list[Match]] = {}
    for match in matches:
        if match.original:
            groups.setdefault(match.original.id, []).append(match)
    return groups


def _release_own_checks(matches: list[Match]) -> None:
    """A `check(name)` that the learner typed is their own cell, as long as the real test is there too."""
    for copies in _by_original(matches).values():
        if copies[0].role == "test" and any(each.by != "text" for each in copies):
            for each in copies:
                if each.by == "text":
                    each.original = None


def _copy_that_counts(copies: list[Match], test_place: int, places: dict[Match, int]) -> Match:
    role = copies[0].role
    if role == "answer":
        before_the_test = [each for each in copies if places[each] <= test_place]
        return before_the_test[-1] if before_the_test else copies[0]
    if role == "written":
        written = [each for each in copies if each.edited]
        return (written or copies)[-1]
    if role == "test":
        return copies[-1]
    return min(copies, key=lambda each: each.edited)


def _settle_copies(matches: list[Match], repairs: list[str]) -> list[Match]:
    """Leave each course cell to one saved cell. Other copies become the learner's own, or go if they add nothing."""
    groups = _by_original(matches)
    places = {match: at for at, match in enumerate(matches)}
    dropped = set()
    for cell_id, copies in groups.items():
        if len(copies) == 1:
            continue
        tests = groups.get(cell_id + cells.TEST_SUFFIX, matches)
        kept = _copy_that_counts(copies, places[tests[-1]], places)
        if kept.original and kept.role in NOUNS:
            repairs.append(f"{_title(kept.original)} was there {len(copies)} times; one counts.")
        for other in copies:
            if other is kept:
                continue
            if kept.role in (*LOCKED, "written") and not other.edited:
                dropped.add(other)
            other.original = None
    return [match for match in matches if match not in dropped]


def _restore_locked(matches: list[Match], repairs: list[str]) -> list[Match]:
    """Code that was added to a locked cell may be needed, so it stays, just above the true cell."""
    restored = []
    for match in matches:
        # A cell from another edition of the lesson differs too, through no doing of the learner's.
        if match.original and match.role in LOCKED and match.edited and not cells.as_released(match.cell):
            repairs.append(f"{_title(match.original)} was edited and has been restored.")
            if match.role != "question" and global_names.of(match.cell.source).defines - {"check"}:
                restored.append(Match(_new_cell("code", match.cell.source)))
        restored.append(match)
    return restored


def _position(matches: list[Match], ids: set[str]) -> list[int]:
    return [at for at, match in enumerate(matches) if match.original and match.original.id in ids]


def _add_missing(course: NotebookNode, matches: list[Match], roles: tuple[str, ...]) -> list[NotebookNode]:
    """Put back the course's cells of these roles, and return those that were missing."""
    ids = [cell.id for cell in course.cells]
    present = _by_original(matches)
    missing = [cell for cell in course.cells if cells.role(cell) in roles and cell.id not in present]
    for original in missing:
        above = set(ids[: ids.index(original.id)])
        at = max(_position(matches, above), default=-1) + 1
        while cells.role(original) == "test" and at < len(matches) and not matches[at].original:
            at += 1  # The learner's cells under an answer may be part of it.
        matches.insert(at, Match(original, original, "grade id"))
    return missing


def _put_in_order(course: NotebookNode, matches: list[Match], repairs: list[str]) -> None:
    """Set-up comes before the exercises that follow it in the course, and a test after its answer."""
    for index, original in enumerate(course.cells):
        if cells.role(original) not in ("setup", "test"):
            continue
        [at] = _position(matches, {original.id})
        if cells.role(original) == "setup":
            later = {cell.id for cell in course.cells[index + 1 :] if cells.role(cell) in ("answer", "test")}
            place = min([at, *_position(matches, later)])
        else:
            place = max([at, *_position(matches, {original.id.removesuffix(cells.TEST_SUFFIX)})])
        if place != at:
            matches.insert(place, matches.pop(at))
            repairs.append(f"{_title(original)} was out of order and has been moved back.")


def _gather_written(matches: list[Match], repairs: list[str]) -> None:
    """An answer that was typed elsewhere, with the prompt left as it was, must reach a marker all the same."""
    for at, match in enumerate(matches):
        if match.original is None or match.role != "written":
            continue
        if match.edited and match.cell.source.strip() and not cells.as_released(match.cell):
            match.cell = NotebookNode(match.cell, source=misplaced_answers.with_continuation(matches, at))
            continue
        [question] = _position(matches, {f"{match.original.id}-question"})
        if text := misplaced_answers.written_near(matches, question, at):
            match.cell = _new_cell("markdown", text)
            repairs.append(f"The written answer of {match.original.id} was taken from the text around its cell.")


def _pictures(attachments: NotebookNode) -> NotebookNode:
    kept = NotebookNode()
    for name, bundle in attachments.items():
        for kind in ("image/png", "image/jpeg"):
            if isinstance(bundle, dict) and isinstance(bundle.get(kind), str):
                kept[name] = {kind: bundle[kind]}
    return kept


def _cell(match: Match, number: int) -> NotebookNode:
    if match.original is None:
        made = _new_cell(match.cell.cell_type, "", f"own-{number}")
    else:
        made = cells.duplicate(match.original)
    if match.role not in LOCKED and match.edited:
        made.source = match.cell.source
        if made.cell_type == "markdown" and match.cell.get("attachments"):
            made.attachments = _pictures(match.cell.attachments)
    return made


def _as_saved(course: NotebookNode, matches: list[Match]) -> list[NotebookNode]:
    """Every code cell where it stands. The true set-up goes before an edited one, and the true test after."""
    matches = [replace(match) for match in matches]
    _add_missing(course, matches, ("setup", "test"))
    code = []
    for match in matches:
        true = [match.original] if match.original and match.role in ("setup", "test") else []
        theirs = []
        if match.cell.cell_type == "code" and (match.edited or not true):
            theirs = [_new_cell("code", match.cell.source)]
        code += true + theirs if match.role == "setup" else theirs + true
    return code


def _oddities(course: NotebookNode, matches: list[Match]) -> list[str]:
    """What is wrong with the cells' labels and types. Taking each cell from the course mends it."""
    repairs = []
    known = {"", *(cell.id for cell in course.cells)}
    if any(match.original is None and cells.grade_id(match.cell) not in known for match in matches):
        repairs.append("A cell from another lesson was treated as an ordinary cell.")
    if any(match.role in NOUNS and match.by != "grade id" for match in matches):
        repairs.append("Cell metadata was missing; the cells were found by id, text or function name.")
    for match in matches:
        if match.original and match.role in NOUNS and match.cell.cell_type != match.original.cell_type:
            repairs.append(f"{_title(match.original)} had been turned into a {match.cell.cell_type} cell.")
    return repairs


def _is_own(match: Match) -> bool:
    if match.role in LOCKED or not match.edited:
        return False
    return bool(match.cell.source.strip()) and not cells.untouched(match.cell)


def rebuild(course: NotebookNode, notebook: NotebookNode) -> Rebuilt:
    """`course` is the student's edition of the lesson, and `notebook` what the learner made of it."""
    repairs: list[str] = []
    matches = matching.match(course, old_imports.migrate(notebook))
    _release_own_checks(matches)
    as_saved = _as_saved(course, matches)
    matches = _settle_copies(matches, repairs)
    repairs += _oddities(course, matches)
    matches = _restore_locked(matches, repairs)
    for original in _add_missing(course, matches, tuple(NOUNS)):
        repairs.append(f"{_title(original)} was missing and has been restored.")
    _put_in_order(course, matches, repairs)
    _gather_written(matches, repairs)
    made = [_cell(match, number) for number, match in enumerate(matches)]
    own = {cell.id for cell, match in zip(made, matches) if _is_own(match)}
    whole = NotebookNode(cells=made, metadata=copy.deepcopy(course.metadata), nbformat=4, nbformat_minor=5)
    return Rebuilt(whole, repairs, own, as_saved)
