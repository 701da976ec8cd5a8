"""Beside a value that lets work through, unread text is an error if the document is strict, or a warning."""

import pytest

from contractc.runtime.replies import judge
from support.documents import APPROVAL, AUDIT, BLOCKED, DELEGATION, REPORT, VERDICT
from support.random_documents import load_document

NO_BLOCKERS = APPROVAL.edited("### Improvements", "### Blocking Issues\n\nNone\n\n### Improvements")
ENDS_IN_NONE = NO_BLOCKERS.with_section("Improvements", None)
ENDS_IN_TABLE = APPROVAL.with_section("Improvements", None)


def under_status(text):
    return APPROVAL.edited("APPROVED", f"APPROVED\n\n{text}")


def as_section(text):
    return APPROVAL.edited("### Improvements", f"{text}\n\n### Improvements")


UNREAD = [
    (APPROVAL.edited("APPROVED", "APPROVED - upon fixing the migration"), "upon fixing"),
    (APPROVAL.edited("APPROVED", "APPROVED (excluding the tests)"), "excluding"),
    (APPROVAL.edited("APPROVED", "APPROVED — sobald der Test läuft"), "sobald"),
    (APPROVAL.edited("APPROVED", "APPROVED（修复之后）"), "修复之后"),
    (APPROVAL.edited("Status:", "Status (sauf les tests):"), "sauf"),
    (APPROVAL.edited("Review Verdict", "Review Verdict (conditional)"), "conditional"),
    (under_status("Once the injection is fixed."), "Once"),
    (under_status("APPROVED - после исправления"), "после"),
    (under_status("Status (si corregido): APPROVED"), "si corregido"),
    (under_status("<!-- not the tests -->"), "<!--"),
    (as_section("### Blockers\n\n1. a.py:3: loses rows → round up"), "Blockers"),
    (as_section("### Vorbehalte\n\nErst die Migration."), "Vorbehalte"),
    (as_section("### Do not merge"), "Do not merge"),
    (as_section("#### Caveat"), "Caveat"),
    (as_section("### Notes\n\nNone, besides the race"), "Notes"),
    (as_section("### Blocking Issues: None (besides the race)"), "besides"),
    (as_section("### Blocking Issues (the race in a.py)\n\nNone"), "the race"),
    (NO_BLOCKERS.with_section("Blocking", "None (besides the race)"), "besides"),
    (NO_BLOCKERS.with_section("Blocking", "None - but a.py:3 is wrong"), "but a.py"),
    (NO_BLOCKERS.with_section("Blocking", "- None (außer dem Wettlauf)"), "außer"),
    (NO_BLOCKERS.with_section("Blocking", "None. Just the race."), "Just"),
    (NO_BLOCKERS.with_section("Blocking", "None\n\nJust the race."), "Just"),
    (ENDS_IN_NONE.with_section("Blocking", "None\nsauf la migration"), "sauf"),
    (ENDS_IN_NONE.within(after="Sauf la migration de db/up.sql."), "Sauf"),
    (
        BLOCKED.edited("\nBLOCKED", "\nCOMPLETE").with_section(
            "Blockers", "| Blocker | Attempted Resolution | Needs |\n| None (besides CI) | - | - |"
        ),
        "besides",
    ),
    (REPORT.with_section("Key Decisions", "None - but it is red"), "but it"),
    (APPROVAL.edited("| Issues |", "| Issues: all block the merge |"), "all block"),
    (REPORT.edited("| created", "| created (empty so far)"), "empty so far"),
    (
        ENDS_IN_TABLE.with_section("Files", "| File | Verdict | Issues | Todo |\n| a.py | Pass | None | x |"),
        "Todo",
    ),
    (
        ENDS_IN_TABLE.with_section("Files", "| # | File | Verdict | Issues |\n| stop | a.py | Pass | None |"),
        "#",
    ),
    (APPROVAL.within(before="### Blocking Issues\n\n1. the race\n\n"), "1. the race"),
    (APPROVAL.within(before="## Blockers\n\n1. a.py:3: a race → lock it\n\n"), "a.py:3"),
    *(
        (ENDS_IN_TABLE.within(after=f"{footer}\n"), footer[:8])
        for footer in (
            *("#### Einwände", "**Blocker:** the race", "Blockers: the race", "> Attendez.", "<!-- wait -->"),
            *(
                "1) Fix the race",
                "b.py:9 は壊れています。",
                "However, wait for CI.",
                "Do not merge until CI is green.",
                "Don't merge this.",
            ),
            *(
                "Verdict: on hold",
                "Final verdict: do not merge",
                "Approved once CI is green.",
                "~~APPROVED~~",
                "Einwände\n---",
            ),
        )
    ),
]


