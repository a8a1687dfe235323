"""Working out whose each file is: from a plain folder, a `tokencourse submit` zip, or a system's download."""

import json
import re
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograde.intake import archives, exchange, layout, systems
from autograde.intake.archives import Item, Refused
from autograde.intake.systems.base import Owner
from tokencourse.workspace.submit import MANIFEST

_SHARED_LOGINS = {"jovyan", "root", "user", "student", "admin", "ubuntu", "vscode", "codespace"}
_UNPACKED = re.compile(r"submission[\W\d_]*", re.I)  # The folder that unzipping a `submit` zip makes.


@dataclass(frozen=True)
class OwnedFile:
    owner: Owner
    item: Item
    date: float = 0  # That of the student's zip, if the file is in one.

    @property
    def shown(self) -> str:
        return "/".join(self.item.parts)

    @property
    def own_parts(self) -> tuple[str, ...]:
        """Its path, with the student's own name for a file that the system renamed."""
        if self.owner.file:
            return (self.owner.file, *self.item.parts[1:])
        return self.item.parts


@dataclass
class Download:
    files: list[OwnedFile] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)  # A line on each file that is not graded.
    lost: list[str] = field(default_factory=list)  # Those of the lines that may be about a student's only work.


def _from_manifest(items: list[Item], folder: tuple[str, ...]) -> Owner | None:
    for item in items:
        if item.parts == (*folder, MANIFEST) and not item.problem:
            with suppress(ValueError, KeyError, TypeError, OverflowError, RecursionError):
                about = json.loads(item.path.read_bytes())
                student, made = str(about["student"]).strip() or "unnamed", int(about["time"])
                workspace = str(about.get("workspace", ""))[:40]
                return Owner(student, "submit", number=made, date=float(made), label=student, workspace=workspace)
    return None


def opened(item: Item, scratch: Path, whole: archives.Budget) -> list[Item]:
    """One student's bad zip is their problem alone. What is really unpacked counts against the `whole` download."""
    own = archives.student_budget()
    try:
        found = archives.unzip_all(item, scratch, own)
    except Refused as error:
        found = [replace(item, problem=str(error).rstrip("."))]
    whole.spend("The download", own.spent_files, own.spent_bytes)
    return found


def _by_label(item: Item, labelled: Owner) -> Owner:
    """The owner of a loose `submit` zip. A login that many people share gives way to a name that the zip was given."""
    stem = item.parts[0][: -len(".zip")]
    if labelled.id in _SHARED_LOGINS and re.sub(r"submission|copy|[\W\d_]", "", stem.lower()):
        return replace(labelled, id=stem, label="")
    return labelled


def _owner(item: Item, named: Owner | None, labelled: Owner | None) -> Owner | None:
    """`named` is what a system's form says, and `labelled` what the manifest inside a zip says.

    A manifest outranks a name that anyone could have given the file. It does not outrank the folder or the system
    that the file came through, since a student types the manifest's id and may get it wrong.
    """
    is_loose = len(item.parts) == 1
    if labelled and is_loose and not (named and named.id and named.certain):
        return _by_label(item, labelled)
    if labelled and _UNPACKED.fullmatch(item.parts[0]):
        return labelled
    owner = named if named and named.id else None
    if owner is None and not is_loose and not item.parts[0].startswith("."):
        owner = Owner(item.parts[0])
    if owner is None and item.is_zip and not (named and named.certain):
        owner = Owner(item.parts[0][: -len(".zip")])
    if owner and labelled:
        return replace(owner, date=owner.date or labelled.date, label=labelled.label, workspace=labelled.workspace)
    return owner


def _distrust_shared_ids(named: dict[str, Owner], labels: dict[tuple[str, ...], Owner | None]) -> None:
    """If zips from different students have one id in their names, it is no system's id."""
    students = defaultdict(set)
    for (top, *below), label in labels.items():
        if label and not below and top in named and systems.named(named[top].system).plain_names:
            students[named[top].id].add(label.id)
    for top, owner in named.items():
        if len(students[owner.id]) > 1:
            named[top] = replace(owner, certain=False)


def _why_unplaced(item: Item, named: Owner | None) -> str:
    if named and named.doubt:
        return named.doubt
    *others, last = sorted(system.title for system in systems.every())
    nobodys = f"it is not in a student's folder, and its name is not one that {', '.join(others)} or {last} gives"
    return item.problem or nobodys


def gather(path: Path, scratch: Path, known: Collection[str] = ()) -> Download:
    """Every file under `path` with its owner. `known` are the roster's ids. Nothing under `path` is written to."""
    budget = archives.class_budget()
    return _owned(layout.listing(path, scratch, budget, known), scratch, budget, known)


def gather_collected(submitted: Path, folders: Collection[tuple[str, str]], scratch: Path) -> Download:
    """The same for some folders of a class's own submitted/, each named by its student and its lesson."""
    items = [item for parts in sorted(folders) for item in archives.walk(submitted.joinpath(*parts), parts)]
    return _owned(items, scratch, archives.class_budget(), ())


def _owned(items: list[Item], scratch: Path, budget: archives.Budget, known: Collection[str]) -> Download:
    beside = exchange.metadata_files(items)
    everyone = _from_manifest(items, ())
    named = layout.named_owners(items, known)
    items = [item for item in items if not any(system.is_metadata(item) for system in systems.every())]
    contents = [opened(item, scratch, budget) for item in items]
    labels = {item.parts: _from_manifest(inside, item.parts) for item, inside in zip(items, contents)}
    _distrust_shared_ids(named, labels)
    unpacked = {
        item.parts[0]: _from_manifest([item], item.parts[:1]) for item in items if item.parts[1:] == (MANIFEST,)
    }
    download = Download()
    for item, inside in zip(items, contents):
        labelled = labels[item.parts] or unpacked.get(item.parts[0])
        owner = everyone or _owner(item, named.get(item.parts[0]), labelled)
        if owner is None:
            download.unplaced.append(f"{'/'.join(item.parts)}: {_why_unplaced(item, named.get(item.parts[0]))}")
            if layout.may_be_work(item):
                download.lost.append(download.unplaced[-1])
            continue
        owner = exchange.with_exchange_files(owner, item, beside)
        for each in inside:
            if each.parts[-1] not in (MANIFEST, *exchange.METADATA_FILES):
                download.files.append(OwnedFile(owner, each, item.modified))
    return download
