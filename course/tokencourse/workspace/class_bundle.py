"""Where a student keeps one class's lessons, so that each week's bundle finds them wherever it is unpacked."""

import json
from contextlib import suppress
from pathlib import Path

from tokencourse import files, locations

FORMAT = 1
LABEL = "bundle.json"  # Among a bundle's notebooks. It says which class made it.


def _state_file() -> Path | None:
    import platformdirs

    with suppress(OSError, ValueError, KeyError, TypeError):
        name = json.loads((locations.PACKAGE / "notebooks" / LABEL).read_bytes())["class"]
        # Not in the cache of downloads, which a whole room may share.
        return platformdirs.user_state_path("tokencourse") / "workspaces" / f"{name}.json"
    return None


def remembered() -> list[Path]:
    with suppress(OSError, ValueError, KeyError, TypeError):
        state_file = _state_file()
        if state_file and locations.is_workspace(folder := Path(json.loads(state_file.read_bytes())["workspace"])):
            return [folder]
    return []


def remember(folder: Path) -> None:
    """The first workspace stays the class's for as long as it is there."""
    state_file = _state_file()
    if state_file and not remembered():
        with suppress(OSError):
            files.write(state_file, json.dumps({"format": FORMAT, "workspace": str(folder.resolve())}))
