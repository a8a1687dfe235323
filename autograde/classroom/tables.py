"""Tables as spreadsheets save them, in CSV or .xlsx: reading them, filling in cells, and writing our own."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from autograde.classroom import workbooks
from tokencourse import files
from tokencourse.data import textfiles
from tokencourse.errors import CourseError

NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_MAX_HEADER_ROW = 30

Rows = list[list[str]]
IsHeader = Callable[[list[str], list[str]], bool]


def fold(text: str) -> str:
    """A heading or a name, as it is compared: case, spacing and punctuation aside."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def key(identifier: str) -> str:
    """An id, as it is compared. Spreadsheets drop leading zeros, and some add a quote or a decimal point."""
    text = unicodedata.normalize("NFC", identifier).strip().casefold().removeprefix("#")  # As Brightspace writes it.
    digits = re.fullmatch(r"(?:'|=\")?(\d+)(?:[.,]0+)?\"?", text)
    if not digits:
        return text
    return digits[1].lstrip("0") or "0"


@dataclass
class Table:
    """The cells, trimmed, without empty rows and columns. `remarks` are for whoever gave us the file.

    Where commas do not part the cells, the number 1,5 is given as 1.5.
    `verbatim` is the header and the same rows, with each cell just as the file had it.
    """

    name: str
    header: list[str]
    rows: list[list[str]]
    has_bom: bool = False
    remarks: list[str] = field(default_factory=list)
    verbatim: list[list[str]] = field(default_factory=list)

    def column(self, *headings: str) -> int | None:
        """The position of the first of these headings that is there."""
        folded = [fold(heading) for heading in self.header]
        return next((folded.index(heading) for heading in headings if heading in folded), None)

    def with_its_own_numbers(self) -> "Table":
        """The same table, with each number spelled as in the file."""
        return replace(self, rows=[_trimmed(row) for row in self.verbatim[1:]])


def _trimmed(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row]


def _with_a_point(cell: str) -> str:
    return cell.replace(",", ".") if NUMBER.fullmatch(cell) else cell


def _split(text: str, delimiter: str) -> Rows:
    # People who type a table put a space after each comma, even before a quote. Otherwise a space is part of its cell.
    typed = f'{delimiter} "' in re.sub(rf'(?m)(?:^|(?<={re.escape(delimiter)}))"(?:[^"]|"")*"', "", text)
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=typed))
    except csv.Error:
        return []


def _from_header(candidates: Mapping[str, Rows], is_header: IsHeader) -> tuple[Rows, str]:
    """The rows from the header down, from the candidate that has the fullest header, and the key of that candidate."""
    best: tuple[Rows, str] = [], ""
    fullest = 0
    for name, rows in candidates.items():
        rows = [row for row in rows if any(_trimmed(row))]
        first = [_trimmed(row) for row in rows[: _MAX_HEADER_ROW + 1]]
        for at, (row, below) in enumerate(zip(first[:_MAX_HEADER_ROW], [*first[1:], []])):
            filled = sum(map(bool, row))
            if filled > fullest and is_header(row, below):
                best, fullest = (rows[at:], name), filled
    return best


def _read_workbook(path: Path, is_header: IsHeader, wanted: str) -> Table:
    found = {title: _from_header({title: rows}, is_header)[0] for title, rows in workbooks.read(path).items()}
    found = {title: rows for title, rows in found.items() if rows}
    if len(found) > 1:
        raise CourseError(f"{path.name} has such a table on several sheets: {', '.join(found)}. Keep one of them.")
    return _table(path, next(iter(found.values()), []), wanted)


