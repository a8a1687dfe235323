"""Showing a note to the reader of a notebook, for the packages that may not import `display`."""

import html

# Inline, since no style sheet may be on the page yet. It looks like `show.note`.
LOOK = "border-left: 3px solid #4a90d9; background: #4a90d922; padding: 6px 12px; margin: 4px 0; font-size: 14px"


def say(text: str) -> None:
    """Show a note in a notebook, or print it anywhere else."""
    from IPython import get_ipython
    from IPython.display import display

    if get_ipython() is None:
        print(text)
        return
    # The classes stop MathJax from reading dollar signs as formulas.
    box = f'<div class="tex2jax_ignore mathjax_ignore" style="{LOOK}">{html.escape(text)}</div>'
    display({"text/html": box, "text/plain": text}, raw=True)
