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
from autograde.grading import jobs, machine_faults, sandbox
from autograde.intake import archives, attempts
from autograde.intake.owners import HandIn, Intake, Owner, opened
from autograde.packaging import toolkit_zip
from tokencourse import files
from tokencourse.data import downloads
from tokencourse.execution import scoring, supervisor, two_runs
from tokencourse.execution.supervisor import Limits
from tokencourse.notebook import ipynb

FORMAT = 1
SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
source="$(cd "$(dirname "$0")" && pwd)"
recent() {
    for name in python3 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
}
if [ -z "$(recent)" ]; then
    apt-get update
    apt-get install -y python3.11-venv || apt-get install -y python3-venv
fi
"$(recent)" -m venv "$source/../venv"
"$source/../venv/bin/pip" install -r "$source/requirements.txt"
"""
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
    """The zip holds the class's hidden cases and the lesson's data, but no code answer."""
    needs = classroom.needs(lesson)
    about = {
        "format": FORMAT,
        "lesson": lesson,
        "needs": needs,
        "notebook": Editions.of(classroom.master(lesson)).secret,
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


def _test(finding: scoring.Finding) -> dict[str, Any]:
    output = finding.message or "Passed."
    return {"name": finding.name, "score": finding.points, "max_score": finding.max_points, "output": output}


def results(root: Path, scratch: Path) -> dict[str, Any]:
    """What Gradescope shows for the files in `root`/submission."""
    secret = root / "source" / "lesson" / "lesson.json"
    about = json.loads(secret.read_bytes())
    editions = Editions(ipynb.parse(json.dumps(about["notebook"]).encode(), "lesson.json"))
    budget = archives.class_budget()
    handed_in = Intake()
    for item in archives.walk(root / "submission", ("submission",)):
        handed_in.files += [HandIn(Owner("student"), each) for each in opened(item, scratch, budget)]
    submissions, unplaced = attempts.place(handed_in, {about["lesson"]: editions.release})
    if not submissions or submissions[0].path is None:
        reasons = [note for each in submissions for note in each.notes] + unplaced
        return {"score": 0, "output": "\n".join([f"No readable notebook of {about['lesson']} was found.", *reasons])}
    notebook = ipynb.read(submissions[0].path)
    rebuilt = editions.rebuilt(notebook)
    jobs.require_data(about["needs"])
    quick, fallback = two_runs.plan(rebuilt, submissions[0].modules)
    with _off_the_disk(secret):
        outcomes = two_runs.run(quick, fallback, Limits(), _wrapper(secret.parent))
    findings = scoring.findings(rebuilt.notebook, outcomes)
    notes = [*submissions[0].notes, *rebuilt.repairs]
    if any(finding.kind != "passed" for finding in findings):
        notes += machine_faults.of_run(outcomes, machine_faults.python_of(notebook))
    tests = [_test(finding) | {"visibility": "visible"} for finding in findings]
    return {"score": sum(finding.points for finding in findings), "output": "\n".join(notes), "tests": tests}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        outcome = results(Path(sys.argv[1]), Path(folder))
    files.write(Path(sys.argv[1]) / "results" / "results.json", json.dumps(outcome, indent=1))
