"""Which written answers share much of their wording with a model answer or with one another."""

import itertools
from collections import defaultdict
from collections.abc import Mapping

import regex

RUN = 4  # Words in a row.
MIN_RUNS = 8  # Two short answers can agree by chance.
SHARE = 0.5
_MAX_NAMED = 5
Runs = set[tuple[str, ...]]


def _runs(text: str) -> Runs:
    """In scripts that have no spaces, a character counts as a word."""
    words = regex.findall(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|\w+", text.casefold())
    return {tuple(words[at : at + RUN]) for at in range(len(words) - RUN + 1)}


def _are_alike(one: Runs, other: Runs) -> bool:
    shared = len(one & other)
    return shared >= MIN_RUNS and shared >= SHARE * min(len(one), len(other))


def flags(answers: Mapping[str, str], question: str, models: Mapping[str, str]) -> dict[str, list[str]]:
    """By student. `models` are the model answers, by what to call them. Words from the question count for nothing."""
    given = _runs(question)
    runs = {student: _runs(answer) - given for student, answer in answers.items()}
    found = defaultdict(list)
    for title, model in models.items():
        wording = _runs(model) - given
        for student in runs:
            if _are_alike(runs[student], wording):
                found[student].append(f"Much like {title}.")
    twins = defaultdict(list)
    for one, other in itertools.combinations(runs, 2):
        if _are_alike(runs[one], runs[other]):
            twins[one].append(other)
            twins[other].append(one)
    for student, others in twins.items():
        more = f" and {len(others) - _MAX_NAMED} more" if len(others) > _MAX_NAMED else ""
        found[student].append(f"Much like the answer of {', '.join(others[:_MAX_NAMED])}{more}.")
    return found
