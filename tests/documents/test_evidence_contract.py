"""Each statement of the shipped evidence contract is enforced, or else printed as guidance."""

import pytest

from support.documents import APPROVAL, BLOCKED, DELEGATION, REPORT, VERDICT

ISSUE = "1. a.py: it is wrong → mend it"
SECTIONS = [
    (reply, line.removeprefix("### ").partition(":")[0])
    for reply in (REPORT, DELEGATION, APPROVAL)
    for line in reply.text.splitlines()
    if line.startswith("### ") and "optional" not in line
]


@pytest.mark.parametrize(("reply", "heading"), SECTIONS)
def test_a_missing_section_is_refused(reply, heading):
    error = reply.with_section(heading, None).error
    assert error["code"] == "missing"
    assert f"`### {heading}" in error["message"]


@pytest.mark.parametrize(
    ("reply", "path", "code"),
    [
        (REPORT.edited("COMPLETE", "Mostly done"), "/status", "enum"),
        (REPORT.with_section("Actions Taken", "None"), "/actions_taken", "min_items"),
        (REPORT.edited("| created", "| added"), "/files_changed/0/action", "enum"),
        (REPORT.edited(": the 4 workers share no memory", ""), "/key_decisions/0/rationale", "missing"),
        (REPORT.edited("COMPLETE", "PARTIAL"), "/blockers", "missing"),
        (BLOCKED.with_section("Blockers", "None"), "/blockers", "missing"),
        (BLOCKED.edited("BLOCKED", "COMPLETE"), "/blockers", "forbidden"),
        (REPORT.edited("tests pass.", "tests pass.\n```\nx = 1\n```"), "", "code_block"),
        (REPORT.edited("tests pass.", "tests pass.\n@@ -1 +1 @@"), "", "code_block"),
        (DELEGATION.edited(": Add a rate limiter", ""), "/task", "missing"),
        (DELEGATION.edited("- **Target Project**: shop/", ""), "/context/target_project", "missing"),
        (
            DELEGATION.edited(" All 14 routes pass through src/api/app.py.", ""),
            "/context/previous_phase_output",
            "missing",
        ),
        (DELEGATION.edited(" (Phase 2 of 3)", ""), "/context/current_phase", "pattern"),
        (DELEGATION.with_section("Task Requirements", "None"), "/task_requirements", "min_items"),
        (DELEGATION.with_section("Acceptance Criteria", "None"), "/acceptance_criteria", "min_items"),
        (VERDICT.with_section("Files Reviewed", "None"), "/files_reviewed", "min_items"),
        (VERDICT.with_section("Blocking Issues", "None"), "/blocking_issues", "missing"),
        (VERDICT.edited("CHANGES REQUIRED", "APPROVED"), "/blocking_issues", "forbidden"),
        (
            APPROVAL.within(after="\n### Should-Fix Issues\n1. a.py: wrong"),
            "/should_fix_issues/0/fix",
            "missing",
        ),
    ],
)
def test_a_broken_rule_is_refused(reply, path, code):
    assert (reply.error["path"], reply.error["code"]) == (path, code)


@pytest.mark.parametrize(
    ("heading", "body", "codes"),
    [
        ("Task Received", "Limit it. Test it. Ship it.", ["sentences"]),
        ("Actions Taken", "1. Improved the code", ["specific"]),
        ("Output Summary", "Added 3 tests.", ["sentences"]),
        ("Output Summary", "Added 3 tests. " * 6, ["sentences"]),
        ("Output Summary", "Changed src/a.py. It works.", ["quantified"]),
        ("Output Summary", "Did the task. It works.", ["specific", "quantified"]),
    ],
)
def test_weak_prose_is_warned_of(heading, body, codes):
    reply = REPORT.with_section(heading, body)
    assert reply.verdict.ok
    assert [warning["code"] for warning in reply.verdict.warnings] == codes
    assert reply.verdict.warnings[0]["line"] == reply.line_of(body)


def test_what_the_contract_leaves_open_is_allowed():
    quiet = REPORT.with_section("Files Changed", "None (research only)").with_section("Key Decisions", "None")
    assert quiet.value["files_changed"] == quiet.value["key_decisions"] == []
    assert VERDICT.edited("CHANGES REQUIRED", "NEEDS DISCUSSION").value["blocking_issues"]
    assert APPROVAL.edited("### Imp", f"### Should-Fix Issues\n{ISSUE}\n### Imp").value["should_fix_issues"]


@pytest.mark.slow
def test_every_rule_is_printed_for_its_writer_and_in_the_skill(shipped):
    registry = shipped.load()
    skill = "generated/skills/evidence-contract/SKILL.md"
    printed = [(registry.types[name], skill) for name in ("Delegation", "CompletionReport", "ReviewVerdict")]
    for agent in ("developer", "researcher", "reviewer"):
        printed.append((registry.agents[agent].returns, f"generated/agents/{agent}.md"))
    for record, path in printed:
        lines = [*record.avoid]
        lines += (f"{rule.text}\n  - Weak: {rule.weak}\n  - Good: {rule.good}" for rule in record.rules)
        assert lines
        assert [line for line in lines if f"\n- {line}\n" not in shipped.read(path)] == []


@pytest.mark.slow
def test_the_skill_has_the_table_of_outcomes(shipped):
    skill = shipped.read("generated/skills/evidence-contract/SKILL.md")
    rows = [
        line.replace("`", "").split(" | ") for line in skill.partition("| Latest reply")[2].splitlines()[2:8]
    ]
    assert [(reply.removeprefix("| "), action) for reply, action, _ in rows] == [
        ("Completion Report: COMPLETE", "review"),
        ("Completion Report: PARTIAL or BLOCKED", "decide"),
        ("Review Verdict: APPROVED", "proceed"),
        ("Review Verdict: CHANGES REQUIRED", "rework"),
        ("Review Verdict: NEEDS DISCUSSION", "decide"),
        ("Review Verdict number 3, unless APPROVED", "escalate"),
    ]


@pytest.mark.slow
def test_the_command_line_weighs_a_remark_by_the_loop(shipped):
    blocked = BLOCKED.edited("BLOCKED", "BLOCKED - until the key arrives")
    assert shipped.run("validate", "developer", "--strict", stdin=blocked.text).exit_code == 0
    approved = APPROVAL.edited("APPROVED", "APPROVED - once the key arrives")
    assert shipped.run("validate", "reviewer", stdin=approved.text).exit_code == 1
