"""An agent's tools and limits as each host gets them. tests/clients runs the result."""

import json
import re

import pytest

from contractc.hosts import HOSTS
from support.hosted_agents import compile_agent, settings
from support.pages import read_page

READING = {"*": "allow", "*.env": "ask", "*.env.*": "ask", "*.env.example": "allow", "mcp:*": "deny"}
RESOURCES = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"]


def tools(project, host):
    if host == "codex":
        return json.loads(project.read("generated/codex/hooks/desk/enforce.json"))["agents"]["helper"].get(
            "tools"
        )
    return settings(project, host).get(HOSTS[host].tools_key)


def denying(names, **agent):
    return {"frontmatter": {"disallowedTools": names}, **agent}


@pytest.mark.parametrize(
    ("host", "agent", "expected", "caveat"),
    [
        ("opencode", {}, None, None),
        ("opencode", {"tools": []}, {"*": "deny"}, None),
        (
            "opencode",
            {"tools": "Read mcp__db"},
            {"*": "deny", "read": READING, "db_*": "allow"},
            "starts with `db_`",
        ),
        ("opencode", {"tools": ["Write"]}, {"*": "deny", "edit": "allow"}, "also covers Edit"),
        ("opencode", denying("Bash mcp__db__drop"), {"bash": "deny", "db_drop": "deny"}, None),
        ("opencode", denying("Write"), {"edit": "deny"}, "so Edit is left out"),
        ("opencode", denying("mcp__*", tools=["mcp__db"]), {"*": "deny"}, "bars"),
        ("opencode", {"host": "opencode", "tools": ["grep"]}, {"*": "deny", "grep": "allow"}, None),
        ("gemini", {"tools": "*"}, None, None),
        ("gemini", {"tools": []}, [], None),
        ("gemini", {"tools": ["Write", "mcp__db__query"]}, ["write_file", "mcp_db_query"], None),
        ("gemini", {"tools": ["Agent", "Bash(git diff)"]}, [], "cannot restrict a tool as Bash(git diff)"),
        (
            "gemini",
            {"host": "copilot", "tools": ["search", "db/*"]},
            ["grep_search", "glob", "mcp_db_*"],
            None,
        ),
        ("gemini", {"tools": ["LSP"], "hosts": {"gemini": {"tools": ["glob"]}}}, ["glob"], None),
        ("codex", {}, None, None),
        ("codex", {"tools": []}, [], "gains WebSearch"),
        ("codex", {"tools": ["Read", "WebSearch"]}, ["Bash", "view_image"], "gains Bash"),
        ("codex", {"tools": ["Bash", "WebSearch", "mcp__db"]}, ["Bash", "mcp__db__*"], None),
        ("codex", denying("Edit, Write"), ["Bash", "spawn_agent", "view_image", *RESOURCES, "mcp__*"], None),
        (
            "codex",
            denying("Bash"),
            ["apply_patch", "spawn_agent", "view_image", *RESOURCES, "mcp__*"],
            "it can read none",
        ),
        ("codex", {"host": "codex", "tools": ["Bash"]}, ["Bash", "view_image"], "gains WebSearch"),
        ("codex", {"tools": ["WebSearch", "mcp__my-db__rows.count"]}, ["mcp__my_db__rows_count"], None),
        (
            "codex",
            {"tools": ["mcp__my-db", "mcp__my_db__query"]},
            ["mcp__my_db__*", "mcp__my_db__query"],
            "mix them up",
        ),
        ("gemini", {"tools": ["Read", "mcp__order_db"]}, ["read_file"], "tools one by one"),
        ("gemini", {"tools": ["mcp__db__get_*"]}, [], "tools one by one"),
        ("gemini", {"host": "copilot", "tools": ["My Docs/find.page"]}, ["mcp_My_Docs_find.page"], None),
        (
            "gemini",
            {"host": "copilot", "tools": ["read/readFile", "runCommands"]},
            ["read_file", "run_shell_command"],
            None,
        ),
        (
            "gemini",
            {"host": "copilot", "tools": ["execute/testFailure", "vscode/memory"]},
            [],
            "has a tool like",
        ),
        (
            "gemini",
            {"host": "opencode", "frontmatter": {"permission": {"bash": "allow", "*": "deny"}}},
            [],
            None,
        ),
        (
            "gemini",
            {
                "host": "opencode",
                "frontmatter": {
                    "permissions": [
                        {"action": "*", "resource": "*", "effect": "deny"},
                        {"action": "shell", "resource": "*", "effect": "allow"},
                    ]
                },
            },
            ["run_shell_command"],
            "OpenCode 1 does not read",
        ),
        ("claude", {"host": "copilot"}, None, None),
        ("claude", {"host": "copilot", "tools": []}, [], None),
        ("claude", {"host": "copilot", "tools": ["search", "my.db/*"]}, "Grep, Glob, mcp__my_db__*", None),
        ("claude", {"host": "copilot", "tools": ["read", "usages"]}, "Read", "a tool like Copilot's usages"),
        ("claude", {"tools": ["mcp__db__rows.count"]}, "mcp__db__rows_count", None),
        (
            "opencode",
            {"tools": ["Grep", "Bash"], "hosts": {"opencode": {"permission": {"bash": "ask"}}}},
            {"*": "deny", "grep": "allow", "bash": "ask"},
            None,
        ),
        (
            "opencode",
            {"tools": ["Grep"], "hosts": {"opencode": {"permission": "ask"}}},
            {"grep": "allow", "*": "ask"},
            "gives it every tool",
        ),
        (
            "opencode",
            {"tools": ["mcp__db_admin__list", "mcp__db"]},
            {"*": "deny", "db_*": "allow", "db_admin_*": "deny", "db_admin_list": "allow"},
            "starts with `db_`",
        ),
        (
            "copilot",
            {"host": "gemini", "tools": ["read_file", "run_shell_command"]},
            ["read", "execute"],
            None,
        ),
        (
            "copilot",
            {"host": "codex", "frontmatter": {"sandbox_mode": "read-only"}},
            None,
            "does not carry over",
        ),
        (
            "copilot",
            {
                "host": "opencode",
                "frontmatter": {"permission": {"*": "deny", "read": "allow", "bash": "ask"}},
            },
            ["read", "execute"],
            "`permission` does not carry over",
        ),
        (
            "copilot",
            {"host": "opencode", "frontmatter": {"tools": {"write": False, "bash": False}}},
            ["read", "search", "web", "agent", "todo"],
            "no MCP tool",
        ),
    ],
)
@pytest.mark.slow
def test_tools_are_translated_and_never_widened_in_silence(project, host, agent, expected, caveat):
    result = compile_agent(project, {host: {}}, **agent)

    assert result.exit_code == 0
    assert json.dumps(tools(project, host)) == json.dumps(expected)  # in OpenCode the order decides
    assert caveat in result.stderr if caveat else not result.stderr


