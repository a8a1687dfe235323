"""The small `.py` files that a learner keeps beside a notebook, and that it uses."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from nbformat import NotebookNode

MAX_MODULE_BYTES = 100_000
MAX_MODULES = 20
# At most two folders down. Nothing that matches can leave its folder.
_NAME = re.compile(r"(?:\w[\w -]*/){0,2}\w[\w ()-]*\.py")


def _is_allowed(name: str, path: Path) -> bool:
    top = name.partition("/")[0].removesuffix(".py")
    if not _NAME.fullmatch(name) or top in sys.stdlib_module_names or top in ("tokencourse", "sitecustomize"):
        return False
    return path.is_file() and path.stat().st_size <= MAX_MODULE_BYTES


def _is_named(name: str, mentions: str) -> bool:
    """Whether some code names the module, or the package that it lies in."""
    parts = name.removesuffix(".py").split("/")
    return any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", mentions) for each in {parts[0], parts[-1]})


def _mentions(source: str) -> str:
    """What can bring in a file: a line that imports or runs, and a string that is only a module's name."""
    lines = re.findall(r"(?m)^.*(?:import|\.py\b|%run).*$", source)
    names = re.findall(r"[\"']([\w.]+)[\"']", source) if "import_module" in source or "__import__" in source else []
    return "\n".join([*lines, *names, ""])


def used_by(notebook: NotebookNode, candidates: Mapping[str, Path]) -> dict[str, str]:
    """The source of each candidate that the notebook names, or that one of those names, by its path beside it.

    Python reads the encoding from a module's own bytes, so those that are not UTF-8 are kept as escapes.
    """
    left = {name: path for name, path in sorted(candidates.items()) if _is_allowed(name, path)}
    if not left:
        return {}
    mentions = _mentions("\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code"))
    found: dict[str, str] = {}
    while len(found) < MAX_MODULES:
        name = next((name for name in left if _is_named(name, mentions)), None)
        if name is None:
            break
        found[name] = left.pop(name).read_bytes().decode("utf-8", "surrogateescape")
        mentions += _mentions(found[name])
    return found


def beside(path: Path, notebook: NotebookNode) -> dict[str, str]:
    """The modules that the notebook at `path` uses from its own folder."""
    folder = path.parent
    found = [each for pattern in ("*.py", "*/*.py", "*/*/*.py") for each in folder.glob(pattern)]
    by_name = {each.relative_to(folder).as_posix(): each for each in found}
    return used_by(notebook, {name: each for name, each in by_name.items() if not name.startswith("backups/")})
