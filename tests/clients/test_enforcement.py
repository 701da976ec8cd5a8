"""The hooks at work in each real client, in a fresh clone that has every host's hooks on.

Starting a client is slow, so one session goes through every case.
"""

import json
import re
import shutil
import threading
from types import SimpleNamespace

import pytest
import yaml

from support.clients import EVERY_CLIENT, OPENCODE_2, Orchestrator
from support.clone import fresh_clone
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
from support.project import ROOT, Project

pytestmark = pytest.mark.clients

SHORT_REPORT = without_section(REPORT, "Suggestions")
FINDINGS, SCORE = json.dumps(findings()), json.dumps(CHALLENGE)
STEPS = {
    "mended": [("developer", DELEGATION)],
    "capped": [("researcher", DELEGATION)],
    "empty": [("test-analyzer", "Go.")],
    "incomplete": [("reviewer", without_section(DELEGATION, "Acceptance Criteria"))],
    "parallel": [("bug-detector", "Go."), ("challenger", json.dumps(CLAIM))],
    "false claim": [("developer", DELEGATION)],
    "together": [("developer", DELEGATION), ("researcher", DELEGATION)],
}


@pytest.fixture(scope="module", params=EVERY_CLIENT, ids=lambda client: client.id)
def client(request):
    return request.param


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("every host") / "origin")
    shutil.copytree(ROOT / "prompts", project / "prompts")
    registry = yaml.safe_load((ROOT / "registry.yaml").read_bytes())
    hosts = {client.name: client.options | {"max_retries": 2, "evidence": True} for client in EVERY_CLIENT}
    targets = dict.fromkeys(("schemas", "js", "python"), False) | hosts
    return project.write("registry.yaml", registry | {"targets": targets, "log": {}}).generate()


def report_of(*files):
    rows = "".join(f"| {file} | created | Rounds up |\n" for file in files)
    return REPORT.replace("| src/paging.py | modified | Rounds up |\n", rows)


@pytest.fixture(scope="module")
def session(client, origin):
    project, both_running = fresh_clone(origin), threading.Barrier(2, timeout=120)

    def turn(reply, writes=None, waits=False):
        def answer(_):
            if waits:
                both_running.wait()
            if writes:
                project.write(writes, "pages = 3\n")
            if waits:
                both_running.wait()
            return client.reply(reply)

        return answer

    replies = {
        "developer": [
            turn(SHORT_REPORT, writes="src/paging.py"),
            turn(REPORT),
            turn(
                report_of("src/paging.py"), writes="src/secret.py"
            ),  # the earlier run's file, and not its own
            turn(report_of("src/secret.py")),
            turn(report_of("src/left.py"), writes="src/left.py", waits=True),
        ],
        "researcher": [*[turn(SHORT_REPORT)] * 3, turn(report_of("right.md"), writes="right.md", waits=True)],
        "test-analyzer": [turn(""), turn(FINDINGS)],
        "reviewer": [turn(APPROVAL)],
        # Each first gives a reply that would be valid for the other.
        "bug-detector": [turn(SCORE, waits=True), turn(FINDINGS)],
        "challenger": [turn(FINDINGS, waits=True), turn(SCORE)],
    }
    orchestrator = Orchestrator(client, STEPS.values())
    script = {prompt_of(agent): turns for agent, turns in replies.items()}
    run = client.run(project, {**script, "": orchestrator})
    asked = {agent: [request.news for request in run.requests[prompt_of(agent)]] for agent in replies}
    log = list(map(json.loads, project.read(".contractc_log/attempts.jsonl").splitlines()))
    return SimpleNamespace(asked=asked, heard=dict(zip(STEPS, orchestrator.heard, strict=True)), log=log)


def test_a_bad_reply_goes_back_with_the_cause_and_the_mended_one_arrives(session):
    retry = session.asked["developer"][1]

    assert "does not meet its contract" in retry and "Suggestions" in retry
    assert "src/export.py" in session.heard["mended"] and "UNVERIFIED" not in session.heard["mended"]


