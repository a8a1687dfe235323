"""Reading and writing the JSON files of a class folder. Each has a format number."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tokencourse import files
from tokencourse.errors import CourseError


@contextmanager
def reading(path: Path, version: int, advice: str) -> Iterator[dict[str, Any]]:
    """The file's content. If it or the block finds the file damaged, the error ends with `advice`."""
    try:
        stored = json.loads(path.read_bytes())
        if stored.pop("format") > version:
            raise CourseError(f"{path} was written by a newer tokencourse. Upgrade tokencourse to read it.")
        yield stored
    except (ValueError, KeyError, TypeError, AttributeError):
        raise CourseError(f"{path} is damaged. {advice}") from None


def write(path: Path, version: int, **content: object) -> None:
    files.write(path, json.dumps({"format": version, **content}, indent=1))
