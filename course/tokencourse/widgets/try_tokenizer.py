"""The learner's tokenizer beside another, with a slider that takes its later merges away."""

from collections.abc import Callable

import ipywidgets as w

from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.tokenizing import stand_ins, vocabularies
from tokencourse.widgets import shell

Encode = Callable[[str, dict[bytes, int], str], list[int]]

BYTES = 256
MAX_TEXT_LENGTH = 3000
EXAMPLE = "The exception is raised if the attribute is missing.\nThe ferryman rowed 12345 sheep home.\nПривет!"


def _panel(title: str, pieces: list[bytes], ids: list[int], text: str) -> Html:
    facts = [markup.count(len(ids), "token"), f"{len(text) / len(ids):.2f} characters each"]
    if b"".join(pieces) != text.encode():
        facts.append("✗ the round trip fails")
    return markup.panel(title, chips(pieces, ids), *facts)


def view(
    title: str,
    ranks: dict[bytes, int],
    pattern: str,
    encode: Encode,
    text: str,
    merges: int,
    rival: str,
) -> Html:
    """`text` as cut by the first `merges` merges of `ranks`, and by the tokenizer named `rival`."""
    text = text.encode("utf-8", "replace").decode()  # A lone surrogate has no bytes to tokenize.
    # The single bytes take the first ranks, and each merge the next one.
    kept = {token: rank for token, rank in ranks.items() if rank < BYTES + merges}
    ids = encode(text, kept, pattern)
    if not ids:
        return markup.note("Type something to encode.")
    tokens = {rank: token for token, rank in kept.items()}
    other = vocabularies.load(rival)
    pieces = [tokens[each] for each in ids]
    return markup.columns(
        _panel(f"{title}, {markup.count(merges, 'merge')}", pieces, ids, text),
        _panel(other.title, other.byte_pieces(text), other.encode(text), text),
    )


def try_tokenizer(ranks: dict[bytes, int] | None = None, pattern: str = "", encode: Encode = stand_ins.encode) -> None:
    """Try your tokenizer on any text. With no arguments, the tiny built-in one stands in for it."""

    def build() -> w.Widget:
        tiny = vocabularies.byte_level("tiny")
        if ranks:
            title = "Yours"
            our_ranks = ranks
            our_pattern = pattern
        else:
            title = "A stand-in for yours"
            our_ranks = tiny.ranks
            our_pattern = tiny.pattern

        def draw(text: str, merges: int, rival: str) -> Html:
            return view(title, our_ranks, our_pattern, encode, text, merges, rival)

        merges = len(our_ranks) - BYTES
        return shell.live(
            draw,
            text=shell.TextBox(EXAMPLE, limit=MAX_TEXT_LENGTH),
            merges=shell.slider("Merges kept", merges, 0, merges),
            rival=shell.tokenizer_choice("Beside", among=[*vocabularies.PATTERNS, "tiny"]),
        )

    shell.present(build)