@pytest.mark.parametrize(("reply", "lost"), UNREAD, ids=[lost for _, lost in UNREAD])
def test_unread_text_is_refused_if_strict_and_else_a_warning(reply, lost):
    assert lost in reply.error["message"]
    assert lost in reply.text.splitlines()[reply.error["line"] - 1]
    assert reply.lenient.warning["line"] == reply.error["line"]


@pytest.mark.parametrize(
    "footer",
    [
        *(
            "Don't ship it before the race is fixed.",
            "I would wait with this.",
            "ご確認ください。",
            "Bitte warten.",
        ),
        *("Nice work, though a little terse.", "Test status: 58 passed", "3.x is next, if you want it."),
        *("Let me know when the race is fixed.", "Thanks, but not yet.", "Thanks! Hold the release."),
        *("Shall I revert it?", "Shall I add the test first?", "Tests passing: none", "Thanks 👎"),
    ],
)
@pytest.mark.parametrize("dress", ["\n{}\n", "\n---\n\n{}\n", "\nThanks!\n\n{}\n\nThanks!\n"])
@pytest.mark.slow
def test_after_its_end_a_line_that_we_do_not_know_is_refused(footer, dress):
    for approval in (
        APPROVAL,
        ENDS_IN_NONE,
        ENDS_IN_TABLE,
        REPORT,
        APPROVAL.within("```markdown\n", "```\n"),
    ):
        reply = approval.within(after=dress.format(footer))
        assert reply.error["line"] == reply.line_of(footer)
        assert reply.lenient.warning["line"] == reply.line_of(footer)
    assert BLOCKED.within(after=dress.format(footer)).value == BLOCKED.value
    assert DELEGATION.within(after=f"\n---\n\n{footer}\n").value == DELEGATION.value


@pytest.mark.parametrize(
    "reply",
    [
        APPROVAL.within(before="Don't ship it before the race is fixed.\n\n"),
        APPROVAL.edited("Review Verdict", "Review Verdict (don't ship yet)"),
        APPROVAL.edited("(optional enhancements)", "(don't ship without these)"),
        REPORT.with_section("Files Changed", "None (don't ship yet)"),
    ],
)
def test_an_outright_prohibition_is_refused_in_the_places_that_may_go_unread(reply):
    assert (reply.error["code"], reply.error["line"]) == ("unread", reply.line_of("on't ship"))


@pytest.mark.parametrize(
    "condition",
    [
        *(
            "This should not be merged yet.",
            "It is not ready.",
            "I wouldn't release this.",
            "Hold the release.",
        ),
        *("Fix the race before you ship.", "Ship it when CI is green.", "Good to go once the race is fixed."),
        *("Looks fine. Wait for the backup.", "I would wait with this.", "You need to fix the race first."),
        *("It is fine unless two workers run.", "The race must go.", "If the migration runs, it is fine."),
        *("But the migration is untried.", "**Do not merge**", "I retract what follows."),
        *("Please hold off.", "⚠️ Wait for CI.", "Warning: do not proceed.", "This is *not* ready."),
        *("It looks good, assuming CI passes.", "The race has to be fixed.", "I take back my approval."),
    ],
)
def test_a_condition_costs_the_same_before_an_approval_as_after_it(condition):
    for reply in (APPROVAL.within(before=f"{condition}\n\n"), APPROVAL.within(after=f"\n{condition}\n")):
        assert (reply.error["code"], reply.error["line"]) == ("unread", reply.line_of(condition))
        assert reply.lenient.warning["line"] == reply.line_of(condition)
    assert not APPROVAL.edited("Review Verdict", f"Review Verdict: {condition}").verdict.ok
    assert not AUDIT.edited("nothing stands in the way", condition).verdict.ok
    assert VERDICT.within(before=f"{condition}\n\n").value == VERDICT.value
    assert DELEGATION.within(before=f"{condition}\n\n").value == DELEGATION.value


