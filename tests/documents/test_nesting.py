"""Reports as people write them: labels, units, remarks, ticks, and sections inside sections."""

import re
from functools import cache

import pytest
import yaml

from contractc.diagnostics import CommandError
from contractc.lowering.prompt.document_guide import document_guide
from contractc.runtime.markdown import render_document
from contractc.runtime.replies import judge
from support.documents import AUDIT, AUDIT_REGISTRY, audit_contract
from support.pages import code_blocks
from support.random_documents import load_document

VALUE = {
    "name": "Rate limiter",
    "verdict": "PASS",
    "reason": "nothing stands in the way",
    "score": 8,
    "tests": {
        "counts": {"passed": 58, "failed": 0},
        "gates": [{"gate": "It builds", "done": True}, {"gate": "It is documented", "done": False}],
    },
    "findings": [
        {
            "severity": "low",
            "title": "The key is logged",
            "file": "src/limits.py",
            "fix": "Hash it.\n\nDo so before the log is written.",
        },
        {
            "severity": "high",
            "title": "Two workers can both read 99",
            "file": "src/counter.py",
            "fix": "Use one INCR.",
            "steps": ["Start two workers", "Send 100 requests"],
            "notes": "Redis 7 has it.",
        },
    ],
    "ready": True,
}
INDENTED = "   **File**: src/limits.py\n   **Fix**: Hash it.\n\n   Do"
WIDE_BULLETS = "*   **File**: src/limits.py\n*   **Fix**: Hash it.\n\n    Do"
SECOND = "#### 2. [high] Two workers can both read 99\n"


@cache
def reader(fields, types="{}", document="{title: Report}"):
    """Gives a function that judges what stands under the title of a small document."""
    report = {"document": yaml.safe_load(document), "fields": yaml.safe_load(f"{{{fields}}}")}
    _, contract = load_document(yaml.safe_load(types) | {"Report": report}, "Report")
    return lambda text: judge(contract, f"## Report\n\n{text}\n")


def codes(verdict):
    return [error["code"] for error in verdict.errors]


def test_it_is_read_and_written_as_it_was_typed():
    assert AUDIT.value == VALUE
    assert render_document(audit_contract("Audit"), VALUE) == AUDIT.text


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: re.sub(r"(?m)^\*\*(\w+)\*\*:", r"**\1:**", text),
        lambda text: re.sub(r"(?m)^\*\*(\w+)\*\*:", r"\1:", text),
        lambda text: re.sub(r"(?m)^(\*\*\w+\*\*:)", r"- \1", text),
        lambda text: re.sub(r"(?m)^(\*\*(?:Verdict|Score|File)\*\*:)", r"> \1", text),
        lambda text: re.sub(r"\n\n(?=\*\*|#)", "\n", text),
        lambda text: re.sub(r"(?m)^#", "", text),
        lambda text: re.sub(r"(?m)^####", "###", text),
        lambda text: re.sub(r"(?m)^(#+) (.*)", r"\1 **\2**", text.partition("\n")[2]).join(
            ["## Rate limiter\n", ""]
        ),
        lambda text: text.replace("\n\n####", "\n\n---\n\n####").replace("**Ready", "---\n\n**Ready"),
        lambda text: text.replace("#### 2.", "#### 7.").replace("8/10", "**8/10**."),
        lambda text: text.replace(
            "PASS - nothing stands in the way", "✅ **PASS** (nothing stands in the way)"
        ),
        lambda text: text.replace("PASS - nothing", "PASS\n\nnothing"),
        lambda text: text.replace("**Score**:", "### Score:"),
        lambda text: text.replace("8/10", "⭐ 8/10").replace("#### 2.", "#### ⚠️ 2."),
        lambda text: text.replace("58 passed, 0 failed", "58 passed, 0 failed ✅"),
        lambda text: text.replace("**File**: src/limits.py\n\n**Fix**: Hash it.\n\nDo", INDENTED),
        lambda text: text.replace("**File**: src/limits.py\n\n**Fix**: Hash it.\n\nDo", WIDE_BULLETS),
        lambda text: f"# Notes\n\nI read both files.\n\n{text}\nLet me know if you need more.\n",
        lambda text: f"Here it is:\n\n```markdown\n{text}```\n\nThanks!\n",
        lambda text: f"{text}\n**Verdict**: PASS\n",
    ],
)
def test_dressing_changes_nothing(dress):
    assert AUDIT.edited(AUDIT.text, dress(AUDIT.text)).value == VALUE


