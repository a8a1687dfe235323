"""Lesson 06: UTF-8 and the streaming decoder against Python's own, GPT-2's alphabet against its files, the widgets."""

import itertools
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import support
from tokencourse.data import downloads
from tokencourse.tokenizing import vocabularies
from tokencourse.widgets import byte_rows, token_stream

lesson = support.answers(6)
TINY = vocabularies.byte_level("tiny")
# One byte of every class that a UTF-8 decoder tells apart (RFC 3629, section 4), and of those that the lesson does.
CLASSES = bytes.fromhex("41 80 90 A0 C0 C2 E0 E1 ED F0 F1 F4 F5 F8")
fragments = st.one_of(
    st.binary(max_size=3), st.text(max_size=2).map(str.encode), st.sampled_from([bytes([byte]) for byte in CLASSES])
)


@pytest.fixture(scope="module")
def gpt2():
    support.need("gpt2")
    return vocabularies.byte_level("gpt2")


def cut(data, places):
    return [data[start:end] for start, end in itertools.pairwise([0, *sorted(places), len(data)])]


def screen(tokens):
    decoder = lesson.StreamDecoder()
    return "".join(map(decoder.feed, tokens)) + decoder.finish()


def test_utf8_by_hand_agrees_with_python():
    points = [*range(0xD800), *range(0xE000, 0x10100), *range(0x10100, 0x110000, 61), 0x10FFFF]
    assert [lesson.utf8_by_hand(point) for point in points] == [chr(point).encode() for point in points]


def test_thirteen_bytes_never_occur():
    used = set("".join(map(chr, [*range(0xD800), *range(0xE000, 0x110000)])).encode())
    assert set(range(256)) - used == {0xC0, 0xC1, *range(0xF5, 0x100)}


def test_every_split_of_every_short_stream_joins_up():
    """A character has at most four bytes, so these are all the ways in which one can be begun, cut or broken."""
    for length in range(1, 5):
        splits = [places for n in range(length) for places in itertools.combinations(range(1, length), n)]
        for data in map(bytes, itertools.product(CLASSES, repeat=length)):
            assert {screen(cut(data, places)) for places in splits} == {data.decode("utf-8", "replace")}, data


@settings(max_examples=300)
@given(st.lists(fragments, max_size=12).map(b"".join), st.lists(st.integers(0, 40), max_size=15))
def test_any_split_of_any_stream_joins_up_and_holds_little(data, places):
    decoder, shown = lesson.StreamDecoder(), ""
    for token in cut(data, places):
        shown += decoder.feed(token)
        assert len(decoder.held) <= 3
    assert shown + decoder.finish() == data.decode("utf-8", "replace")


@given(st.text(max_size=12), st.lists(st.integers(0, 30), max_size=15))
def test_a_character_is_shown_as_soon_as_it_is_complete(text, places):
    tokens, decoder = cut(text.encode(), places), lesson.StreamDecoder()
    screens = itertools.accumulate(map(decoder.feed, tokens))
    assert list(screens) == [data.decode("utf-8", "ignore") for data in itertools.accumulate(tokens)]


@given(st.lists(st.one_of(st.integers(0, 255), st.integers(0, 50256)), max_size=20))
def test_both_decoders_agree_with_tiktoken_on_any_ids(gpt2, ids):
    streamed = screen([gpt2.vocabulary[each] for each in ids])
    assert streamed == lesson.decode_byte_ids(ids, gpt2.vocabulary) == gpt2.encoding.decode(ids)


@pytest.mark.parametrize("text", ["owl", "déjà", "a片🦉"])
def test_the_judge_accepts_exactly_the_longest_stall(text):
    data, judge = text.encode(), support.lesson(6).exercises["stall_stream"].judge
    every = [cut(data, places) for n in range(len(data)) for places in itertools.combinations(range(1, len(data)), n)]
    longest = max((tokens for tokens in every if not any(lesson.patient_stream(tokens)[:-1])), key=len)
    assert [tokens for tokens in every if judge(tokens, text) is None] == [longest] == [lesson.stall_stream(text)]


def test_to_printable_spells_all_of_gpt2s_vocabulary(gpt2):
    merges_file, vocab_file = downloads.paths("gpt2")
    assert {lesson.to_printable(token): n for n, token in gpt2.vocabulary.items()} == json.loads(
        vocab_file.read_bytes()
    )
    assert merges_file.read_text(encoding="utf-8").splitlines()[1:4] == ["Ġ t", "Ġ a", "h e"]


def test_to_printable_needs_nothing_from_the_rest_of_the_lesson():
    namespace = {}
    exec(support.cell(support.solved(support.lesson(6)), "to_printable").source, namespace)
    assert namespace["to_printable"](b" a\n") == "ĠaĊ"


