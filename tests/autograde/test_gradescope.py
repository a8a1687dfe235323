"""What the Gradescope autograder does about its container. tests/end_to_end/test_installed.py runs the whole zip."""

import json

import pytest

import support
from autograde.packaging import gradescope


@pytest.mark.parametrize(
    ("stated", "megabytes"),
    [
        ({"memory.max": 2**30}, 824),
        ({"memory/memory.limit_in_bytes": 384 * 2**20}, 192),
        ({"memory.max": "max", "memory/memory.limit_in_bytes": 2**63 - 4096}, 568),
        ({}, 568),
    ],
)
def test_the_memory_limit_leaves_room_in_the_container(tmp_path, stated, megabytes):
    for name, value in stated.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"{value}\n", encoding="utf-8")
    assert gradescope.limits_in(tmp_path).memory == megabytes


def test_a_run_that_does_not_finish_still_leaves_a_result(tmp_path):
    assert support.command("autograde.packaging.gradescope", tmp_path).returncode != 0
    assert "before it finished" in json.loads((tmp_path / "results" / "results.json").read_bytes())["output"]
