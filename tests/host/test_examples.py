"""The programs in examples/, run against the real Claude Code."""

import json
import re
import shutil
import sys

import pytest

from support.claude_api import call, structured
from support.claude_code import run_scripted
from support.code_review import (
    APPROVAL,
    CLAIM,
    OBJECTION,
    REPORT,
    finding,
    findings,
    prompt_of,
    without_section,
)
from support.project import ROOT

pytestmark = pytest.mark.slow

DEVELOPER, REVIEWER, CHALLENGER = map(prompt_of, ("developer", "reviewer", "challenger"))


def challenge(request):
    score = 5 if "A false alarm" in request.conversation else 95
    return structured({"confidence_claim_is_correct": score, "justification": "Read line 12."})


def test_the_review_workflow_discovers_merges_and_challenges_blind(shipped, project, session):
    shutil.copytree(shipped.folder, project.folder, dirs_exist_ok=True)
    project.write(".claude/workflows/review.js", (ROOT / "examples/review.js").read_bytes())
    project.edit("registry.yaml", "  js:\n", "  js:\n    inline: [.claude/workflows/review.js]\n")
    project.generate()
    real = finding("bug", evidence="A SECRET")
    false = finding("security", title="A false alarm", attack_vector="A SECRET")
    script = {
        prompt_of("bug-detector"): [structured(findings(real))],
        prompt_of("security-reviewer"): [structured(findings(false))],
        prompt_of("test-analyzer"): [structured({})] * 9,
        CHALLENGER: [challenge] * 2,
        "cc_is_subagent": [structured(findings())] * 4,
        "": [call("Workflow", name="review", args={"diff": "change.diff"})],
    }

    run = session(script, "--allowedTools", "Workflow")

    result = json.loads(re.search("<result>(.*)</result>", run.requests[""][-1].news)[1])
    assert [item["finding"] for item in result["standing"]] == [{**real, "agent": "bug-detector"}]
    assert [item["finding"]["title"] for item in result["refuted"]] == ["A false alarm"]
    assert result["incomplete"] == ["test-analyzer"]
    assert "change.diff" in run.requests[prompt_of("bug-detector")][0].news
    for request in run.requests[CHALLENGER]:
        assert CLAIM["file"] in request.news
        assert "SECRET" not in request.news and "change.diff" not in request.news


@pytest.fixture
def develop(plugin, project):
    def run(script, exit_code=0):
        python = ["env", f"PYTHONPATH={plugin / 'python'}", sys.executable, "-B"]
        arguments = [ROOT / "examples/develop_and_review.py", "# Export\nKeep the last page.", "3 pages"]
        return run_scripted([*python, *arguments], project.folder, script, exit_code)

    return run


def test_the_orchestrator_retries_reworks_and_proceeds(develop):
    reports = [without_section(REPORT, "Suggestions"), REPORT, REPORT]

    run = develop({DEVELOPER: reports, REVIEWER: [OBJECTION, APPROVAL]})

    first, retry, rework = run.requests[DEVELOPER]
    assert "Keep the last page." in first.news and "- [ ] 3 pages" in first.news
    assert "does not meet its contract" in retry.news
    assert "return early" in rework.news
    assert "Make the requested change" in rework.conversation
    assert [len(request["messages"]) > 2 for request in run.requests[REVIEWER]] == [False, True]
    assert "Edit" in first.tools and "Edit" not in run.requests[REVIEWER][0].tools
    assert run.result["action"] == "proceed"
    assert "Use pages() in src/export.py too." in run.result["suggestions"]


def test_the_orchestrator_escalates_after_the_third_objection(develop):
    run = develop({DEVELOPER: [REPORT] * 9, REVIEWER: [OBJECTION] * 9}, exit_code=1)

    assert len(run.requests[REVIEWER]) == 3
    assert run.result["action"] == "escalate"
    assert run.result["blocking_issues"][0]["fix"] == "return early"