def read(path: Path, is_header: IsHeader, wanted: str, encoding: str | None = None) -> Table:
    """The table under the first row for which `is_header(row, next_row)` holds. `wanted` describes that row."""
    if path.suffix.lower() in (".ods", ".numbers"):
        raise CourseError(f"{path.name} is a kind of workbook that cannot be read. Save it as .xlsx or as CSV.")
    try:
        if workbooks.is_workbook(path):
            return _read_workbook(path, is_header, wanted)
        decoded = textfiles.decode(path.read_bytes(), path.name, encoding)
    except textfiles.UnknownEncoding as error:
        raise CourseError(f"{error} The option is --encoding.") from None
    except OSError as error:
        raise CourseError(f"{path.absolute()} cannot be read: {error.strerror}.") from None
    rows, delimiter = _from_header({each: _split(decoded.text, each) for each in ",;\t|"}, is_header)
    table = _table(path, rows, wanted)
    table.has_bom = decoded.has_bom
    if delimiter != ",":
        table.rows = [list(map(_with_a_point, row)) for row in table.rows]
    if decoded.warning:
        table.remarks.append(f"{decoded.warning} Or name its encoding with --encoding.")
    return table


def _table(path: Path, rows: Rows, wanted: str) -> Table:
    if not rows:
        raise CourseError(f"{path.name} has no header row with {wanted}.")
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.strip()})
    padding = [""] * used[-1]
    header, *body = ([(row + padding)[at] for at in used] for row in rows)
    body = [row for row in body if _trimmed(row) != _trimmed(header)]  # Two downloads may have been pasted together.
    return Table(path.name, _trimmed(header), [_trimmed(row) for row in body], verbatim=[header, *body])


def require_exact(table: Table, column: int) -> None:
    """A long id that a spreadsheet rewrote as 1.23E+11 has lost digits."""
    for row in table.rows:
        if re.fullmatch(r"\d[.,]\d+E\+\d+", row[column], re.IGNORECASE):
            raise CourseError(
                f"In {table.name}, a spreadsheet has rounded an id to {row[column]}. "
                "Download the file again, or format that column as text before saving."
            )


def number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def parse_number(cell: str) -> float | None:
    """A number as any spreadsheet writes one. In 1,200.00 and 1.200,00 the last mark is the decimal one."""
    if re.fullmatch(r"\d{1,3}([.,])\d{3}(?!\1)[.,]\d+", cell):
        cell = re.sub("[.,]", "", cell, count=1)
    if not NUMBER.fullmatch(cell):
        return None
    return float(cell.replace(",", "."))


def decimal_mark(table: Table) -> str:
    """The one that the file uses. A system that wrote 4,5 would read our 66.67 as thousands."""
    cells = [cell for row in table.rows for cell in row]
    # With three digits after it, a mark may as well separate thousands.
    marks = {found[1] for cell in cells if (found := re.fullmatch(r"-?\d+([.,])\d\d?", cell))}
    return "," if marks == {","} else "."


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    if cell.lstrip()[:1] in tuple("=+-@") and cell.strip() != "-" and not NUMBER.fullmatch(cell):
        return f"'{cell}"
    return cell


def _as_csv(rows: Iterable[Sequence[str]], bom: bool) -> str:
    out = io.StringIO()
    if bom:
        out.write("\ufeff")
    csv.writer(out).writerows(rows)
    return out.getvalue()


def _save(path: Path, content: str | bytes) -> None:
    try:
        files.write(path, content)
    except PermissionError:
        raise CourseError(
            f"{path} cannot be replaced. If it is open in a spreadsheet, close it and run this again."
        ) from None


def write(path: Path, rows: Iterable[Sequence[str]], bom: bool = False) -> None:
    """A table of our own: a workbook if `path` ends in .xlsx, and otherwise comma-separated UTF-8."""
    if workbooks.is_workbook(path):
        _save(path, workbooks.as_bytes(rows))
    else:
        _save(path, _as_csv(([_as_text(cell) for cell in row] for row in rows), bom))


def write_verbatim(path: Path, rows: Rows, bom: bool) -> None:
    """Cells from someone else's table, as comma-separated UTF-8. Every cell keeps its very characters."""
    _save(path, _as_csv(rows, bom))
