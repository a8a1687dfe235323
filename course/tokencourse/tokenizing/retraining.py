"""A small BPE tokenizer trained on the spot, by the SentencePiece library, for experiments on training data."""

import io
from collections.abc import Iterable
from functools import cached_property

from tokencourse.errors import CourseError
from tokencourse.tokenizing.vocabularies import Tokenizer

__all__ = ["Trained", "train"]

MAX_TOKEN_LENGTH = 32
_AS_IT_IS = {
    "normalization_rule_name": "identity",
    "remove_extra_whitespaces": False,
    "add_dummy_prefix": False,
}


class Trained(Tokenizer):
    """BPE over characters. A character that has no token falls back on a token for each of its bytes."""

    def __init__(self, name: str, model: bytes) -> None:
        import sentencepiece

        self.library = sentencepiece.SentencePieceProcessor(model_proto=model)
        super().__init__(name, self.library.get_piece_size(), {})

    def encode(self, text: str) -> list[int]:
        return self.library.encode(text.encode("utf-8", "replace"))

    def _decode(self, ids: list[int]) -> str:
        return self.library.decode(ids)

    def byte_id(self, value: int) -> int:
        """The id of the fallback token for the byte with this value."""
        return self.library.piece_to_id(f"<0x{value:02X}>")

    @cached_property
    def vocabulary(self) -> dict[int, bytes]:
        pieces = self.library.id_to_piece(list(range(self.n_vocab)))
        # The library spells a space as ▁, and a fallback byte as <0x0A> or the like.
        spelled = {each: piece.replace("▁", " ").encode() for each, piece in enumerate(pieces)}
        for value in range(256):
            spelled[self.byte_id(value)] = bytes([value])
        return spelled


def train(lines: Iterable[str], size: int, name: str = "Home-made", coverage: float = 1.0) -> Trained:
    """A tokenizer of `size` tokens, or fewer if the pairs run out. Merges stay inside words.

    The commonest characters, up to a share `coverage` of the text, get tokens of their own.
    """
    import sentencepiece

    kept = [line for line in lines if line.strip()]
    if not kept:
        raise CourseError("There is no text to train on.")
    model = io.BytesIO()
    try:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(kept),
            model_writer=model,
            model_type="bpe",
            vocab_size=size,
            hard_vocab_limit=False,
            byte_fallback=True,
            character_coverage=coverage,
            max_sentencepiece_length=MAX_TOKEN_LENGTH,
            max_sentence_length=1 << 24,  # The library skips any line that is longer.
            bos_id=-1,  # -1 leaves the token out.
            eos_id=-1,
            num_threads=1,
            minloglevel=2,  # Errors only.
            **_AS_IT_IS,
        )
    except (RuntimeError, ValueError) as error:
        if "smaller than required_chars" in str(error):
            raise CourseError(f"{size} tokens cannot hold the 256 bytes and this text's characters.") from None
        # The library's words follow a place in its source and the failed check, in brackets.
        reason = str(error).rpartition("] ")[2] or str(error)
        raise CourseError(f"SentencePiece could not train on this: {reason}") from None
    return Trained(name, model.getvalue())
