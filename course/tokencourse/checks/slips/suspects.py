"""The repairs that an answer's source suggests. This is the half that runs beside the learner's code."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from tokencourse.checks import catalogue
from tokencourse.checks.calling import call
from tokencourse.checks.slips import calls, layout, names, near_misses, results, state, symbols
from tokencourse.checks.slips.repairs import Repair, repaired
from tokencourse.checks.slips.source import Answer, Scope
from tokencourse.checks.verdict import Slip

# Where several repairs would do, the first is named, so the plainest slips come first.
_PLAIN = [
    *state.KEPT_FINDERS,
    *results.FINDERS,
    layout.return_in_loop,
    *names.FINDERS,
    *symbols.FINDERS,
    results.missing_return,
    *state.FINDERS,
    *layout.FINDERS,
]
_NEAR_MISSES = [*near_misses.FINDERS, *calls.FINDERS, *layout.NEAR_MISSES, near_misses.wrong_variable]
FINDERS = [*_PLAIN, *_NEAR_MISSES]
MAX_REPAIRS = 2500
_SECONDS_TO_DEFINE = 1


class Suspects:
    """`slips[n]` is mended in `version(n)`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._answer = Answer(function)
        self._repairs: list[Repair] = []
        self._latest: tuple[int | None, Callable[..., Any]] | None = None
        self.slips: list[Slip] = []
        for finder in FINDERS:
            near_miss = finder in _NEAR_MISSES
            for scope in self._scopes(near_miss):
                with suppress(Exception):  # Code that is too odd to analyse still gets its verdict.
                    for repair in finder(scope):
                        place = scope.place(repair.node)
                        self.slips.append(Slip(repair.kind, place, repair.advice, repair.proof, near_miss))
                        self._repairs.append(repair)
        del self.slips[MAX_REPAIRS:]

    def _scopes(self, near_miss: bool) -> Iterator[Scope]:
        for scope in self._answer.scopes:
            own = self._answer.own
            if scope.where is not own and scope.where.node.name in catalogue.exercises():
                continue  # It has a check of its own.
            if near_miss and scope.where.file != own.file:
                continue  # It may be the course's, which some small change could bend to fit.
            yield scope

    def version(self, number: int | None) -> Callable[..., Any]:
        """The answer with one repair, or with none. The latest is kept, so that its state lasts from case to case."""
        if self._latest is None or self._latest[0] != number:
            repair = Repair("", ast.Pass(), "") if number is None else self._repairs[number]
            defining = call(repaired, [self._answer, repair], _SECONDS_TO_DEFINE)
            self._latest = (number, defining.result or _impossible)
        return self._latest[1]


def _impossible(*_: Any) -> None:
    raise NotImplementedError
