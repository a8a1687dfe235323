"""Chips of right-to-left text, drawn by Chromium, stand in the order in which it draws the same text."""

import pytest

import browser
from tokencourse.display import markup
from tokencourse.display.chips import chips

pytestmark = pytest.mark.xdist_group("browser")
ROWS = [
    "ولدت| عام| 19|90| في| مصر",
    "שלום| עולם|.",
    "בשנים| 19|90| 20|00| גרתי| ב| New| Y|ork| לבד|!",
    "He| said| של|ום| עולם| in| 19|90|.",
    "the| year| عام| 19|90| في| ok",
]
LEFT_EDGES = "parts => parts.map(part => part.getBoundingClientRect().left)"


def left_to_right(edges):
    return sorted(range(len(edges)), key=edges.__getitem__)


def test_chips_stand_where_their_letters_would():
    with browser.chromium() as running:
        page = running.new_page()
        for row in ROWS:
            tokens = row.split("|")
            text = "".join(token.removesuffix(token.strip()) + f"<u>{token.strip()}</u>" for token in tokens)
            page.set_content(f'{markup.style()}{markup.frame(chips(tokens))}<p dir="auto">{text}</p>')
            drawn, plain = (page.locator(parts).evaluate_all(LEFT_EDGES) for parts in (".tc-chip", "u"))
            assert left_to_right(drawn) == left_to_right(plain) != list(range(len(tokens))), row
        page.close()
