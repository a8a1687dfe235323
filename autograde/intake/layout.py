"""Finding the folder of a download that holds the students. A layout that can be read in two ways is refused."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from autograde.intake import archives, systems
from autograde.intake.archives import Item, Refused
from autograde.intake.systems.base import Owner
from tokencourse.errors import CourseError
from tokencourse.workspace.submit import MANIFEST

# Folders that one student makes: for a lesson, for an attempt, or for copies.
_OWN_FOLDER = re.compile(
    r"\..*|\d\d_.*|(attempt|try|version|v|draft|old|new|final|work|worked|backups?)[ _-]?\d*", re.I
)


def named_owners(items: list[Item], known: Collection[str] = ()) -> dict[str, Owner]:
    """The owners that the systems read from the top-level names. Of two readings, the more specific one wins."""
    found: dict[str, Owner] = {}
    for system in sorted(systems.every(), key=lambda each: not each.plain_names):
        found |= system.owners(items, known)
    return found


def may_be_work(item: Item) -> bool:
    return item.parts[-1].lower().endswith((".ipynb", ".zip"))


def _inside(items: list[Item], top: str) -> list[Item]:
    return [replace(item, parts=item.parts[1:]) for item in items if item.parts[0] == top and item.parts[1:]]


def _holds_the_class(top: str, inside: list[Item], zip_name: str, known: Collection[str]) -> bool:
    """Whether the only folder in a download has a folder or a zip for each student, and is not one student's."""
    owners = [owner for owner in named_owners(inside).values() if owner.id]
    if any(owner.certain for owner in owners) or len({owner.id for owner in owners}) > 1:
        return True
    if top in known:
        return False
    loose = [item.parts[0] for item in inside if len(item.parts) == 1]
    if any(name.lower().endswith(".ipynb") for name in loose):
        return MANIFEST in loose and bool(zip_name)  # A submit zip that was unpacked and zipped again.
    inner = {item.parts[0] for item in inside if may_be_work(item)}
    students = sorted(name for name in inner if not _OWN_FOLDER.fullmatch(name))
    if students and (top == Path(zip_name).stem or any(name.removesuffix(".zip") in known for name in students)):
        return True
    if not students or (len(students) == 1 and students[0] in loose):
        return False
    raise CourseError(
        f"The folder {top} may be one student's, or it may hold a folder for each student ({', '.join(students[:3])}). "
        f"If it holds the class, give {top} itself as the download. Or give a --roster that has the students' ids."
    )


def _is_one_students(outer: Item, inner: list[Item]) -> bool:
    """A class's zip can have any name, even one like Canvas's, so its content decides."""
    if any(item.parts == (MANIFEST,) for item in inner):
        return True
    if any(owner.id for owner in named_owners(inner).values()):
        return False
    only_files = all(len(item.parts) == 1 for item in inner)
    if only_files and any(item.parts[0].lower().endswith(".ipynb") for item in inner):
        return True
    tops = {item.parts[0] for item in inner}
    return len(tops) == 1 and any(owner.id for owner in named_owners([outer]).values())


def _unwrap(
    items: list[Item], zip_name: str, scratch: Path, budget: archives.Budget, known: Collection[str]
) -> list[Item]:
    """Go down through the folders and zips that only wrap the download. A loose file is ignored."""
    depth = 1 if zip_name else 0
    while True:
        named = named_owners(items)
        relevant = [
            item for item in items if item.parts[1:] or may_be_work(item) or item.parts[0] in (MANIFEST, *named)
        ]
        if len({item.parts[0] for item in relevant}) != 1:
            return items
        first, top = relevant[0], relevant[0].parts[0]
        if first.is_zip and len(first.parts) == 1:
            depth += 1
            if depth > archives.MAX_DEPTH:
                raise Refused(f"{top} is refused: zips are nested more than {archives.MAX_DEPTH} deep.")
            inner = archives.unzip(first.path, top, scratch, budget)
            if _is_one_students(first, inner):
                return items
            items, zip_name = inner, top
        elif top not in named and _holds_the_class(top, _inside(items, top), zip_name, known):
            items = _inside(items, top)
        else:
            return items


def listing(path: Path, scratch: Path, budget: archives.Budget, known: Collection[str]) -> list[Item]:
    """The files of a download, with each student's folder or file at the top. `known` are the roster's ids."""
    if not path.exists():
        raise CourseError(f"{path} does not exist.")
    if path.is_dir():
        return _unwrap(list(archives.walk(path)), "", scratch, budget, known)
    if path.suffix.lower() == ".ipynb":
        raise CourseError(
            f"{path} is one notebook. Put it in a folder named after the student, inside the folder to grade."
        )
    return _unwrap(archives.unzip(path, path.name, scratch, budget), path.name, scratch, budget, known)
