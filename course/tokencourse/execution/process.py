"""Sending requests to a child process that may hang, crash, use too much memory or send invalid replies."""

import json
import os
import queue
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import psutil

from tokencourse.checks import serialization
from tokencourse.execution.fork_client import Forked

POLL = 0.2
WANTS_TO_RUN = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Stopped(Exception):
    """There will be no reply. `stop_reason` is "timeout" or "crashed"; `killed` means that the system ended it."""

    def __init__(self, stop_reason: str, killed: bool = False) -> None:
        self.stop_reason = stop_reason
        self.killed = killed


def _process_tree(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    return []


def _processor_seconds(tree: list[psutil.Process]) -> float:
    total = 0.0
    for each in tree:
        with suppress(psutil.Error):
            total += sum(each.cpu_times()[:4])  # Its own, and those of the children that it has waited for.
    return total


def _memory(tree: list[psutil.Process]) -> int:
    total = 0
    for each in tree:
        with suppress(psutil.Error):
            total += each.memory_info().rss
    return total


def _is_waiting(tree: list[psutil.Process], progress: float) -> bool:
    """Whether the code is asleep of its own accord, as against working or queueing for a processor."""
    if sys.platform != "linux":  # Only Linux tells what each thread is doing.
        return progress < POLL / 20
    for each in tree:
        with suppress(psutil.Error):
            if any(psutil.Process(thread.id).status() in WANTS_TO_RUN for thread in each.threads()):
                return False
    return True


class Spawned(subprocess.Popen[bytes]):
    """A runner that is a program of its own."""

    def __init__(self, command: Sequence[str], folder: str, environment: dict[str, str], stderr: int) -> None:
        pipe = subprocess.PIPE
        super().__init__(
            command, stdin=pipe, stdout=pipe, stderr=stderr, cwd=folder, env=environment, start_new_session=True
        )

    def end(self) -> None:
        if sys.platform == "win32":
            for each in _process_tree(self.pid):
                with suppress(psutil.Error):
                    each.kill()
        else:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
        self.wait()


class Process:
    """A child that answers each line of JSON with another."""

    def __init__(self, start: Callable[[int], Spawned | Forked], memory: int, max_reply_bytes: int) -> None:
        """`start` makes the child, given the descriptor for its stderr."""
        self.memory = memory
        self.max_reply_bytes = max_reply_bytes
        self.stderr_file = tempfile.TemporaryFile()  # noqa: SIM115  It lives until `close`.
        self.child = start(self.stderr_file.fileno())
        self.requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def _exchange_lines(self) -> None:
        """In a thread, since writing to a child that does not listen blocks as surely as reading does."""
        assert self.child.stdin and self.child.stdout
        with suppress(OSError), self.child.stdin as stdin, self.child.stdout as stdout:
            while request := self.requests.get():
                stdin.write(request)
                stdin.flush()
                self.replies.put(stdout.readline(self.max_reply_bytes))
        self.replies.put(b"")

    def _died(self) -> Stopped:
        with suppress(subprocess.TimeoutExpired):
            self.child.wait(1)
        # 9 is SIGKILL, as from the system's out-of-memory killer. bubblewrap passes a signal on as 128 + 9.
        return Stopped("crashed", killed=self.child.returncode in (-9, 137))

    def _await_line(self, working: float, waiting: float) -> bytes:
        """Neither limit counts time by the clock, so a busy machine stops nothing that a quiet one lets finish."""
        start = last = None
        waited = 0.0
        while True:
            with suppress(queue.Empty):
                return self.replies.get(timeout=POLL)
            if self.child.poll() is not None:
                raise self._died()
            tree = _process_tree(self.child.pid)
            # The runner caps its own memory where the system lets it. This also covers its children.
            if _memory(tree) > self.memory:
                raise Stopped("crashed")
            used = _processor_seconds(tree)
            if start is None or last is None:  # Most replies come before this first look, which is costly.
                start = last = used
            if _is_waiting(tree, used - last):
                waited += POLL
            if used - start > working or waited > waiting:
                raise Stopped("timeout")
            last = used

    def ask(self, request: dict[str, Any], working: float, waiting: float) -> dict[str, Any]:
        """The reply, if it comes within `working` seconds of processor time and `waiting` seconds asleep."""
        request_id = secrets.token_hex(8)  # A line that was written ahead of its question cannot carry this.
        self.requests.put(serialization.to_line(request | {"request_id": request_id}))
        line = self._await_line(working, waiting)
        if not line:
            raise self._died()
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            reply = json.loads(line)
            if reply["request_id"] == request_id:
                return reply
        raise Stopped("crashed")

    def last_error_line(self) -> str:
        self.stderr_file.seek(0)
        return self.stderr_file.read().decode(errors="replace").strip().rpartition("\n")[2]

    def close(self) -> None:
        self.child.end()
        self.requests.put(b"")
        self.stderr_file.close()
