"""marks.json, a second copy of all marks. With it, an old or lost gradebook.db is noticed and brought up to date.

The copy and the gradebook hold the same serial number, which grows whenever the content of the gradebook changes.
"""

import json
from dataclasses import astuple, replace
from typing import Any

from autograde.classroom import apply_settings, creation, marks, records, stored_json
from autograde.classroom.class_folder import Classroom
from autograde.classroom.marks import Mark

FORMAT = 1
FILE = "marks.json"


def _load(classroom: Classroom) -> dict[str, Any]:
    path = classroom.root / FILE
    if not path.exists():
        return {"serial": 0, "maxima": {}, "marks": {}}
    with stored_json.reading(path, FORMAT, "Delete it. It is written again from gradebook.db.") as stored:
        return {key: stored[key] for key in ("serial", "maxima", "marks")}


def save(classroom: Classroom) -> None:
    copy = _load(classroom)
    with classroom.database() as database:
        submissions = {
            f"{folder}/{lesson}": {cell: astuple(mark) for cell, mark in theirs.items() if mark != Mark()}
            for (folder, lesson), theirs in marks.read(database).items()
        }
        [serial] = database.execute("PRAGMA user_version").fetchone()
        now = json.loads(json.dumps({"serial": serial, "maxima": marks.maxima(database), "marks": submissions}))
        if now == copy:
            return
        now["serial"] = max(serial, copy["serial"]) + 1
        database.execute(f"PRAGMA user_version = {now['serial']}")  # First, so the gradebook is never the older one.
    stored_json.write(classroom.root / FILE, FORMAT, **now)


def _merged(found: Mark, copied: Mark) -> Mark:
    """The copy is the newer. A score that it lacks was either withdrawn or entered since, so that one is held."""
    given = replace(found, outdated=True) if copied.given is None and found.given is not None else copied
    return replace(given, extra=copied.extra or found.extra, comment=copied.comment or found.comment)


def repair_gradebook(classroom: Classroom) -> list[str]:
    """Add what the gradebook lacks, from the copy and the records. Returns what to tell the instructor."""
    copy = _load(classroom)
    if copy["serial"] and not (classroom.root / "gradebook.db").exists():
        creation.create_gradebook(classroom)
    with classroom.database() as database:
        is_older = database.execute("PRAGMA user_version").fetchone()[0] < copy["serial"]
        found = marks.read(database)
    if is_older:
        for lesson in classroom.lessons:
            apply_settings.register(classroom, lesson, classroom.master(lesson))
    restored = []
    with classroom.database() as database, database:
        for key in records.keys(classroom):
            record = records.find(classroom, *key) if is_older or key not in found else None
            if record is None or not record.results:
                continue
            theirs = found.get(key, {})
            copied = {cell: Mark(*mark) for cell, mark in copy["marks"].get("/".join(key), {}).items()}
            merged = {cell: _merged(theirs.get(cell, Mark()), copied.get(cell, Mark())) for cell in record.answers}
            marks.store(database, record, merged)
            changed = [cell for cell in copied if merged.get(cell) != theirs.get(cell)]
            restored += [f"Put back the mark of {key[0]} for {cell} in {key[1]}." for cell in changed]
    if is_older:
        return [
            f"gradebook.db was missing or older than the rest of the class. It is up to date again, from {FILE}.",
            *restored,
        ]
    return restored
