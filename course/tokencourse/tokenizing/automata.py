"""Small grammars as automata that read bytes.

A grammar is a few forms. A form is literal text with gaps: `<number>` stands for a whole number as JSON writes it,
and `<text>` for what may stand between the quotes of a JSON string that has no escapes.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from tokencourse.errors import CourseError

__all__ = ["Automaton", "from_forms"]

MAX_STATES = 5000
_GAP = re.compile("(<number>|<text>)")
_PLAIN_ASCII = [byte for byte in range(0x20, 0x80) if byte not in b'"\\']
_ANY_TAIL = range(0x80, 0xC0)
# The longer characters of UTF-8, as the values that each byte may take. The narrow rows rule out
# the surrogates, code points past U+10FFFF, and characters written with more bytes than they need.
_LONG_CHARACTERS: list[list[Collection[int]]] = [
    [range(0xC2, 0xE0), _ANY_TAIL],
    [[0xE0], range(0xA0, 0xC0), _ANY_TAIL],
    [[*range(0xE1, 0xED), 0xEE, 0xEF], _ANY_TAIL, _ANY_TAIL],
    [[0xED], range(0x80, 0xA0), _ANY_TAIL],
    [[0xF0], range(0x90, 0xC0), _ANY_TAIL, _ANY_TAIL],
    [range(0xF1, 0xF4), _ANY_TAIL, _ANY_TAIL, _ANY_TAIL],
    [[0xF4], range(0x80, 0x90), _ANY_TAIL, _ANY_TAIL],
]


@dataclass(frozen=True)
class Automaton:
    """`moves[state][byte]` is the next state. Every state is a key of `moves`, even one that no move leaves."""

    start: int
    moves: dict[int, dict[int, int]]
    accepting: frozenset[int]

    def __repr__(self) -> str:
        return f"<an automaton of {len(self.moves)} states>"

    def after(self, state: int, data: bytes) -> int | None:
        """The state that these bytes lead to, or None if one of them has no move."""
        for byte in data:
            if byte not in self.moves[state]:
                return None
            state = self.moves[state][byte]
        return state


class _Draft:
    """An automaton in which one byte may lead to several places. That makes forms easy to lay side by side."""

    def __init__(self) -> None:
        self.arrows: list[list[tuple[Collection[int], int]]] = [[]]
        self.ends: set[int] = set()

    def _arrow(self, sources: Iterable[int], values: Collection[int], target: int | None = None) -> int:
        """Lead from each source to the target, or else to a new place, and return where the arrows end."""
        if target is None:
            target = len(self.arrows)
            self.arrows.append([])
        for source in sources:
            self.arrows[source].append((values, target))
        return target

    def _number(self, places: list[int]) -> list[int]:
        zero = self._arrow(places, b"0")
        digits = self._arrow(places, b"123456789")
        self._arrow([digits], b"0123456789", digits)
        return [zero, digits]

    def _text(self, places: list[int]) -> list[int]:
        inside = self._arrow([], [])
        between_characters = [*places, inside]
        self._arrow(between_characters, _PLAIN_ASCII, inside)
        for *leading, last in _LONG_CHARACTERS:
            reached = between_characters
            for values in leading:
                reached = [self._arrow(reached, values)]
            self._arrow(reached, last, inside)
        return between_characters

    def add(self, form: str) -> None:
        places = [0]
        for part in _GAP.split(form):
            if part == "<number>":
                places = self._number(places)
            elif part == "<text>":
                places = self._text(places)
            else:
                for byte in part.encode("utf-8", "replace"):
                    places = [self._arrow(places, [byte])]
        self.ends.update(places)

    def leaving(self, places: Iterable[int]) -> dict[int, frozenset[int]]:
        """For each byte, in rising order, all the places that it leads to from these."""
        targets: dict[int, set[int]] = {}
        for place in places:
            for values, target in self.arrows[place]:
                for byte in values:
                    targets.setdefault(byte, set()).add(target)
        return {byte: frozenset(targets[byte]) for byte in sorted(targets)}


def from_forms(*forms: str, most_states: int = MAX_STATES) -> Automaton:
    """The automaton that accepts the UTF-8 of every text that fits one of the forms."""
    draft = _Draft()
    for form in forms:
        draft.add(form)

    # The subset construction: a state is the set of all the places where the draft could be.
    found = [frozenset([0])]
    numbers = {found[0]: 0}
    moves: dict[int, dict[int, int]] = {}
    for state, places in enumerate(found):  # The list grows as the loop runs.
        if state >= most_states:
            raise CourseError(f"These forms need more than {most_states:,} states. Use fewer gaps, or shorter forms.")
        moves[state] = {}
        for byte, targets in draft.leaving(places).items():
            if targets not in numbers:
                numbers[targets] = len(found)
                found.append(targets)
            moves[state][byte] = numbers[targets]
    accepting = frozenset(state for state, places in enumerate(found) if places & draft.ends)
    return Automaton(0, moves, accepting)
