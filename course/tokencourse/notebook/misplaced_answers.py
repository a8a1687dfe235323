"""Finding a written answer that was typed outside its cell, wholly or in part."""

from tokencourse.notebook import cells
from tokencourse.notebook.matching import Match

_DEEPNOTE_FOOTER = "utm_source=created-in-deepnote-cell"  # Deepnote adds a cell with this link when it exports.


def _typed(match: Match) -> str:
    """What the learner added to a cell, which is all of it if the cell is their own."""
    if not match.edited or cells.as_released(match.cell) or _DEEPNOTE_FOOTER in match.cell.source:
        return ""
    if match.original is None:
        return match.cell.source.strip()
    given = set(match.original.source.splitlines())
    return "\n".join(line for line in match.cell.source.splitlines() if line not in given).strip()


def _is_own(matches: list[Match], at: int) -> bool:
    return 0 <= at < len(matches) and matches[at].original is None


def _own_cells_around(matches: list[Match], answer: int) -> range:
    first = last = answer
    while _is_own(matches, first - 1):
        first -= 1
    while _is_own(matches, last + 1):
        last += 1
    return range(first, last + 1)


def with_continuation(matches: list[Match], answer: int) -> str:
    """The answer's cell with the learner's own cells that touch it, as when it was split in two."""
    parts = [
        matches[at].cell.source if at == answer else _typed(matches[at]) for at in _own_cells_around(matches, answer)
    ]
    return "\n\n".join(filter(None, parts))


def written_near(matches: list[Match], question: int, answer: int) -> str:
    """The learner's text from just above the question to the end, and their code cells that touch the answer's."""
    start = min(question, answer)
    while _is_own(matches, start - 1):
        start -= 1
    touching = _own_cells_around(matches, answer)
    parts = []
    for at in range(start, len(matches)):
        if at != answer and (matches[at].cell.cell_type != "code" or at in touching):
            parts.append(_typed(matches[at]))
    return "\n\n".join(filter(None, parts))
