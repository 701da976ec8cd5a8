"""Lists, item patterns, tables and labels, as models write them."""

import pytest

from contractc.runtime.markdown import read_document
from support.documents import APPROVAL, BLOCKERS, DELEGATION, REPORT, VERDICT
from support.random_documents import load_document

HEADER = "| File | Action | Description |\n| --- | --- | --- |\n"
NONES = [
    "None",
    "None.",
    "N/A",
    "- (none)",
    "_None_",
    "1. n/a",
    "**None** at this time.",
    "—",
    "- None found 🎉",
    "- None (a small job)",
    "None encountered.",
    "Nothing further.",
]


@pytest.mark.parametrize(
    "none", [*NONES, "No files were modified.", HEADER, HEADER + "| None | - | |", HEADER + "\nNone"]
)
def test_none_is_an_empty_table(none):
    assert REPORT.with_section("Files Changed", none).value["files_changed"] == []


@pytest.mark.parametrize("none", NONES)
def test_none_is_empty_if_required_and_absent_if_optional(none):
    assert REPORT.with_section("Suggestions", none).value["suggestions"] == []
    assert "improvements" not in APPROVAL.with_section("Improvements", none).value


def test_none_may_stand_on_the_heading():
    assert REPORT.edited("### Suggestions", "### Blockers: None\n\n### Suggestions").value == REPORT.value


@pytest.mark.parametrize(
    "item", ["None of the 3 limits is tested", "No tests cover it", "None: it is a bad default"]
)
def test_an_item_that_only_starts_like_none_is_kept(item):
    assert REPORT.with_section("Suggestions", f"- {item}").value["suggestions"] == [item]


def test_none_is_text_in_a_text_a_cell_or_a_longer_list():
    assert DELEGATION.with_section("Response Requirements", "None").value["response_requirements"] == "None"
    assert VERDICT.value["files_reviewed"][1]["issues"] == "None"
    assert REPORT.with_section("Suggestions", "- None\n- Some").value["suggestions"] == ["None", "Some"]


@pytest.mark.parametrize(
    ("body", "code"), [("", "blank"), ("None - but it is red", "unread"), ("None. Ask Ops.", "unread")]
)
def test_a_doubtful_none_is_a_warning(body, code):
    assert REPORT.with_section("Key Decisions", body).lenient.warning["code"] == code


@pytest.mark.parametrize("marker", ["- ", "* ", "+ ", "• ", "1. ", "1) ", "  - ", "10.  ", "-\t"])
def test_any_marker_will_do(marker):
    reply = REPORT.with_section("Suggestions", f"{marker}One\n{marker}Two\n\n{marker}Three")
    assert reply.value["suggestions"] == ["One", "Two", "Three"]


def test_a_bold_item_is_no_heading():
    item = "**Should-Fix Issues**: list them by file"
    assert VERDICT.with_section("Improvements", f"1. {item}").value["improvements"] == [item]


def test_a_checklist_drops_its_boxes():
    reply = DELEGATION.with_section("Acceptance Criteria", "- [ ] One\n- [x] Two\n- Three [x] times")
    assert reply.value["acceptance_criteria"] == ["One", "Two", "Three [x] times"]


@pytest.mark.parametrize(
    ("body", "item"),
    [
        ("1. Read a.py\n   and b.py", "Read a.py\nand b.py"),
        ("1. Read a.py\nand b.py", "Read a.py\nand b.py"),
        ("1. Read a.py\n\n   - and b.py", "Read a.py\n\n- and b.py"),
        ("1. Read a.py\n  - and b.py", "Read a.py\n- and b.py"),
    ],
)
def test_an_item_keeps_all_its_lines(body, item):
    reply = REPORT.with_section("Actions Taken", f"{body}\n2. Ran 3 tests")
    assert reply.value["actions_taken"] == [item, "Ran 3 tests"]


@pytest.mark.parametrize("prose", ["And then:", "#### Later"])
def test_prose_among_items_is_a_warning_and_costs_no_item(prose):
    reply = REPORT.with_section("Suggestions", f"- One\n\n{prose}\n\n- Two").lenient
    assert (reply.warning["code"], reply.warning["line"]) == ("unread", reply.line_of(prose))
    assert reply.verdict.value["suggestions"] == ["One", "Two"]


