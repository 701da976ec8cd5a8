"""Agents and a skill that were written for Copilot, in one repository that serves every real client."""

import json

import pytest

from contractc import yaml12
from contractc.hosts import HOSTS
from contractc.hosts.roster import Roster
from support.clients import EVERY_CLIENT, Orchestrator
from support.clone import fresh_clone
from support.project import Project

pytestmark = [
    pytest.mark.clients,
    pytest.mark.parametrize("client", EVERY_CLIENT, indirect=True, ids=lambda client: client.id),
]

FILES = {
    ".github/agents/scout.agent.md": """\
        ---
        name: Code Scout
        description: "Use when: something must be found."
        model: GPT-5
        tools: ['read/readFile', 'search/textSearch', 'vscode/askQuestions']
        ---
        You find things. Follow the `leave-no-trace` skill.
        """,
    ".github/agents/poet.agent.md": """\
        ---
        description: Writes verse.
        tools: []
        ---
        You write verse.
        """,
    ".github/skills/leave-no-trace/SKILL.md": """\
        ---
        name: leave-no-trace
        description: Use when looking around.
        ---
        Change nothing.
        """,
}
SIGHTING = {"document": {"title": "Sighting"}, "fields": {"place": {"type": "string", "required": True}}}
GOOD_REPLY = "## Sighting\n\n### Place\nBehind the sofa.\n"
# What each client offers for reading and searching. Codex offers every tool, and its hook refuses the others.
OFFERED = {
    "claude": {"Read", "Grep"},
    "copilot": {"view", "grep"},
    "opencode": {"read", "grep"},
    "gemini": {"read_file", "grep_search"},
}
ALWAYS_OFFERED = {"complete_task", "skill", "DeferredToolPlaceholder"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("imported") / "crew")
    for path, text in FILES.items():
        project.write(path, text)
    assert project.run("import", ".github").exit_code == 0
    registry = yaml12.load(project.read("registry.yaml"))
    registry["agents"]["code-scout"]["returns"] = "Sighting"
    targets = {client.name: client.options for client in EVERY_CLIENT}
    targets |= dict.fromkeys(("schemas", "js", "python"), False)
    return project.write(
        "registry.yaml", registry | {"types": {"Sighting": SIGHTING}, "targets": targets}
    ).generate()


def test_they_run_with_their_prose_tools_skill_and_contract(client, repository):
    hosted = Roster(repository.load(), HOSTS[client.name]).agents
    names = {each.agent.name: each.name for each in hosted}
    orchestrator = Orchestrator(client, [[(names["code-scout"], "Find it.")], [(names["poet"], "Rhyme.")]])
    script = {
        "You find things.": [client.reply("It is somewhere."), client.reply(GOOD_REPLY)],
        "You write verse.": [client.reply("Roses are red.")],
        "": orchestrator,
    }

    requests = client.run(fresh_clone(repository), script).requests

    first, retry = requests["You find things."]
    assert "### Place" in first.system and "does not meet its contract" in retry.news
    assert "Behind the sofa." in orchestrator.heard[0] and "UNVERIFIED" not in orchestrator.heard[0]
    assert "Roses are red." in orchestrator.heard[1]
    assert "leave-no-trace" in json.dumps(requests[""][0])
    if client.name in OFFERED:
        assert first.tools.keys() - ALWAYS_OFFERED == OFFERED[client.name]
        assert requests["You write verse."][0].tools.keys() <= ALWAYS_OFFERED
