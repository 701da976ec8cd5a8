"""Reading what was written gives the same value, and ordinary text is written as it is."""

import json
import random

import pytest

from contractc.runtime.check.checker import check
from contractc.runtime.markdown import read_document, render_document
from support.documents import DELEGATION, REPORT, VERDICT, Reply, shipped_contract
from support.random_documents import awkward_value, load_document, random_document, without_empty_boxes

REQUEST = """\
## Goal
Make `a | b` work:

1. first
   - nested\x20\x20
- **Target Project**: not this one

```py
# a comment
```

### Constraints

    indented\r
"""


def rendered(reply, **changes):
    value = reply.value | changes
    written = Reply(reply.name, render_document(shipped_contract(reply.name), value))
    assert written.verdict.value == value
    return written.text


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(n, marks=pytest.mark.slow) for n in range(8, 60))]
)
def test_any_value_of_any_document_reads_back_equal(seed):
    rng = random.Random(seed)
    record, contract = random_document(rng)
    for _ in range(15):
        value = awkward_value(rng, record)
        assert check(contract, value) == []
        text = render_document(contract, value)
        saved = rng.choice([text, "\ufeff" + text.replace("\n", "  \r\n"), text.rstrip()])
        reading = read_document(contract, saved)
        assert (reading.value, reading.errors, without_empty_boxes(reading.warnings)) == (value, [], []), text


@pytest.mark.parametrize("reply", [REPORT, VERDICT, DELEGATION], ids=lambda reply: reply.name)
def test_a_clean_document_is_written_as_it_was_typed(reply):
    assert rendered(reply) == reply.text


@pytest.mark.parametrize(
    "text",
    [
        "__init__.py",
        "a*b*c",
        "C:\\dir\\",
        "`a` and ``b``",
        "<b> &amp; &#39; [x](y)",
        "#12 is 50% done",
        "日本語 🙂",
    ],
)
def test_ordinary_text_needs_no_escape(text):
    change = {"file": "a.py", "action": "created", "description": text}
    decision = {"decision": text, "rationale": text}
    written = rendered(
        REPORT, task_received=text, suggestions=[text], files_changed=[change], key_decisions=[decision]
    )
    assert written.count(text) == 5


def test_a_request_with_its_own_markdown_is_only_indented_under_its_label():
    written = rendered(DELEGATION, context=DELEGATION.value["context"] | {"original_request": REQUEST})
    assert "Request**:\n  ## Goal\n  Make `a | b` work:\n\n  1. first\n" in written
    assert "\n  ```py\n  # a comment\n  ```\n" in written


def test_in_a_text_only_what_would_be_misread_is_escaped():
    written = rendered(DELEGATION, response_requirements=REQUEST)
    assert "\n\\## Goal\nMake `a | b` work:\n\n1. first\n   - nested &#x020;\n" in written
    assert "\n```py\n# a comment\n```\n\n\\### Constraints\n" in written


@pytest.mark.parametrize(
    ("changes", "written"),
    [
        ({"suggestions": []}, "### Suggestions\n\nNone\n"),
        ({"suggestions": ["None"]}, "- &#x04E;one\n"),
        ({"task_received": ""}, "### Task Received\n\n<!-- empty -->\n"),
        ({"task_received": "```\nx\n```"}, "\\```\nx\n\\```\n"),
        ({"task_received": "[The task as you understood it]"}, "&#x05B;The task"),
        ({"key_decisions": [{"decision": "a: b", "rationale": "c: d"}]}, "- a&#x03A; b: c: d\n"),
        (
            {"files_changed": [{"file": "a|b", "action": "created", "description": "c\nd"}]},
            "a\\|b | created | c&#x00A;d",
        ),
    ],
)
def test_the_escapes_are_as_documented(changes, written):
    assert written in rendered(REPORT, **changes)


def test_an_empty_optional_list_differs_from_an_absent_one():
    assert rendered(VERDICT, improvements=[]).endswith("enhancements)\n\n<!-- empty -->\n")


def test_an_escape_spares_the_opening_of_an_item_pattern():
    fields = {"tags": {"type": ["Tag"], "item": "[{name}] {note}"}}
    tag = {"fields": {"name": {"type": "string"}, "note": {"type": "string"}}}
    _, contract = load_document(
        {"Tag": tag, "Tags": {"document": {"title": "All"}, "fields": fields}}, "Tags"
    )
    value = {"tags": [{"name": "None", "note": "(yet)"}]}
    assert read_document(contract, render_document(contract, value)).value == value


@pytest.mark.parametrize(
    ("item", "name", "note"), [("{name}&{note}", "a", "#x020;"), ("{name}; {note}", "&#x020", "b")]
)
def test_a_separator_completes_no_escape(item, name, note):
    fields = {"tags": {"type": ["Tag"], "item": item}}
    tag = {"fields": {"name": {"type": "string"}, "note": {"type": "string"}}}
    _, contract = load_document(
        {"Tag": tag, "Tags": {"document": {"title": "All"}, "fields": fields}}, "Tags"
    )
    value = {"tags": [{"name": name, "note": note}]}
    assert read_document(contract, render_document(contract, value)).value == value


def test_text_nested_past_the_limit_is_still_text():
    assert "&#x02D; - - " in rendered(DELEGATION, response_requirements="- " * 100 + "deep")
    context = DELEGATION.value["context"] | {"original_request": "Do it.\n" + "2) " * 100 + "deep"}
    assert "&#x032;) 2) " in rendered(DELEGATION, context=context)


def test_a_text_near_the_limit_leaves_room_for_the_label_around_it():
    document = {"document": {"title": "All"}, "fields": {"part": {"type": "Part"}}}
    part = {"fields": {"steps": {"type": ["Step"], "item": "{name}: {note}"}}}
    step = {"fields": {"name": {"type": "string"}, "note": {"type": "string"}}}
    _, contract = load_document({"Step": step, "Part": part, "All": document}, "All")
    value = {"part": {"steps": [{"note": "a\n" + "1) " * 63 + "deep"}]}}
    assert read_document(contract, render_document(contract, value)).value == value


@pytest.mark.slow
def test_render_prints_the_document(shipped, tmp_path):
    saved = tmp_path / "value.json"
    saved.write_text(json.dumps(DELEGATION.value), encoding="utf-8-sig")
    assert shipped.run("render", "Delegation", saved).stdout == DELEGATION.text
    assert shipped.run("render", "reviewer", stdin=json.dumps(VERDICT.value)).stdout == VERDICT.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "stdin", "exit_code", "message"),
    [
        (["Delegation"], '{"task": 1}', 1, "<stdin>: error: task: expected a string"),
        (["Delegation"], '{\n"task": ', 1, "<stdin>:2: error: the reply is cut off"),
        (["Delegation"], "é".encode("latin-1"), 2, "save it as UTF-8"),
        (["Delegation", "lost.json"], "", 2, "lost.json: No such file"),
        (["Finding"], "{}", 2, '"Finding" has no markdown form'),
        (["Delegatoin"], "{}", 2, 'did you mean "Delegation"?'),
    ],
)
def test_render_prints_nothing_for_bad_input(shipped, arguments, stdin, exit_code, message):
    result = shipped.run("render", *arguments, stdin=stdin)
    assert (result.exit_code, result.stdout) == (exit_code, "")
    assert message in result.stderr