@pytest.mark.parametrize(
    "preamble",
    [
        "Perfect! Now I have everything I need. Let me write the report.",
        "After reading the release notes and the diff you provided, here is my verdict.",
        "I found no blockers, but have one suggestion. However, it is minor.",
        "I don't see anything that would block the merge. The invariants hold.",
        "I ran the tests once, and checked that a request is rejected when the limit is exceeded.",
        "Thanks! If you need more detail, let me know.",
        "Please find my review below. I didn't deploy anything.",
        "With these changes, the bare `except` is gone.",
        "Hier ist mein Bericht:",
    ],
)
def test_an_ordinary_preamble_passes(preamble):
    assert APPROVAL.within(before=f"{preamble}\n\n").value == APPROVAL.value


@pytest.mark.parametrize(
    "closing",
    [
        *(
            "Let me know if you have any questions.",
            "I hope this helps! 😊",
            "Is there anything else I can do?",
        ),
        *("Please let me know if you'd like me to elaborate on any of these findings.", "Happy to discuss."),
        *("Feel free to reach out if you have questions.", "Let me know if anything is unclear."),
    ],
)
def test_an_ordinary_closing_passes(closing):
    assert APPROVAL.within(after=f"\n{closing}\n").value == APPROVAL.value


@pytest.mark.parametrize(
    "line",
    [
        *("Happy to look again after the fix.", "Happy to approve later.", "Feel free to merge tomorrow."),
        *("Let me know if you have fixed it.", "Let me know if you need more time for the race."),
        *(
            "Thanks for holding the release.",
            "If anything breaks, revert it.",
            "Shall I add a lock before you go?",
        ),
    ],
)
def test_a_line_that_only_opens_like_a_closing_is_refused(line):
    assert APPROVAL.within(after=f"\n{line}\n").error["code"] == "unread"


def test_the_error_says_where_the_text_belongs():
    assert as_section("### Notes\n\nIt is slow.").error["message"] == (
        'the section "Notes" is not declared, and was not read.'
        " Move it to `### Improvements (optional enhancements)`, or leave it out;"
        ' if it holds the work back, set "Status" to "CHANGES REQUIRED" or "NEEDS DISCUSSION"'
    )


def test_a_long_ending_is_no_footer():
    assert ENDS_IN_TABLE.within(after="It reads well. " * 40).error["code"] == "unread"


@pytest.mark.parametrize(
    "reply",
    [
        VERDICT.edited("CHANGES REQUIRED", "CHANGES REQUIRED\n\nThe race is serious."),
        VERDICT.within(after="\n### Notes\n\nIt is slow.\n"),
        BLOCKED.edited("| created", "| created (empty so far)"),
    ],
)
def test_beside_a_value_that_holds_work_back_it_is_only_a_warning(reply):
    assert reply.warning["code"] in ("unread", "undeclared")


@pytest.mark.parametrize(
    "footer",
    [
        *("Let me know if you need anything else!", "**Great job!**"),
        *(
            "---\n\nThanks for the context you provided.",
            "Happy to expand on any of these points, if that helps.",
            "Would you like me to run the tests again?",
        ),
        *(
            "Changes required: none",
            "Blockers: none",
            "**Final verdict: APPROVED**",
        ),
    ],
)
@pytest.mark.parametrize("reply", [APPROVAL, ENDS_IN_NONE, ENDS_IN_TABLE])
def test_a_preamble_and_a_polite_footer_pass(reply, footer):
    dressed = reply.within("I read both files and ran `pytest`. Here is my verdict:\n\n", f"\n{footer}\n")
    assert dressed.value == reply.value


