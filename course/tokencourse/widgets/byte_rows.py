"""One text as characters, bytes and tokens, in rows that line up."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import ipywidgets as w

from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html, tag
from tokencourse.tokenizing import vocabularies
from tokencourse.widgets import shell

Span = tuple[int, int]

MAX_CHARACTERS = 60
EXAMPLE = "café, Привет, 片 🦉"
# A column for the rows' names, then an equal column for each byte. In too narrow a window, the rows scroll.
GRID = "display:grid; grid-template-columns:76px repeat({}, minmax({}px, 1fr)); margin-bottom:12px"


def spans(pieces: Sequence[bytes]) -> list[Span]:
    """Where each piece starts and ends, in bytes."""
    return list(pairwise([0, *accumulate(map(len, pieces))]))


def lines(characters: Sequence[Span], width: int) -> list[Span]:
    """Lines of at most `width` bytes, which never cut a character."""
    found: list[Span] = []
    for start, end in characters:
        if found:
            line_start, _ = found[-1]
            if end - line_start <= width:
                found[-1] = (line_start, end)
                continue
        found.append((start, end))
    return found


def _label(name: str) -> Html:
    return tag("div", name, css="tc-soft", style="grid-column:1; align-self:center")


def _stretched_chip(piece: bytes, under: str, index: int) -> Html:
    """One chip that fills its cell, in the colour that it would have at `index` in a row of chips."""
    chip = str(chips([piece], under=[under], running=False))  # `Html.replace` would escape the new markup.
    coloured = chip.replace(
        '<span class="tc-chip tc-c0',
        f'<span style="flex:1; max-width:none; padding:1px 0" class="tc-chip tc-c{index % 5}',
    )
    stretched = coloured.replace(
        'class="tc-chips"',
        'class="tc-chips" style="display:flex; height:100%"',
    )
    return Html(stretched)


def _chip_row(data: bytes, line: Span, parts: Sequence[Span], notes: Sequence[object]) -> list[Html]:
    """The parts that touch this line, each stretched over its bytes. One that runs over the edge is cut there."""
    line_start, line_end = line
    cells = []
    for index, ((start, end), note) in enumerate(zip(parts, notes)):
        first = max(start, line_start)
        last = min(end, line_end)
        if first >= last:
            continue
        under = str(note)
        if first > start:
            under = "…" + under
        if last < end:
            under += "…"
        chip = _stretched_chip(data[first:last], under, index)
        cells.append(tag("div", chip, style=f"grid-column:span {last - first}"))
    return cells


def _byte(value: int, bits: bool) -> Html:
    """A byte in hexadecimal and, if asked, in binary with its marker bits underlined."""
    binary = f"{value:08b}"
    marker_length = binary.index("0") + 1  # UTF-8's marker runs up to and including the first 0.
    small = ""
    if bits:
        marker = tag("u", tag("b", binary[:marker_length]))
        small = tag("div", marker, binary[marker_length:], style="font-size:11px")
    style = "text-align:center; font-family:var(--jp-code-font-family, monospace)"
    return tag("div", f"{value:02X}", small, style=style)


def view(text: str, tokenizer: vocabularies.Tokenizer, bits: bool = False) -> Html:
    """The start of the text in three rows, and the length of all of it in each unit."""
    if not text:
        return markup.note("Type something, in any script.")
    ids = tokenizer.encode(text)
    pieces = [tokenizer.vocabulary[each] for each in ids]
    data = b"".join(pieces)
    text = tokenizer.decode(ids)  # The rows must agree, and encoding replaces a lone surrogate.
    shown = text[:MAX_CHARACTERS]
    characters = spans([char.encode() for char in shown])
    code_points = [f"{ord(char):04X}" for char in shown]
    _, bytes_shown = characters[-1]
    tokens = spans(pieces[:bytes_shown])  # A token has at least one byte, so these are enough.

    width, pixels = (6, 60) if bits else (16, 22)
    grids = []
    for line in lines(characters, width):
        start, end = line
        cells = [_label("characters"), *_chip_row(data, line, characters, code_points)]
        cells += [_label("bytes"), *(_byte(value, bits) for value in data[start:end])]
        cells += [_label("tokens"), *_chip_row(data, line, tokens, ids)]
        grids.append(tag("div", *cells, style=GRID.format(width, pixels)))

    facts = [
        markup.count(len(text), "character"),
        markup.count(len(data), "byte"),
        markup.count(len(ids), "token"),
    ]
    if len(text) > len(shown):
        facts.append(f"the first {MAX_CHARACTERS} characters are drawn")
    body = tag("div", *grids, style="max-height:480px; overflow:auto")
    return markup.panel(tokenizer.title, body, *facts, scroll=False)


def byte_rows(text: str = EXAMPLE) -> None:
    """Line up a text's characters (with their code points), its bytes and its tokens (with their ids)."""

    def build() -> w.Widget:
        return shell.live(
            lambda text, name, bits: view(text, vocabularies.byte_level(name), bits),
            text=shell.TextBox(text, rows=2),
            name=shell.tokenizer_choice(among=[*vocabularies.PATTERNS, "tiny"]),
            bits=shell.toggle("Show the bits"),
        )

    shell.present(build)
