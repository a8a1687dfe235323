"""The corpus of lesson 23's contest: paragraphs of Python's documentation, and a few translated messages."""

from dataclasses import dataclass

from tokencourse import notes
from tokencourse.data import corpora, parallel
from tokencourse.errors import Unavailable

Lines = dict[str, list[str]]  # For each language, its lines. Every line ends with a line break.

LANGUAGES = {"German": "de", "Greek": "el", "Japanese": "ja", "Russian": "ru"}
MIN_PARAGRAPH_LENGTH = 80
MIN_LETTER_SHARE = 0.7  # Tables and grammar rules have a smaller share of letters than this.


@dataclass(frozen=True)
class Corpus:
    """No line is in two parts. `development` and `messages` are parallel, and empty if there are no translations."""

    training: Lines
    held_out: list[str]  # English paragraphs.
    development: Lines
    messages: Lines  # Held out too.
    repeats: int  # How many paragraphs were dropped as copies of others.

    @property
    def text(self) -> str:
        """All the training lines, as one text."""
        return "".join(line for lines in self.training.values() for line in lines)


def _paragraphs() -> list[str]:
    """The documentation's prose, with each paragraph on one line."""
    kept = []
    for paragraph in corpora.python_docs().split("\n\n"):
        line = " ".join(paragraph.split())
        if len(line) >= MIN_PARAGRAPH_LENGTH and sum(map(str.isalpha, line)) > MIN_LETTER_SHARE * len(line):
            kept.append(line + "\n")
    return kept


def _messages() -> Lines:
    """The messages that all the languages have, in one order."""
    tables = {name: dict(zip(*parallel.pairs(code))) for name, code in LANGUAGES.items()}
    # Some English messages differ so little that they have one translation, which must not land in two parts.
    seen: set[str] = set()
    messages: Lines = {name: [] for name in ["English", *tables]}
    for english in sorted(set.intersection(*map(set, tables.values()))):
        versions = [english, *(table[english] for table in tables.values())]
        if seen.isdisjoint(versions):
            seen.update(versions)
            for lines, version in zip(messages.values(), versions):
                lines.append(version + "\n")
    return messages


def load() -> Corpus:
    """The corpus. If the translations cannot be had, say so and give the English alone."""
    try:
        messages = _messages()
    except Unavailable as error:
        notes.say(f"{error} The contest goes on in English alone, without parity-aware BPE.")
        messages = {}
    paragraphs = _paragraphs()
    distinct = list(dict.fromkeys(paragraphs))
    training = {name: lines[::2] for name, lines in messages.items()}
    english = training.setdefault("English", [])
    english += [line for place, line in enumerate(distinct) if place % 10]
    return Corpus(
        training=training,
        held_out=distinct[::10],
        development={name: lines[1::4] for name, lines in messages.items()},
        messages={name: lines[3::4] for name, lines in messages.items()},
        repeats=len(paragraphs) - len(distinct),
    )
