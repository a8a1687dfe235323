"""Shared set-up: the data that tests need, and the rule that a skip fails in CI."""

import compileall
import gc
import os

import filelock
import pytest
from hypothesis import HealthCheck, settings

from tokencourse import commands, workspace

commands.skip_slow_import()
gc.set_threshold(50_000)  # A worker soon holds millions of objects, and searching them for garbage takes long.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    import support

    support.CACHE.mkdir(exist_ok=True)
    with filelock.FileLock(support.CACHE / "lock"):
        support.use_test_copies_of_openai_vocabularies()
        for package in (workspace.PACKAGE, support.ROOT / "autograde"):  # Hundreds of processes will import these.
            compileall.compile_dir(package, quiet=2)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Lessons then behave alike whether or not the weights are here. Tests of the live state turn it off.
    os.environ["TOKENCOURSE_RECORDED"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # A test that has a class of its own grades notebooks in it, which takes seconds.
        if item.path.parent.name == "end_to_end" or "room" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
        # The tests that share a module's fixture go to one worker, so that the fixture is made once.
        scopes = [found[-1].scope for found in item._fixtureinfo.name2fixturedefs.values()]
        if "module" in scopes and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    import browser

    with browser.learner_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def solved_run(lesson, tmp_path_factory):
    """The lesson, solved, after Run All and after a careless use of every widget."""
    import solved_runs

    folder = tmp_path_factory.getbasetemp()
    return solved_runs.shared(lesson, folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder)


@pytest.fixture(scope="session")
def empty_class(tmp_path_factory):
    import classes

    return classes.make(tmp_path_factory.mktemp("template") / "class")


@pytest.fixture(scope="session")
def two_lessons(empty_class, tmp_path_factory):
    """A class with lessons 04 and 05, for tests to copy."""
    import classes
    import support

    room = classes.make(tmp_path_factory.mktemp("two lessons") / "class", empty_class)
    classes.init(room.root, [support.lesson(5)])
    return room


@pytest.fixture
def room(empty_class, tmp_path):
    """A new class that has lesson 04."""
    import classes

    return classes.make(tmp_path / "the class é", empty_class)


@pytest.fixture(scope="session")
def kinds(tmp_path_factory):
    """A small tokenizer's file of each kind, with its own library's encoder."""
    import tokenizer_files

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIKTOKEN_CACHE_DIR", "")
        return tokenizer_files.write_all(tmp_path_factory.mktemp("kinds"))
