"""The hook as a process, given events that a scripted session cannot produce or that would be slow to."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from support.clone import bare_python
from support.code_review import CLAIM, DELEGATION, REPORT, findings, without_section

pytestmark = pytest.mark.slow

SHORT_REPORT = without_section(REPORT, "Suggestions")


@pytest.fixture
def hook(plugin, tmp_path):
    """Gives a function that sends an event, and gives the answer or None."""

    def send(event, folder=plugin):
        done = subprocess.run(
            [bare_python(), folder / "hooks/enforce.py"],
            input=event if isinstance(event, bytes) else json.dumps(event, ensure_ascii=False).encode(),
            capture_output=True,
            env={"PATH": os.defpath, "TMPDIR": str(tmp_path), "LC_ALL": "C"},
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout or "null")

    return send


def event(name, agent="developer", run="run-1", **fields):
    ids = {"session_id": "session-1", "agent_id": run, "agent_type": f"code-review:{agent}"}
    return {"hook_event_name": name, **ids, **fields}


def stop(message, again=False, **more):
    return event("SubagentStop", last_assistant_message=message, stop_hook_active=again, **more)


def handback(message):
    return event("PreToolUse", tool_name="SubagentHandback", tool_input={"message": message})


def handed_back(success=True):
    return event("PostToolUse", tool_name="SubagentHandback", tool_response={"success": success})


def delegation(agent, prompt):
    arguments = {"subagent_type": f"code-review:{agent}", "prompt": prompt}
    return {"hook_event_name": "PreToolUse", "tool_name": "Task", "tool_input": arguments}


def notification(run="run-1"):
    return {
        "hook_event_name": "UserPromptSubmit",
        "session_id": "session-1",
        "prompt": f"<task-id>{run}</task-id>",
    }


def denial(answer):
    assert answer["hookSpecificOutput"]["permissionDecision"] == "deny"
    return answer["hookSpecificOutput"]["permissionDecisionReason"]


def context(answer):
    return answer["hookSpecificOutput"]["additionalContext"]


def test_a_handback_is_judged_and_the_goodbye_after_it_is_not(hook):
    assert "Suggestions" in denial(hook(handback(SHORT_REPORT)))
    assert hook(handback(REPORT)) is None
    assert hook(handed_back()) is None
    assert hook(stop("Handed back.")) is None
    assert hook(notification()) is None
    assert hook(stop("Resumed, and this is no report."))["decision"] == "block"


def test_handbacks_are_capped_and_a_resumed_agent_has_its_retries_again(hook):
    *refusals, last = (hook(handback(SHORT_REPORT)) for _ in range(4))

    assert all(map(denial, refusals))
    assert list(last) == ["systemMessage"] and last["systemMessage"].startswith("UNVERIFIED")
    assert hook(handed_back()) is None
    assert hook(stop("Handed back.")) is None
    assert context(hook(notification())) == last["systemMessage"]
    assert hook(notification()) is None
    assert denial(hook(handback(SHORT_REPORT)))


def test_parallel_runs_are_counted_apart(hook):
    for attempt in range(3):
        for run in ("run-1", "../run-2"):
            assert hook(stop(SHORT_REPORT, again=attempt > 0, run=run))["decision"] == "block"

    assert "decision" not in hook(stop(SHORT_REPORT, again=True))


def test_a_run_that_the_host_ends_early_is_flagged_but_not_while_it_is_retrying(hook):
    hook(stop(SHORT_REPORT))

    assert hook(notification("another-run")) is None
    assert "breaks its contract" in context(hook(notification()))


def test_runs_with_no_id_are_counted_by_agent(hook):
    *refusals, last = (hook(handback(SHORT_REPORT) | {"agent_id": None}) for _ in range(4))

    assert all(map(denial, refusals)) and list(last) == ["systemMessage"]
    assert denial(hook(handback("") | {"agent_id": None, "agent_type": "code-review:reviewer"}))


def test_a_session_with_no_id_gets_one_retry_and_leaves_nothing_to_the_next(hook, tmp_path):
    unnamed = {"session_id": None}

    assert hook(handback(REPORT) | unnamed) is None
    assert hook(stop(SHORT_REPORT) | unnamed)["decision"] == "block"
    assert "Suggestions" in hook(stop(SHORT_REPORT, again=True) | unnamed)["systemMessage"]
    assert list(tmp_path.iterdir()) == []


def test_two_copies_of_a_plugin_keep_their_notes_apart(hook, shipped):
    hook(stop(SHORT_REPORT))

    assert hook(notification(), folder=shipped / "generated") is None
    assert "breaks its contract" in context(hook(notification()))


def test_a_quality_warning_costs_no_retry(hook):
    assert hook(stop(REPORT.replace("Rounded the page count up in src/paging.py", "Did some work"))) is None


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "\n{}  \r\n",
        "```json\n{}\n```",
        "```\r\n{}\r\n```\r\n",
        "```JSON\n{}\n```",
        "~~~~json\n{}\n~~~~",
    ],
)
def test_a_json_prompt_may_be_fenced_and_in_any_script(hook, form):
    claim = json.dumps({**CLAIM, "title": "最後のページ ``` 🙂"}, ensure_ascii=False)

    assert hook(delegation("challenger", form.format(claim))) is None


@pytest.mark.parametrize(
    "form",
    ["{}\nI am sure.", "```json\n{}\n```\nSee notes.md", "```json sure\n{}\n```", '[{}, "I am sure."]', ""],
)
def test_nothing_else_may_come_with_a_json_prompt(hook, form):
    assert '"line_start"' in denial(hook(delegation("challenger", form.format(json.dumps(CLAIM)))))


def test_a_follow_up_to_an_agent_that_takes_a_document_is_free(hook):
    launched = {"tool_response": {"status": "async_launched", "agentId": "run-1"}, "session_id": "session-1"}
    hook(delegation("developer", DELEGATION) | launched | {"hook_event_name": "PostToolUse"})

    assert (
        hook(event("PreToolUse", tool_name="SendMessage", tool_input={"to": "run-1", "message": "Go on"}))
        is None
    )


@pytest.mark.parametrize(
    "other",
    [
        {},
        event("Stop", last_assistant_message="No report."),
        event("PreToolUse", tool_name="Bash", tool_input={"command": "ls"}),
        event("PreToolUse", tool_name="Agent", tool_input={"prompt": "For the default agent."}),
        event("PreToolUse", agent="stranger", tool_name="StructuredOutput", tool_input={}),
        event("PreToolUse", tool_name="Agent", tool_input=None),
        delegation("developer", DELEGATION) | {"hook_event_name": "PostToolUse", "tool_response": "Failed."},
        stop("An internal agent.") | {"agent_type": ""},
        delegation("bug-detector", "It has no `receives`."),
    ],
)
def test_other_agents_and_events_pass_untouched(hook, tmp_path, other):
    assert hook(other) is None
    assert list(tmp_path.iterdir()) == []


def test_an_answer_fits_the_hosts_limit(hook):
    reply = findings(*({f"{index}" * 500: 1} for index in range(2000)))

    assert len(hook(stop(json.dumps(reply), agent="bug-detector"))["reason"]) < 10_000


@pytest.mark.parametrize("stdin", [b"", b"not JSON", b"[1]", b"\xff\xfe\x00"])
def test_bad_input_is_named_and_blocks_nothing(hook, stdin):
    assert hook(stdin) == {
        "systemMessage": "Contracts are not being checked: standard input is not a hook event; "
        "to try the hook, pass --check."
    }


def test_the_script_asks_uv_for_a_python_and_nothing_else(shipped):
    block = shipped.read("generated/hooks/enforce.py").split("# /// script\n")[1].split("# ///\n")[0]

    assert tomllib.loads(block.replace("# ", "")) == {"requires-python": ">=3.11", "dependencies": []}


def test_a_prompt_and_a_reply_may_fit_any_task(poet, hook):
    tasks = {
        "write": {"receives": "Topic", "returns": "Poem"},
        "list": {"receives": "Poem", "returns": ["Topic"]},
    }
    folder = poet({"plugin": {}}, tasks=tasks, receives=None, returns=None).generate() / "generated"

    def send(prompt):
        arguments = {"subagent_type": "verse-shop:poet", "prompt": prompt}
        return hook(
            {"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": arguments}, folder=folder
        )

    def reply(text):
        return hook(stop(text) | {"agent_type": "verse-shop:poet"}, folder=folder)

    assert [send('{"topic": "Rain"}'), send('{"verse": "Rain"}')] == [None, None]
    assert re.search('valid Poem or Topic.*"verse": <', denial(send('{"verse": 1}')), re.DOTALL)
    assert [reply('{"verse": "Rain"}'), reply('{"result": [{"topic": "Rain"}]}')] == [None, None]
    assert "topic" in reply('{"result": [{"topic": 1}]}')["reason"]


def test_prose_after_a_handback_that_the_host_refused_is_judged(hook):
    assert hook(handback(REPORT)) is None
    assert hook(handed_back(success=False)) is None
    assert hook(stop("Here it is in prose instead."))["decision"] == "block"


def test_an_empty_reply_is_judged(hook):
    assert hook(event("SubagentStop", agent_transcript_path="run-1.jsonl"))["decision"] == "block"


def test_a_stop_in_vs_code_passes_since_it_never_holds_the_reply(hook):
    assert hook(event("SubagentStop", timestamp="2030-01-01T00:00:00Z")) is None


def test_a_count_outlasts_the_block_of_another_hook(hook):
    replies = [SHORT_REPORT, REPORT] * 3  # the other hook refuses what this one takes

    answers = [hook(stop(reply, again=index > 0)) or {} for index, reply in enumerate(replies)]

    assert [index for index, answer in enumerate(answers) if "decision" in answer] == [0, 2]
    assert hook(stop(SHORT_REPORT))["decision"] == "block"  # it has been resumed


def test_copilot_cli_may_run_this_hook_too(hook):
    arguments = {"agent_type": "code-review:developer", "prompt": "Anything."}

    assert denial(hook({"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": arguments}))


def test_a_linked_folder_still_finds_its_runtime(poet, hook):
    project = poet({"agents": {"path": ".claude"}, "hooks": {"path": ".claude/hooks"}})
    (project / "config/claude").mkdir(parents=True)
    (project / ".claude").symlink_to("config/claude")
    project.generate()

    for folder in (".claude", "config/claude"):
        assert hook(stop("Roses") | {"agent_type": "poet"}, folder=project / folder)["decision"] == "block"
