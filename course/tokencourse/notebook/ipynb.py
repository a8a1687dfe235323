"""Reading a notebook as editors really save it, and saying why when a file is not one."""

import json
import re
import warnings
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from tokencourse import files
from tokencourse.errors import CourseError
from tokencourse.notebook import cells

MAX_CELLS = 5000
MAX_CODE = 5_000_000
# What students hand in by mistake. This only words the refusal of a file that is already known not to be JSON.
_MISTAKEN_FOR_A_NOTEBOOK = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a .tar.gz or .gz archive",
    b"Rar!": "a .rar archive",
    b"7z\xbc\xaf": "a .7z archive",
    b"\xfd7zXZ": "a .tar.xz archive",
    b"BZh": "a .tar.bz2 archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a rich-text (RTF) document",
    b"<": "an HTML page",
}


class Unreadable(CourseError):
    """A file that is not a usable notebook."""


def kind_of_file(data: bytes) -> str:
    """What a file is, by its first bytes, such as "a PDF". The empty string if that is not known."""
    if data[257:262] == b"ustar":
        return "a .tar archive"
    return next((kind for start, kind in _MISTAKEN_FOR_A_NOTEBOOK.items() if data.lstrip().startswith(start)), "")


def _why_not_json(data: bytes, error: Exception) -> str:
    if not data.strip():
        return "is empty"
    if kind := kind_of_file(data):
        return f"is {kind}, not a notebook"
    if isinstance(error, UnicodeDecodeError):
        return "is not UTF-8 text: it is cut short, damaged, or not a notebook"
    if isinstance(error, json.JSONDecodeError) and not error.doc.lstrip().startswith("{"):
        return "is plain text or a script, not a notebook"
    return f"is cut short or damaged: it is not valid JSON ({error})"


def _tidy(cell: Any) -> NotebookNode:
    source = cell.get("source") or ""
    if not isinstance(source, str):
        source = "".join(source)
    source = re.sub(r"\r\n?", "\n", source)
    # A lone surrogate cannot be written to any file. Its escape means the same in a Python string.
    cell.source = source.encode("utf-8", "backslashreplace").decode()
    if cell.get("cell_type") not in ("code", "markdown"):
        cell.cell_type = "raw"
    if not isinstance(cell.get("metadata"), dict):
        cell.metadata = NotebookNode()
    _drop_unless(cell.metadata, "nbgrader", dict)
    _drop_unless(cell, "id", str)
    _drop_unless(cell, "attachments", dict)
    return cell


def _drop_unless(holder: NotebookNode, key: str, kind: type) -> None:
    if not isinstance(holder.get(key), kind):
        holder.pop(key, None)


def parse(data: bytes, name: str) -> NotebookNode:
    """A notebook in format 4, whose cells all have a type, metadata and a source that is one string."""
    try:
        content = json.loads(data, strict=False)  # Given bytes, it knows UTF-8, UTF-16 and UTF-32.
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{name} {_why_not_json(data, error)}.") from None
    try:
        if "worksheets" in content:  # Format 3.
            with warnings.catch_warnings(action="ignore"):
                content = nbformat.convert(nbformat.v3.to_notebook_json(content), 4)
        if len(content["cells"]) > MAX_CELLS:
            raise Unreadable(f"{name} has more than {MAX_CELLS:,} cells, which is the limit.")
        notebook = nbformat.from_dict(content)
        notebook.cells = [_tidy(cell) for cell in notebook.cells]
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError, nbformat.ValidationError):
        raise Unreadable(f"{name} is JSON, but it has no list of notebook cells.") from None
    if sum(len(cell.source) for cell in notebook.cells if cell.cell_type == "code") > MAX_CODE:
        raise Unreadable(f"{name} has more than {MAX_CODE:,} characters of code, which is the limit.")
    if not isinstance(notebook.get("metadata"), dict):
        notebook.metadata = NotebookNode()
    _drop_unless(notebook.metadata, "tokencourse", dict)
    version = notebook.metadata.get("tokencourse", {}).get("format")
    if isinstance(version, int) and version > cells.FORMAT:
        raise Unreadable(f"{name} comes from a newer tokencourse. Upgrade tokencourse to open it.")
    return notebook


def read(path: Path) -> NotebookNode:
    try:
        return parse(path.read_bytes(), path.name)
    except OSError as error:
        raise Unreadable(f"{path.name} cannot be read: {error.strerror}.") from None


def write(path: Path, notebook: NotebookNode, compact: bool = False) -> None:
    """Replace `path` in one step. `compact` is for a file that only programs read, and is many times as quick."""
    indent = None if compact else 1
    files.write(path, json.dumps(notebook, indent=indent, sort_keys=True, ensure_ascii=False) + "\n")
