"""Chosen lessons as a zip that students install and run. It holds no solution."""

import importlib.metadata
import json
import secrets
from collections.abc import Mapping
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from autograde.authoring import notebooks
from autograde.authoring.lessons import Lesson
from autograde.classroom import apply_settings
from autograde.classroom.class_folder import Classroom
from autograde.packaging import bundle_requirements, class_cases, toolkit_zip
from tokencourse import __version__, workspace
from tokencourse.errors import CourseError
from tokencourse.notebook import links
from tokencourse.workspace import class_bundle

_SHIPPED = "tokencourse/notebooks"
PROJECT = """\
[build-system]
requires = ["setuptools>=77"]
build-backend = "setuptools.build_meta"

[project]
name = "tokencourse"
version = "{version}"
license = "MIT"
requires-python = ">=3.11"
dependencies = {dependencies}

[project.optional-dependencies]
lab = {lab}

[project.scripts]
tokencourse = "tokencourse.cli:main"

[tool.setuptools.packages.find]
where = ["course"]

[tool.setuptools.package-data]
"*" = ["*", "*/*.txt"]
"""
README = """\
# tokencourse

{lessons}

## If you already have the course

Install this zip over it. In the folder that holds your `.venv` and `work`, with the notebooks closed:

```sh
.venv/bin/pip install PATH/TO/THIS.zip
.venv/bin/tokencourse update
```

On Windows, write `.venv\\Scripts\\` for `.venv/bin/`. The new lessons join yours, and all that you wrote is kept.

## The first time

You need Python 3.11 or later. In this folder, on Linux or macOS:

```sh
python3 -m venv .venv
.venv/bin/pip install ".[lab]"
.venv/bin/tokencourse start
```

On Windows:

```bat
py -m venv .venv
.venv\\Scripts\\pip install ".[lab]"
.venv\\Scripts\\tokencourse start
```

The last command copies the lessons to `work/` and opens them; run it again whenever you come back. In place of
`start`, `submit` makes the zip to hand in and `doctor` says what is wrong with an installation.

## In VS Code

Leave out `[lab]`, which adds JupyterLab and nbgrader: `.venv/bin/pip install .` Then `start` only copies the lessons.
Open this folder, open a lesson in `work/`, and select `.venv` as its kernel.

## In Colab

Put this zip in your Google Drive as `lessons.zip`. Upload a lesson from `course/tokencourse/notebooks/`, and add this
cell at its top. Run it whenever Colab gives you a new machine. Leave out `[lab]`: it would replace Colab's kernel.

```python
from google.colab import drive
drive.mount("/content/drive")
%pip install -q /content/drive/MyDrive/lessons.zip
```

Hand in the file from *File > Download > Download .ipynb*. The course was tested with Colab's package versions, but has
not been tried live in Colab or VS Code.

## Answers

This copy holds no answers, so `solution`, `reveal` and `borrow` have none to give. The hints and `reset` work.
"""


def _write(path: Path, lessons: Mapping[str, NotebookNode], more: Mapping[str, bytes | str]) -> None:
    """`lessons` are the students' notebooks. `more` adds to the toolkit's files, or replaces some."""
    if path.suffix.lower() != ".zip":
        raise CourseError(f"{path} must end in .zip.")
    installed = importlib.metadata.distribution("tokencourse")
    listing = "\n".join(f"- Lesson {name[:2]}: {links.title(notebook)}" for name, notebook in lessons.items())
    dependencies = json.dumps(bundle_requirements.light(), indent=4)  # Such a list is TOML too.
    lab = json.dumps(bundle_requirements.lab(), indent=4)
    content: dict[str, bytes | str] = {
        "README.md": README.format(lessons=listing),
        "LICENSE": installed.read_text("licenses/LICENSE") or "MIT License\n",
        "pyproject.toml": PROJECT.format(version=__version__, dependencies=dependencies, lab=lab),
    }
    toolkit = {**toolkit_zip.toolkit(list(lessons)), **more}
    toolkit[f"{_SHIPPED}/{workspace.GLOSSARY}"] = (workspace.course_folder() / workspace.GLOSSARY).read_bytes()
    for name, notebook in lessons.items():
        toolkit[f"{_SHIPPED}/{name}.ipynb"] = nbformat.writes(nbformat.from_dict(notebook)) + "\n"
    content |= {f"course/{name}": data for name, data in toolkit.items()}
    toolkit_zip.write_zip(path, {f"tokencourse/{name}": data for name, data in content.items()})


def write(path: Path, lessons: list[Lesson]) -> None:
    """The notebooks link only to one another, and are otherwise those of course/."""
    _write(path, {lesson.name: notebooks.student(notebooks.master(lesson, lessons)) for lesson in lessons}, {})


def from_class(path: Path, classroom: Classroom, wanted: list[str]) -> list[str]:
    """The class's own copies of these lessons, and of all that it has bundled before."""
    apply_settings.apply(classroom)
    stored = classroom.manifest()
    released = set(stored.get("released", []))
    if wanted or not released:
        released.update(workspace.choose_lessons(wanted, classroom.lessons))
    if released and stored.pop("earlier_lessons_are_out", False):  # They went out in bundles that are not listed.
        released.update(name for name in classroom.lessons if name < max(released))
    if not released:
        raise CourseError(f"{classroom.root} has no lessons. Add some with `autograde init`.")
    lessons = {name: classroom.release(name) for name in sorted(released)}
    titles = {name: links.title(notebook) for name, notebook in lessons.items()}
    label = {"format": class_bundle.FORMAT, "class": stored.get("label") or secrets.token_hex(8)}
    more = {f"{_SHIPPED}/{class_bundle.LABEL}": json.dumps(label)}
    for name, notebook in lessons.items():
        links.point_at(notebook, titles)
        more[f"tokencourse/cases/lesson_{name}.py"] = class_cases.for_students(name, classroom.master(name))
    _write(path, lessons, more)
    classroom.save_manifest(stored | {"released": list(lessons), "label": label["class"]})
    return list(lessons)
