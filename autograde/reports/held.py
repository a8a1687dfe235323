"""The held grades in words, each with the command that releases it."""

from collections import defaultdict
from collections.abc import Iterable

from autograde.grading.grade import Grade

_NAMES_SHOWN = 5


def names(grades: list[Grade], most: int | None = None) -> str:
    every = list(dict.fromkeys(" ".join(filter(None, dict.fromkeys(grade.owner))) for grade in grades))
    shown = every[:most]
    return "; ".join(shown) + (f" and {len(every) - len(shown)} more" if shown != every else "")


def lines(grades: Iterable[Grade], auto_only: bool = False) -> list[str]:
    """Grades that one command releases together are listed together."""
    by_hold = defaultdict(list)
    held = [grade for grade in grades if grade.held(auto_only)]
    for grade in held:
        for hold in grade.held(auto_only):
            by_hold[hold].append(grade)
    found = [f"Held grades: {len(held)}. They have no total, and are in no export."] if held else []
    for hold, same in by_hold.items():
        lessons = ", ".join(sorted({grade.lesson for grade in same}))
        found += [f"  {lessons}, {names(same, _NAMES_SHOWN)}: {hold.reason}", f"      {hold.command}"]
    if sum(" --on-time " in hold.command for hold in by_hold) > 1:
        found.append("If a whole download came on time, grade it again with --on-time.")
    return found
