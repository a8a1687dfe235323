"""Self-contained HTML pages. Everything put into one is escaped."""

import html
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import jinja2
import mistune
from markupsafe import Markup, escape

from autograde.classroom import tables


def _with_code(text: str) -> Markup:
    """Text in which `backticks` mark code, as in a hint."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _mathml(latex: str, display: str) -> str:
    """LaTeX as MathML, which a browser draws with no script. What cannot be converted is shown as it was typed."""
    from latex2mathml.converter import convert_to_element

    try:
        formula = convert_to_element(latex, display=display)
    except Exception:  # The library has a dozen errors of its own, and no common class for them.
        return f"<code>{escape(latex)}</code>"
    for element in formula.iter():
        element.text = element.text and html.unescape(element.text)
        element.attrib = {name: value for name, value in element.items() if name not in ("href", "style")}
    return ElementTree.tostring(formula, encoding="unicode", short_empty_elements=False)


class _Renderer(mistune.HTMLRenderer):
    """Escapes HTML, and refuses links that run scripts. A page loads nothing, so a picture is only named."""

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return f"[picture: {text}]"

    def inline_math(self, text: str) -> str:
        return _mathml(text, "inline")

    def block_math(self, text: str) -> str:
        return _mathml(text, "block")


@cache
def _parser(keep_lines: bool) -> Any:
    return mistune.create_markdown(renderer=_Renderer(escape=True), hard_wrap=keep_lines, plugins=["table", "math"])


@lru_cache(maxsize=64)
def _markdown(text: str, keep_lines: bool = False) -> Markup:
    try:
        return Markup(_parser(keep_lines)(text))
    except RecursionError:
        return Markup("<pre>{}</pre>").format(text)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.filters |= {"number": tables.number, "with_code": _with_code, "markdown": _markdown}
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(values)
