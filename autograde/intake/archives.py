"""Listing the files in a download. Zips are unpacked to a scratch folder, under names of our own choosing."""

import datetime
import re
import unicodedata
import uuid
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from tokencourse.errors import CourseError
from tokencourse.notebook import ipynb

JUNK = re.compile(r"__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\._.*|\.git|\.tokencourse|\.?venv|__pycache__")
MAX_DEPTH = 3
# Bits of a zip member's flags.
_ENCRYPTED = 0x1
_UTF8_NAME = 0x800


class Refused(CourseError):
    """An archive that is damaged, or that is not safe to unpack."""


@dataclass
class Budget:
    """What may still be unpacked. A zip inside a zip draws on its parent's budget."""

    megabytes: int
    files: int
    spent_bytes: int = 0
    spent_files: int = 0

    def spend(self, name: str, files: int, size: int) -> None:
        if self.spent_files + files > self.files:
            raise Refused(f"{name} is refused: it holds more than {self.files:,} files.")
        if self.spent_bytes + size > self.megabytes * 10**6:
            raise Refused(f"{name} is refused: it unpacks to more than {self.megabytes:,} MB.")
        self.spent_files += files
        self.spent_bytes += size


def class_budget() -> Budget:
    return Budget(megabytes=4000, files=20_000)


def student_budget() -> Budget:
    return Budget(megabytes=200, files=1000)


@dataclass(frozen=True)
class Item:
    """A file, by its path inside the download. One with a `problem` cannot be read."""

    parts: tuple[str, ...]
    path: Path
    modified: float = 0
    problem: str = ""

    @property
    def is_zip(self) -> bool:
        return self.parts[-1].lower().endswith(".zip") and not self.problem


def _clean(name: str) -> str:
    """One spelling for a name, whether Linux, Windows or a Mac wrote it, and whatever our locale."""
    raw = name.encode("utf-8", "surrogateescape")
    return unicodedata.normalize("NFC", raw.decode("utf-8", "replace"))


def _member_parts(member: zipfile.ZipInfo, archive: str) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:  # Many tools write UTF-8 names without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    parts = re.split(r"[/\\]", _clean(name))
    is_absolute = re.match(r"[/\\]|[A-Za-z]:[/\\]", name)
    if ".." in parts or is_absolute:
        raise Refused(f"{archive} is refused: the path {name!r} leaves its folder.")
    return tuple(part for part in parts if part not in ("", "."))


def _is_wanted(member: zipfile.ZipInfo, parts: tuple[str, ...]) -> bool:
    is_folder = not parts or member.filename.endswith(("/", "\\"))
    is_junk = any(JUNK.fullmatch(part) for part in parts)
    return not is_folder and not is_junk


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, parts: tuple[str, ...], scratch: Path) -> Item:
    target = scratch / uuid.uuid4().hex
    if member.flag_bits & _ENCRYPTED:
        return Item(parts, target, problem="it is locked with a password")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # Python cannot bound what the other methods expand to in memory.
        problem = "it is packed by an unusual method; zip it again in the ordinary way"
        return Item(parts, target, problem=problem)
    try:
        with archive.open(member) as source, target.open("wb") as out:
            # zipfile stops at the declared size, which the budget has seen.
            while block := source.read(1 << 20):
                out.write(block)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        return Item(parts, target, problem="it is damaged inside its zip")
    with suppress(ValueError):  # A zip can hold a date that does not exist, such as month 0.
        return Item(parts, target, datetime.datetime(*member.date_time).timestamp())
    return Item(parts, target)


def unzip(path: Path, name: str, scratch: Path, budget: Budget) -> list[Item]:
    """The files of one zip. Its limits are checked before anything is written."""
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        with path.open("rb") as stream:
            kind = ipynb.kind_of_file(stream.read(512))
        if kind.startswith("a ."):
            raise Refused(f"{name} is {kind}. Only zip archives can be read, so unpack it first.") from None
        raise Refused(f"{name} is not a zip archive, or is cut short.") from None
    with archive:
        # One bad path refuses the whole zip, so all are read before any file is unpacked.
        named = [(member, _member_parts(member, name)) for member in archive.infolist()]
        wanted = [(member, parts) for member, parts in named if _is_wanted(member, parts)]
        budget.spend(name, len(wanted), sum(member.file_size for member, _ in wanted))
        return [_extract(archive, member, parts, scratch) for member, parts in wanted]


def unzip_all(item: Item, scratch: Path, budget: Budget, depth: int = 1) -> list[Item]:
    """The files of a student's zip and of the zips inside it."""
    if not item.is_zip:
        return [item]
    name = item.parts[-1]
    if depth > MAX_DEPTH:
        raise Refused(f"{name} is refused: zips are nested more than {MAX_DEPTH} deep.")
    found = []
    for inner in unzip(item.path, name, scratch, budget):
        nested = replace(inner, parts=item.parts + inner.parts)
        found += unzip_all(nested, scratch, budget, depth + 1)
    return found


def walk(folder: Path, above: tuple[str, ...] = ()) -> Iterator[Item]:
    """The files under a folder. A link is never followed: it could point at the solutions, or at another student."""
    for path in sorted(folder.iterdir()):
        parts = (*above, _clean(path.name))
        if JUNK.fullmatch(path.name):
            continue
        try:
            if path.is_symlink() or not (path.is_dir() or path.is_file()):
                yield Item(parts, path, problem="it is a link or a device, not a file")
            elif path.is_dir():
                yield from walk(path, parts)
            else:
                yield Item(parts, path, path.stat().st_mtime)
        except OSError as error:
            yield Item(parts, path, problem=f"it cannot be read ({error.strerror})")
