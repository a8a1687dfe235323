"""A word added to GPT-2: what its new row does as an output and as an input."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w
import numpy as np

from tokencourse import models
from tokencourse.display import markup
from tokencourse.display.chips import chips
from tokencourse.display.markup import Html
from tokencourse.models import pretrained
from tokencourse.models.base import normalized
from tokencourse.widgets import shell

Share = Callable[[list[float], float], float]
StartingRows = Callable[[np.ndarray, list[int]], dict[str, np.ndarray]]
Measured = dict[str, Any]  # Plain data, so that it can be recorded.

SHOWN = 5
MAX_PROMPT_TOKENS = 30
MAX_WORD_CHARACTERS = 30
MAX_PIECES = 16
OLD_PIECES = "old pieces"
RECORDING = "next_token_tables"  # The lesson's experiment that calls `measure`.


def _likeliest(model: models.Transformer, state: np.ndarray) -> Measured:
    """The likeliest old tokens after this state, and the one logit that all the others have together."""
    logits = (model.embeddings @ state).astype(float)
    best = np.argsort(-logits)[:SHOWN]
    return {
        "tokens": [model.tokenizer.token_bytes(int(each)) for each in best],
        "logits": logits[best].tolist(),
        "others": float(np.logaddexp.reduce(np.delete(logits, best))),
    }


def measure(model: models.Transformer, starting_rows: StartingRows, prompt: str, word: str, only: str = "") -> Measured:
    """What the model expects after the prompt, and after the word as its old pieces and as each row (or `only` one)."""
    before = [model.start_id, *model.tokenizer.encode(prompt)]
    pieces = model.tokenizer.encode(word)
    states = model.states(before + pieces)
    state = states[len(before) - 1]
    log_probs = normalized(states[len(before) - 1 : -1] @ model.embeddings.T)
    new_logits = {}
    after = {OLD_PIECES: _likeliest(model, states[-1])}
    for name, row in starting_rows(model.embeddings, pieces).items():
        if only and name != only:
            continue
        new_logits[name] = float(state @ row)
        # A table of just the rows that are read spares a copy of the whole one.
        rows = np.vstack([model.embeddings[before], row])
        after[name] = _likeliest(model, model.with_embeddings(rows).states(range(len(rows)))[-1])
    return {
        "prompt": prompt,
        "word": word,
        "pieces": model.tokenizer.byte_pieces(word),
        "in pieces": float(np.exp(log_probs[range(len(pieces)), pieces].sum(dtype=float))),
        "next": _likeliest(model, state),
        "new logits": new_logits,
        "after": after,
    }


def _all_logits(likeliest: Measured) -> list[float]:
    return [*likeliest["logits"], likeliest["others"]]


def _probabilities(likeliest: Measured) -> list[float]:
    return np.exp(normalized(np.array(_all_logits(likeliest)))).tolist()


def _bar(probability: float) -> Html:
    label = f"{probability:.3f}"
    if probability < 0.001:
        label = f"{probability:.0e}"
    return markup.bar(probability, 1, label, width=60)


def _as_an_output(share: Share, found: Measured, row: str) -> Html:
    old = found["next"]
    new_logit = found["new logits"][row]
    taken = float(share(_all_logits(old), new_logit))
    new_token = chips([found["word"]], marked=[0], running=False)
    lines = [(new_token, new_logit, "not a token", _bar(taken))]
    # The old tokens share what is left. Subtracting `taken` from 1 would round that to 0.
    _, left = np.exp(normalized(np.array([new_logit, np.logaddexp.reduce(_all_logits(old))])))
    for token, logit, probability in zip(old["tokens"], old["logits"], _probabilities(old)):
        lines.append((chips([token], running=False), logit, _bar(probability), _bar(probability * left)))
    table = markup.table(["Next token", "Logit", "Probability before", "With the new row"], lines)
    in_pieces = markup.soft(f"Before, it would write the word in pieces with probability {found['in pieces']:.0e}.")
    return markup.panel("As an output", markup.join(table, in_pieces), f"after “{found['prompt']}”", scroll=False)


def _as_an_input(found: Measured, row: str) -> Html:
    def table(way: str, heading: str) -> Html:
        likeliest = found["after"][way]
        pairs = zip(likeliest["tokens"], _probabilities(likeliest))
        return markup.table([heading, "Probability"], [(chips([token], running=False), _bar(p)) for token, p in pairs])

    as_pieces = markup.join(chips(found["pieces"]), table(OLD_PIECES, "After the old pieces"))
    as_one = markup.join(chips([found["word"]], marked=[0]), table(row, "After the new token"))
    return markup.panel("As an input", markup.columns(as_pieces, as_one), "among the old tokens", scroll=False)


def _both(share: Share, found: Measured, row: str) -> Html:
    return markup.join(_as_an_output(share, found, row), _as_an_input(found, row))


def recorded_view(share: Share, examples: list[Measured], example: int, row: str) -> Html:
    """One of the recorded examples. An n-gram stand-in would not do here, because it has no rows."""
    note = markup.note("Recorded from GPT-2 small, not run here. With its weights, you can type any prompt and word.")
    return markup.join(note, _both(share, examples[example], row))


def view(
    share: Share, starting_rows: StartingRows, model: models.Transformer, prompt: str, word: str, row: str
) -> Html:
    """The tables for any prompt and word. The word gets a space in front, as it has in running text."""
    word = word.strip()
    if not word:
        return markup.note("Type a word to add.")
    word = " " + word
    if len(word) > MAX_WORD_CHARACTERS + 1 or len(model.tokenizer.encode(word)) > MAX_PIECES:
        return markup.note(f"Type a word of at most {MAX_WORD_CHARACTERS} characters and {MAX_PIECES} pieces.")

    notes = []
    ids = model.tokenizer.encode(prompt.rstrip())
    if len(ids) > MAX_PROMPT_TOKENS:
        notes.append(markup.note(f"To stay quick, this widget uses the last {MAX_PROMPT_TOKENS} tokens of the prompt."))
    found = measure(model, starting_rows, model.tokenizer.decode(ids[-MAX_PROMPT_TOKENS:]), word, only=row)
    if len(found["pieces"]) == 1:
        notes.append(markup.note("This word is one token already, so the mean of its pieces is a copy of its row."))
    return markup.join(*notes, _both(share, found, row), markup.soft(f"Run here, on {model.title}."))


def new_word(share: Share, starting_rows: StartingRows) -> None:
    """Add a word to GPT-2, and watch the next-token tables."""

    def build() -> w.Widget:
        examples = models.recorded(RECORDING)
        row = shell.choice("New row", list(examples[0]["new logits"]))
        model = pretrained.live("gpt2")
        if model is None:
            menu = [(f"{each['prompt']} +{each['word']}", index) for index, each in enumerate(examples)]
            return shell.live(partial(recorded_view, share, examples), example=shell.choice("Example", menu), row=row)
        prompt = shell.line(examples[0]["prompt"], "Prompt", width="380px")
        word = shell.line(examples[0]["word"].strip(), "New word", width="220px")
        for box in (prompt, word):
            box.continuous_update = False  # The model is too slow to run at every keystroke.
        controls = shell.live(partial(view, share, starting_rows, model), prompt=prompt, word=word, row=row)
        return w.VBox([w.Label("Press Enter after typing."), controls])

    shell.present(build, share)
