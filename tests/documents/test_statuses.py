"""An enum value is read through any decoration, and never guessed."""

import pytest

from support.documents import APPROVAL, BLOCKED, REPORT, VERDICT, Reply


@pytest.mark.parametrize(
    "written",
    [
        *("**COMPLETE**", "✅ Complete", "complete.", "`COMPLETE`"),
        *("[COMPLETE]", "- COMPLETE", "> _Complete_ 🎉"),
        *("**Status:** COMPLETE", "Status: **COMPLETE**", "- [x] COMPLETE"),
        *(":tada: COMPLETE!", "✔️ **COMPLETE** ✔️"),
        "COMPLETE\n\n---",
    ],
)
def test_a_decorated_status_is_read(written):
    assert REPORT.edited("COMPLETE", written).value == REPORT.value


@pytest.mark.parametrize(
    "written",
    [
        *("### Status: COMPLETE", "### **Status:** COMPLETE", "**Status:** COMPLETE", "Status: COMPLETE"),
        *("### Status - ✅ Complete", "### Status (COMPLETE)", "### Status: COMPLETE\n\n**COMPLETE**"),
        *("### Status (COMPLETE, PARTIAL or BLOCKED)\n\nCOMPLETE", "**Status: COMPLETE**"),
    ],
)
def test_a_status_may_stand_on_its_heading(written):
    assert REPORT.edited("### Status\n\nCOMPLETE", written).value == REPORT.value


@pytest.mark.parametrize(
    "written",
    [
        "### Status\n\nCHANGES REQUIRED",
        "### Status:\n❌ changes_required",
        "### Status: **Changes-Required**",
    ],
)
def test_a_bound_status_may_stand_under_its_heading(written):
    assert VERDICT.edited("### Status: CHANGES REQUIRED", written).value == VERDICT.value


@pytest.mark.parametrize(
    ("written", "status"),
    [
        ("BLOCKED - no access", "BLOCKED"),
        ("BLOCKED: cannot complete it until the key arrives", "BLOCKED"),
        ("partial.", "PARTIAL"),
        ("⚠️ PARTIAL (done, but not tested)", "PARTIAL"),
    ],
)
def test_a_status_that_holds_work_back_may_give_its_reason(written, status):
    assert BLOCKED.edited("BLOCKED", written).value["status"] == status


@pytest.mark.parametrize(
    "written",
    [
        *("NOT APPROVED", "APPROVED WITH CHANGES", "UNAPPROVED", "LGTM"),
        *("APPROVED?", "~~APPROVED~~", "❌ APPROVED"),
        *("[ ] APPROVED", "APPROVED: no", "APPROVED-ISH"),
        *("APPROVED (with minor changes)", "APPROVED, pending CI"),
        *("APPROVED - but only after the race is fixed", "APPROVED — once the tests pass"),
        "APPROVED (conditional)",
        *("APPROVED. The rest is not approved.", "APPROVED / CHANGES REQUIRED / NEEDS DISCUSSION"),
        *("[APPROVED | CHANGES REQUIRED]", "Approved, changes required"),
        "APPROVED - CHANGES REQUIRED in b.py",
        *("APPROVED - requires changes", "APPROVED - fix the race first", "APPROVED ❓"),
        *("APPROVED\n\nCHANGES REQUIRED", "APPROVED\n\nBut only if the race is fixed."),
        "APPROVED\n\nNOT APPROVED",
    ],
)
def test_a_doubtful_verdict_is_refused_with_the_choices(written):
    reply = APPROVAL.edited("APPROVED", written)
    assert (reply.error["path"], reply.error["code"]) == ("/status", "enum")
    assert reply.error["line"] == 3 + written.count("\n")
    assert '"APPROVED", "CHANGES REQUIRED" or "NEEDS DISCUSSION"' in reply.error["message"]


@pytest.mark.parametrize(
    "written",
    [
        *("DONE", "Mostly complete", "INCOMPLETE"),
        *("COMPLETED", "COMPLETE (except the tests)", "COMPLETE - mostly"),
        "COMPLETE - no tests fail, 2 items remain",
        *("COMPLETE / PARTIAL / BLOCKED", "[COMPLETE / PARTIAL / BLOCKED]", "COMPLETE, PARTIAL or BLOCKED"),
        "- COMPLETE\n- PARTIAL\n- BLOCKED",
    ],
)
def test_a_doubtful_status_is_the_only_error(written):
    assert REPORT.edited("COMPLETE", written).error["code"] == "enum"
    assert BLOCKED.edited("BLOCKED", written).error["code"] == "enum"


@pytest.mark.parametrize(
    "remark", [" - all done", " - nothing is blocked", " (no items remain)", ". All 58 tests pass."]
)
def test_a_remark_that_seems_to_take_nothing_back_is_a_warning(remark):
    reply = REPORT.edited("COMPLETE", f"**COMPLETE**{remark}").lenient
    assert (reply.warning["code"], reply.verdict.value) == ("unread", REPORT.value)


def test_a_blank_status_has_no_default():
    error = REPORT.with_section("Status", "").error
    assert (error["path"], error["code"], error["line"]) == ("/status", "missing", 3)


def test_prose_under_a_status_is_not_lost_in_silence():
    reply = APPROVAL.edited(
        "APPROVED", "APPROVED\n\nThe design is sound, but see the note on logging."
    ).lenient
    assert (reply.warning["code"], reply.warning["line"]) == ("unread", 5)


@pytest.mark.parametrize(
    "reply",
    [
        APPROVAL.edited("## Review Verdict", "## Review Verdict: CHANGES REQUIRED"),
        APPROVAL.within(before="**Status:** CHANGES REQUIRED\n\n"),
        APPROVAL.within(before="### Status\n\nCHANGES REQUIRED\n\n"),
        APPROVAL.within(after="\nStatus: NEEDS DISCUSSION\n"),
        APPROVAL.within(after=f"\nOn second thoughts:\n\n```markdown\n{VERDICT.text}```\n"),
    ],
)
def test_a_status_that_is_contradicted_elsewhere_is_refused(reply):
    assert (reply.lenient.error["path"], reply.lenient.error["code"]) == ("/status", "enum")


@pytest.mark.parametrize("wrapped", ["{}\n", "```markdown\n{}```\n\nOr rather:\n\n"])
def test_two_documents_that_disagree_are_refused(wrapped):
    error = Reply("reviewer", wrapped.format(APPROVAL.text) + wrapped.format(VERDICT.text)).error
    assert error["code"] == "ambiguous"
    assert '"APPROVED", "CHANGES REQUIRED" or "NEEDS DISCUSSION"' in error["message"]


def test_the_same_document_twice_is_read():
    assert VERDICT.within(after="\n" + VERDICT.text).value == VERDICT.value
