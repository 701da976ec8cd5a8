"""With `evidence: true`, a hook holds the files that a reply lists against git."""

import json
import os
import shutil

import pytest

from support.clone import bare_python
from support.project import Project

pytestmark = pytest.mark.slow

REGISTRY = """\
    version: 1
    name: crew
    targets: {python: false, js: false, claude: {evidence: true}, codex: {path: .codex, evidence: true}}
    types:
      Report:
        fields: {files: {type: [Path], required: true, changed_files: true}}
      Path: {type: string, format: path}
    agents:
      coder: {description: Codes., returns: Report}
    """


class Session:
    """Sends a hook the events that Claude Code and Codex have in common."""

    def __init__(self, project, notes):
        self.project, self.host, self.cwd = project, ".claude", project.folder
        self.environment = {"PATH": os.defpath, "TMPDIR": str(notes)}

    def send(self, name, **fields):
        event = {"hook_event_name": name, "session_id": "s", "cwd": str(self.cwd), **fields}
        script = f"{self.host}/hooks/crew/enforce.py"
        done = self.project.spawn(bare_python(), script, stdin=json.dumps(event), env=self.environment)
        return json.loads(done.stdout or "{}")

    def start(self, run="a", agent="coder"):
        assert self.send("SubagentStart", agent_id=run, agent_type=agent) == {}

    def report(self, *files, run="a", agent="coder"):
        """Gives what the reply is sent back with, or else what the user is told."""
        reply = json.dumps({"files": files})
        answer = self.send("SubagentStop", agent_id=run, agent_type=agent, last_assistant_message=reply)
        return answer.get("reason") or answer.get("systemMessage", "")

    def deliver(self, status="completed", run="a"):
        response = {"agentId": run, "status": status}
        return self.send("PostToolUse", tool_name="Agent", tool_input={}, tool_response=response)


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("crew")).write("registry.yaml", REGISTRY).generate()
    return project.write("a.py", "a\n").write("src/b.py", "b\n").write(".gitignore", "build/\n").commit()


@pytest.fixture
def session(generated, project, tmp_path):
    shutil.copytree(generated.folder, project.folder, dirs_exist_ok=True)
    return Session(project, tmp_path)


def test_a_listed_file_must_have_changed_and_a_changed_one_be_listed(session, project):
    session.start()
    project.write("a.py", "new\n").write("a file é.py", "").write("src/b.py", "b\n")

    assert 'no change to "src/b.py" since the agent started' in session.report(
        "a.py", "a file é.py", "src/b.py"
    )
    assert '"a file é.py" has changed' in session.report("a.py")
    assert session.report("./a.py", str(project / "a file é.py")) == ""


def test_what_was_changed_before_the_start_is_not_the_agents_work(session, project):
    for name in ("a.py", "src/b.py", "draft.py", "scrap.py"):
        project.write(name, "old\n")
    session.start()
    project.write("src/b.py", "new\n").write("draft.py", "old\n")
    (project / "scrap.py").unlink()

    refusal = session.report("a.py", "draft.py")

    assert 'no change to "a.py"' in refusal and '"src/b.py" has changed' in refusal and "files[1]" in refusal
    assert session.report("src/b.py", "scrap.py") == ""


def test_work_counts_though_it_is_committed_renamed_or_ignored(session, project):
    project.write("build/old.js", "")
    session.start()
    project.git("mv", "a.py", "c.py")
    project.write("src/b.py", "new\n").write("build/new.js", "").commit()

    assert 'no change to "build/old.js"' in session.report("a.py → c.py", "src/b.py", "build/old.js")
    assert session.report("a.py → c.py", "src/b.py", "build/new.js") == ""


def test_in_a_subfolder_a_path_may_start_there_or_at_the_top(session, project):
    session.cwd = project / "src"
    session.start()
    project.write("src/b.py", "new\n").write("src/c.py", "")

    assert session.report("b.py", "src/c.py") == ""


@pytest.mark.parametrize("other", ["before", "during", "background", "resumed"])
def test_an_unlisted_file_is_no_fault_if_somebody_else_was_at_work(session, project, other):
    if other == "before":
        session.start("b", "stranger")
    session.start()
    if other == "during":
        session.start("b", "stranger"), session.report(run="b", agent="stranger")
    elif other == "background":
        session.deliver("async_launched")
    elif other == "resumed":
        project.write("a.py", "new\n")
        session.report("a.py"), session.deliver(), session.start()
    project.write("a.py", "new\n").write("theirs.py", "")

    assert "no change" in session.report("a.py", "src/b.py")
    assert session.report("a.py") == ""


def test_an_agent_that_has_ended_is_no_excuse(session, project):
    session.start("b", "stranger"), session.report(run="b", agent="stranger"), session.start()
    project.write("a.py", "new\n")

    assert '"a.py" has changed' in session.report()


def test_in_codex_the_orchestrator_is_at_work_once_it_uses_a_tool(session, project):
    session.host = ".codex"
    session.start(), session.send("PreToolUse", tool_name="Bash", agent_id="a", agent_type="coder")
    project.write("a.py", "new\n")
    assert '"a.py" has changed' in session.report()

    session.send("PreToolUse", tool_name="apply_patch")
    assert session.report() == ""


def test_before_the_first_commit_files_are_compared_and_outside_git_they_are_not(session, project):
    shutil.rmtree(project / ".git")
    session.start()
    assert session.report("never.py") == ""

    project.git("init")
    session.start("b")
    project.write("a.py", "new\n")
    assert "no change" in session.report("never.py", run="b")
    assert session.report("a.py", run="b") == ""


@pytest.mark.parametrize(
    ("git", "cause"),
    [
        (None, "git did not start"),
        ("echo 'fatal: broken' >&2; exit 128", "broken"),
        ("exec /bin/sleep 60", "over 5 seconds"),
    ],
)
def test_if_git_fails_or_is_slow_nothing_is_blocked_and_the_orchestrator_is_told(
    session, tmp_path, git, cause
):
    session.start()
    session.environment["PATH"] = str(tmp_path)
    if git:
        (tmp_path / "git").write_text(f"#!/bin/sh\n{git}\n")
        (tmp_path / "git").chmod(0o755)

    notice = session.report("never.py")

    assert notice.startswith("NOT COMPARED") and cause in notice
    assert session.deliver()["hookSpecificOutput"]["additionalContext"] == notice


def test_a_run_whose_start_was_missed_is_not_compared(session):
    assert "did not see the agent start" in session.report("never.py")


@pytest.mark.parametrize("path", ["../outside.py", "a\0b", "x" * 5000, "*.py", ":(top)a.py", "src"])
def test_a_path_that_no_changed_file_has_is_a_false_claim(session, project, path):
    session.start()
    project.write("../outside.py", "")

    assert "files[0]" in session.report(path)
