"""Running a command in a process of its own, forked from one that has already imported the slow libraries.

Hundreds of tests run a command, and most of a command's time goes on importing nbgrader. None of the course's own code
is imported in advance. tests/end_to_end/test_installed.py runs the commands in a new Python.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

PRELOADED = ["nbgrader.apps", "jupytext", "alembic.script", "alembic.migration", "numpy", "regex", "tqdm", "dateparser"]


@cache
def _context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    return context


def _run_module(words, cwd, environment, folder):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, name in ((1, "out"), (2, "err")):
        os.dup2(os.open(Path(folder, name), os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = words
    runpy.run_module(words[0], run_name="__main__", alter_sys=True)


def run(words, cwd, environment, timeout):
    """As `subprocess.run` would run `python -m WORDS`."""
    with tempfile.TemporaryDirectory() as folder:
        process = _context().Process(target=_run_module, args=(words, cwd or Path.cwd(), environment, folder))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(words, timeout)
        out, err = (Path(folder, name).read_text(encoding="utf-8") for name in ("out", "err"))
    return subprocess.CompletedProcess(words, process.exitcode, out, err)
