"""Text arriving token by token, on two screens: one decodes each token alone, the other with the learner's decoder."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.tokenizing import vocabularies
from tokencourse.widgets import shell

MAX_TOKENS = 60
EXAMPLE = "An owl 🦉 says Привет"
_CURSOR = "▏"


def _careful_screen(
    arrived: Sequence[bytes],
    ended: bool,
    decoder: Callable[[], Any],
    tail: Callable[[bytes], int],
) -> Html:
    careful = decoder()
    shown = "".join(careful.feed(token) for token in arrived)
    data = b"".join(arrived)
    held = data[len(data) - tail(data) :]  # A negative index would take everything for a tail of 0.
    if ended:
        shown += careful.finish()
        held = b""
    waiting = "holding nothing back"
    if held:
        waiting = f"holding back {held.hex(' ').upper()}"
    return markup.panel("Your decoder", markup.text(shown + _CURSOR), waiting)


def _careless_screen(arrived: Sequence[bytes]) -> Html:
    shown = "".join(token.decode("utf-8", "replace") for token in arrived)
    return markup.panel("Each token decoded alone", markup.text(shown + _CURSOR))


def view(tokens: Sequence[bytes], step: int, decoder: Callable[[], Any], tail: Callable[[bytes], int]) -> Html:
    """Both screens after `step` tokens. The stream ends with the last token, or is cut off after MOST_TOKENS."""
    if not tokens:
        return markup.note("Type a text for the model to say.")
    stream = tokens[:MAX_TOKENS]
    arrived = stream[:step]
    ended = len(arrived) == len(stream)
    row = chips(stream, under=range(1, len(stream) + 1), marked=[len(arrived) - 1])
    facts = [f"{len(arrived)} of {len(stream)} have arrived"]
    if len(tokens) > len(stream):
        facts.append(f"cut off after {MAX_TOKENS}")
    return markup.join(
        markup.panel("Tokens", row, *facts),
        markup.columns(_careless_screen(arrived), _careful_screen(arrived, ended, decoder, tail)),
    )


def token_stream(
    tokenizer: vocabularies.Tokenizer,
    decoder: Callable[[], Any],
    tail: Callable[[bytes], int],
    text: str = EXAMPLE,
) -> None:
    """Step or play through a text's tokens, as if a model were writing them."""

    def build() -> w.Widget:
        stepper = shell.Stepper("Tokens", MAX_TOKENS)

        def draw(text: str, step: int) -> Html:
            tokens = tokenizer.byte_pieces(text)
            stepper.end_at(min(len(tokens), MAX_TOKENS))
            return view(tokens, step, decoder, tail)

        box = shell.TextBox(text, "What the model will say", rows=2)
        return shell.live(draw, text=box, step=stepper)

    shell.present(build, tail, decoder)
