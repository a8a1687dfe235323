"""BERT's tokens with their word ids and offsets, which version 1 of `tokenizers` does not report.

The ids are the library's. Each word is found here and encoded alone, so that its tokens can be traced to the text.
Offsets can differ from those of version 0 where normalizing changes the order of two combining marks.
"""

import json
import string
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from tokencourse import notes
from tokencourse.errors import Unavailable
from tokencourse.tokenizing import vocabularies

Span = tuple[int, int]
Role = Literal["letter", "alone", "space", "dropped"]
NOWHERE = (0, 0)  # The offsets that transformers gives to a token which is not in the text.
_SMALL_WORDS = "the a and in to of at from is was met we she he left flew wrote with new york paris"
_SMALL_ENDINGS = "ed ing er ly an on en ce la ve"


@dataclass
class Encoded:
    """One text. Each list has an item for each token, `[CLS]` and `[SEP]` included."""

    ids: list[int] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    word_ids: list[int | None] = field(default_factory=list)
    offsets: list[Span] = field(default_factory=list)


def _normalized_length(char: str) -> int:
    """How many characters BERT makes of one that it keeps: three of a Korean syllable such as 한, and one of é."""
    parts = unicodedata.normalize("NFD", char)
    return max(1, sum(unicodedata.category(part) != "Mn" for part in parts))


class WordTokenizer:
    """A tokenizer with BERT's rules. As elsewhere in the course, a special token's name in a text is plain text."""

    def __init__(self, title: str, definition: dict[str, Any]) -> None:
        self.title = title
        plain: dict[str, Any] = definition | {"added_tokens": [], "post_processor": None}
        self._library = vocabularies.compiled(json.dumps(plain))
        vocab = definition["model"]["vocab"]
        self.piece_of: dict[int, str] = {token_id: piece for piece, token_id in vocab.items()}
        self.pad_id: int = vocab["[PAD]"]
        self.cls_id: int = vocab["[CLS]"]
        self.sep_id: int = vocab["[SEP]"]
        self._roles: dict[str, Role] = {}

    def _ids(self, text: str) -> list[int]:
        # The library refuses a lone surrogate. BERT drops what is invalid, so that is done here.
        return list(self._library.encode(text.encode("utf-8", "ignore").decode()).ids)

    def _count_words(self, text: str) -> int:
        return sum(not self.piece_of[each].startswith("##") for each in self._ids(text))

    def _find_role(self, char: str) -> Role:
        """Ask the library, since its Unicode tables need not be this Python's."""
        words = self._count_words(f"a{char}a")
        if words > 2:
            return "alone"
        if words == 2:
            return "space"
        if self._ids(char):
            return "letter"
        return "dropped"

    def _role(self, char: str) -> Role:
        if char not in self._roles:
            self._roles[char] = self._find_role(char)
        return self._roles[char]

    def _words(self, text: str) -> list[list[int]]:
        """For each of BERT's words, the index in the text of each character that is left after normalizing."""
        words: list[list[int]] = [[]]
        for index, char in enumerate(text):
            role = self._role(char)
            if role == "letter":
                words[-1] += [index] * _normalized_length(char)
            elif role == "alone":
                words += [[index], []]
            elif role == "space":
                words.append([])
        return [word for word in words if word]

    def _tokens(self, text: str, places: list[int]) -> list[tuple[int, Span]]:
        """The id and offsets of each token of one word."""
        ids = self._ids(text[places[0] : places[-1] + 1])
        last = len(places) - 1
        tokens = []
        start = 0
        for number, token_id in enumerate(ids, 1):
            end = start + len(self.piece_of[token_id].removeprefix("##"))
            if number == len(ids):
                end = len(places)  # It may be [UNK], whose name says nothing of its length.
            tokens.append((token_id, (places[min(start, last)], places[min(end - 1, last)] + 1)))
            start = end
        return tokens

    def _wrapped(self, tokens: Iterable[tuple[int, int | None, Span]]) -> Encoded:
        encoded = Encoded()
        for token_id, word_id, span in [(self.cls_id, None, NOWHERE), *tokens, (self.sep_id, None, NOWHERE)]:
            encoded.ids.append(token_id)
            encoded.pieces.append(self.piece_of[token_id])
            encoded.word_ids.append(word_id)
            encoded.offsets.append(span)
        return encoded

    def encode(self, text: str) -> Encoded:
        """A string. The word ids count BERT's own words, and the offsets point into the string."""
        tokens = []
        for word_id, places in enumerate(self._words(text)):
            tokens += [(token_id, word_id, span) for token_id, span in self._tokens(text, places)]
        return self._wrapped(tokens)

    def encode_words(self, words: Sequence[str]) -> Encoded:
        """A list of words. The word ids are indexes into that list, and a token's offsets point into its word."""
        tokens = []
        for word_id, word in enumerate(words):
            for places in self._words(word):
                tokens += [(token_id, word_id, span) for token_id, span in self._tokens(word, places)]
        return self._wrapped(tokens)


@cache
def real() -> WordTokenizer:
    """The tokenizer of bert-base-uncased. Raises Unavailable if it cannot be had."""
    return WordTokenizer("BERT", vocabularies.hugging_face("bert").definition)


@cache
def small() -> WordTokenizer:
    """BERT's rules with a small vocabulary, which needs no download. It finds the same words, in other pieces."""
    letters = [*string.ascii_lowercase, *string.digits]
    starts = [*letters, *string.punctuation, *_SMALL_WORDS.split()]
    continuations = ["##" + piece for piece in [*letters, *_SMALL_ENDINGS.split()]]
    pieces = dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", *starts, *continuations])
    definition = {
        "version": "1.0",
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": True,
            "handle_chinese_chars": True,
            "strip_accents": None,
            "lowercase": True,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: token_id for token_id, piece in enumerate(pieces)},
        },
    }
    return WordTokenizer("A small stand-in for BERT", definition)


def demo() -> WordTokenizer:
    """BERT's tokenizer for a demo. If it cannot be had, say so and give the small one."""
    try:
        return real()
    except Unavailable as error:
        notes.say(f"{error} A small vocabulary with the same rules stands in, so words will be cut into more tokens.")
        return small()
