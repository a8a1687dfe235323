"""The folder that a site goes to. Only files that an earlier build wrote there are ever replaced or removed."""

import json
from pathlib import Path

from tokencourse import files
from tokencourse.errors import CourseError

RECORD = ".tokencourse-site.json"
FORMAT = 1


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def written_before(folder: Path) -> set[str]:
    """The files of the site that is in `folder`. Refuses a folder that is neither empty nor a site."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder for the site.")
    if not (folder / RECORD).exists():
        if folder.exists() and any(folder.iterdir()):
            raise CourseError(f"{folder} holds other things. Choose a new or empty folder for the site.")
        return set()
    try:
        record = json.loads((folder / RECORD).read_bytes())
        if record["format"] != FORMAT:
            raise CourseError(f"The site in {folder} is from a later version of tokencourse. Choose another folder.")
        return set(record["files"]) & _files_in(folder)  # So no name in the record can lead out of the folder.
    except (ValueError, KeyError, TypeError):
        raise CourseError(f"{folder / RECORD} is damaged. Choose a new or empty folder for the site.") from None


def _record(folder: Path, names: set[str]) -> None:
    files.write(folder / RECORD, json.dumps({"format": FORMAT, "files": sorted(names)}, indent=1))


def publish(built: Path, folder: Path) -> None:
    old = written_before(folder)
    new = _files_in(built)
    for name in sorted(new - old):
        if (folder / name).exists():
            raise CourseError(f"{folder / name} is not the site's, and the site needs that name. Move it.")
    _record(folder, old | new)  # First, so that a build which is stopped here can be run again.
    for name in new:
        files.write(folder / name, (built / name).read_bytes())
    for name in old - new:
        (folder / name).unlink()
    _record(folder, new)
