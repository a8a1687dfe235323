"""Getting runners from a `fork_server`. Starting Python and importing take five times as long as a lesson's checks."""

import os
import select
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

MAX_IDLE = 3
_unable: set[tuple[str, ...]] = set()


class Sandbox(list[str]):
    """The words that confine a command, with those that confine a fork server as `for_server`."""

    def __init__(self, words: Sequence[str], for_server: Sequence[str]) -> None:
        super().__init__(words)
        self.for_server = list(for_server)

    def cannot_fork(self) -> bool:
        return tuple(self) in _unable

    def give_up_forking(self) -> None:
        _unable.add(tuple(self))


class Server:
    """It serves one runner at a time. It ends when our end of its socket is closed, however that comes about."""

    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.made_with = (command, environment)
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            quiet = subprocess.DEVNULL
            self.process = subprocess.Popen(
                command, stdin=theirs.fileno(), stdout=quiet, stderr=quiet, env=environment, start_new_session=True
            )

    def close(self) -> None:
        self.control.close()
        self.process.kill()
        self.process.wait()


_idle: list[Server] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)  # They are the parent's.


def _server(command: list[str], environment: dict[str, str]) -> Server:
    for server in list(_idle):
        if server.made_with == (command, environment) and server.process.poll() is None:
            with suppress(ValueError):  # Another thread has just taken it.
                _idle.remove(server)
                return server
    return Server(command, environment)


def _put_back(server: Server) -> None:
    _idle.append(server)
    with suppress(IndexError):
        while len(_idle) > MAX_IDLE:
            _idle.pop(0).close()


class Forked:
    """A runner, behind as much of `subprocess.Popen` as `process` uses. `pid` is that of the sandbox around it."""

    def __init__(
        self,
        sandbox: Sandbox,
        imports: Sequence[str],
        arguments: Sequence[str],
        environment: dict[str, str],
        stderr: int,
    ) -> None:
        program = [sys.executable, "-P", "-m", "tokencourse.execution.fork_server", *imports]
        self.server = _server([*sandbox.for_server, *program], environment)
        self.pid = self.server.process.pid
        self.returncode: int | None = None
        its_input, our_output = os.pipe()
        our_input, its_output = os.pipe()
        self.stdin: IO[bytes] = os.fdopen(our_output, "wb")
        self.stdout: IO[bytes] = os.fdopen(our_input, "rb")
        self.status_socket, its_status_socket = socket.socketpair()
        with its_status_socket, suppress(OSError):  # If the server has died, so has this runner.
            descriptors = [its_input, its_output, stderr, its_status_socket.fileno()]
            socket.send_fds(self.server.control, [" ".join(arguments).encode()], descriptors)
        os.close(its_input)
        os.close(its_output)

    def wait(self, timeout: float | None = None) -> int | None:
        if self.returncode is None and select.select([self.status_socket], [], [], timeout)[0]:
            self.returncode = -9  # If its monitor sent no exit code, the whole sandbox has been killed.
            with suppress(OSError, ValueError):
                self.returncode = int(self.status_socket.recv(20))
        return self.returncode

    def poll(self) -> int | None:
        return self.wait(0)

    def end(self) -> None:
        """Once this returns, every process that the learner's code started has gone."""
        self.status_socket.shutdown(socket.SHUT_WR)
        self.wait()
        self.status_socket.close()
        _put_back(self.server)
