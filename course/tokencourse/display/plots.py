"""Plots in one style. They sit on a white card, so they read the same in the light and the dark theme.

matplotlib's font has no Devanagari or CJK: keep labels in Latin script, and show such tokens as chips.
"""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555"]
DASHES = ["-", "--", "-.", ":"]
MARKERS = "os^Dv<>"
WIDTH = 7.2
_MAX_MARKERS = 25
Series = Mapping[str, tuple[Sequence[float], Sequence[float]]]


def _plain_ticks(axis: "Axis") -> None:
    """Label a logarithmic axis with 1,000 and the like, in place of powers of ten."""
    from matplotlib.ticker import FuncFormatter, NullFormatter

    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
    axis.set_minor_formatter(NullFormatter())


@contextmanager
def axes(title: str, x: str = "", y: str = "", log: str = "", height: float = 3.4) -> Iterator["Axes"]:
    """Draw on the axes inside the block; the plot is shown at its end. `log` is "x", "y" or "xy"."""
    import matplotlib
    from IPython.display import display
    from matplotlib.figure import Figure

    # With parse_math on, dollar signs in a label would be read as a formula.
    with matplotlib.rc_context({"font.size": 10, "text.parse_math": False}):
        figure = Figure(figsize=(WIDTH, height), facecolor="white")
        figure.set_layout_engine("constrained", w_pad=0.1, h_pad=0.1)
        plot = figure.add_subplot(xlabel=x, ylabel=y, axisbelow=True)
        plot.set_title(title, loc="left", fontweight="bold", fontsize=11)
        plot.set_prop_cycle(color=COLOURS)
        plot.spines[["top", "right"]].set_visible(False)
        plot.grid(alpha=0.25)
        if "x" in log:
            plot.set_xscale("log")
            _plain_ticks(plot.xaxis)
        if "y" in log:
            plot.set_yscale("log")
            _plain_ticks(plot.yaxis)
        yield plot
        _, names = plot.get_legend_handles_labels()
        if len(names) > 1:
            plot.legend(frameon=False)
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=160)
    # Drawn at 160 dots an inch and shown at 90, it stays sharp on a dense screen.
    about = {"width": round(WIDTH * 90), "alt": title}
    display(
        {"image/png": image.getvalue(), "text/plain": f"<plot: {title}>"},
        metadata={"image/png": about},
        raw=True,
    )


def lines(series: Series, title: str, x: str, y: str, log: str = "") -> None:
    """One line for each `name: (xs, ys)`. Lines differ in dash and marker as well as in colour."""
    with axes(title, x, y, log) as plot:
        for (name, (xs, ys)), dash, marker in zip(series.items(), cycle(DASHES), cycle(MARKERS)):
            if len(xs) > _MAX_MARKERS:
                marker = ""
            plot.plot(xs, ys, linestyle=dash, marker=marker, markersize=5, label=name)


def _bar_label(value: float) -> str:
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.3g}"


def bars(values: Mapping[str, float], title: str, x: str, log: bool = False) -> None:
    """One horizontal bar for each `name: value`, the first at the top, each labelled with its value."""
    log_axis = "x" if log else ""
    inches = 1.2 + 0.28 * len(values)  # Room for the title and the axis, then for each bar.
    with axes(title, x, log=log_axis, height=inches) as plot:
        labels = [_bar_label(value) for value in values.values()]
        drawn = plot.barh(list(values), list(values.values()), height=0.7)
        plot.bar_label(drawn, labels, padding=3)
        plot.invert_yaxis()
        plot.yaxis.grid(False)
        plot.margins(x=0.12, y=0.02)