def test_closing_words_are_no_part_of_the_last_item():
    ends_in_item = AUDIT.edited("\n**Ready**: true\n", "")
    for footer in ("\nLet me know if you need more.\n", "\n---\n\nThanks!\n"):
        assert ends_in_item.within(after=footer).value["findings"] == VALUE["findings"]
    assert ends_in_item.within(after="\n---\n\nHold it.\n").error["code"] == "unread"


@pytest.mark.parametrize(
    ("old", "new", "path", "code", "at"),
    [
        (SECOND, "", "/findings/0/file", "repeated", "**File**: src/counter.py"),
        (SECOND, f"**{SECOND[5:-1]}**\n", "/findings", "layout", "**2."),
        (SECOND, "#### Two workers\n", "/findings/1", "layout", "#### Two"),
        ("#### 1. [low] The key is logged\n", "", "/findings", "layout", "**File**"),
        ("**Fix**: Use one INCR.\n", "", "/findings/1/fix", "missing", "#### 2."),
        ("0 failed\n", "0 failed\n\n**File**: a.py\n", "/tests", "layout", "**File**"),
        ("[high]", "[grave]", "/findings/1/severity", "enum", "#### 2."),
        ("8/10", "8/5", "/score", "type", "**Score"),
        ("8/10", "8", "/score", "type", "**Score"),
        ("8/10", "8/10 ❓", "/score", "type", "**Score"),
        ("8/10", "8/100", "/score", "type", "**Score"),
        ("58 passed, 0 failed", "58 failed", "/tests/counts", "layout", "**Counts"),
        ("0 failed", "0 skipped", "/tests/counts", "layout", "**Counts"),
        ("[x] It", "It", "/tests/gates/0", "layout", "It builds"),
        ("nothing stands in the way", "once the race is fixed", "/verdict", "enum", "**Verdict"),
        (" - nothing stands in the way", "\n\nOnce the race is fixed.", "/verdict", "enum", "Once"),
        ("in the way", "in the way\n\nDon't ship it yet.", "/verdict", "enum", "Don't"),
        ("**Ready**: true", "**Ready**: true\n\n**Verdict**: FAIL", "/verdict", "enum", "FAIL"),
        ("Do so before", "Final verdict: FAIL\nDo so before", "/verdict", "enum", "Final"),
        ("## Rate limiter\n", "", "/name", "missing", "**Verdict"),
    ],
)
def test_bad_input_is_an_error_at_its_line(old, new, path, code, at):
    reply = AUDIT.edited(old, new)
    error = reply.verdict.errors[0]
    assert (error["path"], error["code"], error["line"]) == (path, code, reply.line_of(at))


def test_an_error_shows_the_form_of_the_innermost_field():
    assert (
        AUDIT.edited("8/10", "8/5").error["message"].endswith("`**Score**:`, then the value as `<score>/10`")
    )
    assert (
        "a heading `#### 1. [<severity>] <title>` for each item"
        in AUDIT.edited(SECOND, "#### X\n").error["message"]
    )
    assert "`#### Gates`, then a line `- [ ] <gate>`" in AUDIT.edited("[x] It", "It").error["message"]


