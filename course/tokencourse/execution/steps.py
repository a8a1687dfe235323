"""Choosing which cells of a rebuilt notebook to run."""

import re
from collections import defaultdict

from nbformat import NotebookNode

from tokencourse.execution.supervisor import Step
from tokencourse.notebook import cells, global_names
from tokencourse.notebook.rebuild import Rebuilt

WIDGET_IMPORT = re.compile(r"(?m)^from tokencourse\.widgets\.\w+ import [\w, ]+$")


def _without_idle_widgets(cell: NotebookNode, used: set[str]) -> str:
    """Importing a widget takes longer than all of a lesson's checks, and as a rule only the demos need it."""

    def kept(line: re.Match[str]) -> str:
        return line[0] if used & global_names.of(line[0]).defines else ""

    if cells.role(cell) != "setup":
        return cell.source
    return WIDGET_IMPORT.sub(kept, cell.source)


def _demos_needed(code: list[NotebookNode], own: set[str]) -> set[str]:
    """The ids of the demos that define a name which the learner's cells use, and of those that these need in turn."""
    demos_defining = defaultdict(list)
    from_the_course: set[str] = set()
    redefined: set[str] = set()
    for cell in code:
        defines = global_names.of(cell.source).defines
        if cell.id in own:
            redefined |= defines
        elif cells.role(cell) != "demo":
            from_the_course |= defines
        else:
            for name in defines:
                demos_defining[name].append(cell)
    given = from_the_course - redefined
    needed = set()
    waiting = [cell for cell in code if cell.id in own]
    while waiting:
        for name in global_names.of(waiting.pop().source).uses - given:
            for demo in demos_defining.pop(name, []):
                needed.add(demo.id)
                waiting.append(demo)
    return needed


def steps(rebuilt: Rebuilt) -> list[Step]:
    """The code of the quick run. A demo is left out unless the learner edited it, or uses a name that it defines."""
    code = [cell for cell in rebuilt.notebook.cells if cell.cell_type == "code"]
    wanted = rebuilt.own | _demos_needed(code, rebuilt.own)
    chosen = [cell for cell in code if cell.id in wanted or cells.role(cell) != "demo"]
    used = {name for cell in chosen for name in global_names.of(cell.source).uses}
    return [Step(cell.id, _without_idle_widgets(cell, used), cells.role(cell)) for cell in chosen]


def run_all_steps(rebuilt: Rebuilt) -> list[Step]:
    """The code that Run All would run, in the order in which it was saved, with the true tests."""
    true_cells = {cell.id: cell for cell in rebuilt.notebook.cells}
    made = []
    for number, cell in enumerate(rebuilt.as_saved):
        role = cells.role(cell)
        source = true_cells[cell.id].source if role == "test" else cell.source
        made.append(Step(f"{number}.{cell.id}", source, role))
    return made