@pytest.mark.parametrize(
    "reply",
    [
        VERDICT.with_section("Improvements", "Try harder."),
        REPORT.with_section("Files Changed", "- Try harder."),
        DELEGATION.with_section("Context", "Try harder."),
        APPROVAL.within(after="\n### Blocking Issues: Try harder.\n"),
    ],
)
def test_the_wrong_layout_is_an_error_and_never_empty(reply):
    assert (reply.error["code"], reply.error["line"]) == ("layout", reply.line_of("Try harder"))
    assert "The form is `### " in reply.error["message"]


@pytest.mark.parametrize(
    "item",
    [
        "a.py:12: bad key: x → y",
        "a.py:12: bad key: x -> y",
        "a.py:12: bad key: x→y",
        "`a.py:12`: bad key: x => y",
        "**a.py:12**: bad key: x → y",
        "**`a.py:12`:** bad key: x → y",
        "[a.py:12](a.py#L12): bad key: x → y",
        "a.py:12:\n   bad key: x\n   → y",
    ],
)
def test_an_item_is_split_at_the_first_separators(item):
    issues = VERDICT.with_section("Blocking Issues", f"1. {item}").value["blocking_issues"]
    assert issues == [{"file": "a.py:12", "issue": "bad key: x", "fix": "y"}]


@pytest.mark.parametrize("path", ["Makefile", ".env", "LICENSE:3"])
def test_a_path_without_a_folder_or_a_suffix_sheds_its_backticks(path):
    assert VERDICT.edited("src/api/limits.py:31", f"`{path}`").value["blocking_issues"][0]["file"] == path


@pytest.mark.parametrize("arrow", ["→", "->"])
def test_a_lookalike_in_code_is_no_separator(arrow):
    reply = VERDICT.with_section("Blocking Issues", f"1. a.py: `f() -> int` lies {arrow} say `-> str`")
    assert reply.value["blocking_issues"][0] == {
        "file": "a.py",
        "issue": "`f() -> int` lies",
        "fix": "say `-> str`",
    }


def test_an_item_without_a_part_shows_the_pattern():
    reply = VERDICT.edited(" → use one INCR", "")
    assert (reply.error["path"], reply.error["line"]) == ("/blocking_issues/0/fix", reply.line_of("1. src"))
    assert "`1. <file>: <issue> → <fix>`" in reply.error["message"]


@pytest.mark.parametrize(
    "table",
    [
        HEADER + "| src/a.py | created | x \\| y |",
        "| description | **ACTION** | File |\n|:-|:-:|-:|\n| x \\| y | Created | src/a.py |",
        "File | Action | Description\n--- | --- | ---\n`src/a.py` | ✨ created | x \\| y",
        "|#|File|Action|Description|\n|1|[src/a.py](https://example.invalid/a.py)|**created**|x \\| y|",
        HEADER + "\n| [a.py](./src/a.py#L3) | `created` | x \\| y |\n| | | |\n\n" + HEADER,
    ],
)
def test_a_table_is_read_by_its_header(table):
    changes = REPORT.with_section("Files Changed", table).value["files_changed"]
    assert changes == [{"file": "src/a.py", "action": "created", "description": "x | y"}]


def test_a_link_to_a_path_is_decoded():
    reply = REPORT.edited("src/api/limits.py |", "[a b.py](src/a%20b.py) |")
    assert reply.value["files_changed"][0]["file"] == "src/a b.py"


def test_a_pipe_in_a_code_span_stays_in_its_cell():
    reply = REPORT.edited("The limiter", "Takes `int | None`")
    assert reply.value["files_changed"][0]["description"] == "Takes `int | None`"


@pytest.mark.parametrize(
    ("table", "path", "code", "offset"),
    [
        ("| File | Description |\n| - | - |\n| a.py | x |", "", "missing", 0),
        ("| File | Action | File | Description |", "", "repeated", 0),
        (HEADER + "| a.py | created | x | y |", "/0", "layout", 2),
        (HEADER + "| a.py | created", "/0", "layout", 2),
        (HEADER + "| a.py | updated | x |", "/0/action", "enum", 2),
        (HEADER + "| a.py | created/modified | x |", "/0/action", "enum", 2),
        (HEADER + "| a.py | | x |", "/0/action", "missing", 2),
        (HEADER + "| | created | x |", "/0/file", "missing", 2),
    ],
)
def test_a_faulty_table_is_an_error_at_its_line(table, path, code, offset):
    reply = REPORT.with_section("Files Changed", table)
    assert (reply.error["path"], reply.error["code"]) == (f"/files_changed{path}", code)
    assert reply.error["line"] == reply.line_of("| File") + offset
    assert "`| File | Action | Description |`" in reply.error["message"]