@pytest.mark.parametrize(
    ("old", "lost"),
    [
        ("**Counts**", "All but one."),
        ("#### Gates", "#### Skipped"),
        ("#### 1.", "Two of them."),
        ("**File**: src/counter.py", "It is a race."),
        ("**Fix**: Use", "**Impact**: grave"),
        ("##### Notes", "Then wait."),
        ("##### Notes", "##### Doubts"),
    ],
)
def test_strictness_holds_at_every_depth(old, lost):
    reply = AUDIT.edited(old, f"{lost}\n\n{old}")
    assert reply.error["line"] == reply.line_of(lost)
    assert reply.edited("PASS", "FAIL").warning["line"] == reply.line_of(lost)


def test_a_value_that_holds_work_back_may_give_any_reason():
    reply = AUDIT.edited(
        "PASS - nothing stands in the way", "FAIL: but only until the race is fixed\n\nSee 2."
    )
    assert reply.value["reason"] == "but only until the race is fixed\nSee 2."


def test_without_a_loop_only_a_remark_that_opens_with_a_condition_is_refused():
    read = reader(
        "ok: {type: V, remark: why, layout: label}, why: {type: string}", "{V: {enum: [PASS, FAIL]}}"
    )
    assert read("**Ok**: FAIL - 2 tests remain").value == {"ok": "FAIL", "why": "2 tests remain"}
    assert codes(read("**Ok**: PASS - but only after the fix")) == ["enum"]


def test_a_strict_document_refuses_a_hedge_anywhere_in_a_remark():
    fields = "ok: {type: V, remark: why, layout: label}, why: {type: string}"
    read = reader(fields, "{V: {enum: [PASS, FAIL]}}", "{title: Report, strict: true}")
    assert codes(read("**Ok**: PASS - fine once the query is escaped")) == ["enum"]
    assert read("**Ok**: FAIL - the query breaks").value == {"ok": "FAIL", "why": "the query breaks"}


def with_findings(text):
    return AUDIT.edited(AUDIT.text[AUDIT.text.index("#### 1.") : AUDIT.text.index("**Ready")], f"{text}\n\n")


@pytest.mark.parametrize("none", ["No findings.", "🎉 No findings!", "✔️ None"])
def test_none_is_a_list_of_no_items(none):
    assert with_findings(none).value["findings"] == []


def test_prose_in_the_place_of_a_list_is_told_how_to_list_nothing():
    assert 'to list nothing, write "None"' in with_findings("All is well.").error["message"]


def test_a_plain_item_that_names_a_later_label_is_an_item():
    read = reader("steps: {type: [string], layout: label}, fix: {type: string, layout: label}")
    assert read("**Steps**:\n- Run it\n- Fix: the config").value == {"steps": ["Run it", "Fix: the config"]}
    assert read("**Steps**:\n- Run it\n- **Fix**: the config").value["fix"] == "the config"


def test_a_list_item_that_names_an_earlier_label_is_an_item():
    assert (
        AUDIT.edited("- Start two workers", "- File: open it").value["findings"][1]["steps"][0]
        == "File: open it"
    )


RISKS = "risks: {type: [Risk], layout: numbered, item: '**{title}**'}"
RISK = """{Risk: {fields: {title: {type: string}, file: {type: string, required: true, layout: label},
    steps: {type: [string], layout: label}}}}"""
SUB_BULLETS = """\
### Risks

1. **A race**
   - **File**: a.py
   - **Steps**:
     - Start two
2. **A leak**
   - **File**: b.py"""


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ("\n   ", "\n  "), ("\n   ", "\n    "), ("- **File**:", "File:"), ("**\n", "**\n\n")],
)
def test_the_labels_that_a_pattern_leaves_out_are_sub_bullets(old, new):
    risks = [{"title": "A race", "file": "a.py", "steps": ["Start two"]}, {"title": "A leak", "file": "b.py"}]
    assert reader(RISKS, RISK)(SUB_BULLETS.replace(old, new))[:3] == ({"risks": risks}, [], [])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("2. **A leak**\n", "", ("/risks/0/file", "repeated", 9)),
        ("\n   - **File**: b.py", "", ("/risks/1/file", "missing", 9)),
        ("   - **Steps**", "- **Steps**", ("/risks/1", "layout", 7)),
        ("b.py", "b.py\n   - **Impact**: grave", ("/risks/1", "undeclared", 11)),
    ],
)
def test_a_sub_bullet_that_is_out_of_place_is_an_error_at_its_line(old, new, fault):
    (error,) = reader(RISKS, RISK, "{title: Report, strict: true}")(SUB_BULLETS.replace(old, new)).errors
    assert (error["path"], error["code"], error["line"]) == fault


