"""Gemini CLI's hook as a process. The host does not say who replies, so the order of events matters."""

import json
import sys

import pytest

pytestmark = pytest.mark.slow

TOPIC, POEM = '{"topic": "Rain"}', '{"verse": "It rains."}'


@pytest.fixture
def hook(poet, tmp_path):
    project = poet({"gemini": {"max_retries": 1}}).generate()

    def send(name, tool="", response=None, **arguments):
        event = {"hook_event_name": name, "session_id": "s", "tool_name": tool, "tool_input": arguments}
        stdin = json.dumps(event | {"tool_response": response})
        script = "generated/gemini/hooks/enforce.py"
        answer = project.spawn(sys.executable, script, stdin=stdin, env={"TMPDIR": str(tmp_path)}).stdout
        return json.loads(answer or "null")

    return send


def start(hook, agent="poet", prompt=TOPIC):
    return hook("BeforeTool", "invoke_agent", agent_name=agent, prompt=prompt)


def reply(hook, text):
    return hook("BeforeTool", "complete_task", result=text)


def finish(hook, text, prompt=TOPIC, reason="GOAL"):
    content = [{"text": f"Subagent 'poet' finished.\nTermination Reason: {reason}\nResult:\n{text}"}]
    answer = hook("AfterTool", "invoke_agent", {"llmContent": content}, agent_name="poet", prompt=prompt)
    return answer and answer["hookSpecificOutput"]


def test_a_stranger_that_runs_beside_our_agent_is_not_held_to_its_contract(hook):
    start(hook), start(hook, "stranger", "Anything.")

    assert reply(hook, "Whatever.") is None
    assert finish(hook, POEM) is None
    assert reply(hook, "Whatever.") is None


def test_new_runs_count_against_the_same_retries(hook):
    start(hook), start(hook, "stranger", "Anything.")

    again = finish(hook, "Roses")["tailToolCallRequest"]["args"]["prompt"]

    assert again.startswith(TOPIC) and "Roses" in again and "does not meet its contract" in again
    assert start(hook, prompt=again) is None
    assert "UNVERIFIED" in finish(hook, "Violets", again)["additionalContext"]
    assert start(hook, prompt=f"{again} A SECRET")["decision"] == "deny"


def test_a_run_that_ends_without_a_reply_is_flagged(hook):
    start(hook)

    assert "ended early" in finish(hook, "", reason="MAX_TURNS")["additionalContext"]


def test_a_cancelled_run_is_forgotten_at_the_next_turn(hook):
    start(hook, "stranger", "Anything."), hook("BeforeAgent"), start(hook)

    assert reply(hook, "Roses")["decision"] == "deny"
