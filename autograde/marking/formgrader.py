"""Running nbgrader's Formgrader, and noticing that it runs.

Formgrader keeps its own copy of each grade that it has shown, and saves that copy over any newer mark. So nothing else
may change marks while it is open.
"""

import threading
from collections.abc import Callable
from contextlib import suppress

import filelock

from autograde.classroom.class_folder import Classroom
from tokencourse.errors import CourseError

_POLL_SECONDS = 2


def _lock(classroom: Classroom) -> filelock.BaseFileLock:
    return filelock.FileLock(classroom.root / ".formgrader.lock", timeout=0)


def _is_open_in_jupyter(classroom: Classroom) -> bool:
    """Whether a Jupyter server that we did not start has the gradebook open."""
    import psutil

    gradebook = str(classroom.root / "gradebook.db")
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_a_server = any("jupyter" in word.rpartition("/")[2] for word in process.cmdline()[:3])
            if is_a_server and any(file.path == gradebook for file in process.open_files()):
                return True
    return False


def require_closed(classroom: Classroom) -> None:
    with suppress(filelock.Timeout), _lock(classroom):
        if not _is_open_in_jupyter(classroom):
            return
    raise CourseError(
        f"Formgrader is open on {classroom.root}, and would undo this command's changes to the marks. "
        "Stop its Jupyter server, with Ctrl-C where it was started, and then run this again."
    )


def serve(classroom: Classroom, browser: bool, port: int | None, publish: Callable[[], None]) -> None:
    """Call `publish` whenever the gradebook changes. Closing a terminal may leave no chance to do so at the end."""
    from tokencourse.workspace import lab

    finished = threading.Event()

    def follow() -> None:
        published = None
        while not finished.wait(_POLL_SECONDS):
            with suppress(CourseError, OSError):  # Another command has the class, or a spreadsheet has the file.
                changed = (classroom.root / "gradebook.db").stat().st_mtime_ns
                if changed != published:
                    publish()
                    published = changed

    follower = threading.Thread(target=follow, daemon=True)
    with _lock(classroom):
        follower.start()
        try:
            lab.serve(classroom.root, ["--LabApp.default_url=/formgrader"], browser, port)
        finally:
            finished.set()
            follower.join()
            publish()
