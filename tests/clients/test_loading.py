"""Each real client loads the generated agents, and applies exactly what they say."""

import json

import pytest

from support.clients import Orchestrator
from support.code_review import APPROVAL, CHALLENGE, CLAIM, DELEGATION, REPORT, findings, prompt_of

pytestmark = pytest.mark.clients

PROMPTS = {"ChallengeInput": json.dumps(CLAIM), "Delegation": DELEGATION}
REPLIES = {
    "Findings": json.dumps(findings()),
    "ChallengeResult": json.dumps(CHALLENGE),
    "CompletionReport": REPORT,
    "ReviewVerdict": APPROVAL,
}
AWKWARD = "Says \"\"\"x\"\"\", '''y''', */, -->, a | b, --- and {{ x }}, ${HOME} or\u2028this \\"
LARGE_MODEL = {
    "copilot": "large",
    "codex": "gpt-5.6-sol",
    "opencode": "local/large",
    "gemini": "gemini-2.5-flash",
}
# What each client offers for a Claude Code tool. It offers none for the others, offline and headless.
OFFERED = {
    "copilot": {
        "Read": {"view"},
        "Grep": {"grep"},
        "Glob": {"glob"},
        "Edit": {"edit"},
        "Write": {"create"},
        "Bash": {"bash", "read_bash", "stop_bash", "list_bash"},
    },
    "opencode": {
        tool: {tool.lower()} for tool in ("Read", "Grep", "Glob", "Edit", "Write", "Bash", "WebFetch")
    },
    "gemini": {
        "Read": {"read_file"},
        "Grep": {"grep_search"},
        "Glob": {"glob"},
        "WebSearch": {"google_web_search"},
    },
}


@pytest.fixture(scope="module")
def project(client, with_host):
    agents = {"awkward": {"description": f"{AWKWARD}\n---\ntools: Bash", "prompt": "awkward.md", "tools": []}}
    return with_host(
        agents, {"awkward.md": f"Be awkward. {AWKWARD}\n"}, models={"opus": LARGE_MODEL[client.name]}
    )


@pytest.fixture(scope="module")
def agents(project):
    return [agent for agent in project.load().agents.values() if agent.name != "awkward"]


@pytest.fixture(scope="module")
def requests(client, project, agents):
    """Each agent's first request, and the orchestrator's under ""."""
    steps = [[(agent.name, PROMPTS.get(agent.receives and agent.receives.name, "Go."))] for agent in agents]
    script = {prompt_of(agent.name): [client.reply(REPLIES[agent.returns.name])] for agent in agents}
    script |= {
        "Be awkward.": [client.reply("Done.")],
        "": Orchestrator(client, [*steps, [("awkward", "Go.")]]),
    }
    found = client.run(project, script).requests
    assert [len(found[piece]) for piece in script if piece] == [1] * (len(agents) + 1)
    return {piece: made[0] for piece, made in found.items()}


def test_every_shipped_agent_gets_its_whole_prompt(shipped, agents, requests):
    assert len(agents) == 11
    for agent in agents:
        body = shipped.read(f"generated/agents/{agent.name}.md").split("---\n", 2)[2]
        assert body.strip() in requests[prompt_of(agent.name)].system


def test_every_shipped_agent_is_offered_only_its_tools(client, agents, requests):
    if client.name == "codex":  # the hook refuses the other tools there, as test_enforcement.py shows
        assert "apply_patch" in requests["Be awkward."].tools
        return
    for agent in agents:
        expected = {name for tool in agent.tools for name in OFFERED[client.name].get(tool, ())}
        assert requests[prompt_of(agent.name)].tools.keys() - {"complete_task"} == expected
    assert requests["Be awkward."].tools.keys() <= {"complete_task"}


def test_a_mapped_model_applies_and_any_other_is_the_hosts_own(client, agents, requests):
    large = LARGE_MODEL[client.name].removeprefix("local/")
    for agent in agents:
        assert requests[prompt_of(agent.name)].model == (
            large if agent.model == "opus" else requests[""].model
        )


def test_awkward_text_stays_text(client, requests):
    expected = AWKWARD.replace("${HOME}", "${ HOME }") if client.name == "gemini" else AWKWARD
    assert expected in requests["Be awkward."].system


def test_the_skill_is_offered(requests):
    assert "evidence-contract" in json.dumps(requests[""])
