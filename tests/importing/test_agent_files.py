import json

import pytest
import yaml

from contractc import yaml12
from contractc.workspace import frontmatter

BODY = "\nYou review {{ code }}.\n\n---\n\n```yaml\nname: not-frontmatter\n```\nNo final newline."


def agent_file(header, body=BODY):
    return f"---\n{header}\n---\n{body}".encode()


def adopt(project, *paths):
    """Imports, generates and checks. Returns what the import printed."""
    before = project.snapshot()
    imported = project.run("import", *paths)
    assert imported.exit_code == 0, imported.output
    assert project.snapshot().items() >= {(path, before[path]) for path in before if path != "registry.yaml"}
    assert project.generate().run("check").exit_code == 0
    return imported


def parts(project, path):
    """The frontmatter as Claude Code cuts it, and the prose."""
    return yaml.safe_load(project.read(path).split("---")[1]), frontmatter.split(project.read(path))[1]


def test_an_entry_holds_every_key_and_the_file_gains_one_comment(project):
    header = (
        "name: reviewer\n# Shown in the picker.\ndescription: |\n  Reviews code.\n\n  Use it: always.\n"
        "tools: Read, Agent(a, b)\nmodel: opus\neffort: 3\ncolor: red\n"
        "maxTurns: 12\nhooks:\n  Stop: [{type: x}]"
    )
    project.write(".claude/agents/reviewer.md", agent_file(header))
    adopt(project, ".claude/agents")
    assert yaml12.load(project.read("registry.yaml"))["agents"]["reviewer"] == {
        "file": ".claude/agents/reviewer.md",
        "description": "Reviews code.\n\nUse it: always.\n",
        "tools": ["Read", "Agent(a, b)"],
        "model": "opus",
        "effort": 3,
        "color": "red",
        "frontmatter": {"maxTurns": 12, "hooks": {"Stop": [{"type": "x"}]}},
    }
    opening, _, *rest = (project / ".claude/agents/reviewer.md").read_bytes().splitlines(keepends=True)
    assert b"".join([opening, *rest]) == agent_file(header)
    assert (project / project.read("registry.yaml").splitlines()[0].partition("$schema=")[2]).is_file()


def test_each_spelling_of_tools_keeps_its_meaning(project):
    spellings = {
        "": None,
        "tools: *": None,
        'tools: "*"': None,
        "tools: ['*', Read]": None,
        "tools: []": (),
        'tools: ""': (),
        "tools: ['']": (),
        "tools:": (),
        "tools: Read,Grep ,": ("Read", "Grep"),
        "tools: Read Bash(git log:*)": ("Read", "Bash(git log:*)"),
        "tools: [Read, 'Bash(git:*)']": ("Read", "Bash(git:*)"),
        "tools:\n- Read\n- mcp__db__*": ("Read", "mcp__db__*"),
    }
    for index, line in enumerate(spellings):
        project.write(f"agents/a{index}.md", agent_file(f"name: a{index}\ndescription: Works.\n{line}"))
    adopt(project, "agents")
    agents = project.load().agents
    for index, (line, tools) in enumerate(spellings.items()):
        assert agents[f"a{index}"].tools == tools
        written, _ = parts(project, f"agents/a{index}.md")
        assert written == {"name": f"a{index}", "description": "Works."} | (
            {"tools": "*"} if line == "tools: *" else yaml.safe_load(line) or {}
        )


def test_values_that_no_registry_key_takes_are_passed_through(project):
    headers = [
        "model: [Claude Sonnet 4, GPT-5]",
        "model: 4.5\ncolor: #ff0000\neffort: true",
        "description: ''\nmodel:",
        "description: [a, b]",
        "tools: {write: false}\nhost: remote\nfile: notes.txt",
    ]
    for index, header in enumerate(headers):
        project.write(f"agents/a{index}.md", agent_file(f"name: a{index}\n{header}"))
    adopt(project, "agents")
    for index, header in enumerate(headers):
        assert parts(project, f"agents/a{index}.md")[0] == {"name": f"a{index}", **yaml.safe_load(header)}


