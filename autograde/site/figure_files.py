"""A lesson's plots and diagrams, as files that stand alone on a slide."""

import re
from pathlib import Path
from xml.etree import ElementTree

from tokencourse import files
from tokencourse.display.markup import Html, tag

SVG = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_NAMESPACE = "http://www.w3.org/2000/svg"
_MARGIN = 14
_SIZE_ON_A_PAGE = re.compile(r"\s*(min-|max-)?(width|height)\b")
# What JupyterLab's variables come to in a file, which has no theme.
_ON_PAPER = {
    "--jp-layout-color0": "#fff",
    "--jp-code-font-family": "Menlo, Consolas, 'DejaVu Sans Mono', monospace",
    "--jp-ui-font-family": "system-ui, sans-serif",
}


def _without_variables(svg: str) -> str:
    return re.sub(r"var\((--[\w-]+)[^)]*\)", lambda found: _ON_PAPER.get(found[1], "currentColor"), svg)


def _with_margin(view_box: str) -> list[str]:
    x, y, width, height = map(float, view_box.split())
    return [f"{number:g}" for number in (x - _MARGIN, y - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN)]


def as_svg_file(svg: str) -> str:
    """A page's inline SVG with its own size, ink and paper."""
    picture = ElementTree.fromstring(_without_variables(svg).replace(f' xmlns="{_NAMESPACE}"', ""))
    x, y, width, height = _with_margin(picture.attrib["viewBox"])
    picture.set("viewBox", f"{x} {y} {width} {height}")
    picture.attrib |= {"xmlns": _NAMESPACE, "width": width, "height": height, "color": "#111"}
    picture.attrib.setdefault("font-family", "system-ui, sans-serif")
    picture.attrib.setdefault("font-size", "14")
    rules = picture.get("style", "").split(";")
    picture.set("style", ";".join(rule for rule in rules if not _SIZE_ON_A_PAGE.match(rule)))
    picture.insert(0, ElementTree.Element("rect", x=x, y=y, width=width, height=height, fill="#fff"))
    return ElementTree.tostring(picture, encoding="unicode")


class Figures:
    """Saves one lesson's figures in `folder`, which is beside its page, and numbers them in order."""

    def __init__(self, lesson: str, folder: Path) -> None:
        self._lesson = lesson
        self._folder = folder
        self._count = 0

    def save(self, content: str | bytes, kind: str) -> str:
        """Returns the file's address, from the lesson's page."""
        self._count += 1
        name = f"{self._lesson}-{self._count:02}.{kind}"
        files.write(self._folder / name, content)
        return f"{self._folder.name}/{name}"


def save_link(address: str) -> Html:
    kind = address.rpartition(".")[2].upper()
    return tag("a", f"Save this figure ({kind})", href=address, download="", css="save-figure")
