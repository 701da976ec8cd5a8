"""What only some clients have, or leave to the hook."""

import json

import pytest

from support.clients import CLAUDE, CODEX, COPILOT, OPENCODE, OPENCODE_2, Orchestrator
from support.code_review import CHALLENGE, CLAIM, DELEGATION, REPORT, findings, prompt_of
from support.scripted_api import call

pytestmark = pytest.mark.clients

LEAD = {
    "description": "Leads.",
    "prompt": "lead.md",
    "tools": ["Read", "Agent"],
    "delegates_to": ["developer"],
}


def only(*clients):
    return pytest.mark.parametrize("client", clients, indirect=True, ids=lambda client: client.id)


@only(CLAUDE, COPILOT, CODEX, OPENCODE, OPENCODE_2)
def test_an_orchestrator_knows_its_agents_and_may_call_no_other(client, with_host):
    project = with_host({"lead": LEAD}, {"lead.md": "You lead.\n"})
    depth = {"subagent_depth": 2}
    project.write("opencode.json", {"experimental": depth} if client is OPENCODE_2 else depth)
    lead = Orchestrator(client, [[("researcher", DELEGATION)], [("developer", DELEGATION)]])
    script = {
        "You lead.": lead,
        prompt_of("researcher"): [REPORT],
        prompt_of("developer"): ["No report."] * 9,
    }
    top = Orchestrator(client, [[("lead", "Go.")]])

    run = client.run(project, {**script, "": top})

    assert "### Acceptance Criteria" in run.requests["You lead."][0].system
    assert run.requests[prompt_of("researcher")] == []
    assert "UNVERIFIED: the reply of developer" in lead.heard[1] and "UNVERIFIED" not in top.heard[0]


@only(CODEX)
def test_in_codex_the_hook_refuses_tools_even_when_started_in_a_subfolder(client, with_host):
    def write(name):
        patch = f"*** Begin Patch\n*** Add File: {name}\n+text\n*** End Patch"
        return call("exec", code=f"await tools.apply_patch({json.dumps(patch)})")

    project = with_host(
        {"mute": {"description": "Talks.", "prompt": "mute.md", "tools": []}}, {"mute.md": "Hush."}
    )
    touch = call("exec", code='await tools.exec_command({cmd: "touch by-shell"})')
    script = {
        prompt_of("researcher"): [write("by-researcher"), client.delegation("developer", "Go."), REPORT],
        prompt_of("developer"): [write("by-developer"), REPORT],
        "Hush.": [touch, call("exec", code='await tools.view_image({path: "a.png"})')],
        "": Orchestrator(client, [[(agent, "Go.")] for agent in ("researcher", "developer", "mute")]),
    }

    run = client.run(project, script, start="prompts")

    _, no_patch, no_spawn = run.requests[prompt_of("researcher")]
    assert "may not use apply_patch" in no_patch.news and "may not use spawn_agent" in no_spawn.news
    assert "may not use Bash" in run.requests["Hush."][1].news
    assert "may not use view_image" in run.requests["Hush."][2].news
    assert [file.name for file in project.folder.rglob("by-*")] == ["by-developer"]


@only(CODEX)
def test_in_codex_a_flag_reaches_a_parent_that_does_not_wait(client, with_host):
    sleep = call(
        "exec", code='await tools.exec_command({cmd: "while [ ! -e replied ]; do sleep 0.1; done; sleep 5"})'
    )
    project = with_host(max_retries=0)

    def reply(_):
        project.write("replied", "")
        return "No report."

    run = client.run(
        project, {prompt_of("developer"): [reply], "": [client.delegation("developer", "Go."), sleep]}
    )

    assert "UNVERIFIED: the reply of developer" in run.requests[""][-1].news


@only(COPILOT)
def test_in_copilot_a_follow_up_is_held_to_a_json_input(client, with_host):
    def follow_up(request):
        run = json.dumps(request).partition("agent_id: ")[2][:36]
        return call("write_agent", agent_id=run, message="A SECRET")

    def wait(request):
        return call("read_agent", agent_id=follow_up(request)["input"]["agent_id"], wait=True)

    turns = [client.delegation("challenger", json.dumps(CLAIM), mode="background"), wait, follow_up]

    run = client.run(with_host(), {prompt_of("challenger"): [json.dumps(CHALLENGE)], "": turns})

    assert "Nothing was sent to challenger" in run.requests[""][3].news
    assert len(run.requests[prompt_of("challenger")]) == 1


@only(OPENCODE)
def test_in_opencode_a_reply_too_long_for_a_tool_result_is_judged_whole(client, with_host):
    reply = json.dumps(findings()).replace(", ", "," + "\n" * 1500)
    orchestrator = Orchestrator(client, [[("bug-detector", "Go.")]])

    run = client.run(with_host(), {prompt_of("bug-detector"): [reply], "": orchestrator}, start="prompts")

    assert len(run.requests[prompt_of("bug-detector")]) == 1
    assert "truncated" in orchestrator.heard[0] and "UNVERIFIED" not in orchestrator.heard[0]
