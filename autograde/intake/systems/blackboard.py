"""Blackboard. A file is `<assignment>_<username>_attempt_<time>_<file>`, and each attempt has a receipt beside it."""

import datetime
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile

from autograde.classroom.roster import Person
from autograde.classroom.tables import Table
from autograde.intake.archives import Item
from autograde.intake.systems.base import Owner, System

# The word `number` comes in the instructor's language.
BLACKBOARD = re.compile(r"(?P<head>.+_.+)_[^\d_]+_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|(?P<receipt>\.txt))")
# `[Total Pts: up to 10 Score] |12345`. Where those words are translated, the column's number must follow.
BLACKBOARD_COLUMN = re.compile(r"\[(?=Total Pts:|[^\[\]]*\] *\|\d+$)[^\[\]\d]*(\d[\d.,]*)[^\[\]]*\]", re.IGNORECASE)
_ANY_COLUMN = re.compile(rf"\|\d+$|{BLACKBOARD_COLUMN.pattern}", re.IGNORECASE)
_FIRST_COLUMNS = 3  # Last name, first name and username, in any language.


def _from_receipts(named: list[tuple[re.Match[str], Item]]) -> dict[str, str]:
    """The username in each `<assignment>_<username>` that has a receipt, which names the user in brackets."""
    users = {}
    for found, item in named:
        if not found["receipt"] or item.problem:
            continue
        receipt = item.path.read_bytes()[:300].decode(errors="replace")
        for user in re.findall(r"\((\S+)\)", receipt):
            if found["head"].endswith(f"_{user}"):
                users[found["head"]] = user
    return users


def _without_receipt(head: str, shared: int, known: Collection[str]) -> tuple[str, str]:
    """The username and a doubt. Both parts may hold underscores; the title is the `shared` words of all the names."""
    words = head.split("_")
    readings = ["_".join(words[at:]) for at in range(1, len(words))]
    enrolled = [each for each in readings if each in known]
    if len(enrolled) == 1 or len(readings) == 1:
        return (enrolled or readings)[0], ""
    user = readings[shared - 1] if shared else readings[-1]
    return user, f"{head} came with no receipt, so it is a guess that the username is {user}."


def _seconds(when: str) -> float:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.datetime.strptime(when, "%Y-%m-%d-%H-%M-%S").timestamp()
    return 0


class _Blackboard(System):
    name = "blackboard"
    title = "Blackboard"
    id_heading = "Username"

    def owners(self, items: list[Item], known: Collection[str]) -> dict[str, Owner]:
        files = [item for item in items if len(item.parts) == 1]
        named = [(found, item) for item in files if (found := BLACKBOARD.fullmatch(item.parts[0]))]
        users = _from_receipts(named)
        titles = [found["head"].split("_")[:-1] for found, _ in named]
        shared = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*titles))))
        owners = {}
        for found, item in named:
            number = int(found["when"].replace("-", ""))
            user, doubt = users.get(found["head"], ""), ""
            if not user:
                user, doubt = _without_receipt(found["head"], shared, known)
            when = _seconds(found["when"])
            submitted_at = datetime.datetime.fromtimestamp(when).isoformat() if when else ""
            owners[item.parts[0]] = Owner(
                user,
                "blackboard",
                "",
                number,
                date=when,
                file=found["file"] or "",
                doubt=doubt,
                submitted_at=submitted_at,
            )
        return owners

    def is_metadata(self, item: Item) -> bool:
        found = BLACKBOARD.fullmatch(item.parts[0])
        return bool(found and found["receipt"])

    def wrote(self, table: Table) -> bool:
        return any(map(BLACKBOARD_COLUMN.search, table.header))

    def is_header(self, row: list[str], below: list[str]) -> bool:
        return any(map(BLACKBOARD_COLUMN.search, row))

    def people(self, table: Table) -> list[Person | None] | None:
        first = table.header[:_FIRST_COLUMNS]
        if table.column("username") is not None or len(first) < _FIRST_COLUMNS or self.is_header(first, []):
            return None
        return [Person([row[2]], f"{row[1]} {row[0]}".strip()) if row[2] else None for row in table.rows]

    def identifying_columns(self, table: Table) -> list[int] | None:
        """All that stand before the first assignment. Those after it hold grades and feedback."""
        return list(range(next(at for at, heading in enumerate(table.header) if _ANY_COLUMN.search(heading))))

    def assignment_title(self, heading: str) -> str:
        found = BLACKBOARD_COLUMN.search(heading)
        return heading[: found.start()] if found else heading

    def out_of(self, table: Table, column: int) -> str | None:
        found = BLACKBOARD_COLUMN.search(table.header[column])
        return found[1] if found else ""


SYSTEM = _Blackboard()
