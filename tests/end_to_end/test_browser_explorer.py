"""The explorer and the course map, used in real JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

import support
import widget_probe

pytestmark = pytest.mark.xdist_group("browser")

SOURCE = """
from tokencourse.widgets.course_map import course_map
from tokencourse.widgets.explorer import explorer
explorer()
course_map()
"""


class Explorer:
    """The widget, by whatever is on its open tab."""

    def __init__(self, page):
        self.page, self.widget = page, page.locator(".tc-widget")
        self.box = self.visible("textarea, input[type=text]")
        self.chips, self.ids = self.visible(".tc-chip"), self.visible(".tc-chip small")
        self.panels = self.visible(".tc-panel")

    def visible(self, selector):
        return self.widget.locator(f"{selector} >> visible=true")

    def tab(self, title):
        self.widget.locator(".lm-TabBar-tabLabel", has_text=title).click()

    def choose(self, menu, option):
        self.visible(f".widget-dropdown:has(label:text-is('{menu}')) select").select_option(label=option)

    def load(self, name, data):
        self.load_path({"name": name, "mimeType": "text/plain", "buffer": data})

    def load_path(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.visible("button.widget-upload").click()
        chooser.value.set_files(file)


@pytest.fixture(scope="module")
def opened(lab):
    support.need("gpt2", "cl100k_base")
    notebook = support.untouched(support.lesson(0))
    notebook.cells = [nbformat.v4.new_code_cell(SOURCE)]
    page = lab.open(notebook)
    lab.run_all()
    return Explorer(page)


@pytest.fixture
def explorer(opened):
    opened.tab("Text to tokens")
    opened.choose("Tokenizer", "GPT-2")
    opened.choose("beside", "nothing")
    opened.box.fill("The dog")
    expect(opened.ids).to_have_text(["464", "3290"])
    return opened


def test_typing_changes_the_tokens(explorer):
    explorer.box.press("End")
    explorer.box.press_sequentially(" eats the apples")
    expect(explorer.ids).to_have_text(["464", "3290", "25365", "262", "22514"])
    expect(explorer.chips.nth(1)).to_contain_text("␣dog")
    expect(explorer.box).to_have_value("The dog eats the apples")
    expect(explorer.panels).to_contain_text("5 tokens")


def test_hovering_shows_the_id_and_the_bytes(explorer):
    def caption(chip):
        return chip.evaluate("chip => getComputedStyle(chip, '::after').content")

    dog = explorer.chips.nth(1)
    assert caption(dog) == "none"
    dog.hover()
    assert caption(dog) == '"id 3290 · bytes 20 64 6F 67"'
    explorer.box.fill("片")
    expect(explorer.chips.first).to_contain_text("E7 89")
    explorer.chips.first.hover()
    assert "id 31965 · part of 片 · bytes E7 89" in caption(explorer.chips.first)


def test_ids_are_decoded(explorer):
    explorer.tab("Ids to text")
    explorer.box.fill("[31965, 229, 3290]")
    expect(explorer.visible(".tc-text")).to_have_text("片 dog")
    explorer.box.fill("99999")
    expect(explorer.panels).to_contain_text("GPT-2 has no token 99999")


def test_the_vocabulary_is_searched(explorer):
    explorer.tab("Search")
    expect(explorer.ids).to_have_text(["3271", "11006", "21970", "23282", "27905"])
    explorer.box.fill("solidgold")
    expect(explorer.chips.last).to_have_text("␣SolidGoldMagikarp43453")
    explorer.box.fill("␣davidjl")  # As a lesson prints it.
    expect(explorer.ids).to_have_text(["23282"])


def test_two_tokenizers_stand_side_by_side(explorer):
    explorer.choose("beside", "cl100k (GPT-4)")
    explorer.box.fill("Here is some text")
    left, right = explorer.panels.nth(0), explorer.panels.nth(1)
    expect(left.locator("small")).to_have_text(["4342", "318", "617", "2420"])
    expect(right.locator("small")).to_have_text(["8586", "374", "1063", "1495"])
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    expect(explorer.visible(".tc-marked")).to_have_count(0)
    explorer.box.fill("HELLO there")
    expect(left.locator(".tc-marked")).to_have_count(3)
    expect(right.locator(".tc-marked")).to_have_count(2)


def test_hebrew_runs_from_right_to_left(explorer):
    explorer.box.fill("שלום")
    expect(explorer.chips.first).to_contain_text("ש")
    assert explorer.chips.first.bounding_box()["x"] > explorer.chips.last.bounding_box()["x"]


def test_an_example_fills_the_box(explorer):
    explorer.choose("Example", "Numbers")
    expect(explorer.chips.first).to_contain_text("127")
    assert explorer.box.input_value().startswith("127 + 677")


@pytest.mark.parametrize("tab", ["Text to tokens", "Ids to text", "Search"])
def test_markup_stays_text(explorer, tab):
    explorer.tab(tab)
    before = explorer.box.input_value()
    explorer.box.fill(widget_probe.MARKUP)
    expect(explorer.visible(".tc-view")).to_contain_text("script")
    expect(explorer.widget.locator(".tc-view :is(script, img, mjx-container)")).to_have_count(0)
    assert explorer.page.evaluate("window.hacked") is None
    explorer.box.fill(before)


def test_a_utf16_file_is_read_and_so_is_a_cp1252_file_but_not_a_picture(explorer):
    explorer.load("notepad.txt", "café 片\r\n".encode("utf-16"))
    expect(explorer.box).to_have_value("café 片\n")
    expect(explorer.chips.nth(2)).to_have_text("é2634")
    explorer.load("old.txt", "un café, déjà vu".encode("cp1252"))
    expect(explorer.visible(".tc-note")).to_contain_text("old.txt was read as cp1252")
    expect(explorer.box).to_have_value("un café, déjà vu")
    explorer.load("photo.txt", (support.ROOT / "docs" / "explorer.png").read_bytes())
    expect(explorer.visible(".tc-note")).to_contain_text("photo.txt does not look like plain text")
    expect(explorer.box).to_have_value("un café, déjà vu")


def test_the_same_file_can_be_loaded_again_after_an_edit(explorer, tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"From a file")
    for _ in range(2):
        explorer.load_path(tmp_path / "mine.txt")
        expect(explorer.box).to_have_value("From a file")
        explorer.box.press_sequentially("!")
        expect(explorer.panels).to_contain_text("4 tokens")


def test_too_large_a_file_or_paste_is_cut_short_and_the_widget_lives(explorer, tmp_path):
    (tmp_path / "big.txt").write_bytes(b"word " * 2_400_000)
    explorer.load_path(tmp_path / "big.txt")
    expect(explorer.visible(".tc-note")).to_contain_text("big.txt has 12.0 MB, and a widget takes at most 8")
    expect(explorer.box).to_have_value("The dog")
    explorer.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    explorer.box.focus()
    explorer.page.evaluate("navigator.clipboard.writeText('word '.repeat(2.4e6))")
    explorer.box.press("Control+v")
    expect(explorer.visible(".tc-note")).to_contain_text("uses the first 100,000")
    explorer.load("small.txt", b"alive")
    expect(explorer.box).to_have_value("alive")


def test_line_endings_are_mentioned_and_an_encoding_can_be_named(explorer):
    explorer.load("windows.txt", b"one\r\ntwo")
    expect(explorer.visible(".tc-note")).to_contain_text("windows.txt has carriage returns")
    menu = explorer.widget.get_by_label("The file's encoding").first
    expect(menu).to_be_hidden()
    explorer.load("russian.txt", "Собака ест яблоки".encode("cp1251"))
    menu.select_option(label="Cyrillic (cp1251)")
    expect(explorer.box).to_have_value("Собака ест яблоки")
    expect(explorer.visible(".tc-note")).to_have_count(0)


def test_a_link_on_the_course_map_opens_its_lesson(lab):
    notebook = support.untouched(support.lesson(0))
    notebook.cells = [nbformat.v4.new_code_cell(SOURCE.replace("explorer()", ""))]
    support.save(support.untouched(support.lesson(1)), lab.folder / str(lab.opened + 1) / "01_words.ipynb")
    page = lab.open(notebook)
    lab.run_all()
    page.locator(".tc-table").get_by_role("link", name="Words", exact=True).click()
    expect(page.get_by_role("heading", name="1. Words")).to_be_visible()
