"""An IPython shell for the runner: as like a kernel's as it can be, but it installs nothing and waits for nobody."""

import ast
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from tokencourse import environment

INSTALLS = re.compile(r"\b(pip[\d.]*|conda|mamba|micromamba|uv|apt|apt-get|brew|sudo)\b")
# In Colab these are typed in a cell. Obeyed, `submit` would start itself again, and the others change saved work.
_WORKSPACE_COMMANDS = re.compile(r"\btokencourse\s+(start|fetch|update|submit|assemble|solution|borrow|reset)\b")


def _skipped(*_: Any, **__: Any) -> None:
    print("[not run while grading]")


def start(publish: Callable[..., None], skipped_magics: Iterable[str]) -> Any:
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))

    def system(command: str) -> None:
        """`!command`. Only the run that imitates Run All executes it."""
        if environment.grading() or INSTALLS.search(command) or _WORKSPACE_COMMANDS.search(command):
            _skipped()
        else:
            subprocess.run(shell.var_expand(command, depth=1), shell=True, stdin=subprocess.DEVNULL)

    shell.system = system
    shell.display_pub.publish = publish
    shell.compile.flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    shell.ask_exit = sys.exit
    # The runner words errors itself.
    shell.showtraceback = shell.showsyntaxerror = lambda *_, **__: None
    for name in skipped_magics:
        shell.register_magic_function(_skipped, magic_name=name)
    return shell
