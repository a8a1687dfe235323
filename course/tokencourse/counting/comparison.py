"""Several tokenizers' figures for the same files, which are read once, and the table that shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from tokencourse import commands
from tokencourse.counting.split_points import Splitter
from tokencourse.tokenizing.vocabularies import Tokenizer

PRICED_TOKENS = 1_000_000


@dataclass
class Tally:
    tokenizer: Tokenizer
    tokens: int = 0
    size: int = 0
    unknown: int = 0
    round_trip: bool = True
    # The end of the part before, without which a decoder takes a part for the start of a text and drops its space.
    _lead: tuple[int, ...] = ()

    def add(self, part: str) -> None:
        if not part:
            return
        ids = self.tokenizer.encode(part)
        self.tokens += len(ids)
        self.size += len(part.encode())
        if self.tokenizer.unknown_id is not None:
            self.unknown += ids.count(self.tokenizer.unknown_id)
        if self.round_trip:
            expected = self.tokenizer.decode(self._lead) + part
            self.round_trip = self.tokenizer.decode([*self._lead, *ids]) == expected
        self._lead = tuple(ids[-1:])

    def end_file(self, rest: str) -> None:
        self.add(rest)
        self._lead = ()


def measure(files: Iterable[Iterable[str]], tokenizers: list[Tokenizer]) -> list[Tally]:
    """Each tokenizer's totals over these files, each of which is given as blocks of text."""
    tallies = [Tally(each) for each in tokenizers]
    splitters = [Splitter(each) for each in tokenizers]
    for blocks in files:
        for block in blocks:
            for tally, splitter in zip(tallies, splitters):
                tally.add(splitter.feed(block))
        for tally, splitter in zip(tallies, splitters):
            tally.end_file(splitter.finish())
    return tallies


def _cost(tokens: int, price: float) -> str:
    cost = tokens * price / PRICED_TOKENS
    if cost < 1:
        return f"{cost:.6f}"
    return f"{cost:,.2f}"


def _row(tally: Tally, price: float | None) -> list[str]:
    row = [
        commands.printable(tally.tokenizer.name),
        f"{tally.tokens:,}",
        f"{tally.size / tally.tokens:.2f}" if tally.tokens else "-",
        f"{tally.unknown:,}",
        "yes" if tally.round_trip else "no",
    ]
    if price is not None:
        row.append(_cost(tally.tokens, price))
    return row


def table(tallies: list[Tally], price: float | None) -> str:
    headings = ["Tokenizer", "Tokens", "Bytes a token", "Unknown", "Round trip"]
    if price is not None:
        headings.append("Cost")
    rows = [headings, *(_row(tally, price) for tally in tallies)]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = []
    for name, *figures in rows:
        cells = [figure.rjust(width) for figure, width in zip(figures, widths[1:])]
        lines.append("  ".join([name.ljust(widths[0]), *cells]))
    return "\n".join(lines)
