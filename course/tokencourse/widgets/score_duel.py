"""BPE's score against WordPiece's on one text, both run by the learner's own trainer and encoder."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import ipywidgets as w
import regex

from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.widgets import shell

Score = Callable[[int, int, int], Any]
Train = Callable[[dict[tuple[str, ...], int], int, Score], list[str]]
Encode = Callable[[str, set[str]], list[str]]

MAX_MERGES = 20
MAX_WORDS = 40
MAX_WORD_LENGTH = 20
# Letters (L), combining marks (M), numbers (N), symbols such as emoji (So), their skin tones, and the two joiners.
WORD = regex.compile(rf"[\p{{L}}\p{{M}}\p{{N}}\p{{So}}\p{{Emoji_Modifier}}\u200c\u200d]{{1,{MAX_WORD_LENGTH}}}")
EXAMPLE = " ".join(["the"] * 8 + ["then"] * 3 + ["hen"] * 2 + ["ten"] * 4 + ["quiz"])


@dataclass(frozen=True)
class Duel:
    """The words that were trained on, the symbols that they began with, and the tokens that each score made."""

    words: dict[str, int]
    left_out: int
    alphabet: set[str]
    made: dict[str, list[str]]

    @property
    def rounds(self) -> int:
        return max(map(len, self.made.values()))


def _symbols(word: str) -> tuple[str, ...]:
    """A word's characters as WordPiece spells them: all but the first carry ##."""
    continuing = ["##" + char for char in word[1:]]
    return (word[0], *continuing)


def _by_count(together: int, *_apart: int) -> int:
    return together


def duel(text: str, train: Train, ratio: Score) -> Duel:
    """Train on the commonest words of `text`, in lower case, once with each score."""
    counts = Counter(WORD.findall(text.lower()))
    words = dict(counts.most_common(MAX_WORDS))
    corpus = {_symbols(word): times for word, times in words.items()}
    made = {
        "By count (BPE)": train(corpus, MAX_MERGES, _by_count),
        "By ratio (WordPiece)": train(corpus, MAX_MERGES, ratio),
    }
    alphabet: set[str] = set()
    for symbols in corpus:
        alphabet.update(symbols)
    left_out = len(counts) - len(words)
    return Duel(words, left_out, alphabet, made)


def _in_order(made: list[str]) -> Html:
    if not made:
        return markup.soft("None yet.")
    return chips(made, under=range(1, len(made) + 1), marked=[len(made) - 1], running=False)


def _side(title: str, made: list[str], contest: Duel, encode: Encode) -> Html:
    vocab = contest.alphabet | set(made)
    newest = made[-1:]  # Empty before the first merge.
    rows = []
    total = 0
    for word, times in contest.words.items():
        tokens = encode(word, vocab)
        total += len(tokens) * times
        marked = [index for index, token in enumerate(tokens) if token in newest]
        rows.append((chips(tokens, marked=marked), times))
    table = markup.table(["Word", "Times"], rows)
    return markup.join(
        markup.panel(title, table, f"the text is {markup.count(total, 'token')}"),
        markup.panel("New tokens, in order", _in_order(made)),
    )


def view(contest: Duel, step: int, encode: Encode) -> Html:
    """Side by side: the words as each vocabulary encodes them after `step` merges, with the newest token marked."""
    if not contest.words:
        return markup.note("Type a few words to train on.")
    sides = [_side(title, made[:step], contest, encode) for title, made in contest.made.items()]
    both = markup.columns(*sides)
    if not contest.left_out:
        return both
    cut = f"Trained on the {MAX_WORDS} commonest words only, leaving out {contest.left_out:,}."
    return markup.join(both, markup.soft(cut))


def score_duel(train_wordpiece: Train, wordpiece_encode: Encode, wordpiece_score: Score, text: str = EXAMPLE) -> None:
    """Step through the merges that your trainer makes by count and by your score."""

    @lru_cache(maxsize=2)  # A step need not train again.
    def trained(text: str) -> Duel:
        return duel(text, train_wordpiece, wordpiece_score)

    def build() -> w.Widget:
        stepper = shell.Stepper("Merges", MAX_MERGES)

        def draw(text: str, step: int) -> Html:
            contest = trained(text)
            stepper.end_at(contest.rounds)
            return view(contest, step, wordpiece_encode)

        return shell.live(draw, text=shell.TextBox(text, "Training text", rows=2), step=stepper)

    shell.present(build, wordpiece_encode, wordpiece_score, train_wordpiece)
