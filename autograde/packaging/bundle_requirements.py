"""What a bundle asks pip for. It is less than the whole course does, so that it fits beside what Colab has pinned."""

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from autograde.packaging import toolkit_zip

_ONLY_FOR_AUTOGRADE = {
    *("alembic", "dateparser", "filelock", "jupytext", "mistune", "nbclient", "openpyxl", "python-dateutil"),
    *("latex2mathml", "psutil", "sqlalchemy"),
}
_ONLY_FOR_LAB = {"jupyter-server", "jupyterlab", "nbgrader", "tornado"}
# Colab's own versions. The `lab` extra raises them to the whole course's floors.
_OLDER = {
    "chardet": "chardet>=5.2,!=6.*,!=7.0.*,!=7.1.*,!=7.2.*,!=7.3.*",
    "ipykernel": "ipykernel>=6.17.1",
    "ipython": "ipython>=7.34",
    "ipywidgets": "ipywidgets>=7.7.1,<9",
    "jupyter-client": "jupyter-client>=7.4.9",
}


def _by_name() -> dict[str, str]:
    return {canonicalize_name(Requirement(line).name): line for line in toolkit_zip.requirements()}


def light() -> list[str]:
    """Enough to run the lessons in any editor."""
    left_out = _ONLY_FOR_AUTOGRADE | _ONLY_FOR_LAB
    return [_OLDER.get(name, line) for name, line in _by_name().items() if name not in left_out]


def lab() -> list[str]:
    """What `tokencourse start` and a hub need besides."""
    return [line for name, line in _by_name().items() if name in _ONLY_FOR_LAB or name in _OLDER]
