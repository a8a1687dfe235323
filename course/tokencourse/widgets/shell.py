"""What every widget shares: controls, a view that follows them, and waiting for an exercise."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w
from IPython.display import display

from tokencourse import environment
from tokencourse.checks import ready
from tokencourse.checks.calling import OutOfTime, call
from tokencourse.display import markup
from tokencourse.display.markup import Html
from tokencourse.errors import CourseError
from tokencourse.tokenizing import vocabularies
from tokencourse.widgets import ipywidgets_versions
from tokencourse.widgets.text_box import TextBox

LABEL = {"description_width": "initial"}  # ipywidgets would cut a long label short.
SECONDS = 10
REOPENED = (
    "A widget is not saved with its notebook. Click here, then Kernel → Restart Kernel and Run up to Selected Cell."
)


def line(text: str, label: str, width: str = "340px") -> w.Text:
    """A one-line box. The function behind it must cope with a very long paste."""
    return w.Text(text, description=label, style=LABEL, layout={"width": width})


def slider(label: str, value: float, low: float, high: float, step: float = 1) -> w.Widget:
    """A slider: of whole numbers if the four numbers are all ints."""
    whole = all(isinstance(number, int) for number in (value, low, high, step))
    kind = w.IntSlider if whole else w.FloatSlider
    return kind(value, min=low, max=high, step=step, description=label, style=LABEL, layout={"width": "380px"})


def choice(label: str, options: Sequence[Any], value: Any = None) -> w.Dropdown:
    """A menu of values, or of (label, value) pairs."""
    chosen = {}
    if value is not None:  # Given None, a Dropdown selects nothing. Given no value, the first option.
        chosen["value"] = value
    return w.Dropdown(options=list(options), description=label, style=LABEL, layout={"width": "auto"}, **chosen)


def toggle(label: str, value: bool = False) -> w.Checkbox:
    return w.Checkbox(value, description=label, indent=False, layout={"width": "auto"})


def tokenizer_choice(label: str = "Tokenizer", prefer: str = "gpt2", among: Sequence[str] = ()) -> w.Dropdown:
    """A menu of the names of the tokenizers on this machine, or of those `among` them. It is never empty."""
    names = vocabularies.at_hand()
    if among:
        names = [name for name in names if name in among]
    if not names:
        names = ["tiny"]
    options = [(vocabularies.TITLES[name], name) for name in names]
    if prefer in names:
        return choice(label, options, prefer)
    return choice(label, options)


class Stepper(w.HBox):
    """Back, forward, play and a slider, for a value from 0 to `last`."""

    def __init__(self, label: str, last: int) -> None:
        self.slider = slider(label, 0, 0, last)
        self.play = w.Play(0, min=0, max=last, interval=700, show_repeat=False)
        w.link((self.slider, "value"), (self.play, "value"))
        buttons = [self._button("◀ Back", -1), self._button("Next ▶", 1)]
        if ipywidgets_versions.KERNEL_CAN_PLAY:
            self.play.layout.display = "none"
            buttons.append(self._play_button())
        super().__init__([*buttons, self.play, self.slider], layout={"flex_flow": "row wrap"})

    def _button(self, label: str, step: int) -> w.Button:
        def move(_button: w.Button) -> None:
            self.slider.value += step  # The slider keeps its value in range.

        button = w.Button(description=label, layout={"width": "84px"})
        button.on_click(move)
        return button

    def _play_button(self) -> w.Button:
        """`play` keeps the time. Its own buttons are hidden, since they have no names."""

        def start_or_pause(_button: w.Button) -> None:
            if not self.play.playing and self.slider.value == self.slider.max:
                self.slider.value = 0
            self.play.playing = not self.play.playing

        def rename(_change: object) -> None:
            button.description = "Pause" if self.play.playing else "Play"

        button = w.Button(description="Play", layout={"width": "84px"})
        button.on_click(start_or_pause)
        self.play.observe(rename, "playing")
        return button

    @property
    def value(self) -> int:
        return self.slider.value

    def end_at(self, last: int) -> None:
        self.slider.max = last
        self.play.max = last


def _watched(control: w.Widget) -> w.Widget:
    """The part of a control to observe: our own controls' `value` is a plain property, which tells nobody."""
    if isinstance(control, TextBox):
        return control.area
    if isinstance(control, Stepper):
        return control.slider
    return control


def draw(view: Callable[..., Html], values: dict[str, Any]) -> Html:
    """What `view` makes of these values. If it fails or hangs, a note that says so: the widget stays alive."""
    outcome = call(lambda: view(**values), [], SECONDS)
    if isinstance(outcome.error, OutOfTime):
        return markup.note(f"Stopped after {SECONDS} s. Try a shorter text.")
    if isinstance(outcome.error, CourseError):
        return markup.note(str(outcome.error))
    if isinstance(outcome.error, UnicodeEncodeError) and outcome.error.encoding == "utf-8":
        half = ord(outcome.error.object[outcome.error.start])
        return markup.note(f"The text holds U+{half:04X}, which is half of a character and has no bytes. Delete it.")
    if outcome.error:
        problem = f"{type(outcome.error).__name__}: {str(outcome.error)[:300]}"
        return markup.note(f"This input raised {problem}")
    return outcome.result


def live(view: Callable[..., Html], **controls: w.Widget) -> w.VBox:
    """The controls, and under them `view(name=value, ...)`, redrawn whenever one changes."""
    output = w.HTML(layout={"width": "auto"})
    output.add_class("tc-view")

    def redraw(_change: object = None) -> None:
        values = {name: control.value for name, control in controls.items()}
        output.value = markup.frame(draw(view, values))

    for control in controls.values():
        _watched(control).observe(redraw, "value")
    redraw()
    row = w.Box(
        list(controls.values()),
        layout={"flex_flow": "row wrap", "grid_gap": "0 16px", "align_items": "center"},
    )
    return w.VBox([row, output])


def present(build: Callable[[], w.Widget], *exercises: Callable[..., Any]) -> None:
    """Build a widget and show it, once the learner's `exercises` pass. While grading, do nothing."""
    if environment.grading() or not ready(*exercises):
        return
    try:
        widget = build()
    except CourseError as error:
        display(markup.note(str(error)))
        return
    # A saved notebook keeps this note but not the widget. Only a live widget has the rule that hides it.
    hidden = f"tc-live-{widget.model_id}"
    reopened = markup.tag("div", REOPENED, css=hidden)
    # The style sheet has a widget of its own, so that a redraw does not send it again.
    style_sheet = w.HTML(f"{markup.style()}<style>.{hidden} {{ display: none }}</style>", layout={"display": "none"})
    whole = w.VBox([style_sheet, widget])
    whole.add_class("tc-widget")
    display(whole)
    display({"text/html": f"{reopened}<script>{markup.script()}</script>", "text/plain": REOPENED}, raw=True)
