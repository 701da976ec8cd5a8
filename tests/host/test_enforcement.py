"""The hooks at work in the real Claude Code. The script's "" is the orchestrator."""

import json
import re
import threading

import pytest

from support.claude_api import call, delegate, structured, workflow
from support.claude_code import claude
from support.code_review import (
    CHALLENGE,
    CLAIM,
    DELEGATION,
    REPORT,
    finding,
    findings,
    prompt_of,
    without_section,
)

pytestmark = pytest.mark.slow

POET, PLUGIN_POET = "You are a poet.", "verse-shop:poet"
TOPIC, POEM = '{"topic": "Rain"}', '{"verse": "It rains."}'
DEVELOPER, CHALLENGER, FINDER = map(prompt_of, ("developer", "challenger", "conventions-and-intent"))
SHORT_REPORT = without_section(REPORT, "Suggestions")


def finder_workflow(shipped, profile):
    schema = shipped.read(f"generated/schemas/{profile}/conventions-and-intent.json")
    options = f'{{agentType: "code-review:conventions-and-intent", schema: {schema}}}'
    return workflow(f'return await agent("Review it.", {options});')


def test_a_report_without_suggestions_goes_back_and_the_mended_one_arrives(session):
    run = session({DEVELOPER: [SHORT_REPORT, REPORT], "": [delegate("code-review:developer", DELEGATION)]})

    _, retry = run.requests[DEVELOPER]
    arrived = run.requests[""][1].news
    assert "does not meet its contract" in retry.news and "Suggestions" in retry.news
    assert "src/export.py" in arrived and "UNVERIFIED" not in arrived


@pytest.mark.parametrize("spelling", ["code-review:developer", "Code_Review:Developer"])
def test_a_delegation_without_acceptance_criteria_never_starts(session, spelling):
    incomplete = without_section(DELEGATION, "Acceptance Criteria")

    run = session({DEVELOPER: [REPORT], "": [delegate(spelling, incomplete), delegate(spelling, DELEGATION)]})

    (started,) = run.requests[DEVELOPER]
    why, template = run.requests[""][1].news.split("## Delegation: ", 1)
    assert "25 rows" in started.news
    assert "Acceptance Criteria" in why and "### Acceptance Criteria" in template


def test_the_challenger_is_told_nothing_beyond_its_fields(session):
    def follow_up(request):
        return call("SendMessage", to=re.search(r"agentId: (\w+)", request.news)[1], message="A SECRET")

    prompts = [
        json.dumps({**CLAIM, "evidence": "A SECRET"}),
        f"A SECRET\n{json.dumps(CLAIM)}",
        json.dumps(CLAIM),
    ]
    turns = [*(delegate("code-review:challenger", prompt) for prompt in prompts), follow_up]

    run = session({CHALLENGER: [json.dumps(CHALLENGE)], "": turns})

    (started,) = run.requests[CHALLENGER]
    assert "SECRET" not in json.dumps(started)
    denials = ["Nothing was sent" in request.news for request in run.requests[""][1:]]
    assert denials == [True, True, False, True]


@pytest.mark.parametrize("background", [False, True])
def test_after_three_retries_a_reply_gets_through_flagged(session, background):
    attempt = [call("Read", file_path="nothing.txt"), SHORT_REPORT]
    script = {DEVELOPER: attempt * 9, "": [delegate("code-review:developer", DELEGATION, background)]}

    run = session(script)

    arrived = run.requests[""][-1].news
    assert len(run.requests[DEVELOPER]) == 4 * len(attempt)
    assert "All 8 tests pass" in arrived
    assert re.search("UNVERIFIED: the reply of developer.*breaks its contract.*\n.*Suggestions", arrived)


def test_a_structured_result_is_retried_in_our_words(shipped, session):
    bad = findings(finding("intent", description="- a list"))
    good = findings(finding("intent", spec_text="All rows."))
    # The words beside a result must not be taken for the reply.
    script = {
        FINDER: [structured(bad), ["Here.", structured(good)]],
        "": [finder_workflow(shipped, "direct")],
    }

    run = session(script, "--allowedTools", "Workflow")

    _, retry = run.requests[FINDER]
    assert "needs spec_text" in retry.news and "must NOT be valid" not in retry.news
    assert "All rows." in run.requests[""][-1].news and "UNVERIFIED" not in run.requests[""][-1].conversation


