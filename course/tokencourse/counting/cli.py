"""The two commands. Standard output gets their result and nothing else."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from itertools import chain

from tokencourse.counting import comparison, reader, split_points, truncation
from tokencourse.errors import CourseError
from tokencourse.tokenizing import vocabularies
from tokencourse.tokenizing.vocabularies import Tokenizer


def _load(names: list[str], pattern: str | None) -> list[Tokenizer]:
    with redirect_stdout(sys.stderr):  # A download reports its progress.
        return vocabularies.load_all(names, pattern)


def _files(args: argparse.Namespace) -> list[Iterator[str]]:
    """The blocks of each file, not yet read."""
    if args.encoding:
        try:
            "a".encode(args.encoding)
        except (LookupError, UnicodeError):
            raise CourseError(f"{args.encoding!r} is not an encoding that Python knows.") from None
    files = args.files or [reader.STANDARD_INPUT]
    for file in files:
        if file != reader.STANDARD_INPUT:
            os.stat(file)  # A missing file is reported before anything is printed.
    if reader.STANDARD_INPUT in files and sys.stdin and sys.stdin.isatty():
        print("Type the text, then Ctrl-D on a line of its own (Ctrl-Z on Windows).", file=sys.stderr)
    return [reader.blocks(file, args.encoding) for file in files]


@contextmanager
def _quiet_if_pipe_closes() -> Iterator[None]:
    if sys.stdout is None:
        raise CourseError("Standard output is closed, so there is nowhere to print the result.")
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. Python would flush once more as it ends, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print_ids(parts: Iterable[str], tokenizer: Tokenizer) -> None:
    gap = ""
    for part in parts:
        if ids := tokenizer.encode(part):
            sys.stdout.write(gap + " ".join(map(str, ids)))
            gap = " "
    print()


def count(args: argparse.Namespace) -> None:
    files = _files(args)
    [tokenizer] = _load([args.tokenizer], args.pattern)
    parts: Iterable[str]
    if args.truncate is None:
        parts = chain.from_iterable(split_points.parts(blocks, tokenizer) for blocks in files)
    else:
        # What is printed is one text, so it is as one text that it must fit.
        joined = split_points.parts(chain.from_iterable(files), tokenizer)
        parts = truncation.truncated(joined, tokenizer, args.truncate)
    with _quiet_if_pipe_closes():
        if args.ids:
            _print_ids(parts, tokenizer)
        elif args.truncate is None:
            print(sum(len(tokenizer.encode(part)) for part in parts))
        else:
            for part in parts:
                sys.stdout.buffer.write(part.encode())  # As bytes, so that Windows leaves the line endings alone.


def compare(args: argparse.Namespace) -> None:
    files = _files(args)
    tokenizers = _load(args.tokenizer or vocabularies.at_hand(), args.pattern)
    tallies = comparison.measure(files, tokenizers)
    with _quiet_if_pipe_closes():
        print(comparison.table(tallies, args.price))
