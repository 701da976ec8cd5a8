"""The `claude` target, and the files that it and Codex share with the user. tests/clients runs them."""

import json

import pytest
import yaml

AGENTS = {
    "helper": {"description": "Helps.", "model": "haiku"},
    "planner": {
        "description": "Plans.",
        "host": "copilot",
        "model": "GPT-5",
        "tools": ["read", "agent"],
        "delegates_to": ["helper"],
    },
}
SHARED = {"claude": ".claude/settings.json", "codex": ".codex/hooks.json"}
OWN_HOOK = {"hooks": [{"type": "command", "command": "make lint"}]}


def write(project, targets, agents=AGENTS, **more):
    targets = {"schemas": False, "js": False, "python": False, **targets}
    registry = {"version": 1, "name": "desk", "targets": targets, "agents": agents, **more}
    return project.write("registry.yaml", registry)


def settings(project, path):
    return yaml.safe_load(project.read(path).split("---\n")[1])


def test_it_gets_every_agent_and_skill_and_turns_the_agents_target_off(project):
    skills = {"tidy": {"description": "Use when untidy."}}

    write(project, {"claude": {"models": {"GPT-5": "opus"}}}, skills=skills).generate()

    assert settings(project, ".claude/agents/helper.md")["model"] == "haiku"
    assert settings(project, ".claude/agents/planner.md") == {
        "name": "planner",
        "description": "Plans.",
        "model": "opus",
        "tools": "Read, Agent(helper)",
    }
    assert (project / ".claude/skills/tidy/SKILL.md").is_file()
    assert not (project / "generated/agents").exists()


@pytest.mark.parametrize("target", ["agents", "plugin"])
@pytest.mark.slow
def test_the_older_targets_write_the_same_beside_it(project, target):
    def older():
        return {path: text for path, text in project.snapshot().items() if path.startswith("generated/")}

    write(project, {target: {}}).generate()
    before = older()
    write(project, {target: {}, "claude": {}}).generate()

    assert "generated/agents/helper.md" in before and older() == before
    assert settings(project, ".claude/agents/planner.md")["tools"] == "Read, Agent(helper)"


def test_a_plugin_that_lacks_another_hosts_agent_says_so(project):
    assert "and not planner; the `claude` target" in write(project, {"plugin": {}}).run("generate").stderr


@pytest.mark.parametrize(("path", "is_copied"), [(".claude/agents/team/a.md", False), ("docs/a.md", True)])
def test_a_hand_written_agent_is_kept_in_step_and_copied_only_from_elsewhere(project, path, is_copied):
    agents = {"helper": {"description": "Helps.", "file": path}}

    write(project.write(path, "Help.\n"), {"claude": {}}, agents).generate()

    assert settings(project, path)["description"] == "Helps."
    assert (project / ".claude/agents/helper.md").exists() == is_copied


def test_a_hand_written_file_keeps_an_mcp_name_that_claude_code_spells_otherwise(project):
    project.write("a.md", "---\nname: a\ndescription: Helps.\ntools: mcp__db__rows.count\n---\nHelp.\n")
    agents = {"a": {"description": "Helps.", "file": "a.md", "tools": ["mcp__db__rows.count"]}}

    result = write(project, {"claude": {}}, agents).run("generate")

    assert result.exit_code == 0 and "only as mcp__db__rows_count" in result.stderr

    project.edit("a.md", "rows.count", "rows_count")  # as the warning asks
    result = project.run("generate")
    assert (result.exit_code, result.stderr) == (0, "")


def test_an_imported_agent_can_be_given_the_real_name_of_an_mcp_tool(project):
    project.write("a.md", "---\nname: a\ndescription: Helps.\ntools: mcp__db__rows_count\n---\nHelp.\n")
    agents = {"a": {"description": "Helps.", "file": "a.md", "tools": ["mcp__db__rows.count"]}}

    result = write(project, {"claude": {}, "copilot": {}, "gemini": {}}, agents).run("generate")

    assert (result.exit_code, result.stderr) == (0, "")
    assert settings(project, "a.md")["tools"] == "mcp__db__rows_count"
    assert settings(project, "generated/copilot/a.agent.md")["tools"] == ["db/rows.count"]
    assert settings(project, "generated/gemini/agents/a.md")["tools"] == ["mcp_db_rows.count"]


