"""Finding a written answer that was typed somewhere other than in its cell."""

from tokencourse.notebook import cells
from tokencourse.notebook.matching import Match


def _typed(match: Match) -> str:
    """What the learner added to a cell, which is all of it if the cell is their own."""
    if not match.edited or cells.as_released(match.cell):
        return ""
    if match.original is None:
        return match.cell.source.strip()
    given = set(match.original.source.splitlines())
    return "\n".join(line for line in match.cell.source.splitlines() if line not in given).strip()


def _is_own(matches: list[Match], at: int) -> bool:
    return 0 <= at < len(matches) and matches[at].original is None


def written_near(matches: list[Match], question: int, answer: int) -> str:
    """The learner's text from just above the question to the end, and their code cells that touch the answer's."""
    start = min(question, answer)
    while _is_own(matches, start - 1):
        start -= 1
    first = last = answer
    while _is_own(matches, first - 1):
        first -= 1
    while _is_own(matches, last + 1):
        last += 1
    parts = []
    for at in range(start, len(matches)):
        if at != answer and (matches[at].cell.cell_type != "code" or first <= at <= last):
            parts.append(_typed(matches[at]))
    return "\n\n".join(filter(None, parts))
