"""Runs in a lesson's kernel, where it makes each widget show itself as plain HTML."""

from collections.abc import Mapping

import ipywidgets as w

from tokencourse.display import markup
from tokencourse.display.markup import Html, tag
from tokencourse.widgets.shell import Stepper

CAPTION = "A still of a widget. In the notebook you can change its settings and its text."
MAX_STEP = 4  # Far enough to show what a step does, and near enough for a reader to follow from the start.
# Most widgets open on a good example. For the others: by lesson, a control's label and the value to give it.
INITIAL_VALUES = {"01_words": {"Vocabulary size": 100}}


def _setting(label: str, value: object) -> Html:
    if value == "":
        return Html()
    return tag("span", label, " ", tag("span", value, css="still-value"), css="still-setting")


def _stepper(stepper: Stepper) -> Html:
    return _setting(stepper.slider.description, stepper.value)


def _tabs(tabs: w.Tab) -> Html:
    """Every tab in turn, since a reader cannot choose one."""
    pages = [tag("div", tag("strong", title), _drawn(page)) for title, page in zip(tabs.titles, tabs.children)]
    return markup.join(*pages)


def _box(box: w.Box) -> Html:
    css = "still-column" if isinstance(box, w.VBox) else "still-row"
    return tag("div", *map(_drawn, box.children), css=css)


def _drawn(part: w.Widget) -> Html:
    """A control as its label and value. Buttons are left out, since they would do nothing."""
    if part.layout.display == "none" or isinstance(part, w.Button | w.FileUpload):
        return Html()
    if isinstance(part, Stepper):
        return _stepper(part)
    if isinstance(part, w.Tab):
        return _tabs(part)
    if isinstance(part, w.Box):
        return _box(part)
    if isinstance(part, w.HTML):
        return Html(part.value)
    if isinstance(part, w.Label):
        return tag("span", part.value)
    if isinstance(part, w.Textarea):
        return tag("div", part.value, css="still-value still-text")
    if isinstance(part, w.Dropdown):
        return _setting(part.description, part.label)
    if isinstance(part, w.Checkbox):
        return _setting(part.description, "yes" if part.value else "no")
    return _setting(part.description, part.value)


def _set_controls(part: w.Widget, values: Mapping[str, object]) -> None:
    if isinstance(part, Stepper):  # At its start it has done nothing yet.
        half_way = (part.slider.max + 1) // 2
        part.slider.value = min(half_way, MAX_STEP)
    if getattr(part, "description", None) in values:
        part.value = values[part.description]
    for child in getattr(part, "children", ()):
        _set_controls(child, values)


def snapshot(widget: w.Widget, lesson: str) -> Html:
    _set_controls(widget, INITIAL_VALUES.get(lesson, {}))
    return tag("figure", _drawn(widget), tag("figcaption", CAPTION), css="still tc-widget")


def install(lesson: str) -> None:
    """A snapshot is taken as its widget is shown, before later cells can change what it depends on."""
    from IPython import get_ipython

    formatter = get_ipython().display_formatter.mimebundle_formatter
    formatter.for_type(w.Widget, lambda widget: {"text/html": str(snapshot(widget, lesson))})
