r"""Pre-tokenization with the same result as `regex.findall`, in less time and memory.

Python's own `re` is quicker than `regex`, but does not know classes such as `\p{L}`. For plain text, which here means
ASCII and a typesetter's punctuation, they can be spelled out. So a text is taken a block at a time, and each block goes
to the quicker engine if it can.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

import regex

from tokencourse.tokenizing.vocabularies import PATTERNS

BLOCK = 1500
# Three ways to write GPT-2's pattern. They cut every text alike, but an engine is quicker with one than with another.
GPT2_SPELLINGS = {
    "published": PATTERNS["gpt2"],
    # As in tiktoken_ext/openai_public.py.
    "tiktoken": r"'(?:[sdmt]|ll|ve|re)| ?\p{L}++| ?\p{N}++| ?[^\s\p{L}\p{N}]++|\s++$|\s+(?!\S)|\s",
    # The alternatives that need no look-ahead are in one group. No spelling that we tried is quicker in rustbpe.
    "grouped": r"(?:'(?:[sdmt]|ll|ve|re)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+)|\s+(?!\S)|\s",
}
# A fourth, for `re`, which can pass over an alternative at a glance if it opens with one character or one class.
_GPT2_FOR_RE = (
    r"\p{L}\p{L}*+| \p{L}++|'(?:[sdmt]|ll|ve|re)|[^\s\p{L}\p{N}][^\s\p{L}\p{N}]*+| [^\s\p{L}\p{N}]++"
    r"|\p{N}\p{N}*+| \p{N}++|\s+(?!\S)|\s"
)
# ASCII, then the two dashes, the curly quotation marks and the ellipsis.
_PLAIN = "".join(map(chr, range(128))) + "\u2013\u2014\u2018\u2019\u201c\u201d\u2026"
_NOT_PLAIN = re.compile(f"[^{re.escape(_PLAIN)}]")
# A class in brackets, a Unicode property, or \s or \S: the two engines disagree on what is whitespace.
_CLASS = re.compile(r"\[[^\]]+\]|\\p\{\w+\}|\\[sS]")
# In the published patterns a space is first in its chunk or follows whitespace, so a chunk always ends here.
_SPLIT_POINT = re.compile(r"\S(?= )")


def _spelled_out(character_class: re.Match[str]) -> str:
    """The class as a list of its plain members."""
    members = "".join(regex.findall(character_class[0], _PLAIN))
    return f"[{re.escape(members)}]"


@cache
def _for_plain_text(pattern: str) -> re.Pattern[str]:
    if pattern in GPT2_SPELLINGS.values():
        pattern = _GPT2_FOR_RE
    return re.compile(_CLASS.sub(_spelled_out, pattern))


def _by_blocks(text: str, pattern: str) -> Iterator[list[str]]:
    quick = _for_plain_text(pattern)
    general = regex.compile(pattern)
    start = 0
    while start < len(text):
        split_point = _SPLIT_POINT.search(text, start + BLOCK)
        end = split_point.end() if split_point else len(text)
        block = text[start:end]
        if block.isascii() or not _NOT_PLAIN.search(block):
            yield quick.findall(block)
        else:
            yield general.findall(block, concurrent=False)
        start = end


def chunks_of(text: str, pattern: str) -> Iterator[str]:
    """The chunks that `pattern` cuts `text` into, one at a time."""
    if pattern in PATTERNS.values() or pattern in GPT2_SPELLINGS.values():
        return chain.from_iterable(_by_blocks(text, pattern))
    # Any other pattern may have a chunk that crosses a split point.
    return (match[0] for match in regex.finditer(pattern, text))
