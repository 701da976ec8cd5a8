"""Each host's hook works in a fresh clone with a bare Python, and says so where it cannot."""

import json
import os
import shutil
import sys

import pytest

from contractc.hosts import HOSTS
from support.clone import bare_python, fresh_clone
from support.project import Project

pytestmark = pytest.mark.slow

SCRIPTS = {
    "claude": ".claude/hooks/crew/enforce.py",
    "copilot": ".github/hooks/crew/enforce.py",
    "codex": ".codex/hooks/crew/enforce.py",
    "opencode": ".opencode/plugins/crew/enforce.py",
    "gemini": "extension/hooks/enforce.py",
}
REGISTRY = """\
    version: 1
    name: crew
    targets:
      python: false
      js: false
      claude: {}
      copilot: {path: .github/agents, hooks: {}, agents: [writer]}
      codex: {path: .codex}
      opencode: {path: .opencode}
      gemini: {path: extension}
    types:
      Note: {document: {title: Note}, fields: {summary: {type: string, required: true}}}
      Count: {fields: {total: {type: integer, required: true}}}
      Unused: {fields: {text: {type: string}}}
    agents:
      writer: {description: Writes., receives: Count, returns: Note}
      counter: {description: Counts., returns: Count}
    """
NOTE = "## Note\n\n### Summary\nAll is well.\n"
AS_OLD = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path(sys.argv[1], run_name='__main__')"
# The event by which each host's orchestrator can be told, as a function of the agent.
DELIVERIES = {
    "claude": lambda agent: {
        "hook_event_name": "PostToolUse",
        "tool_name": "Agent",
        "tool_input": {"subagent_type": agent},
        "tool_response": {"agentId": "trial", "status": "completed"},
    },
    "codex": lambda agent: {"hook_event_name": "PostToolUse", "tool_name": "wait_agent", "tool_input": {}},
    "copilot": lambda agent: HOSTS["copilot"].reply_event(agent, "s", NOTE),
    "gemini": lambda agent: HOSTS["gemini"].reply_event(agent, "s", NOTE),
}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    origin = Project(tmp_path_factory.mktemp("crew") / "origin")
    return fresh_clone(origin.write("registry.yaml", REGISTRY).generate())


@pytest.fixture
def run(clone, tmp_path):
    """Gives a function that runs a script on an event. Only the bare Python is on the path by default."""

    def run(script, event, *options, python=(), **variables):
        environment = {"PATH": str(bare_python().parent), "TMPDIR": str(tmp_path), **variables}
        command = (bare_python(), *python, script, *options)
        return clone.spawn(*command, stdin=json.dumps(event), env=environment, check=False)

    return run


@pytest.mark.parametrize("host", SCRIPTS)
def test_a_bad_document_goes_back_and_a_good_one_passes(clone, run, host):
    bad, good = (HOSTS[host].reply_event("writer", text[:2], text) for text in ("All is well.", NOTE))

    assert "does not meet its contract" in run(SCRIPTS[host], bad).stdout
    assert run(SCRIPTS[host], good).stdout == ""
    assert clone.git("status", "--porcelain").stdout == ""


def test_a_copy_of_the_extension_works_by_itself(clone, run, tmp_path):
    script = shutil.copytree(clone / "extension", tmp_path / "copy") / "hooks/enforce.py"

    assert "does not meet its contract" in run(script, HOSTS["gemini"].reply_event("writer", "s", "")).stdout


def test_a_hook_keeps_to_one_folder_that_folds_and_holds_only_its_own_tables(clone):
    files = clone.git("ls-files", ".github/hooks").stdout.split()
    private = [file for file in files if "/_contractc/" in file]
    tables = json.loads(clone.read(".codex/hooks/crew/_contractc/tables.txt"))

    assert sorted({*files} - {*private}) == [
        f".github/hooks/crew{end}" for end in (".json", "/enforce.py", "/enforce.settings")
    ]
    assert not any(file.endswith(".json") for file in private)
    assert clone.git("check-attr", "linguist-generated", *private).stdout.count(": set") == len(private)
    assert list(tables["types"]) == ["Count", "Note"]
    assert list(json.loads(clone.read(".github/hooks/crew/_contractc/tables.txt"))["replies"]) == ["writer"]


@pytest.mark.parametrize("mode", [0o700, 0o777])
def test_bytecode_that_cannot_go_beside_the_hook_goes_only_to_a_private_folder(clone, run, tmp_path, mode):
    spare = tmp_path / f"contractc-bytecode-{os.getuid()}"
    spare.mkdir(), spare.chmod(mode)
    event = HOSTS["codex"].reply_event("counter", "s", "Bad.")

    assert "does not meet" in run(SCRIPTS["codex"], event, PYTHONDONTWRITEBYTECODE="1").stdout
    assert any(spare.rglob("hook.*.pyc")) == (mode == 0o700)


