"""An item or a row is read whole, or it is an error. Ordinary ways of writing one are read."""

import pytest

from contractc.runtime.markdown import render_document
from contractc.runtime.replies import judge
from support.documents import APPROVAL, REPORT, VERDICT
from support.random_documents import load_document

ENDS_IN_LIST = VERDICT.with_section("Improvements", None).lenient
ENDS_IN_TABLE = APPROVAL.with_section("Improvements", None).lenient


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("marker", ["**2. ", "**2.** ", "(2) ", "#### 2. ", "b) ", "– ", "Also ", ""])
def test_an_item_without_a_proper_marker_is_an_error(gap, marker):
    reply = ENDS_IN_LIST.edited("INCR\n", f"INCR{gap}{marker}b.py:9: no check → check the token\n")
    assert (reply.error["code"], reply.error["line"]) == ("layout", reply.line_of("b.py:9"))


def test_a_bold_number_is_an_error_in_a_list_of_texts_too():
    assert VERDICT.within(after="\n**2. Count them**\n").error["code"] == "layout"


@pytest.mark.parametrize(
    "item", ["`None` — replace it", "None - a bad default in src/a.py", "No rate limit on login"]
)
def test_an_item_that_is_about_none_is_kept(item):
    assert APPROVAL.with_section("Improvements", f"1. {item}").value["improvements"] == [item]


@pytest.mark.parametrize("none", ["1. No blocking findings.", "No blocking problems found", "- No blockers"])
def test_the_ordinary_ways_to_say_none_are_read(none):
    assert APPROVAL.edited("### Imp", f"### Blocking Issues\n\n{none}\n\n### Imp").value == APPROVAL.value


@pytest.mark.parametrize(
    ("heading", "item"),
    [
        ("Security Issues", "No security headers"),
        ("Blocking Issues", "No blocking timeout"),
        ("Logging", "No logging calls"),
    ],
)
def test_a_lack_that_shares_a_word_with_its_heading_is_an_item(heading, item):
    fields = {"found": {"type": ["string"], "heading": heading}}
    _, contract = load_document({"Audit": {"document": {"title": "Audit"}, "fields": fields}}, "Audit")
    assert judge(contract, f"## Audit\n### {heading}\n- {item}").value == {"found": [item]}


@pytest.mark.parametrize(
    "bullet", ["- **Status:** COMPLETE", "* Status: **COMPLETE**", "• **Status**: Complete"]
)
def test_a_status_may_be_a_bullet_under_the_title(bullet):
    assert REPORT.edited("### Status\n\nCOMPLETE", bullet).value == REPORT.value
    assert REPORT.edited("### Status", f"{bullet}\n\n### Status").value == REPORT.value


def test_a_bullet_in_a_list_is_no_status():
    reply = REPORT.with_section("Status", None).within(after="- Status: COMPLETE\n")
    assert (reply.error["path"], reply.error["code"]) == ("/status", "missing")


@pytest.mark.parametrize("decision", ["Kept `cache: false` in app.yaml", "Kept ``a: `b` c``", "It`s kept"])
def test_a_separator_in_a_code_span_splits_nothing(decision):
    reply = REPORT.with_section("Key Decisions", f"- {decision}: the `data` changes")
    assert reply.value["key_decisions"] == [{"decision": decision, "rationale": "the `data` changes"}]


def test_a_separator_that_is_only_in_a_code_span_is_missing():
    reply = VERDICT.with_section("Blocking Issues", "1. a.py: `x → y` is wrong")
    assert reply.error["path"] == "/blocking_issues/0/fix"


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("| b.py | uses `x | y` |\n", "layout"),
        ("| b.py | uses ``x | y`` |\n", "layout"),
        ("| b.py | Fail | SQL inj", "truncated"),
        ("| b.py | Fail | uses a \\|\n", "truncated"),
        ("| b.py | Fail | SQL\ninjection |\n", "layout"),
        ("\nb.py | Fail |\n", "layout"),
    ],
)
def test_a_row_that_is_short_or_cut_is_an_error(row, code):
    reply = ENDS_IN_TABLE.edited("| None |\n\n", f"| None |\n{row}")
    assert (reply.error["code"], reply.error["line"]) == (code, reply.line_of("b.py"))


@pytest.mark.parametrize("row", ["| b.py | a ` b | c ` d |", "| b.py | a ` b | c ` d"])
def test_a_stray_backtick_or_a_missing_last_pipe_loses_nothing(row):
    rows = APPROVAL.edited("| None |", f"| None |\n{row}").value["files_reviewed"]
    assert rows[-1] == {"file": "b.py", "verdict": "a ` b", "issues": "c ` d"}


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "[a.py](file:///d:/shop/src/a.py)",
            "[a.py](/shop/src/a.py#L3)",
            "[a.py](https://example.invalid/src/a.py)",
        ),
        *(
            "`src/a.py` (new)",
            "src/a.py (new)",
            "`a.py`, `b.py`",
            "a.py → b.py",
            "📄 a.py",
            "*a.py*",
            "~~a.py~~",
        ),
        *("a.py<br>b.py", "\\_\\_init\\_\\_.py"),
    ],
)
def test_a_path_that_may_be_misread_is_a_warning(cell):
    assert REPORT.edited("| src/api/limits.py", f"| {cell}").warning["code"] == "unclear_path"


@pytest.mark.parametrize(
    "path", ["app/(shop)/[id].tsx", "Copy (2).txt", "**/*.py", "_config.yml", "文書/a.md"]
)
def test_an_unusual_path_is_read_as_it_is(path):
    assert REPORT.edited("| src/api/limits.py", f"| {path}").value["files_changed"][0]["file"] == path


@pytest.fixture(scope="module")
def triage():
    fields = {
        "level": {"type": "Level", "required": True, "heading": "Level: {level}"},
        "past": {"type": ["Level"]},
    }
    types = {"Level": {"enum": [0, 1, 2, 3]}, "Triage": {"document": {"title": "Triage"}, "fields": fields}}
    return load_document(types, "Triage")[1]


@pytest.mark.parametrize("written", ["0", "**0**", "`0`.", "0 (see 3 logs)"])
def test_an_enum_of_integers_is_read_and_written_as_numbers(triage, written):
    value = judge(triage, f"I ran 2 tests.\n## Triage\n### Level: {written}\n### Past\n1. 3\n2. 2").value
    assert value == {"level": 0, "past": [3, 2]}
    assert render_document(triage, value) == "## Triage\n\n### Level: 0\n\n### Past\n\n- 3\n- 2\n"


@pytest.mark.parametrize(
    "written", ["4", "-1", "−1", "≥ 2", "1.5", "1,200", "1-2", "1 – 2", "1, 2", "1 or 2", "2/3", "1\n\n2"]
)
def test_an_enum_of_integers_is_never_guessed(triage, written):
    (error,) = judge(triage, f"## Triage\n### Level: {written}").errors
    assert error["code"] == "enum"
    assert "0, 1, 2 or 3" in error["message"]