@pytest.mark.parametrize(
    ("description", "warning"),
    [
        ("Use when: tests fail", "recovered frontmatter that is not valid YAML"),
        ('Examples:\n<example>\nuser: "Hi"\nassistant: "Hello"\n</example>', "recovered frontmatter"),
        ("Reviews --- and fixes", "ends the frontmatter at the `---`"),
    ],
)
def test_frontmatter_that_the_host_misreads_is_reported_and_mended(project, description, warning):
    project.write("a.md", agent_file(f"name: a\ndescription: {description}\ntools: Read\ncolor: red"))
    said = adopt(project, "a.md").stderr
    assert said.startswith("a.md:3:")
    assert warning in said
    assert "every tool" in said
    values = {"name": "a", "description": description, "tools": "Read", "color": "red"}
    assert parts(project, "a.md") == (values, BODY)


def test_examples_below_the_settings_join_the_description(project):
    examples = '<example>\nuser: "Hi"\n</example>\n\n<example>\nuser: "Bye"\n</example>'
    header = f"name: a\ndescription: |\n  Greets.\ntools: [Read]\n\n{examples}\ncolor: red"
    adopt(project.write("a.md", agent_file(header)), "a.md")
    values = {"name": "a", "description": f"Greets.\n\n{examples}", "tools": ["Read"], "color": "red"}
    assert parts(project, "a.md") == (values, BODY)


def test_every_name_gets_a_usable_key_and_stays_in_its_file(project):
    project.write(
        "registry.yaml", "version: 1\nname: team\ntypes:\n  Report: {fields: {a: {type: string}}}\n"
    )
    names = {
        "a/first.md": ("Code Reviewer", "code-reviewer"),
        "a/second.md": ("code-reviewer", "second"),
        "b/second.md": ("code_reviewer", "code-reviewer-2"),
        "c/report.md": ("report", "report-2"),
        "d/x.md": ("Révision / v2", "revision-v2"),
        "e/校正.md": ("校正", "agent"),
        "f/other.md": ("3d-artist", "3d-artist"),
    }
    for path, (name, _) in names.items():
        project.write(path, agent_file(f"name: {name}\ndescription: Works."))
    adopt(project, ".")
    agents = project.load().agents.values()
    assert {agent.file.path: (agent.host_name, agent.name) for agent in agents} == names
    assert all(parts(project, path)[0]["name"] == name for path, (name, _) in names.items())


def test_copilot_files_keep_their_host_and_the_name_that_their_file_gives(project):
    header = "description: Plans.\ntools: ['search', 'github/*']\nhandoffs:\n  - label: Go"
    project.write(".github/agents/Planner.md", agent_file(header))
    project.write("team/fixer.agent.md", agent_file(header))
    adopt(project, ".github", "team")
    agents = project.load().agents
    assert [(name, agent.host, agent.host_name) for name, agent in agents.items()] == [
        ("planner", "copilot", "Planner"),
        ("fixer", "copilot", "fixer"),
    ]
    assert parts(project, "team/fixer.agent.md") == ({"name": "fixer", **yaml.safe_load(header)}, BODY)


