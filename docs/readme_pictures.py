"""Take the README's three pictures in JupyterLab. It needs GPT-2's weights, and fonts for Chinese and emoji.

PYTHONPATH=tests/helpers python docs/readme_pictures.py
"""

import tempfile
from pathlib import Path

from nbformat import v4
from playwright.sync_api import expect

import browser
import support
from tokencourse.notebook import cells

SLIP = """def count_pairs(corpus):
    counts = Counter()
    for word, times in corpus.items():
        for pair in zip(word, word[1:]):
            counts[pair] += times
        return counts

check(count_pairs)"""
SPLIT = "The| old| lighthouse| keeper| poured| himself| a| c|up| of"
METADATA = support.untouched(support.lesson(0)).metadata


def given(number: int, *roles: str) -> str:
    solved = support.solved(support.lesson(number))
    return "\n".join(cell.source for cell in solved.cells if cells.role(cell) in roles)


def take(lab: browser.Lab, name: str, before: str, shown: str, waiting_for: str, typed: str = "") -> None:
    lab.open(v4.new_notebook(cells=[v4.new_code_cell(before), v4.new_code_cell(shown)], metadata=METADATA))
    lab.run_all()
    cell = lab.page.locator(".jp-CodeCell").last
    if typed:
        cell.locator("input[type=text]").last.fill(typed)
        lab.page.keyboard.press("Enter")
    expect(cell).to_contain_text(waiting_for)
    cell.locator(".jp-OutputArea-output >> visible=true").last.screenshot(path=support.ROOT / "docs" / f"{name}.png")


if __name__ == "__main__":
    support.use_test_copies_of_openai_vocabularies()
    with tempfile.TemporaryDirectory() as home, browser.learner_lab(Path(home)) as lab:
        lab.page.set_viewport_size({"width": 1280, "height": 1200})
        take(lab, "explorer", given(0, "setup"), 'explorer(beside="o200k_base")', "characters per token")
        take(lab, "check", given(4, "setup"), SLIP, "Look at")
        take(lab, "model", given(19, "setup", "answer"), "surprise_meter(token_surprises)", "10 tokens", SPLIT)
