"""The NumPy models: against figures recorded from `transformers`, and against bad input."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import support
from tokencourse import models
from tokencourse.data import downloads
from tokencourse.data.sources import SOURCES
from tokencourse.errors import CourseError, Unavailable
from tokencourse.models import attention, pretrained, transformer

REFERENCE = json.loads((support.ROOT / "tests" / "reference" / "models.json").read_bytes())
both = pytest.mark.parametrize("name", ["gpt2", "smollm2"])
some_ids = st.lists(st.integers(0, 2), max_size=12)


@pytest.mark.slow
@both
def test_log_probabilities_agree_with_transformers(name):
    model = support.model(name)
    for about, case in REFERENCE[name]["cases"].items():
        found = model.log_probs(case["ids"], case.get("attention_mask"), case.get("position_ids"))
        assert found.shape == (len(case["ids"]), model.n_vocab)
        rows, columns, expected = map(list, zip(*case["figures"]))
        np.testing.assert_allclose(found[rows, columns], expected, rtol=0, atol=1e-3, err_msg=about)


@pytest.mark.slow
@both
def test_a_token_at_a_time_through_the_cache_agrees_with_transformers(name):
    model = support.model(name)
    greedy = REFERENCE[name]["greedy"]
    assert model.generate(greedy["prompt"], 20) == greedy["written"]
    case = REFERENCE[name]["cases"]["code"]
    rows = [model.next_log_probs(case["ids"][: end + 1]) for end in range(len(case["ids"]))]
    for row, column, expected in case["figures"]:
        assert rows[row][column] == pytest.approx(expected, abs=1e-3)


@given(st.lists(some_ids, max_size=5))
def test_no_earlier_call_changes_a_result(calls):
    used = models.toy(3)
    for ids in calls:
        result = used.log_probs(ids)
        np.testing.assert_allclose(result, models.toy(3).log_probs(ids), atol=1e-12)
        result[:] = 0
        used.states(ids)[:] = 0
        used.log_probs(ids, mask=[0] * len(ids))


def counting(model, monkeypatch, fail_at=None):
    """The sizes of the runs of tokens that go through the network."""
    sizes = []
    network = model._network

    def watched(x, positions, cache):
        states = network(x, positions, cache)
        sizes.append(len(x))
        if len(sizes) == fail_at:
            raise KeyboardInterrupt
        return states

    watched.shape = network.shape
    monkeypatch.setattr(model, "_network", watched)
    return sizes


def test_only_new_tokens_go_through_the_network(monkeypatch):
    model = models.toy(5)
    sizes = counting(model, monkeypatch)
    model.generate([1, 2, 3, 4], 3)
    model.log_probs([1, 2, 0, 0, 0])
    model.log_probs([1, 2])
    assert sizes == [4, 1, 1, 3]


def test_the_cache_keeps_its_work_as_it_grows(monkeypatch):
    monkeypatch.setattr(attention, "SPARE", 1)
    ids, model = [1, 2, 3, 4, 0, 2, 2, 1], models.toy(5)
    rows = [model.next_log_probs(ids[: end + 1]) for end in range(len(ids))]
    np.testing.assert_allclose(rows, models.toy(5).log_probs(ids), atol=1e-12)


def test_an_interrupted_call_leaves_the_model_true(monkeypatch):
    expected = models.toy(5).log_probs([1, 2, 3, 4, 0])
    monkeypatch.setattr(transformer, "STEP", 2)
    model = models.toy(5)
    counting(model, monkeypatch, fail_at=5)
    model.log_probs([1, 2, 3, 4, 0])
    with pytest.raises(KeyboardInterrupt):
        model.log_probs([1, 0, 0, 0, 0])
    np.testing.assert_allclose(model.log_probs([1, 2, 3, 4, 0]), expected, atol=1e-12)


def test_another_table_leaves_the_model_as_it_was():
    model = models.toy(4)
    before = model.logits([1, 2])
    larger = model.with_embeddings([*model.embeddings, model.embeddings[2]])
    np.testing.assert_allclose(larger.logits([1, 4]), before[:, [0, 1, 2, 3, 2]], atol=1e-12)
    assert (model.n_vocab, larger.n_vocab) == (4, 5)
    with pytest.raises(ValueError, match="read-only"):
        model.embeddings[0] = 0
    with pytest.raises(CourseError, match=r"rows of 8 numbers.*\(4, 3\)"):
        model.with_embeddings(np.zeros((4, 3)))


def test_generation_stops_after_a_stop_id():
    model = models.toy(5)
    first, *_ = model.generate([1], 4)
    assert model.generate(np.array([1]), 4, stop={first}) == [first]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda model: model.log_probs([0] * 129), "129 tokens, which is too long.*context of 128"),
        (lambda model: model.generate([0] * 120, 9), "120 tokens and 9 more is too long"),
        (lambda model: model.generate([0], 2, stop=["."]), "list of stop ids, and '.' is not a whole number"),
        (lambda model: model.log_probs([1, 5]), "id 5 is out of range.*0 to 4"),
        (lambda model: model.log_probs([-1]), "id -1 is out of range"),
        (lambda model: model.log_probs("Hello"), "not text"),
        (lambda model: model.log_probs(3), "list of ids, not 3"),
        (lambda model: model.log_probs([[1, 2]]), "one flat list"),
        (lambda model: model.log_probs([1.0]), "1.0 is not a whole number"),
        (lambda model: model.next_logits([]), "at least one id"),
        (lambda model: model.log_probs([1, 2], mask=[1]), "2 ids but 1 mask values"),
        (lambda model: model.log_probs([1, 2], mask=[1, 2]), "mask value 2 is out of range"),
        (lambda model: model.log_probs([1, 2], positions=[-1, 0]), "position -1 is out of range"),
        (lambda model: model.tokenizer, "has no tokenizer"),
        (lambda _: models.at_hand("gpt3"), "no model called 'gpt3'"),
    ],
)
def test_bad_input_gets_a_clear_error(call, said):
    with pytest.raises(CourseError, match=said):
        call(models.toy(5))


def test_the_stand_in_says_what_it_is_and_gives_probabilities():
    support.need("gpt2")
    model = models.at_hand("gpt2")
    assert "stand-in" in model.title and not model.real
    ids = model.tokenizer.encode("across the river 片")
    rows = model.log_probs(ids)
    np.testing.assert_allclose(np.exp(rows).sum(axis=1), 1)
    np.testing.assert_allclose(rows[-1], model.next_log_probs(ids))
    assert rows[1, ids[2]] > rows[0, ids[2]] + 1, "' river' is far likelier in its place"


def test_the_released_name_of_gpt2s_weights_is_the_same_file():
    assert SOURCES["gpt2-embeddings"].files == SOURCES["gpt2-weights"].files
    assert SOURCES["gpt2-weights"].files[0].name == "gpt2-model.safetensors", "the name in a released cache"


@pytest.fixture
def notes(monkeypatch, tmp_path):
    """A machine with no data, on which every download fails."""

    def refuse(file):
        said.append(f"tried {file.name}")
        raise Unavailable("no network")

    said = []
    for name, value in {"OFFLINE": "", "RECORDED": "", "CACHE": str(tmp_path), "DATA": ""}.items():
        monkeypatch.setenv(f"TOKENCOURSE_{name}", value)
    monkeypatch.setattr(downloads, "download", refuse)
    monkeypatch.setattr(downloads, "_failures", {})
    monkeypatch.setattr(pretrained.notes, "say", said.append)
    return said


@pytest.mark.parametrize(("name", "size"), [("gpt2", "548 MB"), ("smollm2", "269 MB")])
def test_weights_are_downloaded_only_on_request_and_the_size_comes_first(notes, capsys, name, size):
    models.offer(name)
    assert len(notes) == 1 and size in notes[0]
    with pytest.raises(Unavailable, match=f"tokencourse fetch {name}-weights"):
        downloads.paths(f"{name}-weights", on_request=True)
    assert size in capsys.readouterr().out


def test_a_failed_download_leaves_the_lesson_its_recordings(notes):
    models.offer("gpt2", download=True)
    assert "no network" in notes[-2] and "recorded" in notes[-1]


def test_grading_never_loads_weights(monkeypatch):
    monkeypatch.setenv("TOKENCOURSE_RECORDED", "")
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    monkeypatch.setattr(downloads, "present", lambda _: pytest.fail("the weights were looked for"))
    assert pretrained.live("gpt2") is None
