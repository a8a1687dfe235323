"""Words, characters and subwords side by side. All three learn from the story, and get the same number of entries."""

from collections import Counter
from collections.abc import Callable
from functools import cache

import ipywidgets as w
import regex

from tokencourse.data import corpora
from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.tokenizing import vocabularies
from tokencourse.widgets import shell

Split = Callable[[str, set[str]], list[str]]
Rates = Callable[[list[list[str]]], tuple[float, float]]

UNKNOWN = "[UNK]"
MAX_WORD_LENGTH = 40
MAX_CHIPS = 400
EXAMPLE = "The clockmaker was slowly reorganizing the tallest tower in the town."


def words_of(text: str) -> list[str]:
    """The text cut into words and punctuation, each with the space before it. They join up to the text."""
    return regex.findall(vocabularies.PATTERNS["gpt2"], text)


def subwords_of(tokenizer: vocabularies.ByteLevel) -> list[str]:
    """A tokenizer's ASCII tokens of two or more characters, in the order in which it learned them."""
    tokens = sorted(tokenizer.ranks, key=tokenizer.ranks.__getitem__)
    return [token.decode() for token in tokens if len(token) > 1 and token.isascii()]


@cache
def story_lists() -> tuple[list[str], list[str], list[str]]:
    """The story's characters, its words (commonest first) and the subwords that were learned from it."""
    story = corpora.story()
    letters = sorted(set(story))
    counts = Counter(words_of(story))
    words = [word for word, _ in counts.most_common()]
    subwords = subwords_of(vocabularies.byte_level("tiny"))
    return letters, words, subwords


def _subword_pieces(words: list[str], vocab: set[str], split: Split) -> list[str]:
    # To stay quick, the learner's splitter gets no very long word, and no word twice.
    parts = []
    for word in words:
        for start in range(0, len(word), MAX_WORD_LENGTH):
            parts.append(word[start : start + MAX_WORD_LENGTH])
    pieces_of = {part: split(part, vocab) for part in set(parts)}
    pieces = []
    for part in parts:
        pieces += pieces_of[part]
    return pieces


def splits(text: str, size: int, split: Split) -> dict[str, tuple[list[str], set[str]]]:
    """For each scheme, the pieces of `text` and the vocabulary, which has at most `size` entries."""
    letters, words, subwords = story_lists()
    vocab = {*letters, *subwords[: size - len(letters)]}
    found = words_of(text)
    return {
        "Words": (found, set(words[:size])),
        "Subwords": (_subword_pieces(found, vocab, split), vocab),
        "Characters": (list(text), set(letters)),
    }


def view(text: str, size: int, split: Split, rates: Rates) -> Html:
    """The text under each scheme, then what each one costs and what it loses."""
    if not text.split():
        return markup.note("Type a few words to split.")
    panels = []
    rows = []
    for name, (pieces, vocab) in splits(text, size, split).items():
        lost = {index for index, piece in enumerate(pieces) if piece not in vocab}
        tokens = list(pieces)
        for index in lost:
            tokens[index] = UNKNOWN
        panels.append(markup.panel(name, chips(tokens, marked=lost, limit=MAX_CHIPS)))
        share = sum(len(pieces[index]) for index in lost) / len(text)
        share_bar = markup.bar(share, 1, f"{share:.0%}")
        measures = [float(rate) for rate in rates([pieces])]
        rows.append((name, len(vocab), len(tokens), *measures, share_bar))
    headings = ["Scheme", "Vocabulary", "Tokens", "Fertility", "Characters per token", "Text lost to [UNK]"]
    return markup.join(markup.columns(*panels), markup.table(headings, rows))


def three_schemes(split: Split, rates: Rates, text: str = EXAMPLE) -> None:
    """Compare the three schemes on a text, with your splitter and your measures."""

    def build() -> w.Widget:
        return shell.live(
            lambda text, size: view(text, size, split, rates),
            text=shell.TextBox(text, rows=2),
            size=shell.slider("Vocabulary size", 300, 50, 530, 10),
        )

    shell.present(build, split, rates)
