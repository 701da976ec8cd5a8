"""Finding the document in a reply, and its sections in the document."""

import re
import textwrap

import pytest

from contractc.lowering.prompt.document_guide import document_guide
from support.documents import DELEGATION, REPORT, VERDICT, Reply, shipped_registry

each_reply = pytest.mark.parametrize("reply", [REPORT, VERDICT, DELEGATION], ids=lambda reply: reply.name)

DRESSINGS = {
    "preamble": lambda text: f"# Notes\n\nI am done. Context: a small job.\n\n{text}",
    "preamble with a section's name": lambda text: f"## Status\n\nGood.\n\n## Context\n\nSmall.\n\n{text}",
    "preamble with code": lambda text: f"I ran:\n\n```sh\n# all of them\npytest\n```\n\n{text}",
    "footer": lambda text: f"{text}\n---\n\nLet me know if you need more.\n",
    "terminal colours": lambda text: re.sub("(?m)^.+", "\x1b[1;32m\\g<0>\x1b[0m", text),
    "markdown fence": lambda text: f"Here it is:\n\n```markdown\n{text}```\n\nOver to you.",
    "bare fence": lambda text: f"~~~~\n{text}~~~~",
    "higher level": lambda text: re.sub("(?m)^#", "", text),
    "lower level": lambda text: re.sub("(?m)^#", "##", text),
    "one level": lambda text: re.sub("(?m)^###", "##", text),
    "case": lambda text: re.sub("(?m)^###.*", lambda heading: heading[0].upper(), text),
    "colon": lambda text: re.sub("(?m)^(###[^:\n]*)$", r"\1:", text),
    "number": lambda text: text.replace("### ", "### 2.1. "),
    "emoji": lambda text: re.sub("(?m)^(#+) ", r"\1 1️⃣ 📝 ", text),
    "bold": lambda text: re.sub("(?m)^(#+) (.*)", r"\1 **\2**", text),
    "bold alone": lambda text: re.sub("(?m)^#+ (.*)", r"**\1**", text),
    "underlined": lambda text: re.sub("(?m)^#+ (.*)", r"\1\n---", text),
    "closing hashes": lambda text: re.sub("(?m)^(#+ .*)", r"\1 ##", text),
    "changed bracket": lambda text: re.sub(
        r"(?m)^(###(?! Status)[^:(\n]*)(\(.*\))?$", r"\1 [2 of them]", text
    ),
    "no bracket": lambda text: re.sub(r"(?m)^(###.*) \(.*\)$", r"\1", text),
    "rules between": lambda text: text.replace("\n\n###", "\n---\n###"),
    "no blank lines": lambda text: re.sub(r"\n\n(?! )", "\n", text),
    "indented": lambda text: textwrap.indent(text, "    "),
    "no-break space": lambda text: re.sub(r"(?m)^(#+|-|\d\.) ", "\\1\xa0", text),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "trailing space": lambda text: text.replace("\n", "  \t\xa0\n"),
    "no final newline": str.rstrip,
}


@each_reply
@pytest.mark.parametrize("dressing", DRESSINGS)
def test_dressing_changes_nothing(reply, dressing):
    assert Reply(reply.name, DRESSINGS[dressing](reply.text)).value == reply.value


def test_the_clean_report_is_read_as_typed():
    assert REPORT.value == {
        "status": "COMPLETE",
        "task_received": "Limit each API key to 100 requests a minute.",
        "actions_taken": [
            "Read src/api/app.py to see where middleware is registered",
            "Added `RateLimiter` to src/api/limits.py",
        ],
        "files_changed": [
            {"file": "src/api/limits.py", "action": "created", "description": "The limiter"},
            {"file": "src/api/__init__.py", "action": "modified", "description": "Exports it"},
        ],
        "key_decisions": [
            {"decision": "Kept the counters in Redis", "rationale": "the 4 workers share no memory"}
        ],
        "output_summary": "Added 1 class to src/api/limits.py, e.g. for Python 3.11. All 58 tests pass.",
        "suggestions": ["Read the limit from settings.toml"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "添加了 1 个类。全部 58 个测试通过。",
        "Добавлен 1 класс. Все 58 тестов проходят.",
        "أضيف ١ صنف. نجحت ٥٨ اختبارًا.",
        "Added 1 **bold** _class_ to C:\\dir\\a*b, with `x | y` &amp; &#x27; <b>. See [it](a.md) \\*now\\*.",
    ],
)
def test_a_text_is_read_as_typed_in_any_script(text):
    assert REPORT.with_section("Output Summary", text).value["output_summary"] == text


@pytest.mark.parametrize(
    "text",
    [
        "Use this:\n\n```md\n# Not a heading\n### Constraints\n```",
        "First\n\n#### In detail\n\n- one\n- two\n\n---\n\n- three",
        "Put it in {{project_path}}, as the [File] menu does.",
    ],
)
def test_a_text_keeps_its_own_markdown(text):
    reply = DELEGATION.with_section("Response Requirements", text)
    assert reply.value["response_requirements"] == text
    assert reply.within("```markdown\n", "```\n").value == reply.value


