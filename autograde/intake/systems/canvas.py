"""Canvas. A file is `<name>_[LATE_]<user id>_<attachment id>_<file>`, where a group's name may end in a number."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from nbformat import v4

from autograde.classroom import tables
from autograde.classroom.attempts import Attempt
from autograde.classroom.roster import Directory, Person
from autograde.classroom.tables import Table
from autograde.intake.archives import Item
from autograde.intake.systems.base import Owner, System, letters

CANVAS = re.compile(r"(?P<late>LATE_)?(?P<name>.*?)_(?P<late2>LATE_)?(?P<id>\d+)_(?P<attempt>\d+)_(?P<file>.+)")
CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)_(?P<attempt>\d+)_(?P<file>.+)")
_NO_FILE = re.compile(
    r"(?:LATE_)?(?:anon_(?P<anonymous>[A-Za-z0-9]+)|(?P<name>.*?)_(?:LATE_)?(?P<id>\d+))_(?P<kind>link|text)\.html"
)
_NUMBERS = re.compile(r"(?=_(?P<id>\d+)_(?P<attempt>\d+)_(?P<file>.+))")
_YEAR, _MONTH, _DAY = r"20[1-9]\d", r"(0?[1-9]|1[0-2])", r"(0?[1-9]|[12]\d|3[01])"
# What people put in a file's name themselves: 2026_12_25, 25_12_2026 or 20261225_1400.
_DATE = re.compile(rf"_({_YEAR}_{_MONTH}_{_DAY}|{_DAY}_{_DAY}_{_YEAR}|{_YEAR}[01]\d[0-3]\d_\d{{4}}(\d\d)?)[_. ]")
_IDS = ("student", "id", "sis user id", "sis login id", "integration id", "root account", "section")
_SMALL = 100  # An id below this is rare, and an attachment's id all but unknown.


def _readings(name: str) -> list[Owner]:
    """Each pair of numbers in a name that could be Canvas's two ids."""
    readings = []
    # Canvas takes a number between underscores out of the name that it puts first, so the third pair is too late.
    for found in list(_NUMBERS.finditer(name))[:2]:
        head = name[: found.start()]
        if found["id"].startswith("0") or found["attempt"].startswith("0") or re.search(r"_\d+_(?!LATE$)", head):
            continue
        late = head.startswith("LATE_") or head.endswith("_LATE")
        head = head.removeprefix("LATE_").removesuffix("_LATE")
        number = int(found["attempt"][:30])
        readings.append(Owner(found["id"], "canvas", head, number, late, file=found["file"], certain=number >= _SMALL))
    return readings


def _choose(name: str, readings: list[Owner], known: Collection[str]) -> Owner:
    enrolled = [each for each in readings if each.id in known]
    if len(enrolled) == 1 and enrolled[0].certain:
        return enrolled[0]
    # Further on, a date is only part of the student's own name for the file.
    date = _DATE.search(name)
    if date and date.start() < len(name) - len(readings[0].file) - 1:
        return Owner("", "canvas", certain=False, doubt="the numbers in its name may be a date, or Canvas's ids")
    readings = [each for each in readings if each.certain] or readings[:1]
    if len(readings) == 1:
        return readings[0]
    either = f"may be Canvas user {' or '.join(each.id for each in readings)}"
    likely = [each for each in readings if int(each.id[:30]) >= _SMALL]
    if len(likely) == 1:
        return replace(likely[0], doubt=f"{name} {either}, so it is a guess that it is {likely[0].id}.")
    return Owner("", "canvas", doubt=f"it {either}; give --roster to settle it")


def _owner(name: str, known: Collection[str]) -> Owner | None:
    if found := CANVAS_ANONYMOUS.fullmatch(name):
        return Owner(found["id"], "canvas", "anonymous", int(found["attempt"]), bool(found["late"]), file=found["file"])
    if found := _NO_FILE.fullmatch(name):
        what = "a link" if found["kind"] == "link" else "typed text"
        problem = f"Canvas holds {what} for this student, and no file."
        student = found["anonymous"] or found["id"]
        return Owner(student, "canvas", found["name"] or "anonymous", marked_late="LATE_" in name, problem=problem)
    readings = _readings(name) if CANVAS.fullmatch(name) else []
    if not readings:
        return None
    return _choose(name, readings, known)


