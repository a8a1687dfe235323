"""A text on its way through the real SentencePiece library and back, stage by stage."""

from collections.abc import Callable
from functools import cache
from os.path import commonprefix

import ipywidgets as w

from tokencourse.data import corpora
from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.tokenizing import spmodels
from tokencourse.widgets import shell

MAX_CHARACTERS = 300
EXAMPLE = "if n < 2⁵:\n    ﬁnd(片)"


@cache
def _normalizer(model: spmodels.Model) -> Callable[[str], str]:
    return spmodels.normalizer(model)


@cache
def with_switches(normalize: bool, squeeze: bool, fallback: bool) -> spmodels.Model:
    """A small BPE model of the story. The switches are stored in a model, so each setting needs its own."""
    size = 700
    if not fallback:
        size -= 256  # Without the byte tokens, this leaves the same room for ordinary ones.
    rule = "nmt_nfkc" if normalize else "identity"
    return spmodels.train(
        corpora.story().splitlines(),
        size,
        model_type="bpe",
        normalization_rule_name=rule,
        remove_extra_whitespaces=squeeze,
        byte_fallback=fallback,
    )


def _letters(text: str) -> Html:
    """A text as one chip a line, so that its whitespace shows."""
    return chips(text.splitlines(keepends=True) or [""], running=False)


def _row(stage: str, result: Html, remark: str = "") -> tuple[Html, Html, Html]:
    nowrap = "white-space:nowrap"
    return markup.tag("span", stage, style=nowrap), result, markup.tag("span", remark, style=nowrap)


def _change(text: str, normalized: str) -> str:
    if normalized == text:
        return "no change"
    return "changed"


def _spaces_dropped(normalized: str, escaped: str) -> str:
    if escaped:
        # With none dropped, there is a ▁ for each space, for each ▁ in the text, and one in front.
        expected = normalized.count(" ") + normalized.count("▁") + 1
        dropped = expected - escaped.count("▁")
    else:
        dropped = len(normalized)
    if dropped > 0:
        return f"{markup.count(dropped, 'space')} dropped"
    return ""


def _gaps(unknown: int, as_bytes: int) -> str:
    """What became of the characters that have no token."""
    if unknown:
        return f"{unknown} unknown"
    if as_bytes:
        return markup.count(as_bytes, "byte token")
    return ""


def _verdict(text: str, back: str) -> str:
    if back == text:
        return "✓ The text came back"
    agreed = len(commonprefix([text, back]))
    return f"✗ The text comes back changed, from character {agreed + 1}"


def view(text: str, model: spmodels.Model) -> Html:
    """Each stage's output, a word on what it did, and whether the text came back."""
    text = text.encode("utf-8", "replace").decode()  # The library refuses a lone surrogate.
    if not text:
        return markup.note("Type something to send through.")
    normalized = _normalizer(model)(text)
    escaped = model.normalize(text)
    pieces = model.encode(text, out_type=str)
    ids = model.encode(text)
    back = model.decode(ids)

    unknown = [index for index, each in enumerate(ids) if model.is_unknown(each)]
    as_bytes = sum(map(model.is_byte, ids))
    segmented = chips(pieces, marked=unknown, running=False)
    looked_up = chips(model.id_to_piece(ids), ids, under=ids, marked=unknown, running=False)
    rows = [
        _row("Your text", _letters(text)),
        _row("1. Normalize", _letters(normalized), _change(text, normalized)),
        _row("2. Mark spaces", _letters(escaped), _spaces_dropped(normalized, escaped)),
        _row("3. Segment", segmented, markup.count(len(pieces), "token")),
        _row("4. Look up ids", looked_up, _gaps(len(unknown), as_bytes)),
        _row("Decode", _letters(back)),
    ]
    table = markup.table(["Stage", "Result", ""], rows)
    return markup.panel(_verdict(text, back), table, scroll=False)


def sentence_pipeline(model: spmodels.Model = None, text: str = EXAMPLE) -> None:
    """Follow a text through `model`, or if none is given, through a small one whose settings you can switch."""

    def build() -> w.Widget:
        box = shell.TextBox(text, rows=2, limit=MAX_CHARACTERS)
        if model is not None:
            return shell.live(lambda text: view(text, model), text=box)
        return shell.live(
            lambda text, **switches: view(text, with_switches(**switches)),
            text=box,
            normalize=shell.toggle("Normalize", True),
            squeeze=shell.toggle("Squeeze spaces", True),
            fallback=shell.toggle("Byte fallback", False),
        )

    shell.present(build)
