"""Users commit what is generated, so an edit must make a diff that a person can read."""

import shutil

import pytest

from support.javascript import run_js
from support.project import Project

pytestmark = pytest.mark.slow


@pytest.fixture
def review(shipped, tmp_path):
    shutil.copytree(shipped.folder, tmp_path / "review")
    return Project(tmp_path / "review").commit()


def diff_after(project, old, new):
    project.edit("registry.yaml", old, new)
    return project.generate().git("diff").stdout


def changed_code(project):
    """The lines that were added to or removed from Python and JavaScript."""
    lines = project.git("diff", "--unified=0", "--", "*.py", "*.js", "*.ts").stdout.splitlines()
    return [line for line in lines if line[0] in "+-" and line[:3] not in ("+++", "---")]


def test_rewording_a_common_field(review):
    diff = diff_after(review, "The claim, in a few words.", "The claim, in under ten words.")
    assert len(diff.encode()) <= 55_000
    assert changed_code(review) and all("The claim, in " in line for line in changed_code(review))


@pytest.mark.parametrize("more", ["", ", required: true, example: CWE-89"])
def test_adding_a_field_to_one_variant(review, more):
    field = f"          cwe: {{ type: string, description: The number of its weakness.{more} }}\n"
    diff = diff_after(review, "          attack_vector:\n", f"{field}          attack_vector:\n")
    assert len(diff.encode()) <= (32_000 if more else 25_000)  # a required field joins several lists too
    assert not [line for line in changed_code(review) if "hidden_errors" in line or "spec_text" in line]


def test_no_line_of_code_is_too_long_to_read(project):
    fields = {"link": {"type": "string", "format": "uri", "description": "A long text. " * 200}}
    agents = {"linker": {"description": "Links. " * 200, "returns": "Link"}}
    project.write(
        "registry.yaml",
        {"version": 1, "name": "links", "types": {"Link": {"fields": fields}}, "agents": agents},
    )
    assert max(map(len, project.generate().read("generated/js/registry.js").splitlines())) <= 1_000
    assert run_js(project, "return AGENTS.linker.description") == agents["linker"]["description"]


def test_no_line_of_the_shipped_code_is_too_long_to_read(shipped):
    code = [text for path, text in shipped.snapshot().items() if path.endswith((".py", ".js", ".ts"))]
    assert max(len(line) for text in code for line in text.splitlines()) <= 1_000


def test_the_starter_has_no_hook_loop_or_markdown_code(project):
    assert project.run("init").exit_code == 0
    assert not [
        path for path in project.snapshot() if any(part in path for part in ("hook", "loop", "markdown"))
    ]
    assert "class Loop" not in project.read("generated/js/registry.js")
    assert run_js(project, 'return thrown(() => nextStep("review", [])).name') == "RangeError"


def test_a_registry_with_no_types_has_no_checker_and_keeps_its_functions(project):
    project.write("registry.yaml", {"version": 1, "name": "bare", "agents": {"a": {"description": "Helps."}}})
    assert not [path for path in project.generate().snapshot() if "check" in path]
    assert "function check" not in project.read("generated/js/registry.js")
    calls = "[validate, parse, project, schemaFor, outputBlock, contract, nextStep]"
    assert set(run_js(project, f'return {calls}.map((call) => thrown(() => call("a", {{}})).name)')) == {
        "RangeError"
    }
    assert run_js(project, "return merge({})") == []
