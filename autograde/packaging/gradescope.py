"""A Gradescope autograder for one lesson: the zip, and the program that its `run_autograder` starts."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from autograde.classroom.class_folder import Classroom
from autograde.classroom.editions import Editions
from autograde.grading import choose, jobs, sandbox
from autograde.grading.run import references
from autograde.intake import archives, read_files
from autograde.intake.owners import Download, OwnedFile, opened
from autograde.intake.systems.base import Owner
from autograde.packaging import toolkit_zip
from tokencourse import files
from tokencourse.checks.result import ExerciseResult
from tokencourse.data import downloads
from tokencourse.execution import machine_faults, supervisor
from tokencourse.execution.run_notebook import run_notebook
from tokencourse.execution.supervisor import Limits
from tokencourse.notebook import ipynb

FORMAT = 2
PYTHON = "3.13"  # Colab's.
USUAL_MEGABYTES = 768  # What Gradescope gives a container by default.
_CGROUP = Path("/sys/fs/cgroup")
OUR_MEGABYTES = 200  # Kept for the judge.
# Ubuntu 22.04 has Python 3.10, so uv installs a current one, in a place where the account `nobody` can read it.
SETUP = f"""\
#!/usr/bin/env bash
set -euo pipefail
source="$(cd "$(dirname "$0")" && pwd)"
root="$(dirname "$source")"
python3 -m pip --version >/dev/null 2>&1 || (apt-get update && apt-get install -y python3-pip)
python3 -m pip install --target "$root/uv" uv
export UV_PYTHON_INSTALL_DIR="$root/python"
"$root/uv/bin/uv" venv --python {PYTHON} "$root/venv"
"$root/uv/bin/uv" pip install --compile-bytecode --python "$root/venv/bin/python" -r "$source/requirements.txt"
"""
_UNFINISHED = {"score": 0, "output": "Grading was stopped before it finished, perhaps for lack of time or memory."}
# The account is given the scratch folder that the command starts in.
_AS_NOBODY = ["sh", "-c", 'chown 65534 . && exec setpriv --reuid 65534 --regid 65534 --clear-groups "$@"', "sh"]
RUN = """\
#!/usr/bin/env bash
set -euo pipefail
root="$(cd "$(dirname "$0")" && pwd)"
[ -d "$root/source" ] || root="$(dirname "$root")"
python="$root/venv/bin/python"
[ -x "$python" ] || python=python3
cd "$root/source"
TOKENCOURSE_DATA="$root/source/data" exec "$python" -m autograde.packaging.gradescope "$root"
"""


def write(path: Path, classroom: Classroom, lesson: str) -> None:
    """The zip holds the class's hidden cases, the lesson's data, and the answers that stand in for failing helpers."""
    needs = classroom.needs(lesson)
    about = {
        "format": FORMAT,
        "lesson": lesson,
        "needs": needs,
        "notebook": Editions.of(classroom.master(lesson)).secret,
        "references": references(classroom, lesson),
    }
    content: dict[str, bytes | str] = {
        "setup.sh": SETUP,
        "run_autograder": RUN,
        "requirements.txt": "\n".join(toolkit_zip.requirements()) + "\n",
        "lesson/lesson.json": json.dumps(about),
    }
    content |= toolkit_zip.toolkit([lesson])
    package = Path(__file__).parents[1]
    for module in sorted(package.rglob("*.py")):
        inside = module.relative_to(package)
        if inside.parts[0] != "solutions":  # An installed package holds the answers there.
            content[f"autograde/{inside.as_posix()}"] = module.read_bytes()
    for name in needs:
        for file, found in zip(downloads.source(name).files, downloads.paths(name)):
            content[f"data/{file.name}"] = found.read_bytes()
    toolkit_zip.write_zip(path, content)


@contextmanager
def _off_the_disk(path: Path) -> Iterator[None]:
    """Gradescope has no sandbox as a rule, so the file with the expected values is away while a student's code runs."""
    content = path.read_bytes()
    path.unlink()
    try:
        yield
    finally:
        files.write(path, content)


def _wrapper(secret: Path) -> list[str]:
    """The sandbox, or failing that an account that can neither read the judge's memory nor write the results."""
    if not sandbox.why_unavailable():
        return sandbox.command([secret])
    with tempfile.TemporaryDirectory() as folder, suppress(OSError):
        trial = [*_AS_NOBODY, sys.executable, "-P", "-c", "import tokencourse, regex"]
        if (
            subprocess.run(trial, cwd=folder, env=supervisor.runner_environment("/tmp"), capture_output=True).returncode
            == 0
        ):
            return _AS_NOBODY
    return []


def limits_in(cgroup: Path) -> Limits:
    """A container that goes over its memory is killed, with no results. So the student's code is stopped first."""
    megabytes = USUAL_MEGABYTES
    for name in ("memory.max", "memory/memory.limit_in_bytes"):  # Versions 2 and 1 of cgroups.
        with suppress(OSError, ValueError):
            stated = int((cgroup / name).read_bytes()) // 2**20
            megabytes = stated if stated < 2**20 else megabytes  # Version 1 writes "no limit" as a huge number.
    return Limits(memory=min(Limits().memory, max(megabytes - OUR_MEGABYTES, megabytes // 2)))


def _test(result: ExerciseResult) -> dict[str, Any]:
    scores = {"score": result.points, "max_score": result.max_points}
    return {"name": result.name, **scores, "output": result.message or "Passed.", "visibility": "visible"}


def results(root: Path, scratch: Path) -> dict[str, Any]:
    """What Gradescope shows for the files in `root`/submission."""
    secret = root / "source" / "lesson" / "lesson.json"
    about = json.loads(secret.read_bytes())
    editions = Editions(ipynb.parse(json.dumps(about["notebook"]).encode(), "lesson.json"))
    budget, download = archives.class_budget(), Download()
    for item in archives.walk(root / "submission", ("submission",)):
        download.files += [OwnedFile(Owner("student"), each) for each in opened(item, scratch, budget)]
    read = read_files.read(download, {about["lesson"]: editions.release}).get("student", [])
    notebooks = {each.attempt: each for each in read if each.attempt.digest}
    choice = choose.choose(list(notebooks))
    if choice is None:
        reasons = [each.attempt.problem for each in read] + download.unplaced
        return {"score": 0, "output": "\n".join([f"No readable notebook of {about['lesson']} was found.", *reasons])}
    chosen = notebooks[choice.attempt]
    notebook = ipynb.read(chosen.file.item.path)
    rebuilt = editions.rebuilt(notebook)
    jobs.require_data(about["needs"])
    python = machine_faults.python_of(notebook)
    with _off_the_disk(secret):
        run = run_notebook(
            rebuilt, chosen.modules, limits_in(_CGROUP), _wrapper(secret.parent), about.get("references"), python
        )
    notes = [*(notice.text for notice in choice.notices), choice.doubt, *rebuilt.repairs, *run.machine_faults]
    score = sum(result.points for result in run.results)
    return {"score": score, "output": "\n".join(filter(None, notes)), "tests": list(map(_test, run.results))}


if __name__ == "__main__":
    output = Path(sys.argv[1]) / "results" / "results.json"
    files.write(output, json.dumps(_UNFINISHED))
    with tempfile.TemporaryDirectory() as folder:
        files.write(output, json.dumps(results(Path(sys.argv[1]), Path(folder)), indent=1))
