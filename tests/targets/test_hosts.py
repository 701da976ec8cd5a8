"""Agents for Codex, OpenCode and Gemini CLI, and the keys that all hosts share. tests/clients runs them."""

import json
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
import yaml

from contractc.hosts import HOSTS, host_of
from support.pages import read_page
from support.project import NODE_BIN

ALL = ("copilot", "codex", "opencode", "gemini")
READING = {"*": "allow", "*.env": "ask", "*.env.*": "ask", "*.env.example": "allow", "mcp:*": "deny"}
RESOURCES = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"]
AWKWARD = "a \"\"\" ''' */ --> | --- {{ x }} ```\u2028\x1b é \\"


def compile_agent(project, targets, others=(), **agent):
    agents = {"helper": {"description": "Helps.", **agent}, **dict(others)}
    roles = {"careful": {"allowed_tools": ["Read"]}}
    targets = {"schemas": False, "js": False, "python": False, **targets}
    registry = {"version": 1, "name": "desk", "targets": targets, "roles": roles, "agents": agents}
    return project.write("registry.yaml", registry).run("generate")


def settings(project, host, agent="helper"):
    text = project.read(f"{HOSTS[host].default_folder}/{HOSTS[host].agent_file.format(agent)}")
    return tomllib.loads(text) if host == "codex" else yaml.safe_load(text.split("---\n")[1])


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


@pytest.mark.parametrize(
    ("agent", "warning"),
    [
        ({"frontmatter": {"allowedTools": "Read"}}, "does not read `allowedTools`, so it restricts nothing"),
        ({"host": "copilot", "frontmatter": {"disallowedTools": "edit"}}, "does not read `disallowedTools`"),
        ({"model": ["opus", "haiku"]}, "takes one `model`"),
        ({"host": "copilot", "model": ["a", "b"]}, "only VS Code takes a list as `model`"),
        ({"tools": ["TaskOutput"]}, "never gives TaskOutput"),
        ({"tools": "Read CronCreate", "model": "sonnet[1m]"}, None),
        ({"hosts": {"opencode": {"color": "red"}}}, "OpenCode does not start with this `color`"),
        ({"hosts": {"opencode": {"tempratur": 1}}}, 'did you mean "temperature"'),
        ({"host": "opencode", "model": "sonnet"}, "provider/model"),
        ({"host": "gemini", "tools": ["Read"]}, 'may drop the agent for the unknown tool "Read"'),
        ({"hosts": {"gemini": {"maxTurns": 3}}}, 'did you mean "max_turns"'),
        ({"hosts": {"codex": {"sandbox_mode": "read-only"}}}, "Codex ignores `sandbox_mode`"),
        ({"frontmatter": {"hooks": []}}, "Claude Code drops the agent unless `hooks` is a mapping"),
        ({"host": "gemini", "frontmatter": {"kind": "worker"}}, 'unless `kind` is "local" or "remote"'),
        ({"hosts": {"gemini": {"max_turns": 0, "temperature": 1}}}, "unless `max_turns` is a whole number"),
        ({"host": "gemini", "tools": ["mcp_order_db_*"]}, "drops the agent for `mcp_order_db_*`"),
        (
            {"hosts": {"opencode": {"permission": {"bash": {"git *": True}}}}},
            "each rule is allow, ask or deny",
        ),
        ({"host": "opencode", "frontmatter": {"name": "Helper"}}, "OpenCode 2 calls it `helper`"),
        ({"host": "copilot", "frontmatter": {"handoffs": [{"agent": "helpr"}]}}, 'did you mean "helper"'),
        ({"host": "copilot", "frontmatter": {"agents": ["helpr"]}}, 'did you mean "helper"'),
    ],
)
def test_a_setting_that_a_host_would_misread_draws_a_warning(project, agent, warning):
    result = compile_agent(project, {}, **agent)

    assert result.exit_code == 0
    assert warning in result.stderr if warning else not result.stderr


def test_a_misspelt_model_in_the_map_draws_a_warning(project):
    result = compile_agent(project, {"codex": {"models": {"opsu": "x"}}}, model="opus")

    assert 'did you mean "opus"? [unused_model]' in result.stderr