def test_what_the_prose_says_of_gpt2(gpt2):
    singles = {token[0]: number for token, number in gpt2.ranks.items() if len(token) == 1}
    assert (len(singles), len(gpt2.ranks) - len(singles), len(gpt2.special_tokens)) == (256, 50_000, 1)
    assert gpt2.n_vocab == 50_257
    assert sorted(singles, key=singles.get) == sorted(singles, key=lambda byte: lesson.to_printable(bytes([byte])))
    assert [singles[ord(char)] for char in "!A "] == [0, 32, 220]
    assert not any(byte == number for byte, number in singles.items())
    assert [gpt2.decode([number]) for number in gpt2.encode("🦉")] == ["\ufffd"] * 3
    learned = [token for token in gpt2.ranks if len(token) > 1 and not lesson.is_text(token)]
    assert min(learned, key=gpt2.ranks.get) == b"\xe2\x80"
    assert all(char.encode().startswith(b"\xe2\x80") for char in "\u2018\u2019\u201c\u201d\u2013\u2014")
    for greeting in ["Доброе утро", "おはようございます", "सुप्रभात", "좋은 아침입니다"]:
        assert len(gpt2.encode(greeting)) > len(greeting)
    for example in (byte_rows.EXAMPLE, token_stream.EXAMPLE):
        assert any(token[:1] == b" " and not lesson.is_text(token) for token in gpt2.byte_pieces(example))


@given(st.text(min_size=1, max_size=30), st.booleans())
def test_the_three_rows_are_equally_long_on_every_line(text, bits):
    total = 0
    for line in byte_rows.view(text, TINY, bits).split(">characters</div>")[1:]:
        characters, data, tokens = re.split(">bytes</div>|>tokens</div>", line)
        above, below = (sum(map(int, re.findall(r"grid-column:span (\d+)", row))) for row in (characters, tokens))
        assert above == below == data.count("text-align:center") <= (8 if bits else 16)
        total += above
    assert total == len(text.encode())


def test_the_rows_mark_the_bits_and_count_the_whole_text():
    assert "<u><b>110</b></u>00011" in byte_rows.view("é", TINY, bits=True)
    page = byte_rows.view("é" * 100, TINY)
    assert "100 characters" in page and "200 bytes" in page and page.count(">C3</div>") == 60


def test_the_two_screens():
    def page(step, tokens=(b"caf\xc3", b"\xa9", b"\xf0")):
        return token_stream.view(tokens, step, lesson.StreamDecoder, lesson.unfinished_tail)

    screens = [re.findall('class="tc-text">(.*?)▏', page(step)) for step in range(4)]
    assert screens == [["", ""], ["caf�", "caf"], ["caf��", "café"], ["caf���", "café�"]]
    assert "holding back C3" in page(1) and "holding nothing back" in page(3)
    assert "cut off after 60" in page(0, [b"a"] * 61)


@pytest.mark.parametrize(("name", "singles", "back"), [("gpt2", 256, "a\x04b"), ("smollm2", 235, "ab")])
def test_not_every_byte_level_tokenizer_has_every_byte(name, singles, back):
    support.need(name)
    tokenizer = vocabularies.load(name)
    held = {token[0] for token in tokenizer.vocabulary.values() if len(token) == 1}
    assert len(held) == singles
    assert tokenizer.decode(tokenizer.encode("a\x04b")) == back
    printable = "".join(filter(str.isprintable, map(chr, range(0x110000))))
    assert set((printable + "\t\r\n").encode()) <= held, "ordinary text needs none of the missing bytes"


def test_the_diagram_holds_back_what_the_decoder_does():
    decoder = lesson.StreamDecoder()
    steps = [(decoder.feed(token), len(decoder.held)) for token in [b"caf\xc3", b"\xa9 \xf0\x9f", b"\xa6", b"\x89!"]]
    assert steps == [("caf", 1), ("é ", 2), ("", 3), ("🦉!", 0)]


def test_a_few_hundred_tokens_are_not_text_and_most_were_learned(gpt2):
    assert 2 * 128 < sum(not lesson.is_text(token) for token in gpt2.ranks) < 500


def test_the_quiz(gpt2):
    assert bytes.fromhex("41 F0 9F 8C 8D C3 B1 21").decode() == "A🌍ñ!"
    assert lesson.StreamDecoder().feed(bytes.fromhex("6F 6B E3 81")) == "ok"
    assert len("ж".encode()) == 2
    token = " é".encode()
    assert token in gpt2.ranks and lesson.to_printable(token) == "ĠÃ©"
    assert (len(token), len("ĠÃ©".encode())) == (3, 6)


def test_a_stretched_chip_is_still_markup():
    assert "&lt;span" not in byte_rows._stretched_chip(b"a", "97", 2)
    assert 'class="tc-chip tc-c2"' in byte_rows._stretched_chip(b"a", "97", 2)
