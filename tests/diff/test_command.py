import json

import pytest

from support.pages import snippets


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
