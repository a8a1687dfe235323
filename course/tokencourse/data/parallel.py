"""Parallel text: the same messages in English and in another language.

The text is the user interface of the Django web framework, translated by Django's volunteer translators and
published under the BSD licence (copyright Django Software Foundation and individual contributors). It is read
straight from a pinned wheel, which is never installed or imported.

Given `flores`, a folder that holds the user's own copy of FLORES-200, the same functions read that instead.
"""

import ast
import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tokencourse import notes
from tokencourse.data import downloads, flores200
from tokencourse.errors import CourseError, Unavailable

__all__ = ["CREDIT", "demo", "languages", "pairs"]

CREDIT = "Messages of the Django web framework, translated by its volunteer translators (BSD licence)."
MIN_WORDS = 4
MIN_MESSAGES = 30
# Placeholders, markup and line breaks.
NOT_PLAIN = re.compile(r"[%{}<>\x00-\x1f]|&\w+;")
CATALOGUE = re.compile(r"/locale/(\w+)/LC_MESSAGES/\w+\.mo$")


def _usable(english: str, other: str) -> bool:
    """Whether a message is plain running text, and was translated rather than copied."""
    words = english.split()
    if len(words) < MIN_WORDS or not other or NOT_PLAIN.search(english + other):
        return False
    kept = set(other.lower().split())
    return sum(word.lower() in kept for word in words) < 0.75 * len(words)


def _names(module: bytes) -> dict[str, str]:
    """The English name of each language, from Django's own table. `demo` is keyed by these, so they cannot change."""
    table = next(node.value for node in ast.parse(module).body if isinstance(node, ast.Assign))
    return {code: about["name"] for code, about in ast.literal_eval(table).items() if "name" in about}


def _translations(catalogue: bytes) -> Iterator[tuple[str, str]]:
    """Each usable message of a compiled gettext catalogue, with its translation."""
    from babel.messages.mofile import read_mo

    for message in read_mo(io.BytesIO(catalogue)):
        if message.context or not isinstance(message.id, str) or not isinstance(message.string, str):
            continue  # One with plural forms, or with a meaning that depends on its place, is no plain sentence.
        if _usable(message.id, message.string.strip()):
            yield message.id.strip(), message.string.strip()


@cache
def _django(wheel: Path) -> dict[str, tuple[str, dict[str, str]]]:
    """For each code, the language's name and its translations, keyed by the English."""
    found: dict[str, dict[str, str]] = {}
    with zipfile.ZipFile(wheel) as archive:
        names = _names(archive.read("django/conf/locale/__init__.py"))
        for member in sorted(archive.namelist()):
            match = CATALOGUE.search(member)
            if not match or match[1].startswith("en"):
                continue
            messages = found.setdefault(match[1].lower().replace("_", "-"), {})
            for english, other in _translations(archive.read(member)):
                messages.setdefault(english, other)
    codes = [code for code in found if code in names and len(found[code]) >= MIN_MESSAGES]
    return {code: (names[code], found[code]) for code in sorted(codes, key=names.__getitem__)}


def languages(flores: str | Path = "") -> dict[str, str]:
    """The code and English name of each language that can be set beside English, in order of name.

    Raises Unavailable if Django's text is not on this machine and cannot be downloaded.
    """
    if flores:
        return flores200.languages(flores)
    return {code: name for code, (name, _) in _django(downloads.paths("parallel")[0]).items()}


def pairs(code: str, flores: str | Path = "") -> tuple[list[str], list[str]]:
    """English messages, and their translations.

    Django's come in alphabetical order, and each language has its own selection. FLORES-200 has codes of its
    own, such as `hin_Deva`, and gives every sentence of `dev` and then of `devtest`.
    """
    known = languages(flores)
    if code not in known:
        raise CourseError(f"There is no language with the code {code!r}. There is: {', '.join(sorted(known))}.")
    if flores:
        return flores200.pairs(code, flores)
    messages = _django(downloads.paths("parallel")[0])[code][1]
    english = sorted(messages)
    return english, [messages[message] for message in english]


def demo(flores: str | Path = "", most: int = 150) -> dict[str, tuple[list[str], list[str]]]:
    """Up to `most` pairs of every language, by its name. If the text cannot be had, say so and give none."""
    try:
        names = languages(flores)
    except Unavailable as error:
        notes.say(f"{error} The exercises work without it, but the demos that measure it will show nothing.")
        return {}
    texts = {}
    for code, name in names.items():
        english, other = pairs(code, flores)
        step = max(1, len(english) // most)
        texts[name] = english[::step][:most], other[::step][:most]
    return texts
