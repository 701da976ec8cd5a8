"""Past a limit, the answer is short and names it."""

import pytest

from support.documents import DELEGATION, REPORT

HEADER = "| File | Action | Description |\n"


@pytest.mark.parametrize(
    "nested",
    [
        lambda depth: "- " * depth + "a",
        lambda depth: "> " * depth + "a",
        lambda depth: "".join(f"{'  ' * level}- a\n" for level in range(depth)),
    ],
)
def test_nesting(nested):
    assert DELEGATION.with_section("Response Requirements", nested(64)).verdict.ok
    for depth in (65, 1000):
        error = DELEGATION.with_section("Response Requirements", nested(depth)).error
        assert error["code"] == "too_deep"
        assert "limit of 64" in error["message"]


@pytest.mark.slow
def test_lines():
    error = REPORT.with_section("Suggestions", "- a\n" * 1_000_000).error
    assert error["code"] == "too_large"
    assert "250,000 lines" in error["message"]


def test_cells():
    error = REPORT.with_section("Files Changed", HEADER + "|" * 400_000).error
    assert error["code"] == "too_large"
    assert "300,000 cells" in error["message"]


def test_lines_under_a_status():
    error = REPORT.with_section("Status", "COMPLETE\n" * 101).error
    assert (error["code"], error["line"]) == ("layout", REPORT.line_of("### Status"))


def test_blocks(monkeypatch):
    monkeypatch.setattr("contractc.runtime.markdown.blocks.MAX_BLOCKS", 100)
    assert REPORT.with_section("Suggestions", "- a\n" * 100).error["code"] == "too_large"


@pytest.mark.slow
def test_many_faults_make_a_short_list():
    errors = REPORT.with_section("Files Changed", HEADER + "| a.py | touched | x |\n" * 11_000).verdict.errors
    assert [error["code"] for error in errors] == ["enum"] * 100 + ["too_many"]