def test_a_quoted_label_alone_is_no_document():
    _, contract = load_document(
        {"R": {"document": {"title": "R"}, "fields": {"ok": {"type": "boolean", "layout": "label"}}}}, "R"
    )
    assert codes(judge(contract, "They wrote:\n\n> **Ok**: yes")) == ["no_document"]


def test_the_first_field_may_do_without_a_heading():
    read = reader(
        "found: {type: [F], heading: false, layout: sections, item: '{title}'}, summary: {type: string}",
        "{F: {fields: {title: {type: string}, what: {type: string, heading: false}, fix: {type: string}}}}",
    )
    assert read(
        "### A race\n\nIt is slow.\n\n**Fix**: Lock it.\n\n### A leak\n\n### Summary\n\nTwo."
    ).value == {
        "found": [{"title": "A race", "what": "It is slow.", "fix": "Lock it."}, {"title": "A leak"}],
        "summary": "Two.",
    }


def test_the_template_shows_every_layout_and_is_read_once_it_is_filled_in():
    record, contract = load_document(AUDIT_REGISTRY["types"], "Audit")
    guide = document_guide(record)
    (template,) = (block.text for block in code_blocks(guide))
    for line in (
        "## [Name]",
        "**Verdict**: [PASS / FAIL] - [Reason]",
        "**Score**: [Score]/10",
        "- [ ] [Gate]",
    ):
        assert f"{line}\n" in template
    assert "- `Reason`: the words after the value of `Verdict`" in guide
    assert "#### 1. [low / high] [Title]\n" in template
    assert not judge(contract, template).ok
    template = template.replace("[low / high]", "[low]")
    filled = re.sub(r"\[(\w+) / \w+\]", r"\1", re.sub(r"\[(Score|Passed|Failed)\]", "3", template))
    value = judge(contract, re.sub(r"\[([A-Z]\w+)\]", r"my\1", filled)).value
    assert value["findings"][0]["steps"] == ["mySteps"] and value["tests"]["counts"] == {
        "passed": 3,
        "failed": 3,
    }


def test_the_template_shows_a_list_under_a_bulleted_label_with_no_escape():
    types = yaml.safe_load(RISK) | {"R": {"document": {"title": "R"}, "fields": {"risk": {"type": "Risk"}}}}
    assert "- **Steps**:\n  - [Steps]\n" in document_guide(load_document(types, "R")[0])


def test_an_empty_box_that_no_field_reads_is_refused_beside_an_approval():
    fields = "checks: {type: [string], layout: checklist}"
    strict = reader(f"{fields}, call: {{enum: [SHIP, HOLD]}}", document="{title: Report, strict: true}")
    assert strict("### Checks\n- [x] It builds").value == {"checks": ["It builds"]}
    errors = strict("### Checks\n- [x] a\n- [ ] b\n### Call\nSHIP").errors
    assert [(each["code"], each["line"]) for each in errors] == [("unread", 5)]
    assert reader(fields)("### Checks\n- [ ] b")[:3] == ({"checks": ["b"]}, [], [])


def test_a_strict_document_with_no_verdict_keeps_its_boxes_empty(project):
    plan = "{document: {title: Plan, strict: true}, fields: {todo: {type: [string], layout: checklist}}}"
    project.write("registry.yaml", f"version: 1\nname: plans\ntypes:\n  Plan: {plan}\n")

    document = project.run("render", "Plan", stdin='{"todo": ["Write it"]}').stdout
    read = project.run("validate", "Plan", stdin=document)

    assert "- [ ] Write it" in document
    assert read.exit_code == 0 and "is not ticked" in read.output


