"""The lessons that use `recorded`: with every vocabulary, without OpenAI's two, and with no data at all."""

import re
from itertools import takewhile

import pytest

import solved_runs
import support
from autograde.authoring import recordings
from tokencourse.data import downloads
from tokencourse.tokenizing import recorded, vocabularies

OPENAI = {"cl100k": "cl100k_base", "o200k": "o200k_base"}  # By the name that prose uses.
LESSONS = list(filter(recordings.measures_vocabularies, support.LESSONS))


def without_openai(folder):
    """The environment of a classroom that reaches the Hugging Face Hub and PyPI, and not OpenAI."""
    data = folder / "data"
    data.mkdir()
    for name in set(recordings.VOCABULARY_DATA) - set(OPENAI.values()):
        for path in downloads.paths(name):
            (data / f"{name}-{path.name}").symlink_to(path.resolve())
    return support.no_data(folder) | {"TOKENCOURSE_DATA": str(data)}


def shown(cell):
    """What a cell shows, apart from its notes about missing data."""
    return str([output for output in cell.outputs if "is not on this machine" not in str(output)])


def prose_after(notebook, index):
    """The text from a cell to the next code cell or heading."""
    cells = takewhile(lambda cell: cell.cell_type == "markdown", notebook.cells[index + 1 :])
    return re.split(r"(?m)^#+ ", "\n".join(cell.source for cell in cells))[0]


def lost_rows(full, lacking):
    """Each vocabulary that a cell shows when it can, that the prose then discusses, and that is gone."""
    lost = []
    for index, (before, after) in enumerate(zip(full.cells, lacking.cells)):
        if before.cell_type != "code":
            continue
        for word, name in OPENAI.items():
            title = vocabularies.TITLES[name]
            discussed = title in shown(before) and word in prose_after(full, index)
            if discussed and f"{title}, recorded" not in shown(after):
                lost.append((word, before.source))
    return lost


def fallen_silent(full, lacking):
    pairs = zip(full.cells, lacking.cells)
    return [before.source for before, after in pairs if before.get("outputs") and not after.outputs]


def test_every_lesson_that_loads_openais_vocabularies_is_tested_here():
    loads = re.compile(r'vocabularies\.\w+\([^)]*"(cl100k|o200k)_base"')
    for lesson in support.LESSONS:
        if lesson.name < "16" and any(loads.search(cell.source) for cell in lesson.cells):
            assert lesson in LESSONS


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_the_recordings_are_true(solved_run):
    assert solved_run.measured and ", recorded" not in support.page(solved_run.notebook)
    stored = {key: recorded.stored().get(key) for key in solved_run.measured}
    assert solved_run.measured == stored, "run: autograde record vocabularies"


@pytest.mark.exhaustive
def test_the_command_writes_the_very_file_that_is_stored(tmp_path, monkeypatch):
    support.need(*recordings.VOCABULARY_DATA)
    stored = recorded.FILE.read_bytes()
    monkeypatch.setattr(recorded, "FILE", tmp_path / "recorded.txt")
    assert recordings.record_vocabularies().read_bytes() == stored


@support.sampled_lessons(12, among=LESSONS)
def test_the_prose_keeps_its_rows_when_vocabularies_are_missing(lesson, solved_run, tmp_path):
    full = solved_run.notebook
    if "cl100k" in support.page(full):
        classroom = solved_runs.run(lesson, tmp_path, **without_openai(tmp_path)).notebook
        assert not support.trouble(classroom)
        assert "cl100k (GPT-4), recorded" in support.page(classroom)
        assert not lost_rows(full, classroom)
        assert not re.search("Tiny \\(|no recording fits|Skipped, because it needs", support.page(classroom))

    bare = solved_runs.run(lesson, tmp_path, **support.no_data(tmp_path)).notebook
    cannot_be_checked = {f"{name}-test" for name, exercise in lesson.exercises.items() if exercise.needs}
    assert set(support.trouble(bare)) <= cannot_be_checked
    assert not fallen_silent(full, bare)
    assert ", recorded" in support.page(bare) and "no recording fits" not in support.page(bare)
