"""Adopting the agents of Codex, OpenCode and Gemini CLI where they are."""

import json
import random
import tomllib

import pytest
import yaml

from contractc import yaml12
from contractc.workspace import frontmatter

CODEX = ".codex/agents/team/scout.toml"
GEMINI = ".gemini/agents/scout.md"
OPENCODE = ".opencode/agents/team/scout.md"
FILES = {
    CODEX: '''\
# Looks, and changes nothing.
name = "Code Scout"
description = "Finds code."  # shown in the picker
model = "gpt-5"
sandbox_mode = "read-only"
developer_instructions = """
Look for "TODO" and \\\\d+.
"""

[features]
# It needs no shell.
shell_tool = false
''',
    GEMINI: """\
---
name: scout
description: Finds code.
tools:
  - read_file
  - grep_search
max_turns: 9
---
Look around.
""",
    OPENCODE: """\
---
description: Finds code.
mode: subagent
model: anthropic/claude-sonnet-4-5
tools: {write: false}
permission:
  "*": deny
  read: allow
  bash: {"git *": allow, "git * --force": deny}
---
Look around.
""",
}
CONTRACT = {
    "Found": {"fields": {"path": {"type": "string", "required": True, "description": "A \\ or '''."}}}
}


def adopted(project, path, content=None):
    project.write(path, content or FILES[path].encode())
    result = project.run("import", path.partition("/")[0])
    assert result.exit_code == 0, result.output
    assert project.generate().run("check").exit_code == 0
    return project


def change(project, targets=None, **keys):
    """Sets keys of the only agent in the registry."""
    registry = yaml12.load(project.read("registry.yaml"))
    [agent] = registry["agents"].values()
    agent.update(keys)
    return project.write("registry.yaml", {**registry, "types": CONTRACT, "targets": targets or {}})


def read(project, path):
    """The settings, with their order, and the prompt."""
    text = project.read(path)
    if path == CODEX:
        settings = tomllib.loads(text)
        return settings, settings.pop("developer_instructions")
    header, body = frontmatter.split(text)
    return yaml.safe_load(header.strip("-\n")), body


@pytest.mark.parametrize(
    ("path", "entry"),
    [
        (CODEX, {"model": "gpt-5", "frontmatter": {"name", "sandbox_mode", "features"}}),
        (GEMINI, {"tools": ["read_file", "grep_search"], "frontmatter": {"max_turns"}}),
        (
            OPENCODE,
            {"model": "anthropic/claude-sonnet-4-5", "frontmatter": {"name", "mode", "tools", "permission"}},
        ),
    ],
)
def test_the_entry_holds_every_setting_and_the_file_keeps_every_line(project, path, entry):
    [found] = yaml12.load(adopted(project, path).read("registry.yaml"))["agents"].values()
    host = path.split("/")[0].lstrip(".")
    expected = {"file": path, "host": host, "description": "Finds code.", **entry}
    assert {**found, "frontmatter": set(found["frontmatter"])} == expected
    ours = ("# contractc:", "name: team/scout")
    assert [line for line in project.read(path).split("\n") if not line.startswith(ours)] == FILES[
        path
    ].split("\n")


@pytest.mark.parametrize("path", FILES)
@pytest.mark.slow
def test_a_contract_joins_the_prompt_and_leaves_again(project, path):
    settings, prompt = read(adopted(project, path), path)
    registry = project.read("registry.yaml")
    assert change(project, returns="Found", description="Finds more.").generate().run("check").exit_code == 0
    new_settings, new_prompt = read(project, path)
    assert json.dumps(new_settings) == json.dumps({**settings, "description": "Finds more."})
    assert new_prompt.startswith(prompt)
    assert "A \\ or '''." in new_prompt
    assert read(project.write("registry.yaml", registry).generate(), path) == (settings, prompt)


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (CODEX, 'model = "gpt-5"', 'model = "gpt-5"\napproval_policy = "never"'),
        (CODEX, "shell_tool = false", "shell_tool = true"),
        (CODEX, "<string", "<text"),
        (GEMINI, "  - grep_search\n", ""),
        (OPENCODE, "read: allow", "read: ask"),
    ],
)
@pytest.mark.slow
def test_a_hand_edit_is_never_overwritten(project, path, old, new):
    change(adopted(project, path), returns="Found").generate().edit(path, old, new)
    edited = project.read(path)
    result = project.run("generate")
    assert (result.exit_code, project.read(path)) == (2, edited)
    assert f"{path}:" in result.stderr


@pytest.mark.slow
def test_an_edited_region_in_toml_is_reported_at_its_line(project):
    change(adopted(project, CODEX), returns="Found").generate().edit(CODEX, "<string", "<text")
    line = int(project.run("generate").stderr.partition(f"{CODEX}:")[2].partition(":")[0])
    assert "contractc:begin output" in project.read(CODEX).split("\n")[line - 1]


@pytest.mark.parametrize("path", FILES)
@pytest.mark.slow
def test_in_another_host_the_prompt_is_whole_and_a_restriction_holds_or_is_named(project, path):
    _, prompt = read(adopted(project, path), path)
    result = change(project, targets={"copilot": {}}).run("generate")
    [copy] = (project / "generated/copilot").glob("*.agent.md")
    header, body = frontmatter.split(copy.read_text())
    assert f"\n{prompt}\n" in body
    assert "description" not in body
    tools = yaml.safe_load(header.strip("-\n")).get("tools")
    assert "[tools_differ]" in result.stderr or (tools is not None and {"edit", "execute"}.isdisjoint(tools))


