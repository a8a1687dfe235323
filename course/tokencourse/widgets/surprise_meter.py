"""A prompt's tokens shaded by a model's surprise, its likeliest next tokens, and boundaries that can be moved."""

import codecs
import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import ipywidgets as w

from tokencourse import models
from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.errors import CourseError
from tokencourse.models import LanguageModel
from tokencourse.tokenizing.vocabularies import Tokenizer
from tokencourse.widgets import shell

Surprises = Callable[[LanguageModel, list[int]], Sequence[float]]
BAR = "|"
MAX_BYTES = 100  # Even as single bytes, the real model reads so many within a second.
DARKEST = 20  # Bits.
LISTED = 10


def shortened(prompt: str) -> str:
    """As many whole characters as fit in MOST_BYTES."""
    return prompt[:MAX_BYTES].encode("utf-8", "replace")[:MAX_BYTES].decode("utf-8", "ignore")


def with_bars(tokenizer: Tokenizer, prompt: str) -> str:
    """The prompt with a bar at each of its tokens' boundaries. One inside a character cannot be typed, and has none."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    stretches = [""]
    for piece in tokenizer.byte_pieces(prompt):
        stretches[-1] += decoder.decode(piece)
        waiting, _ = decoder.getstate()
        if not waiting:
            stretches.append("")
    return BAR.join(filter(None, stretches))


def cut_at_bars(prompt: str, barred: str) -> list[str]:
    """The stretches of `prompt` between the bars that `barred` adds to it. A prompt may have bars of its own."""
    stretches = [""]
    done = 0
    for char in barred:
        if prompt.startswith(char, done):
            stretches[-1] += char
            done += 1
        elif char == BAR:
            stretches.append("")
        else:
            done = -1
            break
    if done != len(prompt):
        raise CourseError("The second box must be the prompt with bars added. To change the text, use the first box.")
    return list(filter(None, stretches))


def ids_of(tokenizer: Tokenizer, stretches: list[str]) -> list[int]:
    """A stretch that is no token is left to the tokenizer to cut further."""
    return [token_id for stretch in stretches for token_id in tokenizer.encode(stretch)]


@lru_cache(maxsize=8)  # Moving a bar then costs one pass of the model, not two.
def _panel(surprises: Surprises, model: LanguageModel, title: str, ids: tuple[int, ...]) -> Html:
    pieces = [model.tokenizer.token_bytes(each) for each in ids]
    bits = [float(each) for each in surprises(model, list(ids))]
    shades = [min(each / DARKEST, 1) for each in bits]
    read = chips(pieces, ids, under=[f"{each:.1f}" for each in bits], shades=shades)

    log_probs = model.next_log_probs([model.start_id, *ids])
    rows = []
    for token_id in (-log_probs).argsort()[:LISTED].tolist():
        probability = math.exp(log_probs[token_id])
        token = chips([model.tokenizer.token_bytes(token_id)], [token_id], running=False)
        rows.append((token, markup.bar(probability, 1, f"{probability:.1%}")))
    body = markup.join(read, markup.table(["Next token", "Probability"], rows))
    return markup.panel(title, body, markup.count(len(ids), "token"), f"{sum(bits):.1f} bits in all", scroll=False)


def view(surprises: Surprises, model: LanguageModel, prompt: str, barred: str) -> Html:
    """The canonical split, and beside it the reader's, if that is another."""
    about = f"{model.title}. Under each token is its surprise in bits; darker is more surprising."
    if not model.real:
        about += " It counts runs of three tokens in a little text, and is far weaker than the real model."
    parts = [markup.soft(about)]
    text = shortened(prompt)
    if len(text) < len(prompt):
        parts.append(markup.note(f"To stay quick, this widget uses the first {len(text)} characters."))

    canonical = model.tokenizer.encode(text)
    panels = [_panel(surprises, model, "Canonical split", tuple(canonical))]
    if barred != with_bars(model.tokenizer, text):
        try:
            moved = ids_of(model.tokenizer, cut_at_bars(text, barred))
            panels.append(_panel(surprises, model, "Your split", tuple(moved)))
        except CourseError as error:
            parts.append(markup.note(str(error)))
    return markup.join(*parts, markup.columns(*panels))


def surprise_meter(surprises: Surprises, prompt: str = "The old lighthouse keeper poured himself a cup of") -> None:
    """Type a prompt, and move its boundaries. It runs GPT-2 if the weights are here, and a stand-in if not."""

    def build() -> w.Widget:
        model = models.at_hand("gpt2")
        text = shell.line(prompt, "Prompt", "95%")
        bars = shell.line("", "Boundaries", "95%")

        def reset_bars(_change: object = None) -> None:
            bars.value = with_bars(model.tokenizer, shortened(text.value))

        reset_bars()
        text.observe(reset_bars, "value")  # Before the view's own observer, so that it never sees old bars.
        return shell.live(lambda typed, barred: view(surprises, model, typed, barred), typed=text, barred=bars)

    shell.present(build, surprises)
