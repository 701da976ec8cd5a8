"""The bulk is marked as generated for reviewers, and nothing else is."""

import pytest


def marked(project):
    files = "\n".join(project.commit().snapshot())
    rows = project.spawn("git", "check-attr", "--stdin", "linguist-generated", stdin=files).stdout
    return {row.partition(":")[0] for row in rows.splitlines() if row.endswith(": set")}


@pytest.mark.slow
def test_code_and_schemas_are_marked_and_prompts_are_not(draft):
    draft.edit("registry.yaml", "  python: false\n  js: false\n", "")
    found = marked(draft.generate())
    assert {path.split("/")[1] for path in found} == {"js", "python", "schemas"}
    assert found >= {path for path in draft.snapshot() if path.endswith((".py", ".js", ".ts", "whole.json"))}


def test_a_folder_of_the_users_gets_no_attributes(draft):
    draft.edit("registry.yaml", "python: false\n  js: false", "python: {path: src}\n  js: {path: src}")
    draft.write("src/mine.py", "").write("src/mine.js", "").generate()
    assert not (draft / "src/.gitattributes").exists()
    assert {path.split("/")[1] for path in marked(draft) if path.startswith("src/")} == {"desk"}


def test_the_users_own_attributes_are_left_alone(draft, states):
    path = "generated/schemas/direct/.gitattributes"
    assert draft.write(path, "* -diff\n").generate().read(path) == "* -diff\n"
    assert states() == states("--no-cache") == {}
    (draft / path).unlink()
    assert states()[path] == "missing"
