"""How the cells of a course notebook are named. Saved notebooks depend on this, so it is a versioned format."""

import hashlib
from typing import Any, Literal

FORMAT = 1
TEST_SUFFIX = "-test"
# What stands in the cell of a written answer before it is answered: today's text, then those of earlier releases.
WRITTEN_STUBS = (
    "*Click here once, press Enter, and replace this line with your answer.*",
    "*Double-click here and write your answer.*",
)
Role = Literal["prose", "demo", "setup", "answer", "test", "question", "written"]


def content_id(source: str) -> str:
    """The id of a prose or demo cell, made from its text so that an edited cell can be told from the original."""
    return "tc-" + hashlib.sha256(source.strip().encode("utf-8", "backslashreplace")).hexdigest()[:10]


def grade_id(cell: Any) -> str:
    """The id that nbgrader knows a cell by, or the empty string."""
    found = cell.metadata.get("nbgrader", {}).get("grade_id")
    return found if isinstance(found, str) else ""


def role(cell: Any) -> Role:
    """What a cell of one of the course's own notebooks is for."""
    # By key, since this is asked thousands of times and a notebook's attributes are slow.
    about = cell["metadata"].get("nbgrader", {})
    is_code = cell["cell_type"] == "code"
    if not about:
        return "demo" if is_code else "prose"
    if about.get("solution"):
        return "answer" if is_code else "written"
    if not is_code:
        return "question"
    return "test" if about.get("grade") else "setup"


def untouched(cell: Any) -> bool:
    """Whether this is a prose or demo cell just as some release of the course wrote it."""
    return cell.get("id", "").startswith(content_id(cell.source))


def same_text(one: str, other: str) -> bool:
    """Whether two cells say the same. An unanswered cell is unanswered in any release's words."""
    texts = {one.strip(), other.strip()}
    return len(texts) == 1 or texts <= set(WRITTEN_STUBS)


def is_blank(written_answer: str) -> bool:
    return written_answer.strip() in ("", *WRITTEN_STUBS)


def checksum(cell: Any) -> str:
    """nbgrader's `compute_checksum`, which would take seconds to import. A test holds the two together."""
    about = cell.metadata["nbgrader"]
    grade, solution = about.get("grade", False), about.get("solution", False)
    locked = not solution and (grade or about.get("locked", False))
    parts = [cell.source, cell.cell_type, grade, solution, locked, about["grade_id"]]
    if grade:
        parts.append(float(about["points"]))
    return hashlib.md5("".join(map(str, parts)).encode(), usedforsecurity=False).hexdigest()


def as_released(cell: Any) -> bool:
    """Whether a cell of any role is still as some release wrote it, by its id or by nbgrader's checksum."""
    about = cell.metadata.get("nbgrader", {})
    if not about:
        return untouched(cell) or cell.metadata.get("tokencourse") == {"text": content_id(cell.source)}
    try:
        return bool(about.get("checksum") == checksum(cell))
    except (KeyError, TypeError, ValueError):
        return False


def duplicate(cell: Any) -> Any:
    """A copy whose source, outputs and metadata can be replaced. A deep copy takes ten times as long."""
    made = type(cell)(cell)
    made.metadata = type(cell.metadata)(cell.metadata)
    return made
