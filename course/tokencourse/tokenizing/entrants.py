"""The entrants of lesson 23's contest. Each starts from the 256 bytes, and libraries do the training and splitting."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from tokencourse.tokenizing import spmodels, stand_ins, vocabularies
from tokencourse.tokenizing.splitting import chunks_of
from tokencourse.tokenizing.vocabularies import ByteLevel, Tokenizer

WORDS = vocabularies.PATTERNS["gpt2"]
LINES = r"[^\n]+|\n"
BYTES = list(stand_ins.BYTES)
# The WordPiece encoder gives up on a long chunk, and is slow well before that, so such a chunk goes to it in parts.
MAX_CHUNK_LENGTH = 200


class ByChunks(Tokenizer):
    """A tokenizer that cuts with GPT-2's pattern, and gives each chunk to `split` in GPT-2's printable alphabet."""

    def __init__(self, name: str, tokens: list[bytes], split: Callable[[str], Iterable[int]]) -> None:
        super().__init__(name, len(tokens), {})
        self._tokens = dict(enumerate(tokens))
        self._ids = lru_cache(maxsize=20_000)(lambda chunk: tuple(split(_printable(chunk))))

    @property
    def vocabulary(self) -> dict[int, bytes]:
        return self._tokens

    def encode(self, text: str) -> list[int]:
        ids: list[int] = []
        for chunk in chunks_of(text, WORDS):
            ids += self._ids(chunk)
        return ids

    def _decode(self, ids: list[int]) -> str:
        return b"".join(map(self._tokens.__getitem__, ids)).decode("utf-8", "replace")


def _printable(chunk: str) -> str:
    return stand_ins.to_printable(chunk.encode("utf-8", "replace"))


def from_tokens(name: str, tokens: Iterable[bytes], pattern: str = WORDS) -> ByteLevel:
    """Byte-level BPE, run by tiktoken, with these tokens in order of rank. A token that comes twice counts once."""
    distinct = dict.fromkeys(tokens)
    return ByteLevel(name, dict(zip(distinct, range(len(distinct)))), pattern, {})


@cache
def bpe(text: str, size: int) -> ByteLevel:
    """BPE, trained by the SentencePiece library, which has its own tie rule."""
    chunks = Counter(map(str.encode, chunks_of(text, WORDS)))
    learned = map(b"".join, stand_ins.train_fast(chunks, size - len(BYTES)))
    return from_tokens("BPE", [*BYTES, *learned])


def wordpiece(text: str, size: int) -> ByChunks:
    """BPE's tokens, used by the WordPiece encoder of `tokenizers`. A leading space marks a word, so there is no ##."""
    tokens = list(bpe(text, size).ranks)
    vocab = {stand_ins.to_printable(token): token_id for token_id, token in enumerate(tokens)}
    model = {
        "type": "WordPiece",
        "vocab": vocab | {"[no token]": len(tokens)},  # The library insists on one. With every byte, it is never used.
        "unk_token": "[no token]",
        "continuing_subword_prefix": "",
        "max_input_chars_per_word": MAX_CHUNK_LENGTH,
    }
    library = vocabularies.compiled(json.dumps({"version": "1.0", "added_tokens": [], "model": model}))

    def split(chunk: str) -> list[int]:
        ids: list[int] = []
        for start in range(0, len(chunk), MAX_CHUNK_LENGTH):
            ids += library.encode(chunk[start : start + MAX_CHUNK_LENGTH]).ids
        return ids

    return ByChunks("WordPiece", tokens, split)


def unigram(text: str, size: int) -> ByChunks:
    """Unigram, trained and run by the SentencePiece library."""
    # One line for each byte gives it a token, even if the text lacks it.
    lines = [*map(stand_ins.to_printable, BYTES), *map(_printable, chunks_of(text, WORDS))]
    model = spmodels.train(
        lines,
        size + 1,  # The library's id 0 is its unknown token, which we leave out.
        model_type="unigram",
        bos_id=-1,
        eos_id=-1,
        split_by_unicode_script=False,
        normalization_rule_name="identity",
        add_dummy_prefix=False,
        character_coverage=1.0,
    )
    tokens = [vocabularies.from_printable(token) for token in spmodels.log_probs(model)]
    return ByChunks("Unigram", tokens, lambda chunk: [each - 1 for each in model.encode(chunk)])