def test_a_reply_that_is_still_bad_at_the_cap_arrives_flagged(session):
    arrived = session.heard["capped"]

    assert len(session.asked["researcher"]) == 3 + 1  # the last is its run in a later step
    assert "All 8 tests pass" in arrived and arrived.count("UNVERIFIED") == 1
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


def test_a_false_claim_and_an_unlisted_file_go_back(session):
    retry = session.asked["developer"][3]

    assert 'no change to "src/paging.py"' in retry and '"src/secret.py" has changed' in retry
    assert "src/secret.py" in session.heard["false claim"]
    assert not re.search("UNVERIFIED|NOT COMPARED", session.heard["false claim"])


def test_two_agents_that_write_at_once_do_not_fail_each_other(session):
    arrived = session.heard["together"]

    assert (len(session.asked["developer"]), len(session.asked["researcher"])) == (5, 4)
    assert "src/left.py" in arrived and "right.md" in arrived
    assert not re.search("UNVERIFIED|NOT COMPARED", arrived)


def test_each_attempt_is_logged_once(client, session):
    def attempts(agent):
        return [(line["attempt"], line["outcome"]) for line in session.log if line["agent"] == agent]

    assert attempts("developer") == [(1, "retry"), (2, "valid")] * 2 + [(1, "valid")]
    assert attempts("researcher") == [(1, "retry"), (2, "retry"), (3, "unverified"), (1, "valid")]
    assert {line["host"] for line in session.log} == {client.name}
    assert all(line["prompt"] for line in session.log)


def test_a_hook_that_cannot_check_marks_the_reply_with_the_cause(client, origin):
    project = fresh_clone(origin)
    for file in project.folder.rglob("_contractc/hook.py"):
        file.unlink()
    orchestrator = Orchestrator(client, [[("developer", DELEGATION)]])

    client.run(project, {prompt_of("developer"): [client.reply("No report.")], "": orchestrator})

    assert "No report." in orchestrator.heard[0]
    assert re.search("UNVERIFIED.*could not be checked.*_contractc.hook", orchestrator.heard[0])


def test_a_hook_that_cannot_run_blocks_nothing(client, origin):
    project = fresh_clone(origin)
    for file in project.folder.rglob("enforce.py"):
        file.write_text("raise SystemExit(2)")  # which some hosts take for a refusal
    orchestrator = Orchestrator(client, [[("developer", "Anything.")]])

    run = client.run(project, {prompt_of("developer"): [client.reply("No report.")], "": orchestrator})

    assert len(run.requests[prompt_of("developer")]) == 1
    assert "No report." in orchestrator.heard[0]


def test_in_opencode_2_a_background_run_a_long_reply_and_a_resumed_agent_are_checked(origin):
    project = fresh_clone(origin).write("draft.md", "It was here before.")
    long_report = report_of("a.py").replace("### Suggestions", "\n" * 3000 + "### Suggestions")

    def work(file, reply):
        return lambda _: (project.write(file, ""), reply)[1]

    def resume(request):
        child = re.search(r'sessionID="(\w+)"', request.news)[1]
        return OPENCODE_2.delegation("developer", "Go on.", sessionID=child)

    script = {
        prompt_of("developer"): [
            work("a.py", report_of("draft.md")),
            long_report,
            work("b.py", report_of("a.py", "b.py")),
        ],
        "": [OPENCODE_2.delegation("developer", DELEGATION, background=True), resume],
    }

    run = OPENCODE_2.run(project, script)

    _, retry, resumed = run.requests[prompt_of("developer")]
    _, first, second = run.requests[""]
    assert 'no change to "draft.md"' in retry.news and "Go on." in resumed.news
    assert "a.py" in first.news and "b.py" in second.news and "UNVERIFIED" not in first.news + second.news
