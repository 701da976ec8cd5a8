"""What stands around a document never makes it say something else in silence."""

import pytest

from contractc.runtime.replies import judge
from support.documents import APPROVAL, REPORT, VERDICT, Reply
from support.random_documents import load_document


def around(reply, text):
    return [reply.within(before=f"{text}\n\n"), reply.within(after=f"\n{text}\n")]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "**Final verdict: CHANGES REQUIRED**",
            "**Updated Status:** Changes required",
            "**CHANGES REQUIRED**",
        ),
        *(
            "Verdict — needs discussion",
            "Fazit: CHANGES REQUIRED",
            "Status: CHANGES REQUIRED until it is tested",
        ),
        *("## Review Verdict: CHANGES REQUIRED", "### Final Verdict\n\n❌ CHANGES_REQUIRED - the race"),
        *("Status: NOT APPROVED", "This is not approved.", "It can't be approved yet.", "Status: ON HOLD"),
        *("I do not approve.", "I can't approve this yet."),
        *("Status: APPROVED with changes", "> ### Status: NEEDS DISCUSSION"),
    ],
)
def test_another_value_or_a_denial_is_refused_at_its_line(text):
    for reply in (*around(APPROVAL, text), *around(APPROVAL.lenient, text)):
        faults = [(error["path"], error["code"], error["line"]) for error in reply.verdict.errors]
        assert ("/status", "enum", reply.line_of(text) + text.count("\n")) in faults


@pytest.mark.parametrize(
    "text", ["On balance my verdict would be CHANGES REQUIRED.", "結論は NEEDS DISCUSSION です。"]
)
def test_a_mention_is_refused_if_strict_and_else_a_warning(text):
    for reply in around(APPROVAL, text):
        assert (reply.error["code"], reply.error["line"]) == ("enum", reply.line_of(text))
        assert reply.lenient.warning["code"] == "other_value"


@pytest.mark.parametrize("text", ["Coverage: partial", "The old code was not complete, so I finished it."])
def test_a_word_that_is_also_a_value_refuses_no_document_that_is_not_strict(text):
    assert REPORT.within(before=f"{text}\n\n").lenient.warning["code"] == "other_value"


def test_beside_a_value_that_holds_work_back_only_a_statement_is_refused():
    assert VERDICT.within(after="\nAfter that it can be APPROVED.\n").warning["code"] == "other_value"
    assert VERDICT.within(after="\nFinal verdict: APPROVED\n").error["code"] == "enum"


@pytest.mark.parametrize("last_word", ["Final verdict: CHANGES REQUIRED", "**NOT APPROVED**"])
def test_a_last_word_cannot_hide_in_the_item_above_it(last_word):
    assert APPROVAL.within(after=last_word).error["code"] == "enum"


def test_a_value_may_mention_another_status():
    item = "The last review said CHANGES REQUIRED"
    assert APPROVAL.with_section("Improvements", f"1. {item}").value["improvements"] == [item]


def test_the_footer_of_a_repeated_document_is_read_too():
    assert not APPROVAL.within(
        after=f"\n{APPROVAL.text}\nFinal verdict: CHANGES REQUIRED\n"
    ).lenient.verdict.ok


def test_a_default_does_not_stand_in_for_a_value_that_is_given_elsewhere():
    fields = {"ruling": {"type": "Ruling", "default": "SHIP"}, "steps": {"type": ["string"]}}
    types = {
        "Ruling": {"enum": ["SHIP", "HOLD"]},
        "Audit": {"document": {"title": "Audit"}, "fields": fields},
    }
    _, contract = load_document(types, "Audit")
    audit = "## Audit\n### Steps\n- Read it\n\n"
    assert judge(contract, audit).value["ruling"] == "SHIP"
    assert not judge(contract, audit + "Final ruling: HOLD").ok


def test_a_value_under_another_label_is_no_statement():
    fields = {"risk": {"type": "Level", "required": True}, "steps": {"type": ["string"]}}
    types = {"Level": {"enum": ["low", "high"]}, "Audit": {"document": {"title": "Audit"}, "fields": fields}}
    _, contract = load_document(types, "Audit")
    audit = "## Audit\n### Risk\nlow\n### Steps\n- Read it\n\n"
    assert judge(contract, audit + "Confidence: high").ok
    assert judge(contract, audit + "### Confidence\nhigh").ok
    assert not judge(contract, audit + "Overall risk: high").ok


@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        ("Before:\n\n```markdown\n", "```\n\nI disagree, and say CHANGES REQUIRED.", "enum"),
        ("<!--\n", "\n-->\n\nI have not started.", "commented_out"),
        ("<!--\n", "", "commented_out"),
        ("A draft: <!-- for later\n\n", "\n-->", "commented_out"),
        ("<!-- a --> <!--\n", "-->", "commented_out"),
    ],
)
def test_a_document_that_is_quoted_or_commented_out_is_not_the_answer(before, after, code):
    for reply in (APPROVAL, APPROVAL.lenient):
        assert code in [error["code"] for error in reply.within(before, after).verdict.errors]


def test_a_commented_out_status_is_not_the_answer():
    reply = APPROVAL.edited("### Status: APPROVED", "<!--\n### Status: APPROVED\n-->").lenient
    assert (reply.error["code"], reply.error["line"]) == ("commented_out", 3)


def test_a_block_quote_is_not_the_answer():
    quoted = "".join(f"> {line}\n" for line in APPROVAL.text.splitlines())
    assert Reply("reviewer", f"They wrote:\n\n{quoted}").error["code"] == "no_document"


@pytest.mark.parametrize("preamble", ["<!-- a note -->", "<!--\nA note\n-->", "I removed a stray `<!--`."])
def test_a_comment_that_ends_before_the_document_hides_nothing(preamble):
    assert REPORT.within(before=f"{preamble}\n\n").value == REPORT.value


@pytest.mark.parametrize("opening", ["<think>\n", "<thinking>", "<reasoning>\n", ""])
def test_a_draft_in_a_reasoning_block_is_neither_the_answer_nor_its_rival(opening):
    closing = opening.strip().replace("<", "</") or "</think>"
    for draft, answer in ((APPROVAL, VERDICT), (VERDICT, APPROVAL)):
        assert answer.within(before=f"{opening}{draft.text}{closing}\n").value == answer.value
    assert APPROVAL.within(opening, closing).error["code"] == "no_document"


def test_a_reply_that_is_cut_off_while_reasoning_is_refused():
    assert APPROVAL.within(before="<think>\n").error["code"] == "truncated"


def test_lines_are_counted_through_a_reasoning_block():
    reply = APPROVAL.edited("APPROVED", "LGTM").within(before="<think>\nOne.\nTwo.\n</think>\n")
    assert reply.error["line"] == reply.line_of("LGTM")
