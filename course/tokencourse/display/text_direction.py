"""Putting a row of tokens in reading order when its text has right-to-left scripts, such as Arabic and Hebrew.

A browser cannot do this alone, because it sees each chip as one neutral object. So python-bidi gives each character its
embedding level (Unicode Standard Annex 9), and the chips are wrapped in nested elements that have those directions.
"""

import unicodedata
from collections.abc import Sequence

# The bidirectional classes of ordinary text. The others are invisible controls, which a chip shows as a code.
_ORDINARY = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "S", "WS", "ON"}
_NEUTRAL = "\N{OBJECT REPLACEMENT CHARACTER}"


def _character_levels(line: str) -> list[int]:
    """Even levels run from left to right, and odd levels from right to left."""
    if not any(unicodedata.bidirectional(char) in ("R", "AL") for char in line):
        return [0] * len(line)
    from bidi import algorithm

    text = "".join(
        char if unicodedata.bidirectional(char) in _ORDINARY and char.isprintable() else _NEUTRAL for char in line
    )
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(text)
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [char["level"] for char in storage["chars"]]


def _byte_levels(data: bytes) -> list[int]:
    """A level for each byte, since a token may hold only a part of a character. Each line is a paragraph."""
    levels: list[int] = []
    for raw in data.splitlines(keepends=True):
        line = raw.decode("utf-8", "surrogateescape")
        for char, level in zip(line, _character_levels(line)):
            levels += [level] * len(char.encode("utf-8", "surrogateescape"))
    return levels


def in_reading_order(chips: Sequence[str], tokens: Sequence[bytes]) -> str:
    """The HTML of these chips, joined. `tokens` are the bytes that each chip shows."""
    data = b"".join(tokens)
    if data.isascii():
        return "".join(chips)
    levels = _byte_levels(data)
    parts = []
    depth = start = 0
    for chip, token in zip(chips, tokens):
        if token:
            # The space at the start of " 2000" ends the number before it, although both numbers have the same level.
            shared = min(depth, *levels[max(start - 1, 0) : start + 1])
            level = max(levels[start : start + len(token)])
            parts.append("</span>" * (depth - shared))
            parts += [f'<span dir="{"rtl" if each % 2 else "ltr"}">' for each in range(shared + 1, level + 1)]
            depth, start = level, start + len(token)
        parts.append(chip)
    return "".join(parts) + "</span>" * depth
