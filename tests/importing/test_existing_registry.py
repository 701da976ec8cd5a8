import pytest

from contractc import yaml12

AGENT = "---\nname: new\ndescription: |-\n  One, two.\n  Three.\n---\n"
ENTRY = {"file": "new.md", "description": "One, two.\nThree."}
TOP = "# Équipe 😀\nversion: 1\nname: team  # ours\n"
OLD = "{description: Old.}"

# `^` is where the new text belongs.
REGISTRIES = [
    f"{TOP}^# The end.\n",
    f"{TOP.rstrip()}^",
    f"---\n{TOP}^...\n",
    f"{TOP}agents:  # none yet\n  # old: ...\n^\n# Types.\ntypes:\n",
    f"{TOP}agents:^",
    f"{TOP}agents:\n  old: {OLD}  # stays\n\n  # retired: ...\n^\n# Types.\ntypes: {{}}\n",
    f"{TOP}agents:\n    old:\n        description: |\n            # Text.\n^types: {{}}\n",
    f"{TOP}'agents': &all\n  old:\n    tools:\n    - Read^",
    f"{TOP}description: >\n  agents:\n^",
    f"{TOP}agents: {{old: {OLD}^}} # flow\n",
    f"{TOP}agents: {{\n  old: {OLD},^ # flow\n}}\n",
    f"{TOP}agents: {{^ # none\n }}\n",
    '{"version": 1, "name": "team"^}',
    '{\n "version": 1,\n "agents": {"old": {"description": "Old."}^},\n "name": "team"\n}\n',
    "  version: 1\n  name: team\n^",
]


def imported(project, registry):
    project.write("new.md", AGENT).write("registry.yaml", registry)
    result = project.run("import", "new.md")
    assert result.exit_code == 0, result.output
    assert yaml12.load((project / "registry.yaml").read_text("utf-8-sig"))["agents"]["new"] == ENTRY
    return (project / "registry.yaml").read_bytes()


@pytest.mark.parametrize(("bom", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
@pytest.mark.parametrize("registry", REGISTRIES)
def test_text_is_only_inserted(project, registry, bom, ending):
    before, after = (bom + registry).replace("\n", ending).encode().split(b"^")
    written = imported(project, before + after)
    assert written.startswith(before)
    assert written.endswith(after)
    assert b"\r\n" not in before or written.count(b"\n") == written.count(b"\r\n")


@pytest.mark.parametrize("empty", ["{}", "null", "~"])
def test_an_empty_section_gives_way_and_the_indentation_is_followed(project, empty):
    rest = "types:\n    Flag:\n        type: boolean\n"
    assert imported(project, f"{TOP}agents: {empty} # soon\n{rest}").decode() == (
        f"{TOP}agents: # soon\n    new:\n        file: new.md\n        description: |-\n"
        f"            One, two.\n            Three.\n{rest}"
    )


def test_an_empty_section_in_a_json_registry(project):
    imported(project, {"version": 1, "agents": {}, "name": "team"})


@pytest.mark.parametrize(
    ("registry", "cause"),
    [
        (f"{TOP}agents:\n  old: {{returns: Nothing}}\n", 'registry.yaml:5:18: error: unknown type "Nothing"'),
        (f"{TOP}agents: [\n", "not valid YAML"),
        (f"{TOP}agents: [old]\n", "registry.yaml:4:9: error"),
        (f"{TOP}roles: &none {{}}\nagents: *none\n", "must be written out as a mapping"),
        ("", "the registry is empty"),
    ],
)
def test_a_registry_that_cannot_take_the_entries_is_left_as_it_is(project, registry, cause):
    before = project.write("new.md", AGENT).write("registry.yaml", registry).snapshot()
    result = project.run("import", "new.md")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert project.snapshot() == before


def test_a_linked_registry_stays_a_link_and_keeps_its_mode(project):
    project.write("real.yaml", TOP).write("new.md", AGENT)
    (project / "real.yaml").chmod(0o640)
    (project / "registry.yaml").symlink_to("real.yaml")
    assert project.run("import", "new.md").exit_code == 0
    assert "new.md" in project.read("real.yaml")
    assert (project / "real.yaml").stat().st_mode & 0o777 == 0o640


def test_what_included_files_declare_counts_as_being_in_the_registry(project):
    registry = f"{TOP}include: [parts/*.yaml]\n"
    project.write("registry.yaml", registry).write("new.md", AGENT)
    project.write(
        "parts/a.yaml", {"types": {"Id": {"type": "string"}}, "agents": {"new": {"file": "../new.md"}}}
    )
    project.write("id.json", {"type": "string"}).write("other/id.json", {"type": "integer"})
    assert project.run("import", "new.md", "id.json", "other/id.json").exit_code == 0
    assert project.read("registry.yaml") == f"{registry}\ntypes:\n  Id2:\n    type: integer\n"


def test_names_that_only_python_cannot_tell_apart_pass_when_it_is_off(project):
    project.write("registry.yaml", f"{TOP}targets: {{python: false}}\n")
    project.write("votes.json", {"properties": {"+1": {"type": "integer"}, "-1": {"type": "integer"}}})
    assert project.run("import", "votes.json").exit_code == 0
    assert project.generate().run("check").exit_code == 0
