"""`delegates_to` and `loops` on an agent."""

import shutil

import pytest
import yaml

from support.pages import snippets
from support.project import ROOT

pytestmark = pytest.mark.slow

GUIDE = "docs/guides/orchestrating.md"


@pytest.fixture
def with_lead(project):
    """The root registry with the guide's orchestrator, and more keys for that."""

    def write(targets=(), **keys):
        shutil.copytree(ROOT / "prompts", project / "prompts", dirs_exist_ok=True)
        registry = yaml.safe_load((ROOT / "registry.yaml").read_bytes())
        registry["targets"] = {"schemas": False, "js": False, "python": False, **dict(targets)}
        registry["agents"]["lead"] = yaml.safe_load(snippets(GUIDE, "yaml")[0])["agents"]["lead"] | keys
        return project.write("registry.yaml", registry)

    return write


def header(text):
    return yaml.safe_load(text.split("---\n")[1])


def test_the_prompt_says_what_to_send_what_comes_back_and_what_to_do_next(with_lead):
    prompt = with_lead({"claude": {}}).generate().read(".claude/agents/lead.md")

    assert snippets(GUIDE, "markdown")[0] in prompt
    assert prompt.count("### Acceptance Criteria") == 1  # though both agents take it
    assert "Files Changed" in prompt and "Blocking Issues" in prompt
    assert "| `rework` |" in prompt and "UNVERIFIED" in prompt


def test_a_changed_contract_makes_a_hand_written_orchestrator_stale(with_lead, project):
    project.write("lead.md", f"First.\n\n{snippets(GUIDE, 'markdown')[1]}\nLast.\n")
    with_lead(file="lead.md").generate().edit("registry.yaml", '"max_cycles": 3', '"max_cycles": 5')

    assert "stale    lead.md" in project.run("check").stdout
    text = project.generate().read("lead.md")
    assert text.index("First.") < text.index("at most 5") < text.index("Last.")


def test_each_host_gets_the_list_in_its_own_form_and_names(with_lead):
    hosts = {"plugin": {}, "copilot": {}, "opencode": {}, "gemini": {}}
    project = with_lead(hosts)

    warnings = project.run("generate").stderr

    claude, copilot = (
        project.read("generated/agents/lead.md"),
        project.read("generated/copilot/lead.agent.md"),
    )
    opencode = header(project.read("generated/opencode/agents/lead.md"))
    assert header(claude)["tools"] == ["Read", "Agent(code-review:developer, code-review:reviewer)"]
    assert "- `code-review:developer`" in claude and "- `developer`" in copilot
    assert header(copilot)["agents"] == ["developer", "reviewer"]
    assert list(opencode["permission"]["task"].items()) == [
        ("*", "deny"),
        ("developer", "allow"),
        ("reviewer", "allow"),
    ]
    assert "lead: without hooks, Copilot CLI lets it delegate to any agent" in warnings
    assert "lead: Gemini CLI lets no subagent delegate" in warnings


@pytest.mark.parametrize(
    ("targets", "keys", "message"),
    [
        ({}, {"delegates_to": ["develper"]}, 'error: unknown agent "develper"; did you mean "developer"?'),
        ({}, {"tools": ["Read"]}, "add Agent to its `tools` [cannot_delegate]"),
        ({}, {"delegates_to": ["developer"]}, "which needs reviewer; add that to its `delegates_to`"),
        (
            {"copilot": {"agents": ["lead", "developer"]}},
            {},
            "Copilot does not get reviewer, which it delegates to",
        ),
    ],
)
def test_an_agent_that_cannot_be_reached_is_named(with_lead, targets, keys, message):
    assert message in with_lead(targets, **keys).run("check").stderr


def test_json_contracts_and_tasks_are_spelt_out(project):
    text = {"type": "string", "required": True}
    tasks = {"pack": {"description": "Packs.", "receives": "Order", "returns": ["Box"]}, "rest": {}}
    registry = {
        "version": 1,
        "name": "desk",
        "types": {"Order": {"fields": {"item": text}}, "Box": {"fields": {"label": text}}},
        "agents": {
            "runner": {"description": "Runs.", "tasks": tasks},
            "lead": {"description": "Leads.", "delegates_to": ["runner"]},
        },
    }

    prompt = project.write("registry.yaml", registry).generate().read("generated/agents/lead.md")

    assert "tools" not in header(prompt)
    assert "You receive" not in prompt and "(the input)" not in prompt
    assert all(words in prompt for words in ("`pack`", "`rest`", '"item":', "`result`", '"label":'))
