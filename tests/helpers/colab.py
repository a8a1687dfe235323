"""A stand-in for Colab: its pinned notebook packages in an environment of their own, and its way of saving."""

import importlib.metadata
import json
import os
import subprocess
import sysconfig
import venv
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from packaging.utils import canonicalize_name

import support

_LINES = (support.ROOT / "tests" / "reference" / "colab.txt").read_text(encoding="utf-8").splitlines()
PINS = dict(line.split("==") for line in _LINES if not line.startswith("#"))
# These are really installed. The rest are borrowed from this environment, which is much quicker.
INSTALLED = (
    "chardet",
    "ipykernel",
    "ipython",
    "ipywidgets",
    "jupyter-client",
    "notebook",
    "traitlets",
    "widgetsnbextension",
)
ABSENT = ("jupyterlab", "nbgrader", "tokencourse", "alembic", "sqlalchemy", "jupytext")


def _lend(folder):
    """Link to this environment's packages, but not to those that Colab pins or lacks."""
    held_back = set()
    for package in importlib.metadata.distributions():
        if canonicalize_name(package.name) in (*INSTALLED, *ABSENT):
            held_back.update(file.parts[0] for file in package.files or ())
    folder.mkdir()
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if path.name not in held_back:
            (folder / path.name).symlink_to(path)


class Machine:
    def __init__(self, home):
        self.home = home
        self.python = home / "env" / "bin" / "python"
        self.environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.environment["PATH"] = os.pathsep.join([str(self.python.parent), os.environ["PATH"]])
        self.environment["IPYTHONDIR"] = str(home / "ipython")
        venv.create(home / "env", symlinks=True)
        _lend(home / "borrowed")  # Outside the environment, where pip removes nothing.
        [packages] = (home / "env").glob("lib/*/site-packages")
        (packages / "borrowed.pth").write_text(str(home / "borrowed"), encoding="utf-8")
        self.install(*(f"{name}=={PINS[name]}" for name in INSTALLED))

    def run(self, *words, cwd=None):
        command = [str(self.python), "-m", *map(str, words)]
        return subprocess.run(command, cwd=cwd or self.home, env=self.environment, capture_output=True, text=True)

    def install(self, *what):
        """The names of the packages that pip's resolver chose to add or change."""
        report = self.home / "report.json"
        done = self.run("pip", "install", "--no-compile", "--report", report, *what)
        if "(from versions: none)" in done.stderr:
            pytest.skip("pip cannot download Colab's packages")
        assert done.returncode == 0, done.stderr
        return {canonicalize_name(each["metadata"]["name"]) for each in json.loads(report.read_bytes())["install"]}

    def run_cells(self, sources, folder):
        """In a real kernel, going on past errors. Returns the notebook."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
        resources = {"metadata": {"path": str(folder)}}
        client = NotebookClient(notebook, timeout=300, allow_errors=True, store_widget_state=False, resources=resources)
        client.km = client.create_kernel_manager()
        client.km.kernel_spec.argv[0] = str(self.python)
        return client.execute(env=self.environment, cleanup_kc=True)


def saved(notebook):
    """The worst that Colab may do to a notebook: an older format, its own ids, and none of our metadata."""
    cells = []
    for at, cell in enumerate(notebook.cells):
        made = {"cell_type": cell.cell_type, "source": cell.source.splitlines(keepends=True)}
        made["metadata"] = {"id": f"Xq{at:010}"}
        if cell.cell_type == "code":
            made |= {"execution_count": None, "outputs": []}
        cells.append(made)
    metadata = {"colab": {"provenance": []}, "kernelspec": {"name": "python3", "display_name": "Python 3"}}
    return json.dumps({"nbformat": 4, "nbformat_minor": 0, "metadata": metadata, "cells": cells}).encode()
