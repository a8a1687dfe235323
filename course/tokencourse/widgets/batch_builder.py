"""Tagged sentences made into a batch by the learner's own functions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import ipywidgets as w

from tokencourse.display import markup
from tokencourse.display.grids import Batch, batch_grid
from tokencourse.display.markup import Html
from tokencourse.tokenizing.bert_words import WordTokenizer
from tokencourse.widgets import shell

Rows = list[list[int]]
Pad = Callable[[Rows, int, str], Batch]
Cut = Callable[[list[int], int, int, int, int], Rows]
Align = Callable[[list[int | None], list[int], bool], list[int]]

IGNORE = -100
TAGS = ["O", "B-PER", "I-PER", "B-LOC", "I-LOC"]
MAX_ROWS = 8
EXAMPLE = """Ada/B-PER Lovelace/I-PER left .
We met Kowalczyk/B-PER in New/B-LOC York/I-LOC last winter ."""


@dataclass(frozen=True)
class Stages:
    """The learner's three functions."""

    pad: Pad
    cut: Cut
    align: Align


def parse(line: str) -> tuple[list[str], list[int]]:
    """The words of a line and their labels. A word with no known tag after a slash is kept whole, and is O."""
    words, labels = [], []
    for written in line.split():
        word, _, tag = written.rpartition("/")
        if not word or tag not in TAGS:
            word, tag = written, "O"
        words.append(word)
        labels.append(TAGS.index(tag))
    return words, labels


def _whole_numbers(values: Sequence[int]) -> list[int]:
    """An answer may give a NumPy array, and the next stage expects a list."""
    return [int(each) for each in values]


def _shown(label: int) -> Html:
    if label == IGNORE:
        return markup.soft(IGNORE)
    return markup.tag("b", TAGS[int(label)])


def view(
    stages: Stages, tokenizer: WordTokenizer, text: str, side: str, max_length: int, stride: int, every_token: bool
) -> Html:
    """The batch that the lines of `text` make, or its first rows."""
    lines = [line for line in text.split("\n") if line.strip()]
    if not lines:
        return markup.note("Type a sentence on each line. Tag a word like this: Paris/B-LOC")
    if stride >= max_length - 2:
        return markup.note(
            f"A window of {max_length} has room for {max_length - 2} tokens of text, and the stride must be less."
        )

    id_rows: Rows = []
    label_rows: Rows = []
    for line in lines:
        words, word_labels = parse(line)
        encoded = tokenizer.encode_words(words)
        # Labels come before windows, so that a window which starts inside a word does not label that word again.
        labels = _whole_numbers(stages.align(encoded.word_ids, word_labels, every_token))
        id_windows = stages.cut(encoded.ids[1:-1], max_length, stride, tokenizer.cls_id, tokenizer.sep_id)
        id_rows += map(_whole_numbers, id_windows)
        label_rows += map(_whole_numbers, stages.cut(labels[1:-1], max_length, stride, IGNORE, IGNORE))

    batch = stages.pad(id_rows[:MAX_ROWS], tokenizer.pad_id, side)
    padded_labels = stages.pad(label_rows[:MAX_ROWS], IGNORE, side)["input_ids"]
    body = batch_grid(batch, tokenizer.piece_of, [[_shown(label) for label in row] for row in padded_labels])
    if len(id_rows) > MAX_ROWS:
        body = markup.join(body, markup.soft(f"… and {markup.count(len(id_rows) - MAX_ROWS, 'more row')}, not drawn"))

    mask = [each for row in batch["attention_mask"] for each in row]
    counted = sum(label != IGNORE for row in padded_labels for label in row)
    return markup.panel(
        tokenizer.title,
        body,
        markup.count(len(padded_labels), "row"),
        f"{mask.count(0)} of {len(mask)} places are padding",
        f"{markup.count(counted, 'label')} in the loss",
        scroll=False,
    )


def batch_builder(pad: Pad, cut: Cut, align: Align, tokenizer: WordTokenizer) -> None:
    """Type tagged sentences, and see the batch that your functions make of them."""

    def build() -> w.Widget:
        return shell.live(
            partial(view, Stages(pad, cut, align), tokenizer),
            text=shell.TextBox(EXAMPLE, "One sentence on each line", limit=2000),
            max_length=shell.slider("max_length", 10, 4, 24),
            stride=shell.slider("stride", 2, 0, 8),
            side=shell.choice("Pad on the", ["right", "left"]),
            every_token=shell.toggle("Label every token"),
        )

    shell.present(build, pad, cut, align)
