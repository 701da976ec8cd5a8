import pytest
import yaml


def compile_agent(project, targets=None, **agent):
    agents = {"helper": {"description": "Helps.", **agent}}
    registry = {"version": 1, "name": "desk", "targets": targets or {"copilot": {}}, "agents": agents}
    return project.write("registry.yaml", registry).run("generate")


def header(project):
    return yaml.safe_load(project.read("generated/copilot/helper.agent.md").split("---\n")[1])


@pytest.mark.parametrize(
    ("agent", "tools", "caveat"),
    [
        ({}, None, None),
        ({"tools": []}, [], None),
        ({"tools": ["Read", "Grep", "Glob", "Bash"]}, ["read", "search", "execute"], None),
        ({"tools": ["mcp__db__query", "mcp__docs"]}, ["db/query", "docs/*"], None),
        ({"tools": ["Write"]}, ["edit"], "also covers Edit"),
        ({"tools": ["LSP"]}, [], "no tool like LSP"),
        ({"tools": ["Read", "Bash(git diff)"]}, ["read"], "cannot restrict"),
        ({"tools": ["Read", "Agent(helper)"]}, ["read", "agent"], "delegate to any agent"),
        ({"tools": ["Edit", "Write", "NotebookEdit", "MultiEdit"]}, ["edit"], None),
        ({"tools": ["PowerShell"]}, ["execute"], "also covers Bash"),
        (
            {"tools": ["Read", "mcp__db__query"], "frontmatter": {"disallowedTools": "mcp__*"}},
            ["read"],
            "bars",
        ),
        ({"tools": "Read Edit Write", "frontmatter": {"disallowedTools": "Write Edit"}}, ["read"], None),
        ({"tools": ["Read"], "frontmatter": {"permissionMode": "plan"}}, ["read"], "permissionMode"),
        ({"tools": ["Read", "Bash"], "frontmatter": {"disallowedTools": "Bash"}}, ["read"], None),
        ({"tools": ["mcp__db"], "frontmatter": {"disallowedTools": ["mcp__db__drop"]}}, [], "bars"),
        (
            {"frontmatter": {"disallowedTools": "Write, Bash"}},
            ["read", "search", "web", "agent", "todo"],
            "bars",
        ),
    ],
)
def test_tools_are_mapped_and_never_widened_in_silence(project, agent, tools, caveat):
    result = compile_agent(project, **agent)
    assert result.exit_code == 0
    assert header(project).get("tools") == tools
    assert caveat in result.stderr if caveat else not result.stderr


def test_claude_settings_stay_behind(project):
    compile_agent(project, model="opus", effort="high", color="red", frontmatter={"memory": "user"})
    assert header(project) == {"name": "helper", "description": "Helps."}


def test_a_copilot_agent_keeps_its_own_settings_and_gets_no_claude_file(project):
    own = {"tools": ["read", "Azure MCP/search"], "model": "GPT-5"}
    result = compile_agent(project, {"js": False}, host="copilot", frontmatter={"target": "vscode"}, **own)
    assert not result.stderr
    assert header(project) == {"name": "helper", "description": "Helps.", "target": "vscode", **own}
    assert not (project / "generated/agents").exists()


def test_a_prompt_over_the_limit_draws_a_warning(project):
    result = compile_agent(project.write("long.md", "word " * 6001), prompt="long.md")
    assert result.exit_code == 0
    assert "30,000" in result.stderr