@pytest.mark.parametrize(
    ("table", "lost"),
    [
        ("| File | Action | Lines | Description |\n| a.py | created | 40 | x |", "Lines"),
        (HEADER + "| a.py | renamed (from b.py) | x |", "from b.py"),
        (HEADER + "| a.py | created | x |\n\nAlso touched b.py.", "Also touched b.py."),
    ],
)
def test_what_a_table_cannot_hold_is_named_in_a_warning(table, lost):
    assert lost in REPORT.with_section("Files Changed", table).lenient.warning["message"]


def test_a_section_that_is_not_allowed_is_an_error_at_its_heading():
    reply = REPORT.edited("### Suggestions", BLOCKERS + "### Suggestions")
    assert (reply.error["code"], reply.error["line"]) == ("forbidden", reply.line_of("### Blockers"))


@pytest.mark.parametrize(
    "label",
    [
        "- **Target Project:**",
        "* target project:",
        "**Target Project**:",
        "Target Project:",
        "- **Target Project**:\n ",
    ],
)
def test_a_label_may_be_decorated(label):
    assert DELEGATION.edited("- **Target Project**:", label).value == DELEGATION.value


def test_a_value_runs_on_to_the_next_label_even_unindented():
    reply = DELEGATION.edited("  Never throttle /health.", "Also:\n- one\n- two")
    assert reply.value["context"]["original_request"].endswith("minute.\n\nAlso:\n- one\n- two")


def test_a_wrapped_line_is_one_line_where_the_style_asks_for_it():
    assert DELEGATION.edited("Implementation (", "Implementation\n  (").value == DELEGATION.value


def test_a_label_that_is_repeated_or_undeclared_is_reported():
    assert DELEGATION.edited("shop/", "shop/\n- **Target Project**: other/").error["code"] == "repeated"
    assert DELEGATION.edited("shop/", "shop/\n- **Deadline**: Friday").warning["code"] == "undeclared"


@pytest.fixture(scope="module")
def measures():
    row = {"count": {"type": "integer"}, "share": {"type": "number"}, "passed": {"type": "boolean"}}
    fields = {"rows": {"type": ["Row"]}, "score": {"type": "integer", "heading": "Résumé: {score}/10"}}
    types = {"Row": {"fields": row}, "Measures": {"document": {"title": "Measures"}, "fields": fields}}
    _, contract = load_document(types, "Measures")
    return lambda text: read_document(contract, f"## Measures\n{text}")


@pytest.mark.parametrize(
    ("row", "record"),
    [
        ("| 12 | 0.5 | true |", {"count": 12, "share": 0.5, "passed": True}),
        ("| **12** | `−1e3` | ❌ No |", {"count": 12, "share": -1000, "passed": False}),
        ("| N/A | - | yes |", {"passed": True}),
    ],
)
def test_numbers_and_booleans_are_read_in_cells(measures, row, record):
    assert measures(f"### Rows\n| Count | Share | Passed |\n{row}").value == {"rows": [record]}


@pytest.mark.parametrize(
    "row", ["|1,200|||", "|about 12|||", "|3.7|||", "||50%||", "|||maybe|", f"|{'9' * 5000}|||"]
)
def test_a_number_or_a_boolean_is_never_guessed(measures, row):
    (error,) = measures(f"### Rows\n| Count | Share | Passed |\n{row}").errors
    assert error["path"].startswith("/rows/0/")
    assert error["line"] == 4


@pytest.mark.parametrize(
    "heading", ["Résumé: 8/10", "RÉSUMÉ - **8**/10", "Re\u0301sume\u0301: 8/10", "Résumé\n8"]
)
def test_a_heading_binds_a_number(measures, heading):
    assert measures(f"### {heading}").value == {"score": 8}