@pytest.mark.slow
def test_comments_in_toml_outlive_their_keys(project):
    change(
        adopted(project, CODEX), description="Other.", frontmatter={"name": "a", "tools": {"b": 1}}
    ).generate()
    assert read(project, CODEX)[0] == {
        "name": "a",
        "description": "Other.",
        "model": "gpt-5",
        "tools": {"b": 1},
    }
    for comment in ("# Looks, and changes nothing.", "# shown in the picker", "# It needs no shell."):
        assert project.read(CODEX).count(comment) == 1


@pytest.mark.slow
def test_a_toml_agent_that_leaves_the_registry_is_as_it_was(project):
    change(adopted(project, CODEX), returns="Found").generate()
    project.write("registry.yaml", {"version": 1, "name": "team"}).generate()
    assert tomllib.loads(project.read(CODEX)) == tomllib.loads(FILES[CODEX])
    assert "contractc" not in project.read(CODEX)


@pytest.mark.slow
def test_toml_as_windows_saves_it_keeps_its_line_endings(project):
    adopted(project, CODEX, FILES[CODEX].replace("\n", "\r\n").encode("utf-8-sig"))
    assert change(project, returns="Found").generate().run("check").exit_code == 0
    written = (project / CODEX).read_bytes()
    assert written.count(b"\n") == written.count(b"\r\n")


@pytest.mark.slow
def test_any_instructions_come_through_generate_unchanged(project):
    rng = random.Random(1)
    pieces = ["'", "'''", '"', '"""', "\\", "\n", "\t", "\x1b", "é", "# a", "---\n", "[b]", "c = 1", " "]
    prompts = ["".join(rng.choices(pieces, k=rng.randint(0, 8))) for _ in range(60)]
    agents = {}
    for index, prompt in enumerate(prompts):
        project.write(f"{index}.toml", f"developer_instructions = {json.dumps(prompt)}\n".encode())
        agents[f"a{index}"] = {
            "file": f"{index}.toml",
            "host": "codex",
            "description": prompt + ".",
            "returns": "R",
        }
    types = {"R": {"fields": {"a": {"type": "string"}}}}
    project.write("registry.yaml", {"version": 1, "name": "team", "types": types, "agents": agents})
    assert project.generate().run("check").exit_code == 0
    for index, prompt in enumerate(prompts):
        written = tomllib.loads(project.read(f"{index}.toml"))
        assert written["description"] == prompt + "."
        assert written["developer_instructions"].startswith(prompt)


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        (CODEX, '"gpt-5"', "gpt-5", ":4:1: error: not imported: this is not valid TOML"),
        (CODEX, 'model = "gpt-5"', "<<<<<<< HEAD", "merge conflict"),
        (CODEX, 'model = "gpt-5"', 'tools = ["shell"]', "Codex has no list of tools"),
        (CODEX, 'model = "gpt-5"', "since = 2026-01-01", "`since` holds a date"),
        (CODEX, "developer_instructions", "instructions", "`developer_instructions`"),
        (GEMINI, "tools:\n  - read_file\n  - grep_search", "tools: read_file, glob", "is no list"),
        (OPENCODE, "{write: false}", "read, grep", "OpenCode does not start"),
        (OPENCODE, "---\n", "<!-- Copied. -->\n---\n", "make `---` the first line"),
    ],
)
def test_a_file_that_its_host_cannot_read_is_refused_with_the_cause(project, path, old, new, cause):
    result = project.write(path, FILES[path].replace(old, new, 1).encode()).run("import", ".")
    assert (result.exit_code, (project / "registry.yaml").exists()) == (1, False)
    assert cause in result.stderr


def test_a_project_gives_each_agent_to_its_host_and_nothing_else(project):
    others = {
        ".codex/config.toml": 'developer_instructions = "Be brief."',
        ".gemini/commands/ship.toml": 'prompt = "Ship it."',
        ".gemini/agents/_draft.md": FILES[GEMINI],
        ".opencode/command/ship.md": FILES[GEMINI],
        ".agents/skills/ship/notes.md": FILES[GEMINI],
        "extension/gemini-extension.json": "{}",
        "pyproject.toml": "[project]",
        "GEMINI.md": "Be brief.",
    }
    elsewhere = {"extension/agents/a.md": FILES[GEMINI], "shared/b.md": FILES[OPENCODE]}
    for path, text in (FILES | others | elsewhere).items():
        project.write(path, text.encode())
    assert project.run("import", ".").exit_code == 0
    assert {agent.file.path: agent.host for agent in project.load().agents.values()} == {
        CODEX: "codex",
        GEMINI: "gemini",
        OPENCODE: "opencode",
        "extension/agents/a.md": "gemini",
        "shared/b.md": "opencode",
    }


@pytest.mark.parametrize(("path", "host"), [(CODEX, "claude"), (GEMINI, "codex")])
@pytest.mark.slow
def test_only_a_codex_agent_has_a_toml_file(project, path, host):
    result = change(adopted(project, path), host=host).run("generate")
    assert result.exit_code == 2
    assert "`host: codex`" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("note", ["", "My note.\n"])
def test_a_merge_conflict_in_the_instructions_is_settled_unless_it_holds_an_edit(project, note):
    change(adopted(project, CODEX), returns="Found").generate().commit()
    for branch in ("one", "other"):
        project.git("switch", "--create", branch, "main")
        project.edit("registry.yaml", '"path"', f'"{branch}"')
        project.generate().commit()
    assert project.git("merge", "one", check=False).returncode == 1
    project.git("checkout", "--theirs", "registry.yaml")
    project.edit(CODEX, "<<<<<<< HEAD\n", f"<<<<<<< HEAD\n{note}")
    assert project.run("generate").exit_code == (2 if note else 0)
    assert (note or '"one"') in read(project, CODEX)[1]
    assert ("=======" in project.read(CODEX)) == bool(note)
