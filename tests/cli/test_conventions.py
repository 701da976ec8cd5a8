"""What people expect of any command line tool."""

import json
import os
import pty
import subprocess
import sys

import pytest

from contractc import __version__
from contractc.cli import main
from support.project import PYTHON_BIN, Project

CONTRACTC = PYTHON_BIN / "contractc"
BROKEN = "version: 1\nname: desk\ntypes:\n  Reply: {fields: {text: {type: strng}}}\n"


@pytest.mark.slow
def test_help_imports_none_of_the_heavy_libraries(project):
    done = project.spawn(sys.executable, "-X", "importtime", "-m", "contractc", "--help")
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint(
        {"yaml", "jinja2", "jsonschema", "pydantic", "datamodel_code_generator", "markdown_it"}
    )
    assert "validate" in done.stdout


def test_version(project):
    assert project.run("--version").stdout == f"contractc {__version__}\n"


@pytest.mark.slow
def test_the_shell_completes_commands_and_profiles(project):
    def complete(*words):
        request = {"COMP_WORDS": " ".join(("contractc", *words)), "COMP_CWORD": str(len(words))}
        return project.spawn(
            CONTRACTC, env={**os.environ, "_CONTRACTC_COMPLETE": "bash_complete", **request}
        ).stdout

    assert complete("gen") == "plain,generate\n"
    assert complete("schema", "x", "--profile", "op") == "plain,openai-strict\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_only_on_a_terminal_that_wants_it(project, terminal, no_color, coloured):
    project.write("registry.yaml", BROKEN)
    reader, writer = pty.openpty() if terminal else os.pipe()
    subprocess.run(
        [CONTRACTC, "check"], cwd=project.folder, stderr=writer, env={**os.environ, "NO_COLOR": no_color}
    )
    shown = os.read(reader, 4096)
    os.close(reader)
    os.close(writer)
    assert b"error:" in shown
    assert (b"\x1b[" in shown) == coloured


def test_the_nearest_registry_is_found_and_shown_from_the_working_folder(project):
    project.write("registry.yaml", BROKEN)
    assert Project(project / "src/deep").run("check").stderr.startswith("../../registry.yaml:4:33: error: ")


def test_a_missing_registry_says_how_to_get_one(project):
    for arguments in (["check"], ["-r", "other.yaml", "check"]):
        result = project.run(*arguments)
        assert result.exit_code == 2
        assert "contractc init" in result.stderr


def test_a_registry_error_in_each_format(project, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    project.write("registry.yaml", BROKEN)
    message = 'unknown type "strng"; did you mean "string"?'
    assert json.loads(project.run("check", "--format", "json").stdout) == {
        "ok": False,
        "errors": [{"file": "registry.yaml", "line": 4, "column": 33, "message": message}],
        "warnings": [],
    }
    assert (
        project.run("check", "--format", "github").stdout
        == f"::error file=registry.yaml,line=4,col=33::{message}\n"
    )


def test_a_mistyped_command_gets_a_suggestion(project):
    result = project.run("genrate")
    assert result.exit_code == 2
    assert "generate" in result.stderr


@pytest.mark.parametrize("command", main.commands)
def test_every_command_takes_the_registry_after_its_name(project, command):
    assert "-r, --registry" in project.run(command, "--help").stdout


@pytest.mark.slow
def test_the_registry_is_the_same_before_and_after_the_command(project):
    assert project.run("init", "-r", "deep/contracts.yaml").exit_code == 0
    project.edit("deep/contracts.yaml", "max_length: 80", "max_length: 60")
    before = project.run("-r", "deep/contracts.yaml", "check")
    assert before.exit_code == 1
    assert project.run("check", "-r", "deep/contracts.yaml").output == before.output
    assert "not both" in project.run("-r", "deep/contracts.yaml", "check", "-r", "other.yaml").stderr


@pytest.mark.slow
def test_a_path_that_the_locale_cannot_spell(project):
    project.write("registry.yaml", "version: 1\nname: desk\nagents: {a: {description: A., prompt: é.md}}\n")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = project.write("é.md", "Words.").spawn(CONTRACTC, "generate", check=False, env=os.environ | locale)
    assert done.returncode == 2
    assert done.stderr.endswith("\\xe9.md'; use a UTF-8 locale, or set PYTHONUTF8=1\n")


@pytest.mark.parametrize("count, tenth", [(10, "::error file="), (12, "::error::3 more errors are in")])
def test_the_last_annotation_that_github_shows_speaks_for_the_rest(project, count, tenth):
    types = "".join(f"  T{number}: {{fields: {{text: {{type: strng}}}}}}\n" for number in range(count))
    project.write("registry.yaml", f"version: 1\nname: desk\ntypes:\n{types}")
    lines = project.run("check", "--format", "github").stdout.splitlines()
    assert lines[9].startswith(tenth)
    assert sum(line.startswith("::error file=") for line in lines) == count