@pytest.mark.parametrize(
    ("agent", "error"),
    [
        (
            {"role": "careful", "tools": ["Read"], "hosts": {"opencode": {"permission": "allow"}}},
            "allows only Read",
        ),
        ({"hosts": {"codex": {"model": None}}}, "TOML cannot hold"),
    ],
)
def test_keys_for_one_host_that_cannot_be_written_are_refused(project, agent, error):
    result = compile_agent(project, {"codex": {}}, **agent)

    assert result.exit_code == 2 and error in result.stderr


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


@pytest.mark.parametrize("limit", [{"disable": True}, {"permission": {"db_*": "deny"}}])
def test_a_limit_that_only_opencode_has_is_not_shed_in_silence(project, limit):
    result = compile_agent(project, {"codex": {}}, host="opencode", frontmatter=limit)

    assert f"`{next(iter(limit))}` does not carry over to Codex" in result.stderr


def test_a_hand_written_gemini_agent_gets_regions_that_gemini_can_take(project):
    project.write("helper.md", "Today is ${today}.\n").write("home.md", "Stay in ${HOME}.\n")
    agent = {"description": "Helps.", "host": "gemini", "file": "helper.md", "blocks": ["home"]}
    registry = {"version": 1, "name": "desk", "blocks": {"home": "home.md"}, "agents": {"helper": agent}}

    text = project.write("registry.yaml", registry).generate().read("helper.md")

    assert "Today is ${today}." in text and "Stay in ${ HOME }." in text


@pytest.mark.parametrize(
    ("host", "tool", "stronger", "is_slip"),
    [
        ("gemini", "list_files", "write_file", False),
        ("claude", "NotebookRead", "NotebookEdit", False),
        ("claude", "Bsh", "Bash", True),
    ],
)
def test_a_hint_offers_a_tool_that_writes_only_for_a_slip_of_the_pen(project, host, tool, stronger, is_slip):
    said = compile_agent(project, {}, host=host, tools=[tool]).stderr

    assert f'unknown tool "{tool}"' in said
    assert (f'did you mean "{stronger}"' in said) == is_slip


def test_one_unknown_key_of_many_agents_is_one_warning(project):
    keys = {"host": "gemini", "frontmatter": {"version": 2}}

    said = compile_agent(project, {}, {"other": {"description": "Too.", **keys}}, **keys).stderr

    assert said.count("warning:") == 1 and "helper and other: " in said


def test_a_name_that_windows_reserves_draws_one_warning(project):
    others = {name: {"description": "Too."} for name in ("aux", "auxiliary")}

    said = compile_agent(project, {"codex": {}}, others).stderr

    assert said.count("[reserved_file_name]") == 1 and 'reserves the name "aux"' in said


def test_a_launcher_keeps_its_backslashes_and_windows_may_have_its_own(project):
    compile_agent(project, {"codex": {"launcher": "bin\\python3", "windows_launcher": "py -3"}})

    [hook] = json.loads(project.read("generated/codex/hooks.json"))["hooks"]["Stop"][0]["hooks"]
    assert "bin/python3" in hook["command"] and "py -3" in hook["commandWindows"]


@pytest.mark.parametrize(
    ("target", "settings_file"),
    [("claude", ".claude/hooks/desk/enforce.json"), ("gemini", "generated/gemini/hooks/enforce.json")],
)
def test_a_host_with_one_command_is_tried_with_that_on_windows_too(project, target, settings_file):
    said = compile_agent(project, {target: {"windows_launcher": "py"}}).stderr

    assert "ignores `windows_launcher`" in said
    assert json.loads(project.read(settings_file))["check"]["windows_launcher"] == ["python3"]


def test_the_reference_page_names_the_versions_that_doctor_names():
    versions = " | ".join(", ".join(host.tested_versions) for host in HOSTS.values())

    assert f"| Versions that the tests run | {versions} |" in read_page("docs/reference/hosts.md")


@pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)
def test_every_host_has_a_hook_module_and_recognises_the_files_that_it_reads(host):
    file = Path("/project", host.reads_agents_in[0], Path(host.agent_file.format("helper")).name)

    assert callable(import_module(f"contractc.runtime.hook.{host.name}").answer)
    assert host_of(file, {}) is host
