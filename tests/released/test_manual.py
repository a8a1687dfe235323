"""The imports and commands that the manual and the lessons show still work, and so do those of the latest release."""

import argparse
import pkgutil
import re
import shlex

import pytest

import autograde.cli
import releases
import support
import tokencourse.cli

PARSERS = {"tokencourse": tokencourse.cli.make_parser(), "autograde": autograde.cli.make_parser()}
COMMANDS = {
    (program, name): command
    for program, parser in PARSERS.items()
    for action in parser._actions
    if isinstance(action, argparse._SubParsersAction)
    for name, command in action.choices.items()
}
COMMAND = re.compile(r"(?:^|[!/\\] ?|[|$] )(tokencourse|autograde) ([a-z-]+)([^|>#]*)")
FLAG = re.compile(r"(?<!\S)--?[a-z][a-z-]*")
IMPORT = re.compile(r"from (?:tokencourse|autograde)\S* import [\w, ]+")
SHORT_NAME = re.compile(rf"(?<![\w./])({'|'.join([*tokencourse._LAZY_EXPORTS, 'models'])})\.(?!py\b)(\w+)")


def code_in(markdown):
    """Each line of a code block, which is complete, and each piece of code inside a sentence, which may not be."""
    for at, part in enumerate(re.split(r"(?m)^ *```.*$", markdown)):
        if at % 2:
            yield from ((line, True) for line in part.splitlines())
        else:
            yield from ((" ".join(piece.split()), False) for piece in re.findall(r"`([^`]+)`", part))


def try_command(program, name, rest, is_complete):
    if name.startswith("-"):
        assert name in PARSERS[program]._option_string_actions
        return
    command = COMMANDS[program, name]
    assert set(FLAG.findall(rest)) <= set(command._option_string_actions)
    if is_complete:
        command.parse_args(shlex.split(rest))


def problems(markdown):
    """The code that does not work, and how many imports, commands and names were tried."""
    found, tried = [], 0
    for code, is_complete in code_in(markdown):
        try:
            for command in COMMAND.findall(code) if "->" not in code else []:
                tried += 1
                try_command(*command, is_complete)
            for statement in IMPORT.findall(code):
                tried += 1
                exec(statement, {})
            for module, name in SHORT_NAME.findall(code):
                tried += 1
                package = f"tokencourse.{tokencourse._LAZY_EXPORTS.get(module, '')}".rstrip(".")
                pkgutil.resolve_name(f"{package}.{module}.{name}")
        except (AssertionError, AttributeError, ImportError, KeyError, SystemExit):
            found.append(code)
    return found, tried


def text_of(paths):
    return "\n\n".join(path.read_text(encoding="utf-8") for path in paths)


def todays_manual():
    return text_of([support.ROOT / "README.md", support.ROOT / "CONTRIBUTING.md", *support.ROOT.glob("docs/*.md")])


@pytest.mark.parametrize("shown_in", ["the manual", "the lessons", "the manual of the latest release"])
def test_the_imports_and_commands_work(shown_in, tmp_path):
    if shown_in == "the manual":
        markdown = todays_manual()
    elif shown_in == "the lessons":
        markdown = "\n\n".join(cell.source for each in support.LESSONS for cell in each.cells if cell.role == "prose")
    else:
        markdown = text_of((releases.unpack(releases.SECOND, tmp_path) / "manual").glob("*.md"))
    found, tried = problems(markdown)
    assert found == [] and tried > 5


@pytest.mark.parametrize(
    "markdown",
    [
        "`tokencourse begin`",
        "`autograde grade CLASS --quickly`",
        "```sh\nautograde export ../class\n```",
        "```python\nfrom tokencourse.splitting import chunks_of\n```",
        "`corpora.poem()`",
    ],
)
def test_code_that_does_not_work_is_found(markdown):
    assert problems(markdown)[0]


def test_the_make_targets_and_scripts_in_the_manual_exist():
    code = "\n".join(piece for piece, _ in code_in(todays_manual()))
    targets = re.findall(r"(?m)^([a-z-]+):", (support.ROOT / "Makefile").read_text(encoding="utf-8"))
    assert {"lab", "test"} <= set(re.findall(r"(?m)^make ([a-z-]+)", code)) <= set(targets)
    scripts = re.findall(r"python (\S+\.py)", code)
    assert scripts and [script for script in scripts if not (support.ROOT / script).is_file()] == []


@pytest.mark.parametrize("program", PARSERS)
def test_the_version_is_the_newest_in_the_changelog(program):
    newest = re.search(r"(?m)^## (\S+)", (support.ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))[1]
    assert support.command(program, "--version").stdout == f"{program} {newest}\n"