def test_a_hosts_own_file_is_kept_in_step_without_claude_code(project):
    agents = {"helper": {"description": "Helps.", "host": "copilot", "file": "a.agent.md"}}

    write(project.write("a.agent.md", "Help.\n"), {"agents": False, "copilot": {}}, agents).generate()

    assert settings(project, "a.agent.md")["description"] == "Helps."


OWN_FILE = {"helper": {"description": "Helps.", "host": "copilot", "file": "a.agent.md", "returns": "string"}}
HEADER = "---\ndescription: Helps.\n---\n"
DRIFTED = "---\ndescription: Helps a lot.\n---\n"
REGION = "<!-- contractc:begin {0} -->\n{1}<!-- contractc:end {0} -->\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (DRIFTED + "Help.\n", 2),
        (DRIFTED + REGION.format("output", ""), 2),
        (HEADER + REGION.format("output", "My own words.\n"), 4),
        (HEADER + "```\n", 4),
    ],
    ids=["drifted", "drifted with markers", "own text in markers", "open fence"],
)
def test_one_that_cannot_be_taken_over_is_left_alone_with_a_warning(project, text, line):
    write(project.write("a.agent.md", text), {"agents": False, "copilot": {}}, OWN_FILE)

    result = project.run("generate")

    assert (result.exit_code, project.read("a.agent.md")) == (0, text)
    assert result.stderr.startswith(f"a.agent.md:{line}:1: warning: ") and "[not_adopted]" in result.stderr


@pytest.mark.parametrize(("header", "is_taken_over"), [(HEADER, True), (DRIFTED, False)])
def test_a_table_in_it_has_no_say_in_that(project, header, is_taken_over):
    targets = {"agents": False, "copilot": {}, "docs": {"inline": ["a.agent.md"]}}
    project.write("a.agent.md", header + REGION.format("fields:Note", ""))

    write(project, targets, OWN_FILE, types={"Note": {"fields": {"body": "string"}}}).generate().generate()

    text = project.read("a.agent.md")
    assert "`body`" in text and ("## Output" in text) == is_taken_over


def test_once_it_is_taken_over_an_edit_stops_the_run(project):
    write(project.write("a.agent.md", HEADER), {"agents": False, "copilot": {}}, OWN_FILE).generate()

    project.edit("a.agent.md", "Helps.", "Helps a lot.")

    assert project.run("generate").exit_code == 2


def test_what_is_barred_for_claude_code_alone_adds_to_what_was_barred(project):
    agent = {"description": "Helps.", "host": "opencode", "frontmatter": {"permission": {"bash": "deny"}}}

    write(
        project, {"claude": {}}, {"a": {**agent, "hosts": {"claude": {"disallowedTools": "Edit"}}}}
    ).generate()

    assert settings(project, ".claude/agents/a.md")["disallowedTools"] == "Bash, Edit"


@pytest.mark.parametrize(("host", "path"), SHARED.items())
@pytest.mark.slow
def test_the_users_settings_stay_and_adding_an_agent_changes_no_entry(project, host, path):
    targets = {host: {"path": f".{host}"}}
    own = {"description": "Ours.", "hooks": {"SubagentStop": [OWN_HOOK]}}
    write(project.write(path, own), targets, {"helper": AGENTS["helper"]}).generate()
    first = project.read(path)

    write(project, targets).generate()

    assert project.read(path) == first
    assert json.loads(first)["hooks"]["SubagentStop"][0] == OWN_HOOK and "enforce.py" in first
    assert json.loads(write(project, {}).generate().read(path)) == own


@pytest.mark.parametrize(("host", "path"), SHARED.items())
def test_settings_that_do_not_parse_are_a_located_error_and_stay_as_they_are(project, host, path):
    write(project.write(path, '{\n  "hooks": {},\n  oops\n}\n'), {host: {"path": f".{host}"}})
    before = project.snapshot()

    result = project.run("generate", "--force")

    assert result.exit_code == 2 and f"{path}:3:" in result.stderr
    assert project.snapshot() == before
