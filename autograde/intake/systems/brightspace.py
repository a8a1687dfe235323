"""Brightspace. Each attempt is a folder, `<user>-<assignment> - <Name> - <time>`. Its gradebook has other ids."""

import re
from collections.abc import Collection, Iterable
from datetime import datetime

from autograde.classroom import dates, tables
from autograde.classroom.attempts import Attempt
from autograde.classroom.roster import Directory, Person
from autograde.classroom.tables import Table
from autograde.intake.archives import Item
from autograde.intake.systems.base import Owner, System, letters

# Some sites put the student's OrgDefinedId before the name. In a download with no folders, the file's name comes last.
_NAME = re.compile(
    r"(?P<id>\d+)-\d+ - (?:(?P<other_id>[^\s]*\d[^\s]*) - )?(?P<name>.+?) ?- "
    r"(?P<when>[^-]*\b20\d\d\b[^-]*?)(?: - (?P<file>.+))?"
)
_COLUMN = re.compile(r"(?P<title>.*?)(?: Points Grade)? *<Numeric MaxPoints: *(?P<most>[\d.,]+).*", re.IGNORECASE)
_IDS = ("orgdefinedid", "org defined id", "username", "email")


class _Brightspace(System):
    name = "brightspace"
    title = "Brightspace"
    id_heading = "OrgDefinedId"

    def owners(self, items: list[Item], known: Collection[str]) -> dict[str, Owner]:
        owners = {}
        for item in items:
            if found := _NAME.fullmatch(item.parts[0]):
                submitted_at = dates.as_a_system_wrote(found["when"])
                owners[item.parts[0]] = Owner(
                    found["id"],
                    self.name,
                    found["name"],
                    number=int(datetime.fromisoformat(submitted_at).timestamp()) if submitted_at else 0,
                    file=found["file"] or "",
                    submitted_at=submitted_at,
                    other_id=found["other_id"] or "",
                )
        return owners

    def is_metadata(self, item: Item) -> bool:
        return item.parts == ("index.html",)

    def is_header(self, row: list[str], below: list[str]) -> bool:
        return any(tables.fold(cell) in ("orgdefinedid", "end of line indicator") for cell in row)

    def wrote(self, table: Table) -> bool:
        return self.is_header(table.header, []) or any(map(_COLUMN.fullmatch, table.header))

    def people(self, table: Table) -> list[Person | None] | None:
        id_columns = [at for at in map(table.column, _IDS) if at is not None]
        name_columns = [at for at in map(table.column, ("first name", "last name")) if at is not None]
        found = []
        for row in table.rows:
            ids = [row[at].removeprefix("#") for at in id_columns if row[at].strip("#")]
            found.append(Person(ids, " ".join(row[at] for at in name_columns).strip()) if ids else None)
        return found

    def identifying_columns(self, table: Table) -> list[int] | None:
        wanted = (*_IDS, "first name", "last name", "end of line indicator")
        return [at for at, heading in enumerate(table.header) if tables.fold(heading) in wanted]

    def assignment_title(self, heading: str) -> str:
        found = _COLUMN.fullmatch(heading)
        return found["title"] if found else heading

    def out_of(self, table: Table, column: int) -> str | None:
        found = _COLUMN.fullmatch(table.header[column])
        return found["most"] if found else ""

    def is_read_only(self, table: Table, column: int) -> bool:
        return not _COLUMN.fullmatch(table.header[column]) and not table.header[column].endswith(" Points Grade")

    def find(self, directory: Directory, attempt: Attempt) -> int | None:
        """The download's number may happen to be someone's id in the gradebook, so it is never tried."""
        if attempt.other_id:
            return directory.find(attempt.other_id)
        position = directory.find("", attempt.name)
        if position is not None:
            return position
        same = [at for at, each in enumerate(directory.people) if each and letters(each.name) == letters(attempt.name)]
        return same[0] if len(same) == 1 else None

    def owner_doubt(self, directory: Directory, attempt: Attempt, others: Iterable[Attempt]) -> str:
        if attempt.other_id:
            return ""
        if directory.has_namesakes(attempt.name) or any(each.name == attempt.name for each in others):
            return f"Several students are called {attempt.name}, and Brightspace's download gives only the name."
        return ""


SYSTEM = _Brightspace()
