"""What the grader says about a submission: notices, which need nobody, and holds, which need a decision."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Notice:
    text: str
    audience: Literal["student", "instructor"] = "student"  # The instructor sees both kinds.


@dataclass(frozen=True)
class Hold:
    """Why a grade is not final."""

    # "not run" and "unmarked" need work to be done. Any other kind can be accepted as it is.
    kind: Literal["not run", "unmarked", "mark", "time", "attempt", "owner", "unreadable", "machine"]
    reason: str
    command: str  # The one that releases it.
    about_written: bool = False  # Such a hold does not concern the score of the exercises.
