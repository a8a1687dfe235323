"""The best path through a word's lattice, one character at a time, found by the learner's own `viterbi`."""

from collections.abc import Callable

import ipywidgets as w

from tokencourse.display import lattices, markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.widgets import shell

Viterbi = Callable[[str, dict[str, float]], list[str]]


def _arrivals(text: str, read: int, best: list[str], viterbi: Viterbi, log_probs: dict[str, float]) -> Html:
    """A row for each token that ends at position `read`, after the best path to that token's start."""
    rows = []
    for start in range(read):
        last_token = text[start:read]
        if last_token not in log_probs:
            continue
        before = viterbi(text[:start], log_probs)
        # An empty sum is the int 0, which the table would print without decimals.
        so_far = float(sum(log_probs[token] for token in before))
        last = log_probs[last_token]
        path = [*before, last_token]
        remark = ""
        if path == best:
            remark = "best"
        rows.append((start, chips(path, marked=[len(before)]), so_far, last, so_far + last, remark))
    headings = ["From", "Best path to there, then one token", "So far", "Last token", "Total", ""]
    return markup.table(headings, rows)


def view(typed: str, read: int, viterbi: Viterbi, log_probs: dict[str, float]) -> Html:
    """The lattice, the best path to position `read`, and every way of arriving there."""
    text, lost = lattices.drawable(typed, log_probs)
    if not text:
        return markup.note("Type a word.")
    read = min(read, len(text))
    arcs = lattices.arcs(text, log_probs)
    best = viterbi(text[:read], log_probs)
    labels = {span: f"{score:.1f}" for span, score in arcs.items()}
    weights = dict.fromkeys(lattices.spans(best), 1)
    drawing = lattices.picture(text, labels, weights, upto=read)
    key = f"the best path to position {read} is drawn thick"
    if read:
        ways = _arrivals(text, read, best, viterbi, log_probs)
    else:
        ways = markup.soft("Nothing is read yet. The empty path scores 0. Press Next.")
    return markup.join(
        markup.panel("The lattice", drawing, key, scroll=False),
        lost,
        markup.panel(f"Ways to arrive at position {read}", ways),
    )


def lattice_walk(viterbi: Viterbi, log_probs: dict[str, float], word: str = "digits") -> None:
    """Read a word from left to right, and watch the best path change its mind."""

    def build() -> w.Widget:
        stepper = shell.Stepper("Characters read", lattices.MAX_CHARACTERS)
        stepper.slider.value = lattices.MAX_CHARACTERS

        def draw(typed: str, read: int) -> Html:
            at_end = stepper.value == stepper.slider.max
            text, _lost = lattices.drawable(typed, log_probs)
            stepper.end_at(max(1, len(text)))
            if at_end:  # Keep up with the typing.
                stepper.slider.value = stepper.slider.max
            # The slider may just have moved, which leaves `read` out of date.
            return view(typed, stepper.value, viterbi, log_probs)

        return shell.live(draw, typed=shell.line(word, "Word", "260px"), read=stepper)

    shell.present(build, viterbi)