def _is_named_after(group: str, name: str) -> bool:
    """Canvas may take digits and other scripts out of a name."""
    digits = [re.sub(r"\D", "", each) for each in (group, name)]
    if digits[1] and digits[0] != digits[1]:
        return False
    latin = [re.sub("[^a-z]", "", letters(each)) for each in (group, name)]
    return bool(group) and latin[0] == latin[1] and (bool(latin[0]) or letters(name) in letters(group))


def _as_a_notebook(page: str) -> bytes:
    """The page as the saved output of one empty cell."""
    body = page.partition("<body>")[2].rpartition("</body>")[0]
    output = v4.new_output("display_data", {"text/html": body, "text/plain": "Feedback"})
    cell = v4.new_code_cell(id="feedback", outputs=[output])
    return v4.writes(v4.new_notebook(cells=[cell])).encode()


def _as_a_zip(page: str) -> bytes:
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        archive.writestr(zipfile.ZipInfo("feedback.html"), page, zipfile.ZIP_DEFLATED)
    return made.getvalue()


class _Canvas(System):
    name = "canvas"
    title = "Canvas"
    id_heading = "ID"
    plain_names = True  # Two numbers between underscores are all that it takes.
    says_if_late = True
    feedback_upload = "On the assignment's page, choose Re-Upload Submissions."

    def owners(self, items: list[Item], known: Collection[str]) -> dict[str, Owner]:
        found = {}
        for item in items:
            owner = _owner(item.parts[0], known) if len(item.parts) == 1 else None
            if owner:
                # Canvas calls a second upload of x.py x-1.py.
                found[item.parts[0]] = replace(owner, file=re.sub(r"-\d+(?=\.py$)", "", owner.file))
        names = defaultdict(set)
        for owner in found.values():
            names[owner.id].add(owner.name)
        for top, owner in found.items():
            if owner.id and len(names[owner.id]) > 1:  # Canvas has one name for an id.
                why = f"the number {owner.id} is in differently named files too, so it is no Canvas id"
                found[top] = Owner("", "canvas", certain=False, doubt=why)
        return found

    def members(self, directory: Directory, student: str, name: str) -> list[Person]:
        """A group's file has the group's name and one member's id."""
        person = directory.person(student)
        if not person or not _is_named_after(person.group, name):
            return []
        return [other for other in directory.people if other and other.group == person.group]

    def is_a_group(self, directory: Directory, attempt: Attempt) -> bool:
        groups = {person.group for person in directory.people if person}
        return bool(letters(attempt.name)) and any(_is_named_after(group, attempt.name) for group in groups)

    def feedback_files(self, attempt: Attempt, page: str, directory: Directory) -> dict[str, bytes]:
        """Canvas gives the student the file under the name of the one they sent, so it must be of that kind."""
        kinds = {"ipynb": _as_a_notebook, "zip": _as_a_zip, "html": lambda page: page.encode()}
        name = attempt.file.partition("/")[0]
        kind = name.rpartition(".")[2].lower()
        if not CANVAS.fullmatch(name) and not CANVAS_ANONYMOUS.fullmatch(name):
            raise ValueError("Canvas's name for the file is not known, or it has none. Grade the download again")
        if kind not in kinds:
            raise ValueError(f"it would arrive as a .{kind} file, which would not open")
        return {name: kinds[kind](page)}

    def wrote(self, table: Table) -> bool:
        has_its_headings = table.column("student") is not None and table.column("id") is not None
        return has_its_headings or self._points_row(table) is not None

    def assignment_title(self, heading: str) -> str:
        return re.sub(r"\(\d+\)$", "", heading)

    def is_read_only(self, table: Table, column: int) -> bool:
        return "read only" in tables.fold(self.out_of(table, column) or "")

    def _points_row(self, table: Table) -> list[str] | None:
        return next((row for row in table.rows if "points possible" in map(tables.fold, row)), None)

    def identifying_columns(self, table: Table) -> list[int] | None:
        """In any language, they are the ones that stand before the first assignment."""
        found = [at for at, heading in enumerate(table.header) if tables.fold(heading) in _IDS]
        first = next((at for at, heading in enumerate(table.header) if re.search(r"\(\d+\)$", heading)), 0)
        return found or list(range(first))

    def heading_rows(self, table: Table) -> list[int]:
        return [at for at, row in enumerate(table.rows) if row is self._points_row(table)]

    def out_of(self, table: Table, column: int) -> str | None:
        row = self._points_row(table)
        return row[column] if row else ""


SYSTEM = _Canvas()
