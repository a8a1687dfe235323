"""Stock nbgrader beside `autograde grade` on the same submissions of lesson 04, and how ours scales."""

import argparse
import csv
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
from nbformat import v4

from autograde.authoring import lessons, samples
from autograde.classroom import class_folder, creation
from autograde.grading import jobs, sandbox
from tokencourse.notebook import ipynb

[LESSON] = lessons.find(["04"])


def measure(*words: object, cwd: Path) -> tuple[float, float]:
    """Seconds on the clock, and the peak of the summed proportional memory of the command's processes, in MB."""
    os.sync()  # One command must not wait for the files that the one before it wrote.
    start = time.perf_counter()
    peak = 0
    quiet = subprocess.DEVNULL
    process = psutil.Popen([sys.executable, "-m", *map(str, words)], cwd=cwd, stdout=quiet, stderr=quiet)
    while process.poll() is None:
        with suppress(psutil.Error):
            # A forked process shares most of its pages. This measure divides each among those that have it.
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_full_info().pss for each in family))
        with suppress(psutil.TimeoutExpired):
            process.wait(0.25)
    if process.returncode:
        raise SystemExit(f"{words} failed.")
    return time.perf_counter() - start, peak / 1e6


def prepare(home: Path, students: int, doubtful: bool = False, fair: bool = False) -> class_folder.Classroom:
    """A class, and distinct submissions in nbgrader's own layout, which is also our plain form."""
    creation.add_lessons(creation.create(home / "class", "benchmark"), [LESSON])
    # Stock nbgrader charges for each exercise that calls a wrong one, so equal scores need that rule here too.
    (home / "class" / "settings.toml").write_text(f"one_bug_one_penalty = {str(fair).lower()}", encoding="utf-8")
    random = Random(0)
    for number in range(students):
        notebook = samples.varied(LESSON, random)
        if doubtful:  # With a magic that the grader does not know, each failure is tried again.
            notebook.cells.append(v4.new_code_cell("%who"))
        ipynb.write(home / "in" / f"s{number:03}" / LESSON.name / f"{LESSON.name}.ipynb", notebook)
    return class_folder.Classroom.open(home / "class")


def ours(
    home: Path, students: int, doubtful: bool = False, fair: bool = False
) -> tuple[float, float, dict[str, float]]:
    room = prepare(home, students, doubtful, fair)
    seconds, memory = measure("autograde", "grade", "class", "in", cwd=home)
    with (room.root / "grades.csv").open(encoding="utf-8") as table:
        return seconds, memory, {row["student"]: float(row["auto_score"]) for row in csv.DictReader(table)}


def stock(home: Path, students: int) -> tuple[float, dict[str, float]]:
    room = prepare(home, students)
    shutil.copytree(home / "in", room.root / "submitted")
    seconds = sum(
        measure("nbgrader", step, LESSON.name, cwd=room.root)[0] for step in ("autograde", "generate_feedback")
    )
    with room.gradebook() as gradebook:
        return seconds, {each.student_id: each.code_score for each in gradebook.assignment_submissions(LESSON.name)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=40)
    few = parser.parse_args().students
    with tempfile.TemporaryDirectory() as name:
        stock_seconds, stock_scores = stock(Path(name, "stock"), few)
        seconds, memory, scores = ours(Path(name, "few"), few)
        more_seconds, more_memory, _ = ours(Path(name, "many"), 10 * few)
        slow_seconds, _, slow_scores = ours(Path(name, "doubtful"), few, doubtful=True)
        fair_seconds, _, _ = ours(Path(name, "fair"), few, fair=True)
    if not scores == slow_scores == stock_scores:
        raise SystemExit(f"The scores differ:\n{scores}\n{stock_scores}")
    print(f"{jobs.cores()} cores, load {os.getloadavg()[0]:.1f}; {sandbox.why_unavailable() or 'isolated'}.")
    print(f"All {few} scores are equal; they take {len(set(scores.values()))} different values.\n")
    many = 10 * few
    rows = [
        (f"Seconds for {few}: stock, then ours", stock_seconds, seconds),
        (f"Seconds for {few}: stock, then ours with one bug, one penalty", stock_seconds, fair_seconds),
        (f"Our milliseconds a submission: at {many}, then {few}", more_seconds * 1000 / many, seconds * 1000 / few),
        (f"Our peak megabytes: at {many}, then {few}", more_memory, memory),
        (f"Seconds for {few}: stock, then ours when every failure needs the second run", stock_seconds, slow_seconds),
    ]
    print("| Measure | Figures | Ratio |\n|---|---|---|")
    for name, first, second in rows:
        print(f"| {name} | {first:.1f}, {second:.1f} | {first / second:.2f} |")


if __name__ == "__main__":
    main()