DEFAULTS = """summary: {type: string}, tested: {type: boolean, default: true},
    runs: {type: integer, default: 1}, checks: {type: [string], default: [lint]},
    rows: {type: [Row]}, note: {type: string, default: Fine}"""
ROW = "{Row: {fields: {name: {type: string}, ok: {type: boolean, default: true}}}}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("### Checks\nNone", {"checks": []}),
        ("### Checks: None (no time)", {"checks": []}),
        ("### Tested (no)", {"tested": False}),
        ("### Summary\nDone.\n\nTested: no", {"summary": "Done.", "tested": False}),
        ("### Tested", {}),
    ],
)
def test_a_default_fills_only_what_is_absent(text, said):
    assert (
        reader(DEFAULTS, ROW)(text).value
        == {"tested": True, "runs": 1, "checks": ["lint"], "note": "Fine"} | said
    )


@pytest.mark.parametrize(
    "text",
    [
        *(
            "### Tested\nNone (there was no time)",
            "### Tested: N/A",
            "### Tested (skipped)",
            "### Tested (no)\nyes",
        ),
        *("### Runs\n-", "### Runs (0)", "### Checks (tests)", "### Note (it is broken)"),
        "### Rows\n| Name | Ok |\n| a | N/A |",
    ],
)
def test_a_default_never_stands_in_for_what_was_said(text):
    assert not reader(DEFAULTS, ROW)(text).ok


PAIR = "{P: {fields: {a: {type: string}, b: {type: number}, c: {type: boolean}}}, V: {enum: [GO, NO GO]}}"
NESTED = {f"N{n}": {"fields": {"x": {"type": f"N{n + 1}", "layout": "sections"}}} for n in range(3)}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("p: {type: P, item: '{a} {b}: {c}'}", 'could split two ways, since "a" may itself hold " "'),
        ("p: {type: P, item: '{b}.{a}: {c}'}", "could split two ways"),
        ("p: {type: [P], layout: sections, item: '{#}{a}'}", "need a separator"),
        ("p: {type: [P], layout: sections}", "each item's heading needs an `item`"),
        ("p: {type: [P], item: '{#}. {a}: {b}, {c}'}", "the number in an item's heading"),
        ("n: {type: integer, item: '{m}/10'}", 'unknown field "m"'),
        ("n: {type: integer, layout: label, heading: 'N: {n}/10'}", "a unit as `item`"),
        ("n: {type: N0, layout: sections}", "deeper than markdown's 6 levels"),
        ("t: {type: Tree}", "holds itself"),
        ("p: {type: [P], ticked: a, item: '{b}: {c}'}", "a tick is true or false"),
        ("p: {type: [string], ticked: a}", "names a field of each item"),
        ("v: {type: V, remark: n}, n: {type: integer}", "a remark is text"),
        ("v: {type: string, remark: n}, n: {type: string}", "follows a bare enum value"),
        ("v: {type: V, remark: n}, w: {type: V, remark: n}, n: {type: string}", "takes another remark"),
        ("p: {type: P}, a: {type: string, layout: label}", "would be read as part of a field above it"),
        ("a: {type: string}, b: {type: string, heading: false}", "only the first field"),
    ],
)
@pytest.mark.slow
def test_a_form_that_could_be_misread_does_not_compile(fields, message):
    last = {"N3": {"fields": {"x": {"type": "string"}}}, "Tree": {"fields": {"left": {"type": "Tree"}}}}
    with pytest.raises(CommandError, match=re.escape(message)):
        reader(fields, yaml.safe_dump(yaml.safe_load(PAIR) | NESTED | last))


def test_a_title_that_is_only_a_value_needs_a_required_section():
    with pytest.raises(CommandError, match="by a required section"):
        reader("name: {type: string, required: true}, text: {type: string}", document="{title: '{name}'}")
