"""A line added anywhere in an approving document is in the value, or refused, or of a harmless form.

The harmless forms are those that docs/reference/documents.md lists under "What may go unread".
"""

import random
import re

import pytest

from contractc.runtime.markdown import render_document
from contractc.runtime.replies import judge
from support.documents import APPROVAL, REPORT, Reply
from support.random_documents import awkward_value, random_document

NONE = "### Blocking Issues\n\nNone\n\n"
APPROVING = [
    APPROVAL,
    APPROVAL.with_section("Improvements", None),
    APPROVAL.with_section("Improvements", None).within(after=NONE),
    APPROVAL.edited("### Imp", f"{NONE}### Should-Fix Issues\n\n1. a.py:2: slow → cache it\n\n### Imp"),
    APPROVAL.edited("### Status: APPROVED", "- **Status:** APPROVED"),
    REPORT,
    REPORT.with_section("Files Changed", "None (read-only task)").with_section("Suggestions", "None"),
    REPORT.edited(
        "### Suggestions", "### Blockers\n\n| Blocker | Attempted Resolution | Needs |\n\n### Suggestions"
    ),
]
# Each holds the word "zebra", by which it is found again.
TEXTS = [
    *("zebra", "Wait for the zebra.", "but only once zebra is fixed", "zebra.py:3: it leaks → close it"),
    *(
        "Erst wenn zebra läuft.",
        "zebra を直してください。",
        "不要合并 zebra",
        "لا تدمج zebra",
        "Сначала zebra!",
    ),
    *("`zebra`", "zebra: no", "zebra | broken", "None, except zebra", "No zebra", "[zebra](zebra.md)"),
]
FORMS = [
    *(
        "{}",
        "  {}",
        "    {}",
        "\t{}",
        "- {}",
        "* {}",
        "  - {}",
        "7. {}",
        "**2. {}**",
        "(2) {}",
        "- [ ] {}",
        "• {}",
    ),
    *("# {}", "## {}", "### {}", "#### {}", "**{}**", "**Note:** {}", "_{}_", "({})", "~~{}~~", "⚠️ {}"),
    *(
        "> {}",
        "> - {}",
        "<!-- {} -->",
        "<!-- {}",
        "<details>{}</details>",
        "[^1]: {}",
        "[//]: # ({})",
        "```{}",
    ),
    *("| {} |", "| {} | a |", "| a.py | created | {} |", "| {} | - | - |", "| a | b | c | {} |", "a.py | {}"),
    *("None ({})", "None - {}", "- None: {}", "N/A. {}", "Status: {}", "APPROVED - {}", "COMPLETE ({})"),
    *("### Status ({})", "### Blocking Issues: {}", "### Blockers: None ({})", "### Improvements ({})"),
    *("## Review Verdict: {}", "## Completion Report ({})", "--- {}", "=== {}"),
]


def is_harmless(lines, index):
    line, above, below = lines[index], [*filter(None, lines[:index])], [*filter(None, lines[index + 1 :])]
    section = next((each for each in reversed(above) if each.startswith("#")), "")
    is_finding = re.search(r"\.py:\d|only once", line)
    is_title = line.startswith(("## Review Verdict", "## Completion Report"))
    is_preamble = not above or (is_title and len(above) == 1)
    is_after_none = re.match(r"None |N/A", line) and "Block" not in section and not is_finding
    is_bracket = line.startswith("### Improvements (") and not is_finding
    is_empty_section = line.startswith("#") and below[:1] == ["None"]
    return is_preamble or is_after_none or is_bracket or is_empty_section


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 12))])
def test_an_added_line_is_read_or_refused_or_harmless(seed):
    rng = random.Random(seed)
    outcomes = set()
    for _ in range(200):
        reply = rng.choice(APPROVING)
        lines = reply.text.splitlines()
        index = rng.randint(0, len(lines))
        gap = [""] * rng.randint(0, 1)
        lines[index:index] = [*gap, rng.choice(FORMS).format(rng.choice(TEXTS)), *[""] * rng.randint(0, 1)]
        verdict = Reply(reply.name, "\n".join(lines) + "\n").verdict
        outcome = "refused" if not verdict.ok else "read" if "zebra" in str(verdict.value) else "harmless"
        assert outcome != "harmless" or is_harmless(lines, index + len(gap)), "\n".join(lines)
        outcomes.add(outcome)
    assert outcomes == {"refused", "read", "harmless"}


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))])
def test_so_it_is_in_random_documents_that_nest_every_layout(seed):
    rng = random.Random(seed)
    outcomes = set()
    for _ in range(8):
        record, contract = random_document(rng, strict=True)
        value = awkward_value(rng, record, lambda rng: rng.choice(["word", "two words", "a\n\nb"]))
        sound = render_document(contract, value).splitlines()
        for _ in range(40):
            index, line = rng.randint(1, len(sound)), rng.choice(FORMS).format(rng.choice(TEXTS))
            added = [*[""] * rng.randint(0, 1), line, *[""] * rng.randint(0, 1)]
            text = "\n".join([*sound[:index], *added, *sound[index:]])
            verdict = judge(contract, text)
            outcome = "refused" if not verdict.ok else "read" if "zebra" in str(verdict.value) else "harmless"
            below = next(filter(None, sound[index:]), "")
            is_empty_section = line.startswith("#") and below.removeprefix("- ") in ("None", "-")
            is_bracket = re.match(r"### Status \(", line)
            assert (
                outcome != "harmless" or re.match(r"(- )?None|N/A", line) or is_empty_section or is_bracket
            ), text
            outcomes.add(outcome)
    assert outcomes >= {"refused", "read"}


@pytest.mark.parametrize("reply", APPROVING)
def test_each_document_is_sound_to_begin_with(reply):
    assert reply.value["status"] in ("APPROVED", "COMPLETE")
