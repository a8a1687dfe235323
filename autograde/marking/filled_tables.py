"""Reading markers' scores and comments into the gradebook. A row that is in any doubt is reported and left out."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from autograde.classroom import marks, tables
from autograde.classroom.class_folder import Classroom
from autograde.grading import grades
from autograde.marking import keys
from autograde.marking.keys import Key, Written
from tokencourse.errors import CourseError

_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[?!]|Err:\d+")
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


@dataclass
class Read:
    stored: int = 0
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Entry:
    """What a marker has changed in one row. None is a cell that is empty, or as it was when the table was made."""

    file: str
    answer: Written
    was: Key
    score: float | None
    comment: str | None


def _score(cell: str, max_points: float) -> float | None:
    """Raises ValueError, with the cause."""
    if cell in ("", "-"):
        return None
    given, slash, out_of = (part.strip() for part in cell.removeprefix("'").partition("/"))
    score = tables.parse_number(re.sub(r"^(?=[.,])", "0", given))
    if score is None or (slash and tables.parse_number(out_of) != max_points):
        raise ValueError(f"the score {cell!r} is not a number. A spreadsheet can turn 2/3 into a date, so type just 2")
    if not 0 <= score <= max_points:
        raise ValueError(f"the score {cell} is not from 0 to {max_points:g}")
    return score


def _comment(cell: str) -> str:
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise ValueError(f"the comment is {cell}, since the spreadsheet took it for a formula. Start it with a word")
    return re.sub(r"^'(?=\s*[-=+@])", "", cell).replace("\r\n", "\n")


def _is_same_student(cell: str, answer: Written) -> bool:
    """Sorting one column by itself would part the names from the keys."""
    known = [answer.attempt.student, *(each for person in answer.grade.people for each in person.ids)]
    if tables.key(cell.removeprefix("'")) in map(tables.key, known):
        return True
    # A spreadsheet rewrites an id that looks like a number or a date, and a code page loses some letters.
    return not cell or "?" in cell or bool(_ROUNDED_ID.fullmatch(cell) or re.fullmatch(r"\d+([-/.]\w+)+", cell))


def _is_damaged(comment: str, stored: str) -> bool:
    """Whether it is the stored comment, after a code page has replaced the letters that it lacks.

    Windows writes a similar Latin letter or a question mark, and two question marks for an emoji.
    """
    pattern = ""
    for char in " ".join(stored.split()):
        similar = unicodedata.normalize("NFKD", char)[0]
        lost = r"\?\?" if ord(char) > 0xFFFF else r"\?"
        pattern += re.escape(char) if char.isascii() else f"(?>[{re.escape(char + similar)}]|{lost})"
    return bool(re.fullmatch(pattern, " ".join(comment.split())))


def _entry(file: str, row: dict[str, str], known: dict[str, Written]) -> _Entry | None:
    if not row["score"] and not row["comment"]:
        return None
    was = keys.parse(row["key"])
    answer = known.get(was.whose)
    if answer is None:
        raise ValueError("it is of no answer that this class has")
    if not _is_same_student(row["student"], answer):
        raise ValueError(f"it has the key of {answer.student}, as when one column is sorted by itself")
    score, comment = _score(row["score"], answer.max_points), _comment(row["comment"])
    new_score = None if keys.of_score(score) == was.score else score
    is_new = comment and keys.of_comment(comment) != was.comment and not _is_damaged(comment, answer.mark.comment)
    new_comment = comment if is_new else None
    if new_score is None and new_comment is None:
        return None
    return _Entry(file, answer, was, new_score, new_comment)


def _is_header(row: list[str], _below: list[str]) -> bool:
    return {"score", "key"} <= set(map(tables.fold, row))


def _entries(path: Path, known: dict[str, Written], encoding: str | None, read: Read) -> Iterator[_Entry]:
    wanted = "the columns score and key, as `autograde answers` wrote it"
    table = tables.read(path, _is_header, wanted, encoding).with_its_own_numbers()
    read.remarks += table.remarks
    places = {name: table.column(name) for name in ("student", "score", "comment", "key")}
    for cells in table.rows:
        row = {name: "" if at is None else cells[at] for name, at in places.items()}
        try:
            if entry := _entry(table.name, row, known):
                yield entry
        except ValueError as problem:
            read.problems.append(f"{table.name}, the row of {row['student'][:60] or 'no student'}: {problem}.")


def _said(score: float | None, comment: str | None) -> str:
    parts = [tables.number(score), repr(comment[:60]) if comment else ""]
    return " and ".join(filter(None, parts)) or "nothing"


def _conflict(entries: list[_Entry], replace: bool) -> str:
    """Why these rows, all of one answer, cannot be stored."""
    answer = entries[0].answer
    now = answer.key
    for entry in entries:
        if entry.was.answer != now.answer:
            return f"the answer has changed since {entry.file} was made. Mark the new one, from a new table"
        if entry.score is not None and entry.was.max_points != now.max_points and not replace:
            return (
                f"the question's points have changed to {answer.max_points:g} since {entry.file} was made. "
                "--replace takes its scores as they stand"
            )
    scores = {entry.score for entry in entries} - {None}
    comments = {keys.of_comment(entry.comment) for entry in entries if entry.comment}
    if len(scores) > 1 or len(comments) > 1:
        return "the markers disagree. " + ", and ".join(f"{e.file} has {_said(e.score, e.comment)}" for e in entries)
    for entry in entries:
        other_score = entry.score is not None and now.score != entry.was.score and answer.mark.given != entry.score
        other_comment = entry.comment and now.comment not in (entry.was.comment, keys.of_comment(entry.comment))
        if (other_score or other_comment) and not replace:
            there = _said(answer.mark.given, answer.mark.comment)
            return (
                f"{entry.file} has {_said(entry.score, entry.comment)}, but since that table was made the gradebook "
                f"has been given {there}. --replace takes the table's"
            )
    return ""


def read(classroom: Classroom, paths: Sequence[Path], encoding: str | None = None, replace: bool = False) -> Read:
    """An empty cell never erases anything."""
    everyone = grades.read(classroom).grades
    keys.require_run(everyone)
    known = {answer.key.whose: answer for answer in keys.written(everyone)}
    if not known:
        raise CourseError(f"Nothing has been graded in {classroom.root} yet. Run `autograde grade` first.")
    done = Read()
    by_answer = defaultdict(list)
    for path in paths:
        for entry in _entries(path, known, encoding, done):
            by_answer[entry.was.whose].append(entry)
    with classroom.database() as gradebook, gradebook:
        for entries in by_answer.values():
            answer, record = entries[0].answer, entries[0].answer.record
            if conflict := _conflict(entries, replace):
                done.problems.append(f"{answer.student}, {record.lesson}: {conflict}.")
                continue
            score = next((entry.score for entry in entries if entry.score is not None), None)
            comment = next((entry.comment for entry in entries if entry.comment), None)
            marks.give(gradebook, record.folder, record.lesson, answer.name, score, comment)
            is_same = score in (None, answer.mark.given) and comment in (None, answer.mark.comment)
            done.stored += answer.mark.outdated or not is_same
    return done