def test_a_missing_section_is_placed_where_it_belongs():
    reply = REPORT.with_section("Files Changed", None)
    assert (reply.error["path"], reply.error["code"]) == ("/files_changed", "missing")
    assert reply.error["line"] == reply.line_of("### Key Decisions")
    assert "`### Files Changed`, then a table `| File | Action | Description |`" in reply.error["message"]


@pytest.mark.parametrize(
    ("reply", "old", "new", "path"),
    [
        (REPORT, "### Key Decisions Made", "### Key Decisions", "/key_decisions"),
        (REPORT, "### Files Changed", "### What I Touched", "/files_changed"),
        (VERDICT, "### Improvements (optional enhancements)", "### Possible Improvements", "/improvements"),
    ],
)
def test_a_renamed_section_is_an_error_at_its_line(reply, old, new, path):
    error = reply.edited(old, new).lenient.error
    assert (error["path"], error["code"], error["line"]) == (path, "missing", reply.line_of(old))
    assert old in error["message"]


def test_a_repeated_section_is_an_error():
    reply = REPORT.within(after="\n### SUGGESTIONS\n\n- Another\n")
    assert (reply.error["code"], reply.error["line"]) == ("repeated", reply.line_of("### SUGGESTIONS"))


def test_an_undeclared_section_is_a_warning():
    reply = REPORT.edited("### Suggestions", "### Notes\n\n- A note\n\n### Suggestions").lenient
    assert (reply.warning["code"], reply.warning["line"]) == ("undeclared", reply.line_of("### Notes"))
    assert reply.verdict.value == REPORT.value


def test_sections_out_of_order_are_a_warning():
    reply = REPORT.with_section("Status", None).within(after="\n### Status\n\nCOMPLETE\n")
    assert (reply.warning["path"], reply.warning["code"]) == ("/status", "order")
    assert reply.verdict.value == REPORT.value


@pytest.mark.parametrize("last", ["- One", "None"])
def test_a_footer_after_a_list_needs_no_rule(last):
    reply = REPORT.with_section("Suggestions", last)
    assert reply.within(after="All tests pass.\n\n*Thanks!*\n").value == reply.value


@pytest.mark.parametrize(
    "reply",
    [
        REPORT.edited("### Status", "The migration is still to do.\n\n### Status").lenient,
        VERDICT.within(after="\nThe migration needs this:\n```sql\nDROP TABLE a\n```\n"),
    ],
)
def test_content_that_is_in_no_value_and_no_footer_is_a_warning(reply):
    assert (reply.warning["code"], reply.warning["line"]) == ("unread", reply.line_of("The migration"))


def test_a_missing_title_matters_only_if_it_holds_a_value():
    assert REPORT.edited("## Completion Report\n", "").warning["code"] == "no_title"
    error = DELEGATION.edited("## Delegation: Add a rate limiter", "## Delegation").error
    assert (error["path"], error["line"]) == ("/task", 1)
    assert "`## Delegation: <task>`" in error["message"]


@pytest.mark.parametrize("text", ["", "All done!", VERDICT.text.replace("Status", "Ruling")])
def test_a_reply_without_the_document_says_what_was_expected(text):
    error = Reply("developer", text).error
    assert (error["code"], error["line"]) == ("no_document", 1)
    assert "`## Completion Report` with `### Status`" in error["message"]


@pytest.mark.parametrize(
    "reply",
    [VERDICT.within(before="```markdown\n"), VERDICT.edited("### Improvements", "```py\n### Improvements")],
)
def test_an_open_fence_cannot_hide_the_rest(reply):
    assert (reply.error["code"], reply.error["line"]) == ("truncated", reply.line_of("```"))


@pytest.mark.parametrize("name", ["Delegation", "CompletionReport", "ReviewVerdict"])
def test_every_line_of_a_template_with_a_placeholder_is_refused(name):
    template = document_guide(shipped_registry().types[name]).split("```")[1].removeprefix("markdown\n")
    unfilled = {number for number, line in enumerate(template.splitlines(), 1) if re.search(r"\[\w", line)}
    errors = Reply(name, template).verdict.errors
    assert {error["line"] for error in errors} == unfilled
    assert {error["code"] for error in errors} <= {"placeholder", "enum"}


def test_a_placeholder_is_found_inside_a_text():
    error = REPORT.with_section("Task Received", "I did [The task as you understood it] today.").error
    assert (error["path"], error["code"]) == ("/task_received", "placeholder")


@pytest.mark.parametrize(
    "code",
    [
        *("```py\nx = 1\n```", "~~~\nx = 1\n~~~", "    x = 1", "> ```\n> x = 1\n> ```", "<pre>x = 1</pre>"),
        *("diff --git a/a.py b/a.py", "--- a/a.py\n+++ b/a.py", "@@ -1,2 +1,3 @@", "-old()\n+new()"),
        "- x = 1\n+ x = 2",
    ],
)
def test_code_is_refused_only_where_the_document_bans_it(code):
    report = REPORT.edited("tests pass.", f"tests pass.\n\n{code}")
    assert (report.error["code"], report.error["line"]) == ("code_block", report.line_of(code))
    assert DELEGATION.within(after=f"\n{code}").value["response_requirements"].endswith(code)


def test_code_inside_an_item_is_refused():
    assert REPORT.within(after="\n  ```\n  limit = 100\n  ```\n").error["code"] == "code_block"
