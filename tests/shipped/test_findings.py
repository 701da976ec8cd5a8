"""What the shipped discovery agents and the challenger may send."""

import json
import shutil

import pytest

from support.code_review import CLAIM, finding, findings

COMMON = [
    *("id", "file", "line_start", "line_end", "title", "description", "severity", "confidence", "dimension"),
    *("origin", "evidence", "suggestion", "claude_md_rule", "cross_file_refs", "suggested_fix_code"),
]
ALWAYS = ["id", "file", "line_start", "title", "description", "severity", "confidence", "dimension"]
# Each dimension's agent, the fields that it requires, and those that it only allows.
DIMENSIONS = {
    "bug": ("bug-detector", {}, {"hidden_errors": "Timeouts"}),
    "security": ("security-reviewer", {"attack_vector": "A forged id"}, {}),
    "cross_file_impact": ("cross-file-impact", {"affected_consumers": ["a.py:1"]}, {}),
    "test_coverage": ("test-analyzer", {"criticality": 7.5, "failure_scenario": "Off by one"}, {}),
    "convention": ("conventions-and-intent", {"claude_md_rule": "No floats"}, {}),
    "intent": ("conventions-and-intent", {"spec_text": "Every row is exported"}, {}),
    "comment_accuracy": ("conventions-and-intent", {}, {}),
    "type_design": ("type-design-analyzer", {}, {"invalid_state_example": "Page(-1)"}),
    "simplification": ("code-simplifier", {"behavior_preserved": "Same order"}, {}),
}
FINDERS = list(dict.fromkeys(agent for agent, _, _ in DIMENSIONS.values()))


def judged(shipped, name, reply):
    return json.loads(shipped.run("validate", name, "--format", "json", stdin=json.dumps(reply)).stdout)


def faults(shipped, name, reply):
    return [error["path"] for error in judged(shipped, name, reply)["errors"]]


@pytest.mark.parametrize("agent", FINDERS)
def test_a_dispatch_schema_has_the_common_fields_in_order_and_its_own_extras(shipped, agent):
    own = {name: {**must, **may} for name, (owner, must, may) in DIMENSIONS.items() if owner == agent}
    extras = [name for fields in own.values() for name in fields if name not in COMMON]
    schema = json.loads(shipped.read(f"generated/schemas/direct/{agent}.json"))
    item = schema["properties"]["findings"]["items"]

    assert list(schema["properties"]) == schema["required"] == ["findings", "complete", "total_seen"]
    assert list(item["properties"]) == COMMON + extras
    assert [name for name in item["required"] if name in COMMON] == ALWAYS
    assert item["properties"]["dimension"]["enum"] == list(own)
    assert item["properties"]["severity"]["enum"] == ["critical", "high", "medium", "low"]


@pytest.mark.parametrize("dimension", DIMENSIONS)
def test_a_dimension_requires_just_its_own_extras(shipped, dimension):
    agent, must, may = DIMENSIONS[dimension]
    full, least, bare = finding(dimension, **must, **may), finding(dimension, **must), finding(dimension)

    assert faults(shipped, agent, findings(full, least, bare)) == [f"/findings/2/{name}" for name in must]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("id", "a\nb"),
        ("title", "Ends a line\n"),
        ("line_start", 0),
        ("line_start", 1.5),
        ("line_end", 0),
        ("description", "x" * 501),
        ("description", "One.\n\nTwo."),
        ("description", "See ```code```"),
        ("description", "- an item"),
        ("severity", "blocker"),
        ("confidence", -1),
        ("confidence", 100.5),
        ("dimension", "bug-detector"),
        ("dimension", "comment_accuracy"),
        ("cross_file_refs", "a.py:1"),
        ("claude_md_rule", None),
        ("agent", "bug-detector"),
        ("attack_vector", "Another agent's extra"),
    ],
)
@pytest.mark.slow
def test_a_bad_field_is_refused(shipped, name, value):
    reply = findings({**finding("bug"), name: value})

    assert faults(shipped, "bug-detector", reply) == [f"/findings/0/{name}"]


def test_the_limits_themselves_are_allowed(shipped):
    low = finding("bug", line_start=1, line_end=1, confidence=0, description="x" * 500)
    high = finding("bug", confidence=100, origin="exposed", evidence="a\n```\nb\n```")

    assert faults(shipped, "bug-detector", findings(low, high)) == []
    assert faults(shipped, "bug-detector", findings()) == []
    assert faults(shipped, "bug-detector", {**findings(), "total_seen": -1}) == ["/total_seen"]


def test_criticality_is_from_1_to_10(shipped):
    items = (finding("test_coverage", criticality=n, failure_scenario="x") for n in (0.5, 1, 10, 10.5))

    found = faults(shipped, "test-analyzer", findings(*items))

    assert found == ["/findings/0/criticality", "/findings/3/criticality"]


def test_replacement_code_needs_the_last_line(shipped):
    items = (finding("bug", suggested_fix_code="pass", **end) for end in ({"line_end": 12}, {}))

    assert faults(shipped, "bug-detector", findings(*items)) == ["/findings/1/line_end"]


def test_an_end_before_the_start_only_warns(shipped):
    verdict = judged(shipped, "bug-detector", findings(finding("bug", line_end=11)))

    assert verdict["ok"]
    assert [warning["path"] for warning in verdict["warnings"]] == ["/findings/0/line_end"]


def test_the_file_is_checked_as_a_path(shipped):
    result = shipped.run(
        "validate", "bug-detector", "--root", ".", stdin=json.dumps(findings(finding("bug")))
    )

    assert "src/paging.py" in result.output


def test_the_rows_are_exported_and_merge_stamps_the_agent(shipped):
    replies = json.dumps({"bug-detector": findings(finding("bug"))})
    printed = shipped.node(f"""
        import {{ DIMENSIONS, merge }} from "./generated/js/registry.js";
        const rows = DIMENSIONS.map((row) => [row.dimension, row.agent]);
        console.log(JSON.stringify([rows, merge({replies})]));
    """)
    rows, merged = json.loads(printed)

    assert rows == [[dimension, agent] for dimension, (agent, _, _) in DIMENSIONS.items()]
    assert merged == [finding("bug", agent="bug-detector")]


def test_the_challenger_returns_a_score_and_a_reason(shipped):
    reply = {"confidence_claim_is_correct": 100, "justification": "Line 12 rounds down."}

    assert faults(shipped, "challenger", reply) == []
    assert faults(shipped, "challenger", {}) == [f"/{name}" for name in reply]
    for score in (-1, 101):
        wrong = {**reply, "confidence_claim_is_correct": score}
        assert faults(shipped, "challenger", wrong) == ["/confidence_claim_is_correct"]


@pytest.mark.slow
def test_a_field_that_finding_gains_does_not_reach_the_challenger(shipped, project):
    shutil.copytree(shipped.folder, project.folder, dirs_exist_ok=True)
    project.edit("registry.yaml", "      origin:\n", "      reasoning: { type: string }\n      origin:\n")
    whole = finding("bug", line_end=13, evidence="Line 12", reasoning="It rounds down")

    printed = project.generate().node(f"""
        import {{ project }} from "./generated/js/registry.js";
        console.log(JSON.stringify(project("ChallengeInput", {json.dumps(whole)})));
    """)

    assert json.loads(printed) == {**CLAIM, "line_end": 13}
    assert '"reasoning": <' in project.read("generated/agents/bug-detector.md")
    assert project.read("generated/agents/challenger.md") == shipped.read("generated/agents/challenger.md")