def test_the_reference_page_has_the_translation_of_tools():
    table = read_page("docs/reference/hosts.md").partition("## Tools\n\n")[2].partition("\n\n")[0]
    rows = [[cell.strip(" `") or None for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]

    assert rows == [[host.own_tool(row[0]) for host in HOSTS.values()] for row in rows]
    assert {row[0] for row in rows} >= {
        tool for host in HOSTS.values() for same in host.tools.values() for tool in same
    }


def test_codex_without_hooks_says_what_an_agent_gains(project):
    result = compile_agent(project, {"codex": {"hooks": False}}, tools=["Read"])

    assert "gains every tool" in result.stderr
    assert [path for path in project.snapshot() if "hook" in path] == []


def test_the_tools_that_only_one_host_has_are_one_warning_for_all_the_others(project):
    targets = {name: {"hooks": False} for name in ("claude", "opencode", "gemini")}

    result = compile_agent(project, targets, host="copilot", tools=["read", "usages", "vscode/memory"])

    assert re.findall("warning: (.*)", result.stderr) == [
        "helper: no other host has a tool like Copilot's usages or vscode/memory [tools_differ]"
    ]


def test_agents_that_differ_alike_share_a_warning(project):
    other = {"other": {"description": "Too.", "tools": ["LSP"]}}

    result = compile_agent(project, {"gemini": {}}, other, tools=["LSP"])

    assert re.findall("warning: (.*)", result.stderr) == [
        "helper and other: Gemini CLI has no tool like LSP, so it is left out [tools_differ]"
    ]


@pytest.mark.parametrize("limit", [{"disable": True}, {"permission": {"db_*": "deny"}}])
def test_a_limit_that_only_opencode_has_is_one_warning_for_all_the_others(project, limit):
    result = compile_agent(project, {"codex": {}, "gemini": {}}, host="opencode", frontmatter=limit)

    assert result.stderr.count(f"`{next(iter(limit))}` does not carry over") == 1
