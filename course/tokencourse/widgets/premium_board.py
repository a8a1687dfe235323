"""Token premiums by language and tokenizer, as the learner measured them."""

from collections.abc import Iterable, Mapping

import ipywidgets as w

from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.tokenizing.vocabularies import Tokenizer
from tokencourse.widgets import shell

Texts = Mapping[str, tuple[list[str], list[str]]]
Premiums = Mapping[Tokenizer, Mapping[str, float]]

NOTICEABLE = 0.05
EXAMPLE_LENGTH = 32


def unknown_share(tokenizer: Tokenizer, messages: list[str]) -> float:
    """The share of these messages' tokens that are the unknown token."""
    if tokenizer.unknown_id is None:
        return 0.0
    ids = tokenizer.encode(" ".join(messages))
    return ids.count(tokenizer.unknown_id) / max(1, len(ids))


def example(english: list[str], other: list[str]) -> tuple[str, str]:
    """A pair that is short enough to draw."""
    return min(zip(english, other), key=lambda pair: abs(len(pair[0]) - EXAMPLE_LENGTH))


def _matching(languages: Iterable[str], search: str) -> list[str]:
    """The languages whose names hold any of the terms between commas. With no term, all of them."""
    terms = [term.strip().casefold() for term in search[:200].split(",") if term.strip()]
    if not terms:
        return list(languages)
    found = []
    for language in languages:
        if any(term in language.casefold() for term in terms):
            found.append(language)
    return found


class Board:
    """The measurements, and a view of them."""

    def __init__(self, premiums: Premiums, texts: Texts) -> None:
        self.premiums = premiums
        self.texts = texts
        # Each share takes encoding all of a language's messages, so it is worked out once.
        self._unknown: dict[tuple[Tokenizer, str], float] = {}

    def _unknown_share(self, tokenizer: Tokenizer, language: str) -> float:
        if (tokenizer, language) not in self._unknown:
            _english, translated = self.texts[language]
            self._unknown[tokenizer, language] = unknown_share(tokenizer, translated)
        return self._unknown[tokenizer, language]

    def _cell(self, tokenizer: Tokenizer, language: str, largest: float) -> Html:
        premium = self.premiums[tokenizer][language]
        lost = self._unknown_share(tokenizer, language)
        label = f"{premium:.2f}"
        if lost >= NOTICEABLE:
            label += f" ⚠ {lost:.0%} unknown"
        return markup.bar(premium, largest, label, width=150)

    def _table(self, tokenizers: list[Tokenizer], languages: list[str]) -> Html:
        # The scale comes from every language, so that a search does not change the bars.
        largest = max(max(self.premiums[each].values()) for each in tokenizers)
        rows = []
        for language in languages:
            english, _translated = self.texts[language]
            cells = [self._cell(each, language, largest) for each in tokenizers]
            rows.append([language, len(english), *cells])
        titles = [each.title for each in tokenizers]
        return markup.table(["Language", "Messages", *titles], rows)

    def _samples(self, tokenizers: list[Tokenizer], language: str) -> Html:
        english, other = example(*self.texts[language])
        panels = []
        for tokenizer in tokenizers:
            ours = tokenizer.byte_pieces(english)
            theirs = tokenizer.byte_pieces(other)
            body = markup.join(chips(ours), chips(theirs))
            fact = f"{len(ours)} tokens in English, {len(theirs)} in {language}"
            panels.append(markup.panel(tokenizer.title, body, fact))
        return markup.columns(*panels)

    def view(self, first: Tokenizer, second: Tokenizer, search: str) -> Html:
        """The languages whose names match `search`, dearest first, and a message in the one at the top."""
        found = _matching(self.texts, search)
        if not found:
            return markup.note(f"No language has “{search[:40]}” in its name. Empty the box to see them all.")
        found.sort(key=lambda name: -self.premiums[first][name])
        tokenizers = [first]
        if second != first:
            tokenizers.append(second)
        facts = [markup.count(len(found), "language"), "English is 1"]
        board = markup.panel("Token premium", self._table(tokenizers, found), *facts)
        return markup.join(board, self._samples(tokenizers, found[0]))


def premium_board(premiums: Premiums, texts: Texts) -> None:
    """Browse `premiums[tokenizer][language]`, two tokenizers at a time."""

    def build() -> w.Widget:
        options = [(each.title, each) for each in premiums]
        named = {each.name: each for each in premiums}
        _title, last = options[-1]
        return shell.live(
            Board(premiums, texts).view,
            first=shell.choice("Sort by", options),
            second=shell.choice("Beside", options, named.get("o200k_base", last)),
            search=shell.line("", "Languages", width="280px"),
        )

    shell.present(build)
