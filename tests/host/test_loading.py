"""The real Claude Code loads what is generated, and applies exactly that."""

import json

import pytest

from support.claude_api import call, delegate, structured, workflow
from support.claude_code import claude, validate_plugin
from support.code_review import APPROVAL, CHALLENGE, CLAIM, DELEGATION, REPORT, finding, findings, prompt_of

pytestmark = pytest.mark.slow

TOPIC = '{"topic": "Rain"}'
POEM = '{"verse": "It rains."}'
REPLIES = {
    "Findings": json.dumps(findings()),
    "ChallengeResult": json.dumps(CHALLENGE),
    "CompletionReport": REPORT,
    "ReviewVerdict": APPROVAL,
}


def test_the_plugin_validates_strictly(plugin):
    assert "Validation passed" in validate_plugin(plugin)


def test_each_shipped_agent_gets_its_prompt_tools_model_and_effort(shipped, session):
    agents = shipped.load().agents.values()
    prompts = {"ChallengeInput": json.dumps(CLAIM), "Delegation": DELEGATION, None: "Review it."}
    calls = [delegate(a.agent_type, prompts[a.receives and a.receives.name]) for a in agents]
    script = {prompt_of(agent.name): [REPLIES[agent.returns.name]] for agent in agents}

    run = session({**script, "": [calls]})

    for agent in agents:
        (request,) = run.requests[prompt_of(agent.name)]
        body = shipped.read(f"generated/agents/{agent.name}.md").split("---\n", 2)[2]
        assert request["system"][-1]["text"].startswith(body.strip())
        # The host offers LSP only where a language server is set up.
        assert set(request.tools) == set(agent.tools) - {"LSP"}
        assert request["model"].startswith(f"claude-{agent.model}-")
        assert request["output_config"]["effort"] == agent.effort


def test_the_skill_is_offered_and_holds_the_templates(session):
    skill = "code-review:evidence-contract"

    before, after = session({"": [call("Skill", skill=skill)]}, "--allowedTools", "Skill").requests[""]

    assert f"{skill}: The templates and rules" in before.news
    assert all(f"## {title}" in after.news for title in ("Delegation", "Completion Report", "Review Verdict"))


@pytest.mark.parametrize(
    "description", ["Use when: a poem is due --- or overdue", 'Say: "x"\n---\ntools: Bash']
)
def test_an_awkward_description_does_not_widen_the_tools(poet, description):
    project = poet({"plugin": {}}, description=description, tools=["Read"], model="sonnet", effort="low")
    script = {"You are a poet.": [POEM], "": [delegate("verse-shop:poet", TOPIC)]}

    run = claude(project.generate().folder, script, "--plugin-dir", "generated")

    (request,) = run.requests["You are a poet."]
    assert (list(request.tools), request["output_config"]["effort"]) == (["Read"], "low")
    assert "sonnet" in request["model"]
    assert " ".join(description.split()) in " ".join(run.requests[""][0].news.split())


def test_a_plugin_may_be_the_whole_project_and_hold_a_hand_written_agent(poet):
    project = poet({"plugin": {"path": "."}}, prompt=None, file="poet.md").generate()
    script = {"You are a poet.": ["Roses", POEM], "": [delegate("verse-shop:poet", TOPIC)]}

    run = claude(project.folder, script, "--plugin-dir", ".")

    assert "Validation passed" in validate_plugin(project.folder)
    assert "It rains." in run.requests[""][1].news


@pytest.mark.parametrize("profile", ["direct", "portable"])
def test_every_shipped_schema_is_accepted_and_sent_unchanged(shipped, project, profile):
    files = sorted((shipped / "generated/schemas" / profile).glob("*.json"))
    schemas = [json.loads(file.read_bytes()) for file in files]
    body = f"await parallel({json.dumps(schemas)}.map((schema) => () => agent('Answer.', {{schema}})));"
    script = {"cc_is_subagent": [], "": [workflow(body)]}

    run = claude(project.folder, script, "--allowedTools", "Workflow")

    sent = [request.tools["StructuredOutput"]["input_schema"] for request in run.requests["cc_is_subagent"]]
    assert len(schemas) == 11
    assert [file.name for file, schema in zip(files, schemas, strict=True) if schema not in sent] == []


@pytest.mark.parametrize(("profile", "is_retried"), [("direct", True), ("portable", False)])
def test_the_direct_schema_alone_has_an_intent_finding_retried(shipped, project, profile, is_retried):
    schema = shipped.read(f"generated/schemas/{profile}/conventions-and-intent.json")
    bare, mended = findings(finding("intent")), findings(finding("intent", spec_text="All rows."))

    run = claude(project.folder, {"": [structured(bare), structured(mended)]}, "--json-schema", schema)

    assert run.result["structured_output"] == (mended if is_retried else bare)
    assert ("spec_text" in run.requests[""][-1].news) == is_retried