def test_a_structured_result_that_only_the_portable_schema_takes_is_flagged(shipped, session):
    script = {
        FINDER: [structured(findings(finding("intent")))] * 9,
        "": [finder_workflow(shipped, "portable")],
    }

    run = session(script, "--allowedTools", "Workflow")

    assert len(run.requests[FINDER]) == 4
    assert "UNVERIFIED: the reply of conventions-and-intent" in run.requests[""][-1].news


def test_an_agent_that_is_not_ours_is_left_alone(project, session):
    project.write(
        ".claude/agents/developer.md", "---\nname: developer\ndescription: Theirs\n---\nA namesake.\n"
    )

    run = session({"A namesake.": ["Whatever."], "": [delegate("developer", "Anything.")]})

    assert len(run.requests["A namesake."]) == 1
    assert "Whatever." in run.requests[""][1].news and "hook" not in run.requests[""][1].news


def test_hooks_serve_project_agents_without_a_plugin(poet):
    project = poet({"agents": {"path": ".claude"}, "hooks": {"path": ".claude/hooks", "max_retries": 1}})
    project.generate().write(".claude/settings.json", project.read(".claude/hooks/hooks.json"))
    turns = [delegate("poet", "Write about rain."), delegate("poet", '{"topic": "Rain"}')]

    run = claude(project.folder, {"You are a poet.": ["Roses"] * 9, "": turns})

    _, denied, flagged = run.requests[""]
    assert '"topic": <' in denied.news
    assert len(run.requests["You are a poet."]) == 2
    assert "UNVERIFIED: the reply of poet" in flagged.news
    assert project.run("check").exit_code == 0


@pytest.mark.parametrize("launcher", ["no-such-python", "python3 --no-such-option"])
def test_a_hook_that_does_not_start_traps_nobody(poet, launcher):
    project = poet({"plugin": {"launcher": launcher}}).generate()
    script = {"You are a poet.": ["Roses"], "": [delegate("verse-shop:poet", "Write about rain.")]}
    events = ("--output-format", "stream-json", "--verbose", "--include-hook-events")

    run = claude(project.folder, script, "--plugin-dir", "generated", *events)

    assert len(run.requests["You are a poet."]) == 1
    assert "Roses" in run.requests[""][1].news
    (failure,) = (
        event for event in map(json.loads, run.stdout.splitlines()) if event.get("outcome") == "error"
    )
    assert failure["hook_event"] == "SessionStart" and launcher.split()[-1] in failure["stderr"]


def test_an_empty_reply_goes_back(session):
    run = session({DEVELOPER: ["", "", REPORT], "": [delegate("code-review:developer", DELEGATION)]})

    assert "does not meet its contract" in run.requests[DEVELOPER][-1].conversation
    assert "src/export.py" in run.requests[""][1].news and "UNVERIFIED" not in run.requests[""][1].news


def test_a_retry_tells_the_agent_its_faults_and_nothing_of_the_command(session):
    run = session({DEVELOPER: [SHORT_REPORT, REPORT], "": [delegate("code-review:developer", DELEGATION)]})

    retry = run.requests[DEVELOPER][1].news
    assert "Suggestions" in retry and "enforce.py" not in retry and "not being checked" not in retry


@pytest.mark.parametrize("background", [False, True])
def test_a_run_that_max_turns_ends_on_a_tool_call_is_flagged(poet, background):
    project = poet({"plugin": {}}, frontmatter={"maxTurns": 2}).generate()
    script = {
        POET: [["Roses", call("Read", file_path="poet.md")]] * 9,
        "": [delegate(PLUGIN_POET, TOPIC, background)],
    }

    run = claude(project.folder, script, "--plugin-dir", "generated")

    assert re.search("UNVERIFIED: the reply of poet.*ended early", run.requests[""][-1].news)


