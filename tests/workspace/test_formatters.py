"""Formatting alone makes no JSON file or frontmatter stale or edited."""

import json

import pytest

from contractc import targets
from contractc.diagnostics import Location
from contractc.workspace.outputs import File
from support.project import NODE_BIN

SCHEMA = "generated/schemas/direct/whole.json"
WHOLE = "generated/agents/whole.md"


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [["--single-quote", "--tab-width", "4"], ["--use-tabs", "--prose-wrap", "always"]]
)
def test_prettier_with_other_options(draft, states, options):
    draft.edit("registry.yaml", "Generated whole.", "'Use when: " + "a long text, " * 12 + "ends.'")
    before = draft.generate().snapshot()
    draft.spawn(NODE_BIN / "prettier", "--write", *options, "generated")
    formatted = draft.snapshot()
    assert formatted[SCHEMA] != before[SCHEMA]
    assert formatted[WHOLE] != before[WHOLE]
    assert states() == {}
    assert draft.generate().snapshot() == formatted
    assert states() == {}

    draft.edit("registry.yaml", "Comes first.", "Leads.")
    assert states()[SCHEMA] == states()[WHOLE] == "stale"


@pytest.mark.parametrize(
    "path, old, new",
    [
        (SCHEMA, "Comes first.", "Comes  first."),
        (SCHEMA, '"type"', '"type": "mine", "type"'),
        (SCHEMA, "false", "0"),
        (WHOLE, "name: whole", "name: whole # mine"),
        (WHOLE, "name: whole", "name: whole\ntools: Read"),
        (WHOLE, "name: whole", "name: mine\nname: whole"),
    ],
)
def test_anything_more_is_an_edit(desk, states, path, old, new):
    desk.edit(path, old, new)
    assert states() == {path: "edited"}


def test_the_order_of_fields_counts_since_a_model_writes_them_in_it(desk, states):
    desk.write(SCHEMA, json.dumps(json.loads(desk.read(SCHEMA)), sort_keys=True))
    assert states() == {SCHEMA: "edited"}


@pytest.mark.parametrize("formatted", ['{\n  "a": 1\n}\n', '{ "a": 1 }'])
def test_json_that_a_template_has_laid_out(draft, states, monkeypatch, formatted):
    own = [File("own.json", '{"a":1}', Location("registry.yaml"), has_own_layout=True)]
    monkeypatch.setattr(targets, "render_all", lambda build: list(own))
    draft.generate().write("own.json", formatted)
    assert states() == {}
    own[0] = own[0]._replace(text='{"a":2}')
    assert states()["own.json"] == "stale"


@pytest.mark.slow
def test_the_comments_that_turn_prettier_off_can_be_left_out(draft, states):
    targets = "  js: {inline: [{path: flow.js}]}\n  docs: {}\n  opencode: {}\n  codex: {}\n"
    draft.edit("registry.yaml", "  js: false\n", targets)
    draft.write("flow.js", "// prettier-ignore\nrun();\n").write(
        "prompt.md", "<!-- prettier-ignore -->\nMine.\n"
    )
    registry = draft.read("registry.yaml") + "skills: {guide: {description: Guides., prompt: tone.md}}\n"
    before = draft.write("registry.yaml", registry).generate().snapshot()
    after = draft.write("registry.yaml", registry + "prettier: false\n").generate().snapshot()
    assert states("--no-cache") == {}
    for path, content in after.items():
        users = content.count(b"<!-- prettier-ignore -->\nMine.") + content.count(b"// prettier-ignore\nrun")
        assert content.count(b"prettier-ignore") == users, path
    assert b"<!-- prettier-ignore -->" in after[WHOLE]
    assert (
        draft.node("import * as desk from './generated/js/registry.js'; console.log(typeof desk.parse)")
        == "function\n"
    )
    assert draft.write("registry.yaml", registry).generate().snapshot() == before
