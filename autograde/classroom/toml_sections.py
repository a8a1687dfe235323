"""Reading a hand-edited TOML file, so that each error says where it is and what would be right."""

import difflib
import math
import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tokencourse.data import textfiles
from tokencourse.errors import CourseError

# Values that people write and TOML refuses, and how TOML has them. Each is a whole value, at the end of its line.
_LENIENT = [
    (r"(?i)(true|yes)", "true"),
    (r"(?i)(false|no)", "false"),
    (r"(\d{4}-\d\d-\d\d[ T]\d\d:\d\d)", r"\1:00"),
    (r"[“”](.*)[“”]", r'"\1"'),
    (r"(\d+),(\d+)", r"\1.\2"),
    (r"([^\"'\[{“”\\]+)", r'"\1"'),
]
_ASSIGNMENT = re.compile(r"(?P<key>\s*[^=#]+=\s*)(?P<value>[^#]*?)\s*(#.*)?")


def plain(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().casefold())


def _mended(line: str) -> str | None:
    found = _ASSIGNMENT.fullmatch(line)
    if not found:
        return None
    for written, meant in _LENIENT:
        if value := re.fullmatch(written, found["value"]):
            return found["key"] + value.expand(meant)
    # Inside braces, only a time with no seconds is mended.
    return re.sub(r"(\d{4}-\d\d-\d\d[ T]\d\d:\d\d)(?=\s*[,}])", r"\1:00", line)


def _parse(name: str, text: str) -> dict[str, Any]:
    """Only a line that TOML has refused is touched, so nothing inside a long string ever is."""
    lines = text.splitlines()
    tried = set()
    while True:
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"at line (\d+)", str(error))
            at = int(place[1]) - 1 if place else None
            mended = None if at is None or at in tried or at >= len(lines) else _mended(lines[at])
            if at is None or mended is None:
                quoted = "".join(f"\n  {line.strip()}" for line in text.splitlines()[at:][:1] if at is not None)
                raise CourseError(f"{name} is not valid TOML: {error}.{quoted}") from None
            lines[at] = mended
            tried.add(at)


class Section:
    """One table of the file. `where` names it in errors."""

    def __init__(self, where: str, values: object) -> None:
        if not isinstance(values, dict):
            raise CourseError(f"{where} should be a table of settings, and is {values!r}.")
        self.where = where
        self.values: dict[str, Any] = values

    @classmethod
    def read(cls, path: Path) -> "Section":
        text = textfiles.decode(path.read_bytes(), path.name).text
        return cls(f"{path.name}:", _parse(path.name, text))

    def error(self, key: str, problem: object) -> CourseError:
        return CourseError(f"{self.where} {key}: {problem}.")

    def allowing(self, keys: Collection[str]) -> "Section":
        """The same with its keys spelled as these are. Any other key is an error, since it would be ignored."""
        spellings = {plain(key): key for key in keys}
        values = {}
        for key, value in self.values.items():
            if plain(key) not in spellings:
                close = difflib.get_close_matches(plain(key), spellings, 1)
                cure = f"Did you mean {spellings[close[0]]}? " if close else ""
                raise self.error(key, f"there is no such name here. {cure}The names are: {', '.join(keys)}")
            if spellings[plain(key)] in values:
                raise self.error(key, "it is given twice")
            values[spellings[plain(key)]] = value
        return Section(self.where, values)

    def table(self, key: str) -> "Section":
        return Section(f"{self.where} {key}:", self.values.get(key, {}))

    def flat(self) -> dict[str, Any]:
        """TOML takes the dot in `grace.hopper` for a table inside a table."""
        found: dict[str, Any] = {}
        for key, value in self.values.items():
            if isinstance(value, dict):
                found |= {f"{key}.{inner}": each for inner, each in self.table(key).flat().items()}
            else:
                found[key] = value
        return found

    def text(self, key: str) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str):
            raise self.error(key, f'put text in quotes, as in {key} = "{value}"')
        return value.strip()

    def truth(self, key: str, usual: bool) -> bool:
        value = self.values.get(key, usual)
        if not isinstance(value, bool):
            raise self.error(key, f"it should be true or false, and is {value!r}")
        return value

    def number(self, key: str, maximum: float = math.inf) -> float | None:
        value = self.values.get(key)
        if value is None:
            return None
        if isinstance(value, str) and re.fullmatch(r"\d+(\.\d+)?", digits := value.strip(" %")):
            value = float(digits)
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not 0 <= value <= maximum
            or math.isinf(value)
        ):
            limit = "0 or more" if math.isinf(maximum) else f"from 0 to {maximum:g}"
            raise self.error(key, f"it should be a number, {limit}, and is {value!r}")
        return value

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except ValueError as problem:
            raise self.error(key, problem) from None