def test_a_follow_up_by_name_is_held_to_a_json_input(session):
    turns = [
        delegate("code-review:challenger", json.dumps(CLAIM), name="skeptic"),
        call("SendMessage", to="skeptic", message="A SECRET"),
    ]

    run = session({CHALLENGER: [json.dumps(CHALLENGE)], "": turns})

    assert len(run.requests[CHALLENGER]) == 1 and "Nothing was sent" in run.requests[""][2].news


def test_two_agents_at_once_are_each_held_to_their_own_contract(session):
    both_running = threading.Barrier(2, timeout=60)

    def once_both_run(reply):
        return lambda _: (both_running.wait(), reply)[1]

    found, score = json.dumps(findings()), json.dumps(CHALLENGE)
    calls = [
        delegate("code-review:conventions-and-intent", "Go."),
        delegate("code-review:challenger", json.dumps(CLAIM)),
    ]

    run = session(
        {FINDER: [once_both_run(score), found], CHALLENGER: [once_both_run(found), score], "": [calls]}
    )

    (_, finder_retry), (_, challenger_retry) = run.requests[FINDER], run.requests[CHALLENGER]
    assert "total_seen" in finder_retry.news and "justification" in challenger_retry.news
    assert "UNVERIFIED" not in run.requests[""][1].news


def test_local_settings_serve_a_session_that_starts_in_a_subfolder(poet):
    project = poet({"agents": {"path": ".claude"}, "hooks": {"path": ".claude/hooks"}}).generate().commit()
    project.write(".claude/settings.local.json", project.read(".claude/hooks/hooks.json"))
    project.write("src/pathlib.py", "raise SystemExit('not the standard module')")

    run = claude(project / "src", {POET: ["Roses", POEM], "": [delegate("poet", TOPIC)]})

    assert len(run.requests[POET]) == 2 and "It rains." in run.requests[""][1].news


def test_a_subagent_may_call_only_the_agents_that_it_delegates_to(poet):
    project = poet({"plugin": {}}).write("lead.md", "You lead.\n")
    registry = json.loads(project.read("registry.yaml"))
    lead = {"description": "Leads.", "prompt": "lead.md", "tools": ["Agent"], "delegates_to": ["poet"]}
    project.write("registry.yaml", registry | {"agents": registry["agents"] | {"lead": lead}}).generate()
    script = {
        "You lead.": [delegate("general-purpose", "Anything."), delegate(PLUGIN_POET, TOPIC)],
        POET: [POEM],
        "": [delegate("verse-shop:lead", "Go.")],
    }

    first, refused, answered = claude(project.folder, script, "--plugin-dir", "generated").requests[
        "You lead."
    ]

    assert "- `verse-shop:poet`" in first.system and '"topic": <' in first.system
    assert "may delegate only to verse-shop:poet" in refused.news and "It rains." in answered.news


def test_stats_sums_up_a_session_and_gives_a_changed_prompt_its_own_row(poet):
    project = poet({"claude": {"max_retries": 1}})
    project.edit("registry.yaml", '"version"', '"log": {}, "version"')
    replies = [POEM, "{}", POEM, "Roses", '{"verse": 1}']  # right at once, mended, and never right

    claude(project.generate().commit().folder, {POET: replies, "": [delegate("poet", TOPIC)] * 3})
    assert project.git("status", "--porcelain").stdout == ""
    project.write("poet.md", f"{POET} Rhyme.\n").generate()
    claude(project.folder, {POET: [POEM], "": [delegate("poet", TOPIC)]})

    rows = json.loads(project.run("stats", "--format", "json").stdout)["agents"]
    new, old = sorted(rows, key=lambda row: row["runs"])
    assert [old[key] for key in ("agent", "runs", "first_try", "mended", "unverified")] == [
        "poet",
        3,
        1,
        1,
        1,
    ]
    assert {(fault["path"], fault["code"]) for fault in old["faults"]} == {
        ("/verse", "missing"),
        ("", "no_json"),
        ("/verse", "type"),
    }
    assert (new["runs"], new["first_try"], new["faults"]) == (1, 1, [])
    assert new["prompt"] != old["prompt"]
