"""The decisions that staff have made with `autograde override`, in order, each with its reason."""

from collections import defaultdict
from dataclasses import asdict, dataclass
from typing import Literal

from autograde.classroom import stored_json
from autograde.classroom.class_folder import Classroom

FORMAT = 1
FILE = "overrides.json"
Kind = Literal["score", "attempt", "time", "owner", "accept"]


@dataclass(frozen=True)
class Override:
    folder: str
    lesson: str
    kind: Kind
    # score: the cell and its points. attempt: every version that there was to choose from. time: one in ISO form, or
    # none for "on time". owner: ids on the roster. accept: the reasons that were accepted.
    values: tuple[str, ...]
    version: str  # Of the attempt that it is about. Only an owner holds for later attempts too.
    reason: str
    made_at: str


def _every(classroom: Classroom) -> list[Override]:
    path = classroom.root / FILE
    if not path.exists():
        return []
    with stored_json.reading(path, FORMAT, "Restore it from a backup, or delete it and decide again.") as stored:
        return [Override(**each | {"values": tuple(each["values"])}) for each in stored["overrides"]]


def load(classroom: Classroom) -> dict[tuple[str, str], list[Override]]:
    """By folder and lesson."""
    found = defaultdict(list)
    for each in _every(classroom):
        found[each.folder, each.lesson].append(each)
    return found


def add(classroom: Classroom, new: list[Override]) -> None:
    every = dict.fromkeys([*_every(classroom), *new])
    stored_json.write(classroom.root / FILE, FORMAT, overrides=list(map(asdict, every)))
