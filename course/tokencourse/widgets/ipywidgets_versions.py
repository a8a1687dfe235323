"""Where ipywidgets 7, which Colab has, differs from 8."""

from dataclasses import dataclass

import ipywidgets as w

# In 7 only the player's own buttons can start it.
KERNEL_CAN_PLAY = hasattr(w.Play, "playing")


@dataclass(frozen=True)
class Upload:
    name: str
    type: str
    content: bytes


def take_upload(button: w.FileUpload) -> Upload | None:
    """The file that was chosen. The button is emptied, or the same file again would be no change, and go unheard."""
    if not button.value:
        return None
    if isinstance(button.value, dict):  # In 7 it is keyed by name, and read-only.
        name, file = next(iter(button.value.items()))
        button.set_trait("value", {})
        return Upload(name, file["metadata"].get("type", ""), bytes(file["content"]))
    file = button.value[0]
    button.value = ()
    return Upload(file["name"], file["type"], bytes(file["content"]))


def tabs(pages: dict[str, w.Widget]) -> w.Tab:
    """7 ignores the `titles` argument."""
    made = w.Tab(list(pages.values()))
    for at, title in enumerate(pages):
        made.set_title(at, title)
    return made
