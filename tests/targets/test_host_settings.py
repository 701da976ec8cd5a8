"""Warnings and errors for settings that a host would misread or ignore."""

import json

import pytest

from support.hosted_agents import compile_agent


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
