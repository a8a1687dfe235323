"""What `nbgrader collect` leaves in a class: `submitted/<student>/<lesson>/`, with the time and a secret beside it."""

from dataclasses import replace
from datetime import UTC
from pathlib import Path

from autograde.intake.archives import Item
from autograde.intake.systems.base import Owner

TIMESTAMP = "timestamp.txt"
SECRET = "submission_secret.txt"
METADATA_FILES = (TIMESTAMP, SECRET, "glossary.md")
_MAX_BYTES = 1000


def _text(path: Path) -> str:
    if not path.is_file() or path.is_symlink() or path.stat().st_size > _MAX_BYTES:
        return ""
    return path.read_bytes().decode(errors="replace")


def _parse_time(text: str) -> tuple[str, float]:
    from nbgrader.utils import parse_utc

    when = parse_utc(text.strip()).replace(tzinfo=UTC)
    return when.isoformat(), when.timestamp()


def with_exchange_files(owner: Owner, item: Item, folders: dict[tuple[str, ...], dict[str, Path]]) -> Owner:
    """The owner of a file, with what lies beside it. In any system's download, such files are a student's own."""
    beside = folders.get(item.parts[:2], {})
    if owner.system != "folder" or TIMESTAMP not in beside:
        return owner
    owner = replace(owner, secret=_text(beside[SECRET]) if SECRET in beside else "")
    try:
        submitted_at, seconds = _parse_time(_text(beside[TIMESTAMP]))
    except (ValueError, OverflowError):
        return owner
    return replace(owner, submitted_at=submitted_at, date=seconds)


def metadata_files(items: list[Item]) -> dict[tuple[str, ...], dict[str, Path]]:
    """By the student's folder and the lesson's, then by name."""
    found: dict[tuple[str, ...], dict[str, Path]] = {}
    for item in items:
        if len(item.parts) == 3 and item.parts[2] in METADATA_FILES:
            found.setdefault(item.parts[:2], {})[item.parts[2]] = item.path
    return found


def collected(submitted: Path) -> dict[tuple[str, str], str]:
    """The secret of each student's submission of each lesson."""
    return {(path.parts[-3], path.parts[-2]): _text(path) for path in submitted.glob(f"*/*/{SECRET}")}
