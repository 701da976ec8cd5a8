"""The options of the `plugin` and `hooks` targets."""

import json
import sys

import pytest

from support.project import NODE_BIN, PYTHON_BIN

BAD_PROMPT = {"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": {"subagent_type": "poet"}}


@pytest.mark.parametrize(
    ("targets", "message"),
    [
        ({"plugin": {}, "agents": False}, "the plugin needs the `agents` target"),
        (
            {"plugin": {}, "agents": {"path": ".claude"}},
            '".claude", outside the plugin\'s folder "generated"',
        ),
        ({"plugin": {}, "hooks": {}}, "turn one of the two off"),
    ],
)
def test_targets_that_cannot_work_together_are_refused(poet, targets, message):
    project = poet(targets)
    before = project.snapshot()

    result = project.run("generate")

    assert result.exit_code == 2
    assert result.output.startswith("registry.yaml:") and message in result.output
    assert project.snapshot() == before


def test_the_manifest_takes_a_version_and_an_author(poet):
    project = poet({"plugin": {"version": "2.1.0", "author": "The desk"}}).generate()

    manifest = json.loads(project.read("generated/.claude-plugin/plugin.json"))

    assert (manifest["name"], manifest["version"]) == ("verse-shop", "2.1.0")
    assert manifest["author"] == {"name": "The desk"}


@pytest.mark.parametrize(
    ("name", "is_reserved"), [("ClaudeTools", True), ("my-anthropic", True), ("claudette", False)]
)
def test_a_reserved_name_draws_a_warning(poet, name, is_reserved):
    project = poet({"plugin": {}})
    project.edit("registry.yaml", "VerseShop", name)

    assert ("[reserved_plugin_name]" in project.run("generate").stderr) == is_reserved


def run_command(project, folder):
    (entry,) = json.loads(project.read(f"{folder}/hooks.json"))["hooks"]["PreToolUse"]
    command = entry["hooks"][0]["command"]
    environment = {"CLAUDE_PROJECT_DIR": str(project.folder), "PATH": str(PYTHON_BIN)}
    return project.spawn("/bin/sh", "-c", command, stdin=json.dumps(BAD_PROMPT), env=environment).stdout


@pytest.mark.slow
def test_the_launcher_and_the_path_may_hold_anything(poet):
    folder = 'it\'s "$HOME" `x` é'
    project = poet({"hooks": {"path": folder, "launcher": ["${CLAUDE_PROJECT_DIR}/my python", "-I"]}})
    (project / "my python").symlink_to(sys.executable)

    assert "Nothing was sent to poet" in run_command(project.generate(), folder)


def test_its_bytecode_troubles_neither_git_nor_check(poet):
    project = poet({"hooks": {}}).generate().commit()

    run_command(project, "generated/hooks")

    assert list(project.folder.rglob("*.pyc"))
    assert project.git("status", "--porcelain").stdout == ""
    assert project.run("check").exit_code == 0


def test_the_registry_may_be_in_a_folder_of_the_project(poet):
    project = poet({"hooks": {"path": "../.claude/hooks"}}).commit()
    for name in ("registry.yaml", "poet.md"):
        project.write(f"contracts/{name}", project.read(name))

    assert project.run("-r", "contracts/registry.yaml", "generate").exit_code == 0
    assert "Nothing was sent to poet" in run_command(project, ".claude/hooks")


@pytest.mark.slow
def test_formatters_leave_the_plugin_alone(poet):
    project = poet({"plugin": {}}).generate()
    folders = ("generated/hooks", "generated/.claude-plugin")

    project.spawn(NODE_BIN / "prettier", "--write", *folders)
    project.spawn(PYTHON_BIN / "ruff", "format", "--no-cache", "--line-length", "60", *folders)
    project.spawn(PYTHON_BIN / "ruff", "check", "--no-cache", "--fix", *folders)

    assert project.run("check").exit_code == 0
