"""What `diff` and `resolve` say of nested documents."""

import json

import pytest

from support.documents import REPLIES

REGISTRY = "version: 1\nname: audits\n" + (REPLIES / "audit.yaml").read_text("utf-8").partition("agents:")[0]


def changes(project, *edits):
    new = REGISTRY
    for old, text in edits:
        assert old in new
        new = new.replace(old, text)
    project.write("old.yaml", REGISTRY).write("registry.yaml", new)
    return project.run("diff", "--against", "old.yaml")


@pytest.mark.parametrize(
    ("old", "new", "subject"),
    [
        ("{score}/10", "{score}/5", "Audit.score"),
        (", remark: reason", "", "Audit.verdict"),
        ("boolean, layout: label", "boolean", "Audit.ready"),
        ("{#}. [", "[", "Audit.findings"),
        ("format: path", "format: path, heading: Where", "Audit.findings.file"),
        ("string, layout: text", "string", "Audit.findings.notes"),
        ("ticked: done", "layout: table", "Audit.tests.gates"),
        ("{failed} failed", "{failed} broke", "Audit.tests.counts"),
    ],
)
def test_a_change_of_form_at_any_depth_is_breaking(project, old, new, subject):
    result = changes(project, (old, new))
    assert result.exit_code == 1 and subject in result.stdout


def test_a_renamed_field_is_no_change_of_form(project):
    renames = [("      reason: {", "      why: { was: [reason],"), ("remark: reason", "remark: why")]
    renames += [("      done: {", "      ok: { was: [done],"), ("ticked: done", "ticked: ok")]
    renames += [("      title: { type", "      gist: { was: [title], type"), ("] {title}", "] {gist}")]
    printed = changes(project, *renames).stdout
    assert "gist" in printed and not any(key in printed for key in ("remark", "ticked", "item", "heading"))


def test_resolve_gives_the_tree(project):
    resolved = json.loads(project.write("registry.yaml", REGISTRY).run("resolve").stdout)
    verdict, _, tests, findings, _ = resolved["types"]["Audit"]["document"]["sections"]
    assert (verdict["layout"], verdict["remark"]) == ("label", "reason")
    assert findings["item"] == "{#}. [{severity}] {title}"
    assert [(each["layout"], each["ticked"]) for each in tests["sections"]] == [
        ("label", None),
        ("checklist", "done"),
    ]
