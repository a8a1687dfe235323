"""SentencePiece models for the lessons: T5's real one, and small ones trained in memory by the real library."""

import io
import json
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from tokencourse import notes
from tokencourse.data import corpora
from tokencourse.errors import CourseError, Unavailable
from tokencourse.tokenizing import vocabularies

Model = Any  # a sentencepiece.SentencePieceProcessor
KEEP_EVERYTHING = {
    "normalization_rule_name": "identity",
    "remove_extra_whitespaces": False,
    "byte_fallback": True,
}


def train(lines: Iterable[str], vocab_size: int, **options: Any) -> Model:
    """A model of at most `vocab_size` tokens. `options` are the library's own. It prints nothing and writes no file."""
    import sentencepiece

    sentences = [line for line in lines if line.strip()]
    if not sentences:
        raise CourseError("There is no text to train on.")
    saved = io.BytesIO()
    defaults = {
        "minloglevel": 2,  # Errors only.
        "num_threads": 1,
        "hard_vocab_limit": False,  # A short text may not fill the vocabulary.
        "vocab_size": vocab_size,
    }
    chosen = defaults | options
    try:
        sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(sentences), model_writer=saved, **chosen)
    except (RuntimeError, OSError, ValueError) as error:
        raise CourseError(f"SentencePiece could not train: {error}") from None
    return sentencepiece.SentencePieceProcessor(model_proto=saved.getvalue())


@cache
def t5() -> Model:
    """T5's model. If it cannot be had, say so and give a small one trained on the course's story."""
    try:
        return vocabularies.sentence_piece("t5").library
    except Unavailable as error:
        notes.say(f"{error} A small model trained on the story stands in, so the results will differ from the text.")
        return train(corpora.story().splitlines(), 400, character_coverage=1.0)


@cache
def careful() -> Model:
    """A small BPE model of the story that does not normalize, keeps every space and falls back on bytes."""
    return train(corpora.story().splitlines(), 700, model_type="bpe", **KEEP_EVERYTHING)


def ids(model: Model) -> dict[str, int]:
    """The id of every token, including <unk>, control tokens such as </s>, and bytes such as <0x0A>."""
    return {model.id_to_piece(each): each for each in range(model.get_piece_size())}


def log_probs(model: Model) -> dict[str, float]:
    """The score of each ordinary token, which in a Unigram model is the logarithm of its probability."""
    scores = {}
    for token, token_id in ids(model).items():
        if model.is_unknown(token_id) or model.is_control(token_id) or model.is_byte(token_id):
            continue
        scores[token] = model.get_score(token_id)
    return scores


def normalizer(model: Model) -> Callable[[str], str]:
    """The model's table of character replacements, as a function. It neither squeezes nor marks spaces."""
    import sentencepiece

    replacements = sentencepiece.SentencePieceNormalizer(
        model_proto=model.serialized_model_proto(),
        add_dummy_prefix=False,
        escape_whitespaces=False,
        remove_extra_whitespaces=False,
    )
    return replacements.normalize


def segmenter(model: Model) -> Callable[[str], list[str]]:
    """Unigram alone, with this model's scores, run by another library. It raises ValueError at an unknown character."""
    scores = log_probs(model)
    tokens = list(scores)
    definition: dict[str, object] = {
        "version": "1.0",
        "added_tokens": [],
        "truncation": None,
        "padding": None,
        "normalizer": None,
        "pre_tokenizer": None,
        "post_processor": None,
        "decoder": None,
        "model": {"type": "Unigram", "unk_id": None, "vocab": list(scores.items())},
    }
    library = vocabularies.compiled(json.dumps(definition))

    def segment(text: str) -> list[str]:
        for char in text:
            if char not in scores:
                raise ValueError(f"No token holds {char!r}, so this text has no split.")
        return [tokens[each] for each in library.encode(text).ids]

    return segment