@pytest.mark.parametrize(
    "reply",
    [
        REPORT.with_section("Files Changed", "None (read-only task)"),
        REPORT.with_section("Files Changed", "No files were changed - research only"),
        BLOCKED.edited("\nBLOCKED", "\nBLOCKED - this does not block the other tasks"),
        REPORT.edited("Completion Report", "Completion Report: TASK-12"),
        REPORT.edited("Completion Report", "Completion Report: Fix the login race"),
        REPORT.edited("### Files Changed", "### Files Changed (2)"),
        REPORT.edited("### Suggestions", "### Blockers (if any)\n\nNone\n\n### Suggestions"),
        REPORT.within("Status: COMPLETE\n\n", "\nShall I update README.md too?\n"),
        BLOCKED.edited("\nBLOCKED", "\nBLOCKED - CI must get a Redis first").within(
            after="\nI must stop here.\n"
        ),
    ],
)
def test_an_ordinary_reply_draws_no_fault(reply):
    assert reply.value["status"] in ("COMPLETE", "BLOCKED")


@pytest.mark.parametrize(
    "reply",
    [
        REPORT.with_section("Files Changed", "None. This was a read-only task."),
        as_section("### Security Concerns\n\nNone."),
        as_section("### Must Go\n\nNone."),
    ],
)
def test_what_loses_nothing_needs_no_retry(reply):
    assert reply.warning["code"] in ("unread", "undeclared")


def deploys(strict, **more):
    status = {"type": "Stage", "required": True, "heading": "Status: {status}"}
    types = {
        "Stage": {"enum": ["DONE", "SHIPPED"]},
        "Deploy": {"document": {"title": "Deploy", "strict": strict}, "fields": {"status": status}},
        "Work": {"fields": {"status": {"type": "Stage", "required": True}}},
        "Ruling": {"enum": ["YES", "NO"]},
        "Check": {"fields": {"ruling": {"type": "Ruling", "required": True}}},
    }
    _, contract = load_document(types, "Deploy", **more)
    return lambda status: judge(contract, f"## Deploy\n\n### Status: {status}\n")


@pytest.mark.parametrize("status", ["DONE", "SHIPPED"])
def test_where_no_loop_reads_the_document_every_value_lets_work_through(status):
    assert [error["code"] for error in deploys(True)(f"{status} - morgen").errors] == ["unread"]
    assert [warning["code"] for warning in deploys(False)(f"{status} - morgen").warnings] == ["unread"]


def test_under_a_last_status_only_a_rule_makes_a_footer():
    assert not deploys(True)("DONE\n\nSobald der Test läuft.").ok
    assert deploys(True)("DONE\n\n---\n\nThanks!").ok


@pytest.mark.parametrize("strict", [True, False])
def test_a_loop_on_another_record_changes_no_verdict(strict):
    def looping_on(record):
        agents = {
            "worker": {"description": "Works.", "file": "worker.md", "returns": record},
            "checker": {"description": "Checks.", "file": "checker.md", "returns": "Check"},
        }
        loop = {
            "workers": ["worker"],
            "work": f"{record}.status",
            "done": ["DONE"],
            "verdict": "Check.ruling",
        }
        loop |= {"outcomes": {"YES": "proceed", "NO": "rework"}, "max_cycles": 3}
        return deploys(strict, agents=agents, loops={"review": loop})

    hedged = "SHIPPED - but only if the tests pass"
    assert [error["code"] for error in deploys(strict)(hedged).errors] == ["enum"]
    assert looping_on("Work")(hedged).errors == deploys(strict)(hedged).errors
    assert looping_on("Deploy")(hedged).value == {"status": "SHIPPED"}
