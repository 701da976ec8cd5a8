import shutil

import pytest

from support.project import ROOT, Project


@pytest.fixture
def finding():
    return {
        "id": "bug-1",
        "file": "src/rows.py",
        "line_start": 12,
        "title": "The row may be missing",
        "description": "The lookup can return nothing.",
        "severity": "high",
        "confidence": 80,
        "dimension": "bug",
    }


@pytest.fixture
def reply_of():
    return lambda *findings: {"findings": list(findings), "complete": True, "total_seen": len(findings)}


@pytest.fixture
def review(tmp_path):
    """A copy of the root registry that a test may edit, with only the `js` target on."""
    copy = Project(tmp_path / "review")
    shutil.copytree(ROOT / "prompts", copy / "prompts")
    text = (ROOT / "registry.yaml").read_text(encoding="utf-8")
    targets = "targets:\n  agents: false\n  schemas: false\n  python: false\n  js: {}\n\n"
    start, end = text.index("\ntargets:") + 1, text.index("\ntypes:") + 1
    return copy.write("registry.yaml", (text[:start] + targets + text[end:]).encode())
