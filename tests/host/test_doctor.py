"""`contractc doctor` runs the real hook commands but no host."""

import contextlib
import json
import os
import shutil

import pytest
from click.testing import CliRunner

from contractc.cli import main
from support.pages import snippets
from support.project import PYTHON_BIN

pytestmark = pytest.mark.slow

IN_PLACE = {
    "claude": {"plugin": {}},
    "copilot": {"copilot": {"path": ".github/agents", "hooks": {}}},
    "codex": {"codex": {"path": ".codex"}},
    "opencode": {"opencode": {"path": ".opencode"}},
    "gemini": {"gemini": {}},
}
WITHOUT_PLUGIN = {"agents": {"path": ".claude"}, "hooks": {"path": ".claude/hooks"}}


@pytest.fixture(autouse=True)
def home(project, tmp_path, monkeypatch):
    """Gives a home in which the Gemini extension is linked."""
    monkeypatch.setenv("HOME", str(tmp_path))
    for variable in ("CLAUDE_CONFIG_DIR", "COPILOT_HOME", "CODEX_HOME", "GEMINI_CLI_HOME"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("PATH", f"{PYTHON_BIN}{os.pathsep}{os.environ['PATH']}")
    link = {"type": "link", "source": str(project / "generated/gemini")}
    project.write("../.gemini/extensions/verse-shop/.gemini-extension-install.json", link)
    return tmp_path


def with_options(host, **options):
    return {target: given | options for target, given in IN_PLACE[host].items()}


def problems(project, *hosts):
    result = project.run("doctor", "--format", "json", *hosts)
    report = json.loads(result.stdout)
    found = [finding["message"] for finding in report["findings"] if finding["status"] == "problem"]
    assert (result.exit_code, report["ok"]) == ((1, False) if found else (0, True))
    return found


@pytest.mark.parametrize("options", [{}, {"max_retries": 0}])
def test_five_hosts_that_are_set_up_pass_and_nothing_changes(poet, home, options):
    project = poet(
        {target: given for host in IN_PLACE for target, given in with_options(host, **options).items()}
    )
    before = project.generate().snapshot()

    result = project.run("doctor")

    assert result.exit_code == 0, result.output
    assert result.stdout.count("The hook caught a bad reply of poet.") == 5
    assert (
        "Approve the hooks in `/hooks`" in result.stdout
        and "lets no hook read what is sent to poet" in result.stdout
    )
    assert project.snapshot() == before


@pytest.mark.parametrize("host", IN_PLACE)
def test_a_launcher_that_does_not_start_is_a_problem(poet, host):
    (problem,) = problems(poet(with_options(host, launcher="no-such-python")).generate(), host)

    assert "A bad reply of poet got through" in problem and "no-such-python" in problem


def test_a_hook_that_cannot_read_documents_is_a_problem(shipped, project):
    shutil.copytree(shipped.folder, project.folder, dirs_exist_ok=True)
    (project / "generated/hooks/_contractc/markdown.py").unlink()

    _, problem = problems(project)

    assert "A bad reply of developer got through" in problem and "markdown" in problem


@pytest.mark.parametrize("launcher", ["true", "echo", "echo {}"])
def test_a_launcher_that_only_seems_to_work_is_a_problem(poet, launcher):
    (problem,) = problems(poet({"claude": {"launcher": launcher}}).generate())

    assert "A bad reply of poet got through" in problem


@pytest.mark.parametrize(("host", "place"), [("codex", ".codex"), ("opencode", ".opencode")])
def test_files_that_the_host_does_not_look_at_are_a_problem_until_they_are_linked(poet, host, place):
    project = poet({host: {}}).generate()

    agents, hooks = problems(project, host)
    assert f"looks in {place}/agents" in agents and f"to {place}/" in hooks

    (project / place).symlink_to(f"generated/{host}")
    assert problems(project, host) == []


def test_a_copy_of_the_gemini_extension_works_alone_until_a_contract_changes(poet, home):
    project, installed = (
        poet({"gemini": {"path": "my agents"}}).generate(),
        home / ".gemini/extensions/verse-shop",
    )
    shutil.rmtree(installed)
    assert "`gemini extensions link 'my agents'`" in problems(project, "gemini")[0]

    shutil.copytree(project / "my agents", installed)
    assert problems(project, "gemini") == []

    poet({"gemini": {"path": "my agents", "max_retries": 1}}).generate()
    assert "enforce.json is not as generated; install it again" in problems(project, "gemini")[0]


def test_a_plugin_for_opencode_that_is_copied_without_its_script_is_a_problem(poet):
    project = poet({"opencode": {}}).generate()
    shutil.copytree(project / "generated/opencode", project / ".opencode")
    assert problems(project, "opencode") == []

    shutil.rmtree(project / ".opencode/plugins/verse-shop")
    assert "A bad reply of poet got through" in problems(project, "opencode")[-1]


@pytest.mark.parametrize(
    ("host", "file", "text"),
    [
        ("claude", "../.claude/settings.json", '{"disableAllHooks": true}'),
        ("copilot", ".github/copilot/settings.json", '\ufeff{"disableAllHooks": true}'),
        ("codex", ".codex/config.toml", "[features]\nhooks = false"),
        ("gemini", "../.gemini/settings.json", '{"hooksConfig": {"enabled": false}}'),
        ("gemini", ".gemini/settings.json", '{"hooksConfig": {"disabled": ["contracts"]}}'),
        (
            "gemini",
            ".gemini/settings.json",
            '{"a": "b//c", // why\n"hooksConfig": /* ok */ {"enabled": false}}',
        ),
    ],
)
def test_a_setting_that_turns_hooks_off_is_a_problem(poet, host, file, text):
    (problem,) = problems(poet(IN_PLACE[host]).generate().write(file, text), host)

    assert f"in {file} turns the hooks off" in problem


def test_the_users_settings_are_read_where_the_host_was_told_to_keep_them(poet, home, monkeypatch):
    project = poet(IN_PLACE["codex"]).generate().write("../work/config.toml", "features.hooks = false")
    assert problems(project, "codex") == []

    monkeypatch.setenv("CODEX_HOME", str(home / "work"))
    assert "../work/config.toml turns the hooks off" in problems(project, "codex")[0]


@pytest.mark.parametrize("launcher", ["python3", "env python3 -X utf8"])
def test_copied_hooks_are_named_once_the_claude_target_has_replaced_their_script(poet, launcher):
    project = poet(WITHOUT_PLUGIN | {"hooks": {"path": ".claude/hooks", "launcher": launcher}}).generate()
    project.write(".claude/settings.json", project.read(".claude/hooks/hooks.json"))
    assert "is gone" not in project.run("doctor").stdout

    report = poet({"claude": {}}).generate().run("doctor").stdout

    assert "Delete the hooks in .claude/settings.json that run .claude/hooks/enforce.py" in report


def test_it_says_what_a_working_hook_still_misses(poet):
    tasks = {"write": {"returns": "Poem"}, "chat": {}}
    project = poet(IN_PLACE["copilot"] | {"claude": {}}, tasks=tasks, receives=None, returns=None)

    report = project.generate().write(".gitignore", ".claude/\n").commit().run("doctor").stdout

    assert "`copilot --agent`" in report and "Tested with Copilot 1.0.102" in report
    assert "No reply is checked for poet" in report
    assert report.count("Git ignores") == 1 and "Git ignores .claude/settings.json" in report


def test_it_says_that_changed_files_are_not_compared_without_evidence(shipped):
    assert "developer and researcher are not compared with git" in shipped.run("doctor").stdout


def test_a_plugin_beside_the_claude_target_is_tried_too(poet):
    (problem,) = problems(poet({"claude": {}, "agents": {}, "plugin": {"launcher": "true"}}).generate())

    assert "got through" in problem


def test_claude_settings_must_hold_the_current_hooks(poet):
    project = poet(WITHOUT_PLUGIN).generate()
    assert "copy the hooks of .claude/hooks/hooks.json to .claude/settings.json" in problems(project)[0]

    settings = json.loads(project.read(".claude/hooks/hooks.json"))
    settings["hooks"]["PreToolUse"].append({"matcher": "Bash", "hooks": []})
    assert problems(project.write(".claude/settings.json", settings)) == []
    assert (
        "`disableAllHooks`"
        in problems(project.write(".claude/settings.local.json", {"disableAllHooks": True}))[0]
    )

    project.write(".claude/settings.local.json", {})
    del settings["hooks"]["SubagentStart"]
    assert "in place of any older ones" in problems(project.write(".claude/settings.json", settings))[0]


def test_in_a_subfolder_the_shared_claude_settings_are_not_enough(poet):
    project = poet(WITHOUT_PLUGIN).generate().write("src/a.py", "")
    project.write(".claude/settings.json", project.read(".claude/hooks/hooks.json"))

    with contextlib.chdir(project / "src"):
        result = CliRunner().invoke(main, ["doctor"])

    assert result.exit_code == 1 and ".claude/settings.local.json" in result.stdout


def test_hooks_that_are_off_and_stale_files_are_problems(poet):
    project = poet({"agents": {"path": ".claude"}}).generate()
    assert "turn the `claude` target on" in problems(project)[0]

    assert problems(poet({"agents": {"path": ".claude"}}, receives=None, returns=None))[0].endswith(
        "generate`."
    )
    assert problems(project.generate()) == []


@pytest.mark.parametrize(
    ("host", "message"), [("codx", 'did you mean "codex"'), ("codex", "turn the `codex` target on")]
)
def test_a_host_that_is_unknown_or_off_is_refused(poet, host, message):
    result = poet({}).run("doctor", host)

    assert result.exit_code == 2 and message in result.stderr


def test_the_guide_passes(project):
    project.write("registry.yaml", snippets("docs/guides/hosts.md", "yaml")[0])

    printed = project.spawn("bash", "-ec", snippets("docs/guides/hosts.md", "sh")[0]).stdout

    assert printed.endswith("No problem found.\n")


def test_the_reference_shows_what_a_teammate_gets_from_check(project):
    page = "docs/reference/hooks.md"
    project.write("registry.yaml", snippets(page, "yaml")[0]).generate()

    assert project.spawn("bash", "-ec", snippets(page, "sh")[0]).stdout == snippets(page, "text")[0]


def test_agents_in_a_plugin_of_the_users_own_are_left_to_the_user(poet):
    project = poet({"agents": {"path": "my-plugin"}, "hooks": {}})
    project.edit("registry.yaml", '"version"', '"namespace": "mine", "version"')
    project.generate().write(".claude/settings.json", project.read("generated/hooks/hooks.json"))

    result = project.run("doctor")

    assert result.exit_code == 0 and "`namespace`" in result.stdout and "caught a bad reply" in result.stdout


def test_a_hand_written_gemini_agent_must_be_approved(poet):
    project = poet({"gemini": {}}, host="gemini", prompt=None, file=".gemini/agents/poet.md")

    result = project.write(".gemini/agents/poet.md", "You are a poet.\n").generate().run("doctor")

    assert result.exit_code == 0 and "Approve poet when Gemini CLI asks" in result.stdout