def test_an_old_python_hands_over_to_a_newer_one_that_works(run, tmp_path):
    (tmp_path / "python3.12").symlink_to(sys.executable)
    (tmp_path / "python3.13").symlink_to(shutil.which("false"))
    event = HOSTS["copilot"].reply_event("writer", "s", "All is well.")

    answer = run(SCRIPTS["copilot"], event, python=("-c", AS_OLD), PATH=str(tmp_path)).stdout

    assert json.loads(answer)["decision"] == "block"


@pytest.mark.parametrize("host", DELIVERIES)
@pytest.mark.parametrize("cause", ["older than Python 3.11", "no-such-folder"])
def test_a_hook_that_cannot_check_marks_the_reply_with_the_cause(run, host, cause):
    trouble = {"python": ("-c", AS_OLD), "PATH": ""} if "Python" in cause else {"TMPDIR": cause}

    def mark(agent):
        answer = json.loads(run(SCRIPTS[host], DELIVERIES[host](agent), **trouble).stdout)
        return answer.get("modifiedResponse") or answer.get("hookSpecificOutput", {}).get("additionalContext")

    assert mark("writer").startswith("UNVERIFIED") and cause in mark("writer")
    assert host != "copilot" or mark("writer").endswith(NOTE)
    assert host == "codex" or mark("stranger") is None  # Codex does not say whose reply has come


@pytest.mark.parametrize("host", SCRIPTS)
def test_check_tries_the_hook_for_a_teammate(clone, run, host):
    done = run(SCRIPTS[host], None, "--check")

    assert done.returncode == 0 and "The hook caught a bad reply of writer." in done.stdout
    assert all(step in done.stdout for step in (*HOSTS[host].to_approve, *HOSTS[host].escapes))


@pytest.mark.parametrize(
    ("python", "cause"),
    [((), "No such file or directory: 'python3'"), (("-c", AS_OLD), "older than Python 3.11")],
)
def test_check_fails_if_the_host_would_find_no_python_that_will_do(run, python, cause):
    done = run(SCRIPTS["claude"], None, "--check", python=python, PATH="")

    assert done.returncode == 1 and done.stdout.startswith("problem") and cause in done.stdout


def test_in_copilot_claude_codes_hook_checks_only_what_copilots_own_does_not(clone, run, tmp_path):
    def answers(agent, cwd):
        event = HOSTS["claude"].reply_event(agent, f"{agent}{cwd.name}", "Bad.") | {
            "cwd": str(cwd),
            "timestamp": "now",
        }
        events = (event | {"stop_hook_active": attempt > 0} for attempt in range(4))
        return [json.loads(run(SCRIPTS["claude"], one).stdout or "{}") for one in events]

    assert answers("writer", clone.folder) == [{}] * 4
    for *retries, last in (answers("counter", clone.folder), answers("writer", tmp_path)):
        assert [retry["decision"] for retry in retries] == ["block"] * 3
        assert last["modifiedResponse"].startswith("UNVERIFIED") and last["modifiedResponse"].endswith("Bad.")


def test_copilots_arguments_may_come_as_a_string(run):
    event = {"sessionId": "s", "toolName": "task", "toolArgs": '{"agent_type": "writer", "prompt": "Go."}'}

    assert json.loads(run(SCRIPTS["copilot"], event).stdout)["permissionDecision"] == "deny"


def test_the_log_is_off_until_its_variable_names_a_folder(clone, run, tmp_path):
    event = HOSTS["codex"].reply_event("counter", "s", '{"total": "A SECRET"}')
    unlogged = run(SCRIPTS["codex"], event).stdout

    assert run(SCRIPTS["codex"], event, CONTRACTC_LOG=f"{os.devnull}/log").stdout == unlogged
    assert run(SCRIPTS["codex"], event, CONTRACTC_LOG=str(tmp_path / "log")).stdout == unlogged
    text = (tmp_path / "log/attempts.jsonl").read_text(encoding="utf-8")
    assert json.loads(text)["faults"] == [{"path": "/total", "code": "type"}] and "SECRET" not in text
    assert not (clone / ".contractc_log").exists()


@pytest.mark.parametrize(
    ("keys", "start"),
    [
        ({"launcher": "python3"}, "& python3 -c "),
        ({"launcher": r".venv\Scripts\python.exe"}, "& .venv/Scripts/python.exe -c "),
        ({"windows_launcher": "py -3"}, "& py -3 -c "),
        (
            {"windows_launcher": ["${LOCALAPPDATA}/My $5 Tools/python.exe"]},
            '& "${env:LOCALAPPDATA}/My `$5 Tools/python.exe" -c ',
        ),
    ],
)
def test_windows_gets_a_command_that_powershell_starts(poet, keys, start):
    project = poet({"copilot": {"path": ".github/agents", "hooks": {}, **keys}}).generate()

    (entry,) = json.loads(project.read(".github/hooks/verse-shop.json"))["hooks"]["subagentStop"]

    assert entry["powershell"].startswith(start)
