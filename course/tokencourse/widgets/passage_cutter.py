"""A document cut into overlapping passages by the learner's own function."""

from collections.abc import Callable

import ipywidgets as w

from tokencourse.data import corpora
from tokencourse.display import markup
from tokencourse.display.markup import Html
from tokencourse.tokenizing.vocabularies import Tokenizer
from tokencourse.widgets import shell

Split = Callable[[str, int, int, Tokenizer], list[tuple[int, int]]]
MAX_PASSAGES = 40
REPEATED = "text-decoration: underline; background: #f0a03040"


def _table(text: str, spans: list[tuple[int, int]], counts: list[int]) -> Html:
    rows = []
    seen = 0  # How far into the text the earlier passages reach.
    for (start, end), count in zip(spans[:MAX_PASSAGES], counts):
        fresh = min(max(start, seen), end)
        repeated = markup.tag("span", text[start:fresh], style=REPEATED)
        passage = markup.tag("div", repeated, text[fresh:end], css="tc-text")
        rows.append((start, end, count, passage))
        seen = max(seen, end)
    table = markup.table(["Start", "End", "Tokens", "Passage"], rows)
    hidden = len(spans) - len(rows)
    if not hidden:
        return table
    return markup.join(table, markup.soft(f"… and {hidden:,} more, not drawn"))


def view(split: Split, tokenizer: Tokenizer, text: str, size: int, percent: int) -> Html:
    """The passages, with what each repeats underlined, and the price of the overlap."""
    if not text:
        return markup.note("Type or load a text to split.")
    overlap = size * percent // 100
    spans = split(text, size, overlap, tokenizer)
    counts = [len(tokenizer.encode(text[start:end])) for start, end in spans]
    total = sum(counts)
    growth = total / len(tokenizer.encode(text))
    return markup.panel(
        markup.count(len(spans), "passage"),
        _table(text, spans, counts),
        f"an overlap of {markup.count(overlap, 'token')}",
        f"{total:,} tokens in all, {growth:.1f} times the document",
    )


def passage_cutter(split: Split, tokenizer: Tokenizer) -> None:
    """Choose a size and an overlap, and see the passages that your function makes."""

    def build() -> w.Widget:
        return shell.live(
            lambda text, size, percent: view(split, tokenizer, text, size, percent),
            text=shell.TextBox(corpora.sequel(), "Document"),
            size=shell.slider("Size in tokens", 40, 10, 200, 10),
            percent=shell.slider("Overlap, % of size", 20, 0, 90, 10),
        )

    shell.present(build, split)
