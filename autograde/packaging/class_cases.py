"""The visible cases that a class grades with, as a module for its students. The checkout's may have changed since."""

import ast
from dataclasses import dataclass, field

from nbformat import NotebookNode

from tokencourse.checks import catalogue
from tokencourse.execution.judge import PACKED_CASES
from tokencourse.notebook import cells

_FIELDS_OF_A_MISTAKE = 3  # The fourth is made from the hidden cases, or the drawn ones.


@dataclass
class _Module:
    """A cases module less all but its visible cases, as text: its statements, and an expression for each exercise."""

    statements: dict[str, None] = field(default_factory=dict)
    specs: list[str] = field(default_factory=list)

    def add(self, source: str) -> None:
        *statements, listing = ast.parse(source).body[1:]
        for statement in statements:
            if isinstance(statement, ast.ImportFrom):  # Each exercise imports only the names that it needs.
                lines = [ast.unparse(ast.ImportFrom(statement.module, [name], 0)) for name in statement.names]
            else:
                lines = [ast.unparse(statement)]
            self.statements |= dict.fromkeys(lines)
        assert isinstance(listing, ast.Assign) and isinstance(listing.value, ast.List)
        self.specs += map(_visible, listing.value.elts)


def _visible(spec: ast.expr) -> str:
    assert isinstance(spec, ast.Call)
    spec.keywords = [each for each in spec.keywords if each.arg not in ("hidden", "drawn")]
    for mistakes in (each.value for each in spec.keywords if each.arg == "mistakes"):
        for mistake in getattr(mistakes, "elts", []):
            del mistake.args[_FIELDS_OF_A_MISTAKE:]
    return ast.unparse(spec)


def for_students(lesson: str, master: NotebookNode) -> str:
    """The installed module if it agrees with the class's, since it has the drawn cases too."""
    theirs = _Module()
    for cell in master.cells:
        if cells.role(cell) == "test" and (packed_cases := PACKED_CASES.search(cell.source)):
            theirs.add(catalogue.unpack_source(packed_cases[1]))
    installed = catalogue.CASES / f"lesson_{lesson}.py"
    if installed.exists():
        source = installed.read_text(encoding="utf-8")
        ours = _Module()
        ours.add(source)
        if ours.specs == theirs.specs and theirs.statements.keys() <= ours.statements.keys():
            return source
    specs = "".join(f"    {spec},\n" for spec in theirs.specs)
    parts = ['"""Written by `autograde bundle` from a class\'s tests."""', *theirs.statements, f"SPECS = [\n{specs}]\n"]
    return "\n\n".join(parts)