@pytest.mark.parametrize("description", ["Works.", "Use when: asked\nuser: Hi"])
@pytest.mark.slow
def test_a_file_as_people_save_it_gives_the_same_entry(project, description):
    clean = agent_file(f"description: {description}\ntools:\n  - Read\nname: a")
    saved = b"\xef\xbb\xbf" + clean.replace(b"\n", b"  \r\n")
    registries = []
    for content in (clean, saved):
        (project / "registry.yaml").unlink(missing_ok=True)
        said = adopt(project.write("a.md", content), "a.md").stderr
        assert ("[byte_order_mark]" in said) == (content is saved)
        registries.append(project.read("registry.yaml"))
    assert registries[0] == registries[1]
    written = (project / "a.md").read_bytes()
    assert written.startswith(b"\xef\xbb\xbf---")
    assert written.endswith(BODY.replace("\n", "  \r\n").encode())
    assert written.count(b"\n") == written.count(b"\r\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"You review code.", "has no frontmatter"),
        (b"<!-- Copied. -->\n" + agent_file("name: bad"), "make `---` the first line"),
        (b"---\nname: bad\nYou review code.", "never closed"),
        (agent_file("title: A blog post"), "no `name` or `description`"),
        (agent_file("name: 007"), "`name` must be text"),
        (agent_file("name: bad\ntools: true"), "`tools` must be a list"),
        (agent_file("name: bad\ntools: Read\ntools: Bash"), "given twice"),
        (agent_file("name: bad", "<!-- contractc:begin output -->\n"), "output"),
        ("---\nname: bad\n---\n".encode("utf-16"), "save the file as UTF-8"),
    ],
)
def test_a_file_that_cannot_be_adopted_is_named_and_the_rest_go_on(project, content, cause):
    project.write("agents/bad.md", content).write("agents/good.md", agent_file("description: Works."))
    result = project.run("import", "agents", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (1, False)
    assert report["added"] == [{"kind": "agent", "name": "good", "file": "agents/good.md"}]
    assert [error["file"] for error in report["errors"]] == ["agents/bad.md"]
    assert cause in report["errors"][0]["message"]
    assert project.generate().run("check").exit_code == 0
    assert (project / "agents/bad.md").read_bytes() == content


@pytest.mark.parametrize("key", ["allowedTools", "allowed-tools"])
def test_a_misnamed_restriction_is_reported_in_the_file(project, key):
    project.write("a.md", agent_file(f"description: Reads.\n{key}: Read"))
    said = adopt(project, "a.md").stderr
    assert said.startswith("a.md:3:1: warning:")
    assert key in said.splitlines()[0]


def test_a_file_outside_the_project_is_not_adopted_and_no_registry_is_made(project):
    project.write("../outside.md", agent_file("description: Works."))
    result = project.run("import", "../outside.md")
    assert result.exit_code == 1
    assert "outside the project" in result.stderr
    assert project.snapshot() == {}


def test_a_folder_gives_each_agent_once_and_nothing_else(project):
    others = ["commands/ship.md", "skills/x/notes.md", "agents/README.md", "agents/node_modules/x/a.md"]
    for path in ["agents/qa/tester.md", *others]:
        project.write(f".claude/{path}", agent_file("description: Works."))
    project.write(".claude/settings.json", {"model": "opus"})
    (project / ".claude/agents/link.md").symlink_to("qa/tester.md")
    (project / ".claude/agents/loop").symlink_to("..")
    adopt(project, ".claude", ".claude/agents/qa/tester.md")
    assert list(project.load().agents) == ["tester"]


@pytest.mark.parametrize("folders", [["."], [".github", "team"]])
@pytest.mark.slow
def test_a_repositorys_other_pages_are_not_taken_for_agents(project, folders):
    project.write(".github/pull_request_template.md", "## Why\n")
    project.write("team/blog/post.md", agent_file("title: Hello\ndescription: Our first post."))
    project.write(".github/agents/planner.md", agent_file("description: Plans."))
    project.write("team/qa/tester.md", agent_file("name: tester\ndescription: Tests."))
    adopt(project, *folders)
    assert sorted(project.load().agents) == ["planner", "tester"]


def test_importing_again_changes_nothing(project):
    project.write(
        "registry.yaml", "version: 1\nname: team\nagents:\n  old: {description: A., prompt: old.md}\n"
    )
    project.write("old.md", "Prose.").write("a.md", agent_file("name: A\ndescription: Use when: asked"))
    adopt(project.write("b.json", {"enum": ["b"]}), "a.md", "b.json")
    before = project.snapshot()
    again = project.run("import", ".")
    assert again.exit_code == 0
    assert again.output.endswith(" files already in the registry.\n")
    assert project.snapshot() == before


def test_paths_are_written_from_the_registry(project):
    project.commit().write(".claude/agents/a.md", agent_file("description: Works."))
    assert project.run("-r", "contracts/team.yaml", "import", ".claude/agents").exit_code == 0
    assert "file: ../.claude/agents/a.md" in project.read("contracts/team.yaml")
    assert project.run("-r", "contracts/team.yaml", "generate").exit_code == 0


@pytest.mark.parametrize(
    ("path", "cause"), [("missing.md", "does not exist"), (".", "there is no agent file")]
)
def test_nothing_to_import_is_a_refusal(project, path, cause):
    result = project.run("import", path)
    assert (result.exit_code, project.snapshot()) == (2, {})
    assert cause in result.stderr
