"""A string taken apart: its graphemes, their code points, and what each normalization form makes of it."""

import unicodedata
from typing import Any

import ipywidgets as w
import regex

from tokencourse.display import markup
from tokencourse.display.markup import Html
from tokencourse.tokenizing import vocabularies
from tokencourse.tokenizing.vocabularies import Tokenizer
from tokencourse.widgets import shell

AS_TYPED = "as typed"
FORMS = [AS_TYPED, "NFC", "NFD", "NFKC", "NFKD"]
EXAMPLE = "\u00e9e\u0301👍🏽🇪🇸👨\u200d👩\u200d👧\u200d👦\ufb01²"
MAX_CHARACTERS = 5000
MAX_ROWS = 80
MAX_POINTS = 12
MAX_PREVIEW_LENGTH = 24
# `unicodedata` has no name for a control character.
CONTROL_NAMES = {"\n": "new line", "\r": "carriage return", "\t": "tab"}
CODE = "font-family: var(--jp-code-font-family, monospace); display: inline-block; min-width: 5.5em"


def in_form(text: str, form: Any) -> str:
    if form == AS_TYPED:
        return text
    return unicodedata.normalize(form, text)


def graphemes(text: str) -> list[str]:
    """By Unicode's full rules, as the `regex` package has them."""
    return regex.findall(r"\X", text)


def _point(char: str) -> Html:
    fallback = CONTROL_NAMES.get(char, "no name in this Python's Unicode")
    name = unicodedata.name(char, fallback)
    number = markup.tag("span", f"U+{ord(char):04X}", style=CODE)
    return markup.tag("div", number, " ", name.lower())


def _face(grapheme: str) -> Html:
    points = grapheme[:MAX_POINTS]
    category = unicodedata.category(points[0])
    if grapheme.isspace() or category in ("Cc", "Cf"):  # Controls and format characters.
        return markup.soft("(blank)")
    if category.startswith("M"):  # A combining mark needs something to sit on.
        points = "◌" + points
    # <bdi> stops right-to-left text from reordering what is around it.
    return markup.tag("bdi", points, style="font-size: 22px")


def _row(grapheme: str) -> list[object]:
    lines = [_point(char) for char in grapheme[:MAX_POINTS]]
    if len(grapheme) > MAX_POINTS:
        lines.append(markup.soft(f"… and {len(grapheme) - MAX_POINTS:,} more"))
    return [_face(grapheme), len(grapheme), markup.join(*lines)]


def _preview(units: list[str]) -> Html:
    start = "".join(unit[:MAX_POINTS] for unit in units[:MAX_PREVIEW_LENGTH])
    if len(units) > MAX_PREVIEW_LENGTH:
        start += "…"
    return markup.tag("bdi", start)


def _changed(text: str, result: str, form: str) -> str:
    if form == AS_TYPED:
        return ""
    if result == text:
        return "no"
    return "yes"


def _comparison(text: str, chosen: str, tokenizer: Tokenizer) -> Html:
    rows = []
    for form in FORMS:
        result = in_form(text, form)
        units = graphemes(result)
        ids = tokenizer.encode(result)
        name = form
        if form == chosen:
            name = markup.tag("b", "▸ ", form)
        changed = _changed(text, result, form)
        rows.append([name, _preview(units), changed, len(units), len(result), len(ids)])
    headings = ["Form", "Looks like", "Changed?", "Graphemes", "Code points", f"{tokenizer.title} tokens"]
    return markup.table(headings, rows)


def view(text: str, form: str, tokenizer: Tokenizer) -> Html:
    """A row for each grapheme of the text in this form, and under it the counts for every form."""
    if not text:
        return markup.note("Type or paste a few characters.")
    result = in_form(text, form)
    units = graphemes(result)
    table = markup.table(["Grapheme", "Length", "Code points"], map(_row, units[:MAX_ROWS]))
    facts = [markup.count(len(units), "grapheme"), markup.count(len(result), "code point")]
    if len(units) > MAX_ROWS:
        facts.append(f"the first {MAX_ROWS} graphemes are listed")
    body = markup.tag("div", table, style="max-height: 480px; overflow: auto")
    title = f"In {form}"
    if form == AS_TYPED:
        title = "As typed"
    panel = markup.panel(title, body, *facts, scroll=False)
    return markup.join(panel, _comparison(text, form, tokenizer))


def string_inspector(text: str = EXAMPLE) -> None:
    """See what a string is made of."""

    def build() -> w.Widget:
        return shell.live(
            lambda text, form, name: view(text, form, vocabularies.load(name)),
            text=shell.TextBox(text, "Text to inspect", rows=2, limit=MAX_CHARACTERS),
            form=shell.choice("Normalization", FORMS),
            name=shell.tokenizer_choice("Count tokens with"),
        )

    shell.present(build)
