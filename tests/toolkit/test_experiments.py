"""A recording is shown only for the very experiment that made it."""

import numpy as np
import pytest

from tokencourse import models
from tokencourse.errors import Unavailable
from tokencourse.models import experiments, pretrained

START = [1, 2]


def likeliest(model, last):
    return [np.argmax(model.next_logits([*START, each])) for each in [last]]


def edited(model, last):
    return [np.argmin(model.next_logits([*START, each])) for each in [last]]


@pytest.fixture
def notes(monkeypatch):
    """`likeliest(model, 3)` has been recorded, and now the weights are gone."""
    said = []
    monkeypatch.setattr(experiments, "performed", {})
    monkeypatch.setattr(experiments, "_stored", lambda: experiments.performed)
    monkeypatch.setattr(experiments.notes, "say", said.append)
    monkeypatch.setattr(pretrained, "live", lambda _: models.toy(5))
    [live] = models.ask("gpt2", likeliest, 3)
    assert type(live) is int and not said
    monkeypatch.setattr(pretrained, "live", lambda _: None)
    return said


def test_a_recording_is_labelled_and_cannot_be_spoiled(notes):
    models.ask("gpt2", likeliest, 3).clear()
    assert models.ask("gpt2", likeliest, 3) == likeliest(models.toy(5), 3)
    assert notes[0] == "Recorded from GPT-2 small, not run here."


@pytest.mark.parametrize("asked", [("gpt2", likeliest, 4), ("gpt2", edited, 3), ("smollm2", likeliest, 3)])
def test_a_changed_experiment_gets_no_old_result(notes, asked):
    with pytest.raises(Unavailable, match=f"new or changed.*tokencourse fetch {asked[0]}-weights"):
        models.ask(*asked)


def test_a_changed_constant_gets_no_old_result(notes, monkeypatch):
    monkeypatch.setitem(globals(), "START", [2, 1])
    with pytest.raises(Unavailable, match="new or changed"):
        models.ask("gpt2", likeliest, 3)
