"""Valid values of the shipped contracts, for tests to break."""

import textwrap

from support.project import ROOT

CLAIM = {
    "title": "The last page is dropped",
    "description": "pages() stops one short when the count isn't a multiple of the size.",
    "file": "src/paging.py",
    "line_start": 12,
}
CHALLENGE = {"confidence_claim_is_correct": 90, "justification": "Line 12 rounds down."}


def prompt_of(agent):
    """The opening of a shipped prompt, by which a script knows the agent."""
    return (ROOT / "prompts" / f"{agent}.md").read_text(encoding="utf-8")[:100]


def finding(dimension, **more):
    return {"id": "f-1", **CLAIM, "severity": "high", "confidence": 80, "dimension": dimension, **more}


def findings(*items):
    return {"findings": list(items), "complete": True, "total_seen": len(items)}


def without_section(document, heading):
    before, _, section = document.partition(f"### {heading}\n")
    assert section
    return before + "".join(section.partition("### ")[1:])


DELEGATION = textwrap.dedent("""\
    ## Delegation: Keep the last page

    ### Context
    - **User's Original Request**: The export loses its last rows. Please fix it.
    - **Current Phase**: Development (Phase 1 of 2)
    - **Previous Phase Output**: This is the first phase.
    - **Target Project**: shop

    ### Task Requirements
    1. Make pages() in src/paging.py yield the short last page.

    ### Constraints
    - Keep its signature.

    ### Acceptance Criteria
    - [ ] 25 rows in pages of 10 give 3 pages.

    ### Response Requirements
    Answer with a Completion Report.
    """)

REPORT = textwrap.dedent("""\
    ## Completion Report

    ### Status
    COMPLETE

    ### Task Received
    Make pages() yield the short last page.

    ### Actions Taken
    1. Rounded the page count up in src/paging.py.

    ### Files Changed
    | File | Action | Description |
    | --- | --- | --- |
    | src/paging.py | modified | Rounds up |

    ### Key Decisions Made
    - Used integer division: floats lose large counts.

    ### Output Summary
    `pages()` now gives 3 pages for 25 rows. All 8 tests pass.

    ### Suggestions
    - Use pages() in src/export.py too.
    """)

APPROVAL = textwrap.dedent("""\
    ## Review Verdict

    ### Status: APPROVED

    ### Files Reviewed
    | File | Verdict | Issues |
    | --- | --- | --- |
    | src/paging.py | Read | None |
    """)

OBJECTION = APPROVAL.replace("APPROVED", "CHANGES REQUIRED") + textwrap.dedent("""
    ### Blocking Issues (must fix before approval)
    1. src/paging.py:12: no rows give one empty page → return early
    """)
