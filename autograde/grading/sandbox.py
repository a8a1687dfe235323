"""Confining a student's code with bubblewrap: it sees Python, the toolkit and the course's data, and nothing else."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from autograde.authoring import lessons
from tokencourse import environment, locations
from tokencourse.data import downloads
from tokencourse.data.sources import SOURCES
from tokencourse.errors import CourseError
from tokencourse.execution import supervisor
from tokencourse.execution.fork_client import Sandbox

SYSTEM = ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", "/etc/localtime"]
SCRATCH_BYTES = 256 * 2**20
_APPARMOR = "kernel.apparmor_restrict_unprivileged_userns"
_APPARMOR_SWITCH = Path("/proc/sys", *_APPARMOR.split("."))
# What bubblewrap says when AppArmor has let it make a namespace, but do nothing in it.
_APPARMOR_SYMPTOMS = ("setting up uid map: Permission denied", "Failed RTM_NEWADDR")


def _program() -> str | None:
    return shutil.which("bwrap") or shutil.which("bwrap", path=str(Path(sys.executable).parent))


@cache
def _scratch_size(program: str) -> list[str]:
    """The option that bounds a scratch folder. Ubuntu 22.04 has bubblewrap 0.6.1, which lacks it."""
    with suppress(OSError):
        if b"--size" in subprocess.run([program, "--help"], capture_output=True).stdout:
            return ["--size", str(SCRATCH_BYTES)]
    return []


def _visible() -> list[Path]:
    python = [sys.prefix, sys.base_prefix, str(Path(sys.executable).resolve().parents[1])]
    python += [entry for entry in sys.path if entry.endswith("-packages")]
    paths = dict.fromkeys(Path(each) for each in [*SYSTEM, *python, str(locations.PACKAGE)])
    return [path for path in paths if path.exists()]


@cache
def _data_files(state: tuple[tuple[Path, int], ...]) -> dict[Path, Path]:
    """Each data file, and the file that it links to. `state` is there for the cache."""
    small = [file for source in SOURCES.values() for file in source.files if file.size < 10**8]  # No model's weights.
    return {path.absolute(): path.resolve() for path in map(downloads.locate, small) if path}


def _data() -> list[str]:
    """File by file: a folder that the instructor keeps data in may hold other things too."""
    # A folder's date changes when a file comes or goes, and the files are then looked for again.
    places = [environment.cache_folder(), *downloads.folders()]
    state = tuple((place, place.stat().st_mtime_ns) for place in places if place.exists())
    return [word for path, real in _data_files(state).items() for word in ("--ro-bind", str(real), str(path))]


def _covers(secrets: list[Path], visible: list[Path]) -> list[str]:
    """The words that lay something empty over each secret that a visible folder holds."""
    words = []
    covered: list[Path] = []
    roots = [(root, root.resolve()) for root in visible]
    for secret in [each.resolve() for each in secrets if each.exists()]:
        for root, real_root in roots:
            if not secret.is_relative_to(real_root):
                continue
            inside = root / secret.relative_to(real_root)
            if any(map(inside.is_relative_to, covered)):
                continue
            covered.append(inside)
            if secret.is_dir():
                words += ["--tmpfs", str(inside), "--remount-ro", str(inside)]
            else:
                words += ["--ro-bind", os.devnull, str(inside)]
    return words


def command(secrets: Iterable[Path] = ()) -> list[str]:
    """The words to put before a command. `secrets` are hidden even if they lie inside Python's own folders."""
    program = _program() or "bwrap"
    size = _scratch_size(program)
    words = [program, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    words += ["--proc", "/proc", "--dev", "/dev", *size, "--tmpfs", "/dev/shm", "--remount-ro", "/dev"]
    words += [*size, "--tmpfs", "/tmp"]
    visible = _visible()
    for path in visible:
        words += ["--ro-bind", str(path), str(path)]
    solutions = lessons.solutions_folder()
    words += _covers([Path(__file__).parents[1], solutions, solutions.parent / ".git", *secrets], visible)
    words += [*_data(), "--remount-ro", "/", "--chdir", "/tmp"]
    # A fork server gives each runner users of its own, which Linux refuses to a root that has no capabilities.
    not_root = ["--unshare-user", "--uid", "1000", "--gid", "1000"]
    return Sandbox([*words, "--"], for_server=[*words, *not_root, "--"])


def _apparmor_is_to_blame(said: str) -> bool:
    with suppress(OSError):
        return _APPARMOR_SWITCH.read_bytes().strip() == b"1"
    return any(symptom in said for symptom in _APPARMOR_SYMPTOMS)


@cache
def why_unavailable() -> str:
    """Why code cannot be isolated on this machine, or the empty string if it can."""
    if sys.platform != "linux":
        return "bubblewrap needs Linux"
    if not _program():
        return "bubblewrap (bwrap) is not installed"
    trial = [*command(), sys.executable, "-c", "import tokencourse"]
    done = subprocess.run(
        trial, capture_output=True, env=supervisor.runner_environment("/tmp"), stdin=subprocess.DEVNULL
    )
    if done.returncode == 0:
        return ""
    said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    why = f"bubblewrap does not work here ({said})"
    if _apparmor_is_to_blame(said):
        why += f". On Ubuntu 24.04, AppArmor stops it; `sudo sysctl -w {_APPARMOR}=0` allows it until the next boot"
    return why


def require() -> None:
    if why := why_unavailable():
        raise CourseError(
            f"Students' code needs a sandbox, and there is none: {why}.\n"
            "  On Linux, install bubblewrap, as with `sudo apt install bubblewrap`.\n"
            "  On Windows, grade in WSL 2, with bubblewrap installed there.\n"
            "  On macOS, grade in a Linux virtual machine (Lima and UTM make one) or on a Linux server.\n"
            "With --isolation off, the code runs anyway, and can read, change and delete your files."
        )
