"""Regions whose markers the author types, in any text file, from any number of outputs."""

import pytest

from contractc import targets
from contractc.diagnostics import CommandError, Location
from contractc.ir import Prose
from contractc.workspace.outputs import Managed
from contractc.workspace.regions import compose

AT = Location("registry.yaml", 3)


def pair(name, comment="<!-- {} -->"):
    return "".join(comment.format(f"contractc:{side} {name}") + "\n" for side in ("begin", "end"))


def typed(path, **texts):
    return Managed(path, "text", {}, AT, typed=texts)


def table(name):
    if name == "fields:Nope":
        raise CommandError.because('unknown type "Nope"')
    return f"Table of {name}.\n" if name.startswith("fields:") else None


@pytest.fixture
def extra(draft, monkeypatch):
    """Outputs to add to the registry's own. The cache cannot see them change, so it is kept empty."""
    outputs, render_all = [], targets.render_all
    monkeypatch.setattr(targets, "render_all", lambda build: render_all(build) + outputs)
    draft.write(".contractc_cache", "")
    return outputs


@pytest.mark.parametrize("comment", ["# {}", "    // {}", "\t-- {}", "  <!-- {} -->", "#{}"])
def test_a_region_is_filled_checked_and_removed(draft, extra, states, refusal, comment):
    draft.write("any.txt", f"before\n{pair('columns', comment)}after\n".encode())
    extra.append(typed("any.txt", columns="id TEXT"))
    before, begin, text, end, after = draft.generate().read("any.txt").splitlines()
    assert (before, text, after) == ("before", "id TEXT", "after")
    assert begin == comment.format("contractc:begin columns")
    assert end == comment.format("contractc:end columns sum=" + end.partition("sum=")[2][:12])

    extra[0] = typed("any.txt", columns="id INT")
    assert states() == {"any.txt": "stale"}
    draft.edit("any.txt", "TEXT", "BLOB")
    assert 'any.txt:2:1: error: region "columns" was edited by hand' in refusal()
    draft.edit("any.txt", "BLOB", "TEXT")
    extra.clear()
    assert states()["any.txt"] == "leftover"
    assert draft.generate().read("any.txt") == "before\nafter\n"


def test_missing_markers_are_asked_for_and_never_appended(draft, extra, refusal):
    draft.write("any.sql", "SELECT 1;\n")
    extra.append(typed("any.sql", columns="id"))
    assert 'registry.yaml:3:1: error: any.sql has no region "columns"' in refusal("--force")


def test_two_outputs_share_a_file_and_one_can_leave(draft, extra, states):
    draft.write("any.py", pair("one", "# {}") + pair("two", "# {}"))
    extra += [typed("any.py", one="A = 1"), typed("any.py", two="B = 2")]
    assert draft.generate().read("any.py").splitlines()[1::3] == ["A = 1", "B = 2"]
    extra.pop()
    assert "two" not in draft.generate().read("any.py")
    assert states() == {}


def test_two_outputs_cannot_share_a_region(draft, extra, refusal):
    draft.write("any.py", pair("one", "# {}"))
    extra += [typed("any.py", one="A = 1"), typed("any.py", one="A = 2")]
    assert 'region "one" of any.py is also the output of registry.yaml:3' in refusal("--force")


def test_a_table_in_an_agents_own_file(draft, extra, states):
    draft.write("mine.md", f"Mine.\n\n{pair('fields:Note')}\n```\n{pair('quoted')}```\n")
    extra.append(Managed("mine.md", "markdown", {}, AT, on_demand=table))
    text = draft.generate().read("mine.md")
    assert text.index("name: mine") < text.index("Table of fields:Note.") < text.index("Comes first.")
    assert states() == {}
    assert "Table of" in compose(Prose("mine.md", text), {}, skip_frontmatter=True, on_demand=table)
    extra.clear()
    assert "fields:Note" not in draft.generate().read("mine.md")


@pytest.mark.parametrize("name, cause", [("fields:Nope", 'unknown type "Nope"'), ("bogus", "unknown region")])
def test_a_name_that_does_not_exist_is_located(draft, extra, refusal, name, cause):
    draft.write("page.md", f"Words.\n{pair('fields:Note')}")
    extra.append(Managed("page.md", "markdown", {}, AT, on_demand=table))
    draft.write("page.md", draft.generate().read("page.md").replace("fields:Note", name))
    assert f"page.md:2:1: error: {cause}" in refusal("--force")


def test_typed_markers_stay_while_an_entry_is_blank(draft, states):
    entry = "{template: t.jinja, path: '{name}.sql', each: types, region: required}"
    draft.edit("registry.yaml", "types:", f"  templates: [{entry}]\ntypes:")
    draft.write("t.jinja", "{% for field in type.fields if field.name == 'text' %}text{% endfor %}")
    draft.write("Note.sql", "mine\n-- contractc:begin required\n-- contractc:end required\nmore\n")
    filled = draft.generate().read("Note.sql")
    draft.edit("registry.yaml", " text:", " words:")
    assert "begin required\n-- contractc:end required" in draft.generate().read("Note.sql")
    assert states("--no-cache") == {}
    draft.edit("registry.yaml", " words:", " text:")
    assert draft.generate().read("Note.sql") == filled
    draft.edit("registry.yaml", " text:", " words:")
    assert draft.write("Note.sql", "mine\n").generate().read("Note.sql") == "mine\n"
    assert states("--no-cache") == {}
