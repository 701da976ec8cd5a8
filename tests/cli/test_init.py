import json

import jsonschema
import pytest
import yaml

from support.project import Project

pytestmark = pytest.mark.slow


def test_the_starter_generates_cleanly_and_passes_check(project):
    result = project.run("init")
    assert (result.exit_code, result.stderr) == (0, "")
    assert project.run("check").exit_code == 0
    assert project.run("validate", "summarizer", stdin='{"headline": "Fine", "mood": "happy"}').exit_code == 0


def test_the_example_is_the_shipped_contracts(project, shipped):
    assert project.run("init", "new/folder", "--example", "code-review").exit_code == 0
    assert Project(project / "new/folder").snapshot() == shipped.snapshot()


def test_the_editor_is_pointed_at_a_schema_that_takes_the_registry(project):
    project.run("init")
    text = project.read("registry.yaml")
    schema = json.loads(project.read(text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")))
    jsonschema.validate(yaml.safe_load(text), schema)
    assert all("description" in definition for definition in schema["definitions"].values())


def test_nothing_of_the_users_is_overwritten(tmp_path):
    for path in ("registry.yaml", "prompts/summarizer.md", "generated/agents/summarizer.md"):
        project = Project(tmp_path / path.replace("/", "-")).write(path, "Mine.")
        result = project.run("init")
        assert result.exit_code == 2
        assert path in result.stderr
        assert project.snapshot() == {path: b"Mine."}


def test_any_folder_name_gives_a_usable_registry_name(tmp_path):
    for name in ("2026 plans", "契約", "json"):
        assert Project(tmp_path / name).run("init").exit_code == 0


def test_the_evidence_contract_is_the_shipped_one_without_the_finders(project, shipped):
    result = project.run("init", "--example", "evidence-contract")
    assert (result.exit_code, result.stderr) == (0, "")
    own, whole = (yaml.safe_load(one.read("registry.yaml")) for one in (project, shipped))
    assert list(own["agents"]) == ["developer", "researcher", "reviewer"]
    assert "Finding" not in own["types"]
    for section in ("types", "blocks", "agents", "loops", "skills"):
        assert own[section].items() <= whole[section].items()
    assert "# Not `format: path`" in project.read("registry.yaml")
    assert (project / ".claude/skills/evidence-contract/SKILL.md").is_file()


def test_beside_a_registry_the_evidence_contract_is_one_file_to_include(project):
    agent = "{description: Works., receives: Delegation, returns: CompletionReport}"
    registry = f"version: 1\nname: mine\ntargets: {{python: false}}\nagents: {{worker: {agent}}}\n"
    result = project.write("registry.yaml", registry).run("init", "--example", "evidence-contract")
    assert result.exit_code == 0
    assert project.snapshot().keys() == {"registry.yaml", "evidence-contract.yaml"}
    assert project.read("registry.yaml") == registry
    project.write("registry.yaml", f"{registry}{result.stdout.splitlines()[-1]}\n").generate()
    assert "# Completion Report" in project.read("generated/agents/worker.md")
    assert project.load().loops["review"].workers == ("worker",)
    assert "exists already" in project.run("init", "--example", "evidence-contract").stderr
