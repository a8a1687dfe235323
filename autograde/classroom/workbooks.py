"""Reading and writing Excel workbooks (.xlsx) as rows of text. Unlike Excel's plain CSV, they keep every character."""

import io
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

from tokencourse.errors import CourseError

_MIN_COLUMN_WIDTH, _MAX_COLUMN_WIDTH = 10, 70


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # As Excel shows it: 1001, and not 1001.0.
    return "" if value is None else str(value)


def read(path: Path) -> dict[str, list[list[str]]]:
    """The rows of each sheet, by its title. A formula gives the value that the spreadsheet last computed."""
    import openpyxl

    content = io.BytesIO(path.read_bytes())
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and other parts that we do not read.
            sheets = openpyxl.load_workbook(content, data_only=True).worksheets
    except Exception:  # A damaged file can fail in the zip reader, the XML parser or openpyxl.
        raise CourseError(f"{path.name} is damaged, has a password, or is not an Excel workbook.") from None
    return {sheet.title: [list(map(_as_text, row)) for row in sheet.values] for sheet in sheets}


def as_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """A workbook of one sheet, whose first row is its header. Every cell is text, so none can run as a formula."""
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment

    workbook = openpyxl.Workbook()
    sheet = workbook.active
    for row in rows:
        sheet.append([ILLEGAL_CHARACTERS_RE.sub(" ", text) or None for text in row])
    for column in sheet.columns:
        longest = max(len(cell.value or "") for cell in column)
        width = min(max(longest + 2, _MIN_COLUMN_WIDTH), _MAX_COLUMN_WIDTH)
        sheet.column_dimensions[column[0].column_letter].width = width
        for cell in column:
            cell.data_type = "s"
            cell.number_format = "@"  # What a marker types stays text too: 2/3 does not become a date.
            cell.alignment = Alignment(wrap_text=True, vertical="top")
    sheet.freeze_panes = "A2"
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()
