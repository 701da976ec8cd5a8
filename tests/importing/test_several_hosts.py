"""Importing one agent that several hosts have a file of, and importing skills."""

import tomllib

import pytest

from contractc import yaml12

CLAUDE = ".claude/agents/reviewer.md"
CODEX = ".codex/agents/reviewer.toml"
COPILOT = ".github/agents/reviewer.agent.md"
FILES = {
    CLAUDE: "---\nname: reviewer\ndescription: Reviews.\ntools: Read\n---\n\nReview it.\nBe fair.\n",
    CODEX: 'name = "reviewer"\ndescription = "Reviews."\nmodel = "gpt-5"\n'
    'developer_instructions = "Review it. Be fair."\n',
    COPILOT: "---\r\nname: Reviewer\r\ndescription: Reviews.\r\ntools: [read]\r\n---\r\n"
    "Review it.\r\nBe fair.",
}
SKILL = ".github/skills/ship/SKILL.md"
SKILL_TEXT = "---\nname: ship\ndescription: Use when it is ready.\nlicense: MIT\n---\n\nShip it.\n"


def with_files(project, files):
    targets = {"claude": {}, "codex": {"path": ".codex"}, "schemas": False, "js": False, "python": False}
    project.write("registry.yaml", {"version": 1, "name": "desk", "targets": targets})
    for path, text in files.items():
        project.write(path, text.encode())
    return project


def section(project, name):
    return yaml12.load(project.read("registry.yaml"))[name]


def test_files_with_one_name_and_one_prose_become_one_agent_and_lose_no_setting(project):
    result = with_files(project, FILES).run("import", COPILOT, CODEX, CLAUDE)

    assert "1 agent added" in result.stdout
    assert section(project, "agents") == {
        "reviewer": {
            "file": CLAUDE,
            "description": "Reviews.",
            "tools": ["Read"],
            "hosts": {"copilot": {"name": "Reviewer"}, "codex": {"model": "gpt-5"}},
        }
    }
    assert f"{CODEX}: warning: " in result.stderr and "delete this file" in result.stderr
    (project / CODEX).unlink()
    assert tomllib.loads(project.generate().read(CODEX))["model"] == "gpt-5"


def test_a_copy_that_is_imported_later_is_known_although_regions_were_added(project):
    with_files(project, {CLAUDE: FILES[CLAUDE]}).run("import", ".")
    registry = yaml12.load(project.read("registry.yaml"))
    registry["agents"]["reviewer"]["returns"] = "string"
    before = project.write("registry.yaml", registry).generate().read("registry.yaml")

    result = project.write(COPILOT, FILES[COPILOT].encode()).run("import", COPILOT)

    assert (result.exit_code, project.read("registry.yaml")) == (0, before)
    assert "give that agent `hosts: {copilot: {name: Reviewer}}`" in result.stderr


def test_with_other_prose_each_is_named_after_its_host_and_stays_the_only_one_there(project):
    files = {CLAUDE: FILES[CLAUDE], CODEX: FILES[CODEX].replace("fair", "harsh")}

    result = with_files(project, files).run("import", ".")

    assert list(section(project, "agents")) == ["reviewer-claude", "reviewer-codex"]
    assert 'but other prose, so this agent is called "reviewer-codex"' in result.stderr
    assert [path for path in sorted(project.generate().snapshot()) if "/agents/" in path] == [CLAUDE, CODEX]


def test_an_accent_that_is_saved_in_another_form_is_the_same_prose(project):
    files = {CLAUDE: FILES[CLAUDE] + "Caf\u00e9", COPILOT: FILES[COPILOT] + " Cafe\u0301"}

    assert "1 agent added" in with_files(project, files).run("import", ".").stdout


def test_one_unknown_key_in_many_files_is_one_warning(project):
    text = "---\ndescription: Looks.\nversion: 2\n---\nLook.\n"

    said = (
        with_files(project, {f".gemini/agents/{name}.md": text for name in "abc"}).run("import", ".").stderr
    )

    assert said.count("warning:") == 1 and "also in .gemini/agents/b.md and .gemini/agents/c.md" in said


@pytest.mark.parametrize("path", [SKILL, ".github"])
@pytest.mark.slow
def test_a_skill_keeps_its_file_and_reaches_the_other_hosts(project, path):
    files = {SKILL: SKILL_TEXT, ".github/skills/ship/notes/a.md": FILES[CLAUDE]}

    result = with_files(project, files).run("import", path)

    assert "1 skill added." in result.stdout and "but not of notes" in result.stderr
    assert section(project, "skills") == {"ship": {"file": SKILL, "description": "Use when it is ready."}}
    assert project.generate().run("check").exit_code == 0
    for folder in (".github", ".claude", ".codex"):
        assert {"license: MIT", "Ship it."} <= set(project.read(f"{folder}/skills/ship/SKILL.md").split("\n"))
    assert project.run("import", ".").stdout.endswith("already in the registry.\n")


@pytest.mark.parametrize(
    ("old", "new", "exit_code", "words"),
    [
        ("MIT", "MIT", 0, "this is a copy of .claude/skills/ship/SKILL.md"),
        ("Ship it.", "Hold it.", 1, 'another skill called "ship"'),
        ("name: ship", "name: Ship It", 1, "SKILL.md:2:1: error: not imported: a skill's name is lowercase"),
        ("description:", "about:", 1, "needs a `description`"),
    ],
)
def test_a_second_skill_that_cannot_be_added_is_named_with_the_cause(project, old, new, exit_code, words):
    files = {".claude/skills/ship/SKILL.md": SKILL_TEXT, SKILL: SKILL_TEXT.replace(old, new)}

    result = with_files(project, files).run("import", ".")

    assert result.exit_code == exit_code and words in result.stderr
    assert list(section(project, "skills")) == ["ship"]
