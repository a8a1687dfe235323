"""What earlier releases stored. tests/released/record.py made these samples, and they never change."""

import shutil
import tarfile

import pytest

import support

SAMPLES = support.ROOT / "tests" / "released" / "samples"
FIRST, SECOND = "3940a6e", "81c4139"
every_release = pytest.mark.parametrize("release", [FIRST, SECOND])


def unpack(release, folder):
    options = {"filter": "data"} if hasattr(tarfile, "data_filter") else {}  # Debian 12's Python has no filters.
    shutil.unpack_archive(SAMPLES / f"{release}.tar.xz", folder / release, **options)
    return folder / release
