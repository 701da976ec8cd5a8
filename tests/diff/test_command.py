import json

import pytest

from support.pages import snippets

pytestmark = pytest.mark.slow


def test_nothing_differs_from_a_commit_however_the_files_were_saved(depot):
    for name in ("registry.yaml", "tone.md"):
        depot.write(name, b"\xef\xbb\xbf" + (depot / name).read_bytes().replace(b"\n", b"\r\n"))

    result = depot.commit().run("diff")

    assert (result.exit_code, result.output) == (0, "No contract differs from HEAD.\n")


def test_the_three_formats(depot, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    depot.commit().edit("registry.yaml", "minimum: 1", "minimum: 2")
    depot.edit("registry.yaml", "[Read]", "[Read, Bash]")
    depot.write("tone.md", "Be brief.\n")

    text, as_json, github = (depot.run("diff", "--format", name) for name in ("text", "json", "github"))

    assert text.exit_code == as_json.exit_code == github.exit_code == 1
    assert text.stdout == snippets("docs/reference/diff.md", "text")[0]
    report = json.loads(as_json.stdout)
    assert {**report, "changes": report["changes"][:1]} == json.loads(
        snippets("docs/reference/diff.md", "json")[0]
    )
    assert [line.partition(": ")[0] for line in github.stdout.splitlines()[:3]] == [
        "::error file=registry.yaml,line=13,col=7::breaking",
        "::warning file=registry.yaml,line=65,col=3::flagged",
        "::notice file=registry.yaml,line=67,col=3::safe",
    ]


def test_a_registry_in_a_subfolder_against_an_older_commit(project):
    registry = "{version: 1, name: team, agents: {a: {description: A., prompt: ../prompts/é a.md}}}"
    project.write("team/registry.yaml", registry).write("prompts/é a.md", "First.").commit()
    project.write("prompts/é a.md", "Second.").commit()

    assert "No contract differs" in project.run("-r", "team", "diff").output
    assert "safe     a: prompt changed" in project.run("-r", "team", "diff", "--against", "HEAD~1").output


def test_a_prompt_that_the_other_side_lacks_stops_nothing(depot):
    depot.write(".gitignore", "tone.md").write("old/registry.yaml", depot.read("registry.yaml")).commit()

    for against in ("HEAD", "old/registry.yaml"):
        assert "No contract differs" in depot.run("diff", "--against", against).output


def test_a_linked_registry_is_read_where_the_link_leads(depot):
    (depot / "registry.yaml").rename(depot / "real.yaml")
    (depot / "registry.yaml").symlink_to("real.yaml")

    assert "No contract differs" in depot.commit().run("diff").output


def test_before_there_was_a_registry_everything_is_new(project):
    project.commit().write("registry.yaml", "{version: 1, name: team, agents: {a: {description: A.}}}")

    result = project.run("diff")

    assert result.exit_code == 0
    assert result.output.startswith("safe     a: agent added\nHEAD has no registry.yaml")


@pytest.mark.parametrize(
    "against", ["nowhere", "--output=x", "", "gone.yaml", "x" * 5000], ids=lambda a: a[:10]
)
def test_what_is_neither_file_nor_ref_is_refused(depot, against):
    result = depot.commit().run("diff", f"--against={against}")

    assert result.exit_code == 2
    assert "--against takes a file or a git ref" in result.stderr


def test_without_git_it_says_what_else_it_takes(depot, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(depot.folder.parent))

    result = depot.run("diff")

    assert result.exit_code == 2
    assert "--against takes a file" in result.stderr


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"{version: 1, name: a, typs: {}}", "typs"), ("version: 1".encode("utf-16"), "UTF-8")],
)
def test_a_fault_in_the_earlier_registry_says_which_side_has_it(depot, content, reason):
    good = depot.read("registry.yaml")
    depot.write("registry.yaml", content).write("old.yaml", content).commit().write("registry.yaml", good)

    for against in ("HEAD", "old.yaml"):
        result = depot.run("diff", "--against", against)
        assert result.exit_code == 2
        assert against in result.stderr
        assert reason in result.stderr


SPLIT = "{version: 1, name: team, include: [types/*.yaml, ../common.yaml], targets: {js: {path: ../js}}}"


@pytest.fixture
def split(project):
    project.write("team/registry.yaml", SPLIT).write("common.yaml", "types: {Size: {enum: [s, m]}}")
    project.write("team/types/a.yaml", "types: {A: {fields: {size: {type: Size}}}}")
    return project.write("team/types/é b.yaml", "types: {B: {enum: [b]}}").commit()


def reported(project, *arguments):
    report = json.loads(project.run(*arguments, "--format", "json").stdout)
    return [(change["subject"], change["message"], change["file"]) for change in report["changes"]]


def test_included_files_are_read_and_listed_at_the_ref(split):
    (split / "team/types/é b.yaml").rename(split / "team/types/notes.txt")
    split.write("team/types/c.yaml", "types: {C: {enum: [c]}}").edit("common.yaml", "s, m", "s")

    assert reported(split, "-r", "team", "diff") == [
        ("B", "type removed", "team/registry.yaml"),
        ("Size", 'value "m" removed', "common.yaml"),
        ("C", "type added", "team/types/c.yaml"),
    ]


def test_an_included_file_that_the_ref_lacks_is_not_taken_from_the_work_tree(split):
    split.git("rm", "--cached", "common.yaml")
    split.git("commit", "--message", "Untrack")

    result = split.run("-r", "team", "diff")

    assert result.exit_code == 2
    assert 'in HEAD: there is no file "../common.yaml"' in result.stderr


def test_a_copy_that_includes_the_present_files_is_pointed_out(split):
    split.write("copy/registry.yaml", SPLIT).write("copy/types/a.yaml", "types: {A: {enum: [a]}}")

    output = split.run("-r", "team", "diff", "--against", "copy/registry.yaml").output

    assert 'A: type was "enum", is now "record"' in output
    assert "Both sides include ../common.yaml, so no change there can show." in output


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_moved_registry_is_followed_and_its_paths_are_those_of_the_project(split, is_committed):
    (split / "team").rename(split / "crew")
    (split / "crew/registry.yaml").rename(split / "crew/contracts.yml")
    split.edit("common.yaml", "s, m", "s")
    if is_committed:
        split.commit()
    arguments = "-r", "crew/contracts.yml", "diff", "--against", "HEAD~1" if is_committed else "HEAD"

    found = reported(split, *arguments)

    assert [subject for subject, *_ in found] == [
        "targets.agents",
        "targets.schemas",
        "targets.python",
        "Size",
    ]
    assert found[0][1] == 'path was "../team/generated", is now "generated"'
    assert "moved from team/registry.yaml to crew/contracts.yml." in split.run(*arguments).output


def test_of_several_registries_that_are_gone_the_one_of_the_same_name_was_moved(project):
    def registry(name, agent):
        return {"version": 1, "name": name, "agents": {agent: {"description": "A."}}}

    project.write("a/registry.yaml", registry("one", "a")).write("b/registry.yaml", registry("two", "b"))
    project.write("other.yaml", "version: 1\nupdates: []").write("broken.yaml", "version: [").commit()
    project.write("registry.yaml", registry("two", "c"))
    assert "everything is new" in project.run("diff").output  # both are still there

    project.git("rm", "-r", "a", "b", "other.yaml", "broken.yaml")
    assert "b: agent removed" in project.run("diff").output

    result = project.write("registry.yaml", registry("three", "c")).run("diff")
    assert result.exit_code == 2
    assert "may have been a/registry.yaml or b/registry.yaml;" in result.stderr
