"""The agent files that Copilot, Codex, OpenCode and Gemini CLI get. tests/clients runs them."""

import pytest

from contractc.hosts import HOSTS
from support.hosted_agents import compile_agent, settings
from support.project import NODE_BIN

ALL = ("copilot", "codex", "opencode", "gemini")
AWKWARD = "a \"\"\" ''' */ --> | --- {{ x }} ```\u2028\x1b é \\"


@pytest.mark.parametrize("host", ALL)
def test_a_model_is_mapped_or_left_out_and_keys_for_one_host_go_only_there(project, host):
    others = {"plain": {"description": "Plain.", "model": "haiku", "color": "red", "effort": "low"}}
    targets = {name: {"models": {"opus": "a/large"}} for name in ALL}

    result = compile_agent(
        project, targets, others, model="opus", hosts={host: {"description": "Only here."}}
    )

    assert not result.stderr
    assert [name for name in ALL if settings(project, name)["description"] == "Only here."] == [host]
    assert settings(project, host)["model"] == "a/large"
    assert settings(project, host, "plain").keys().isdisjoint({"model", "color", "effort"})


def test_a_host_gets_only_its_share_of_the_agents_and_the_rest_are_leftovers(project):
    others = {"other": {"description": "Too."}}
    compile_agent(project, {"codex": {}}, others)
    project.edit("registry.yaml", '"codex": {}', '"codex": {"agents": ["other"]}')

    assert "leftover generated/codex/agents/helper.toml" in project.run("check").stdout
    assert [file.name for file in (project.generate() / "generated/codex/agents").iterdir()] == ["other.toml"]
    assert 'did you mean "other"' in compile_agent(project, {"codex": {"agents": ["othr"]}}, others).stderr


@pytest.mark.parametrize("host", ALL)
def test_awkward_text_reads_back_equal(project, host):
    project.write("prompt.md", f"{AWKWARD}\n".encode())

    compile_agent(project, {host: {}}, description=f"{AWKWARD}\n---\n{AWKWARD}", prompt="prompt.md")

    found = settings(project, host)
    text = found.get("developer_instructions") or project.read(
        f"generated/{host}/{HOSTS[host].agent_file.format('helper')}"
    )
    assert found["description"] == f"{AWKWARD}\n---\n{AWKWARD}"
    assert f"{AWKWARD}\n" in text


def test_gemini_gets_a_name_and_a_prompt_that_it_can_take(project):
    project.write("prompt.md", "Look in ${HOME} on ${today}.\n")

    result = compile_agent(project, {"gemini": {}}, prompt="prompt.md", frontmatter={"name": "Code Helper"})

    assert settings(project, "gemini")["name"] == "code-helper"
    assert "Look in ${ HOME } on ${ today }." in project.read("generated/gemini/agents/helper.md")
    assert "[prompt_differs]" in result.stderr


@pytest.mark.parametrize("host", ALL)
def test_an_agent_in_a_hosts_own_terms_turns_that_host_on(project, host):
    compile_agent(project, {}, host=host, model="a/b")

    assert settings(project, host)["model"] == "a/b"
    assert not (project / "generated/agents").exists()


@pytest.mark.slow
def test_prettier_leaves_every_hosts_files_alone(project):
    compile_agent(project, {host: {} for host in ALL} | {"copilot": {"hooks": {}}}, tools=["Read"])

    project.spawn(NODE_BIN / "prettier", "--write", *(f"generated/{host}" for host in ALL))

    assert project.run("check").exit_code == 0


def test_an_agents_keys_for_a_host_add_to_those_of_its_role(project):
    role = {"hosts": {"opencode": {"permission": {"edit": "deny"}, "steps": 5}, "gemini": {"max_turns": 5}}}
    agent = {
        "description": "Helps.",
        "role": "brief",
        "hosts": {"opencode": {"steps": 9, "permission": {"bash": "ask"}}},
    }
    registry = {"version": 1, "name": "desk", "roles": {"brief": role}, "agents": {"helper": agent}}

    project.write("registry.yaml", registry | {"targets": {"opencode": {}, "gemini": {}}}).generate()

    assert (
        settings(project, "opencode").items()
        >= {"permission": {"edit": "deny", "bash": "ask"}, "steps": 9}.items()
    )
    assert settings(project, "gemini")["max_turns"] == 5


def test_a_hand_written_gemini_agent_gets_regions_that_gemini_can_take(project):
    project.write("helper.md", "Today is ${today}.\n").write("home.md", "Stay in ${HOME}.\n")
    agent = {"description": "Helps.", "host": "gemini", "file": "helper.md", "blocks": ["home"]}
    registry = {"version": 1, "name": "desk", "blocks": {"home": "home.md"}, "agents": {"helper": agent}}

    text = project.write("registry.yaml", registry).generate().read("helper.md")

    assert "Today is ${today}." in text and "Stay in ${ HOME }." in text
