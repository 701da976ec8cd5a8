"""The hooks at work in each real client. Starting one is slow, so one session goes through every case."""

import json
import re
import threading
from types import SimpleNamespace

import pytest

from support.clients import Orchestrator
from support.code_review import (
    APPROVAL,
    CHALLENGE,
    CLAIM,
    DELEGATION,
    REPORT,
    findings,
    prompt_of,
    without_section,
)

pytestmark = pytest.mark.clients

SHORT_REPORT = without_section(REPORT, "Suggestions")
FINDINGS, SCORE = json.dumps(findings()), json.dumps(CHALLENGE)
STEPS = {
    "mended": [("developer", DELEGATION)],
    "capped": [("researcher", DELEGATION)],
    "empty": [("test-analyzer", "Go.")],
    "incomplete": [("reviewer", without_section(DELEGATION, "Acceptance Criteria"))],
    "parallel": [("bug-detector", "Go."), ("challenger", json.dumps(CLAIM))],
}


@pytest.fixture(scope="module")
def session(client, with_host):
    both_running = threading.Barrier(2, timeout=120)

    def once_both_run(text):
        def turn(_):
            both_running.wait()
            return client.reply(text)

        return turn

    replies = {
        "developer": map(client.reply, [SHORT_REPORT, REPORT]),
        "researcher": [client.reply(SHORT_REPORT)] * 9,
        "test-analyzer": map(client.reply, ["", FINDINGS]),
        "reviewer": [client.reply(APPROVAL)],
        # Each first gives a reply that would be valid for the other.
        "bug-detector": [once_both_run(SCORE), client.reply(FINDINGS)],
        "challenger": [once_both_run(FINDINGS), client.reply(SCORE)],
    }
    orchestrator = Orchestrator(client, STEPS.values())
    script = {prompt_of(agent): turns for agent, turns in replies.items()}
    run = client.run(with_host(max_retries=2), {**script, "": orchestrator})
    asked = {agent: [request.news for request in run.requests[prompt_of(agent)]] for agent in replies}
    return SimpleNamespace(asked=asked, heard=dict(zip(STEPS, orchestrator.heard, strict=True)))


def test_a_bad_reply_goes_back_with_the_cause_and_the_mended_one_arrives(session):
    _, retry = session.asked["developer"]

    assert "does not meet its contract" in retry and "Suggestions" in retry
    assert "src/export.py" in session.heard["mended"] and "UNVERIFIED" not in session.heard["mended"]


def test_a_reply_that_is_still_bad_at_the_cap_arrives_flagged(session):
    arrived = session.heard["capped"]

    assert len(session.asked["researcher"]) == 3
    assert "All 8 tests pass" in arrived
    assert re.search("UNVERIFIED: the reply of researcher.*breaks its contract.*\n.*Suggestions", arrived)


def test_an_empty_reply_is_not_the_last_word(session):
    assert len(session.asked["test-analyzer"]) == 2
    assert "total_seen" in session.heard["empty"] and "UNVERIFIED" not in session.heard["empty"]


def test_a_bad_delegation_never_starts(client, session):
    if client.name == "codex":  # it encrypts a delegation in real use, so the hook must not judge one
        assert len(session.asked["reviewer"]) == 1
        return
    why, template = session.heard["incomplete"].split("## Delegation: ", 1)

    assert session.asked["reviewer"] == []
    assert "Acceptance Criteria" in why and "### Acceptance Criteria" in template


def test_two_agents_at_once_are_each_held_to_their_own_contract(session):
    (_, finder_retry), (_, challenger_retry) = session.asked["bug-detector"], session.asked["challenger"]
    arrived = session.heard["parallel"]

    assert re.search("does not meet its contract.*total_seen", finder_retry, re.DOTALL)
    assert re.search("does not meet its contract.*justification", challenger_retry, re.DOTALL)
    assert "total_seen" in arrived and "Line 12 rounds down." in arrived and "UNVERIFIED" not in arrived


def test_a_hook_that_cannot_run_blocks_nothing(client, with_host):
    project = with_host(launcher="python3 --no-such-option")  # which exits 2
    orchestrator = Orchestrator(client, [[("developer", "Anything.")]])

    run = client.run(project, {prompt_of("developer"): [client.reply("No report.")], "": orchestrator})

    assert len(run.requests[prompt_of("developer")]) == 1
    assert "No report." in orchestrator.heard[0]
