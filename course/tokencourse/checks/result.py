"""The result of one exercise, as a notebook, `submit`, the grader and Gradescope all show it."""

from dataclasses import dataclass
from typing import NamedTuple


class Row(NamedTuple):
    """One line of evidence. `code` is shown as it is, and `caret` is the column in it to point at."""

    label: str
    text: str
    code: bool = False
    caret: int | None = None


@dataclass(frozen=True)
class ExerciseResult:
    """What one exercise earned, and why."""

    name: str
    kind: str  # "passed", or how it failed, such as "wrong" or "too slow".
    message: str  # The whole explanation, as plain text.
    headline: str  # The first sentence of the message.
    evidence: tuple[Row, ...] = ()  # The failing case.
    advice: Row | None = None  # The cause. Its label says how sure we are.
    mistake: str = ""  # The name of the known wrong answer that the advice is about.
    slip: str = ""  # The kind of Python slip that the advice is about.
    helper: str = ""  # An earlier exercise that this one calls, and that fails too.
    error: str = ""  # The class of the exception that the answer raised.
    errors: tuple[str, ...] = ()  # That exception and those of the answer's own cells, a line each.
    retried: bool = False  # Whether it was tried again with the reference answers as its helpers.
    max_points: float = 0  # Only a graded notebook has points.

    @property
    def passed(self) -> bool:
        return self.kind == "passed"

    @property
    def points(self) -> float:
        return self.max_points if self.passed else 0
