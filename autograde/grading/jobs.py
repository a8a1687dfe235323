"""Running submissions side by side, on this machine or on a Dask cluster. A job carries all it needs."""

import compileall
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from concurrent.futures.process import ProcessPoolExecutor
from concurrent.futures.thread import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TypeVar

from autograde.grading import retry, sandbox
from tokencourse import locations
from tokencourse.data import downloads
from tokencourse.errors import CourseError
from tokencourse.execution import two_runs
from tokencourse.execution.supervisor import Limits, Outcome, Step
from tokencourse.execution.two_runs import Fallback

T = TypeVar("T")
CONNECT_SECONDS = 15


@dataclass(frozen=True)
class Job:
    """With `references`, the answers to the exercises by name, a failure that may be a helper's is tried again."""

    steps: list[Step]
    limits: Limits
    needs: list[str]
    isolation: str = "auto"
    secrets: tuple[Path, ...] = ()
    fallback: Fallback = field(default_factory=Fallback)
    references: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    """`not_isolated_because` says why the code ran without isolation, if it did. `python` is the version that ran it.

    With a `fault`, the grader itself failed on this notebook, and there are no outcomes. `retried` says which of the
    exercises that were tried again then passed.
    """

    outcomes: dict[str, Outcome]
    not_isolated_because: str
    python: tuple[int, ...] = sys.version_info[:2]
    fault: str = ""
    retried: dict[str, bool] = field(default_factory=dict)


def why_not_isolated(isolation: str) -> str:
    """Why code would not be isolated here. With `isolation` "required", that is an error."""
    why = "isolation was turned off" if isolation == "off" else sandbox.why_unavailable()
    if why and isolation == "required":
        raise CourseError(f"Isolation is required, but {why}.")
    return why


def require_data(needs: Iterable[str]) -> None:
    if absent := [name for name in needs if not downloads.present(name)]:
        raise CourseError(
            "Grading downloads nothing, and the machine that runs the notebooks lacks some data. "
            f"Run `tokencourse fetch {' '.join(absent)}` on it first."
        )


def run(job: Job) -> Result:
    """The judge works in this process, and the student's code in one of its own."""
    require_data(job.needs)
    not_isolated_because = why_not_isolated(job.isolation)
    wrapper = [] if not_isolated_because else sandbox.command(job.secrets)
    try:
        outcomes = two_runs.run(job.steps, job.fallback, job.limits, wrapper)
        retried = retry.passes(job.steps, job.fallback, outcomes, job.references, job.limits, wrapper)
    except (CourseError, OSError):
        require_data(job.needs)  # If it has just gone, that is the cause.
        raise  # The machine's, and so everyone's.
    except Exception as error:
        return Result({}, not_isolated_because, fault=f"{type(error).__name__}: {error}")
    return Result(outcomes, not_isolated_because, sys.version_info[:2], retried=retried)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise CourseError('--scheduler needs Dask. In the course folder, run: pip install ".[dask]"') from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise CourseError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise CourseError(f"The scheduler at {address} has no workers. Start one with `dask worker`.") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())


def _follow_the_parent() -> None:
    """A worker that outlived a killed run would hold the class's lock for ever."""

    def end_with_it() -> None:
        multiprocessing.parent_process().join()  # type: ignore[union-attr]
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is the parent's to explain.
    threading.Thread(target=end_with_it, daemon=True).start()


@contextmanager
def _workers(count: int) -> Iterator[tuple[Executor, int]]:
    """A judge talks to its runner hundreds of times, and in a thread it would wait for the GIL each time."""
    pool: Executor
    if sys.platform == "linux":
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _follow_the_parent)
    else:  # Only a fork starts a process without running the caller's script again.
        pool = ThreadPoolExecutor(count)
    try:
        yield pool, count
    finally:
        pool.shutdown(cancel_futures=True)


def _drain(pool: Executor, width: int, work: Iterator[tuple[T, Job]], done: Callable[[T, Result], None]) -> None:
    running: dict[Future[Result], T] = {}
    while True:
        for tag, job in islice(work, 3 * width - len(running)):
            running[pool.submit(run, job)] = tag
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            done(running.pop(future), future.result())


def run_all(
    work: Iterable[tuple[T, Job]], done: Callable[[T, Result], None], jobs: int | None, scheduler: str | None
) -> None:
    """Call `done`, in this thread, as each job ends. Few are made ahead, so memory does not grow with the class."""
    compileall.compile_dir(locations.PACKAGE, quiet=2)  # A sandbox cannot save this work, and would do it every time.
    executor = _cluster(scheduler) if scheduler else _workers(jobs or cores())
    try:
        with executor as (pool, width):
            _drain(pool, width, iter(work), done)
    except BrokenExecutor:
        raise CourseError(
            "One of the grader's own processes died, as happens when the machine runs out of memory. "
            "Run the command again to finish, with --jobs 1 if it happens twice."
        ) from None
