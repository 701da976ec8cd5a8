"""Projects as each release wrote them still open, and programs against its APIs get the same answers.

A release's folder is frozen. `projects.tar.xz` holds its projects, packed so that no formatter or search and
replace can touch them, and the two programs use its generated APIs. Each program runs before and after the
upgrade, so the answers that it must give are the release's own.
"""

import json
import re
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

from support.project import ROOT, Project

pytestmark = pytest.mark.slow

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/projects.tar.xz"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    with tarfile.open(request.param / "projects.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    for program in request.param.glob("program.*"):
        shutil.copy(program, tmp_path / "library")
    return tmp_path


def schemas_in(folder):
    files = folder.glob("generated/schemas/*/*.json")
    return {path.relative_to(folder): json.loads(path.read_bytes()) for path in files}


def assert_kept(before, after):
    """A later release may add exports."""
    for topic, answer in before.items():
        if topic == "exports":
            assert answer.items() <= after[topic].items()
        else:
            assert after[topic] == answer, topic


@pytest.mark.parametrize("name", ["library", "starter", "code-review"])
def test_plain_generate_settles_a_project_and_keeps_its_paths_and_schemas(release, name):
    project = Project(release / name)
    paths, schemas = project.snapshot().keys(), schemas_in(project.folder)
    project.generate()
    assert project.run("check", "--no-cache").exit_code == 0
    assert schemas and schemas_in(project.folder) == schemas
    # A Python module whose name starts with an underscore is private.
    assert [path for path in paths - project.snapshot().keys() if not re.search(r"/_[^_]", path)] == []


def test_hand_written_text_survives(release):
    project = Project(release / "library").generate()
    clerk = project.read(".claude/agents/clerk.md")
    assert "This paragraph was written by hand." in clerk and "So was this one, after the regions." in clerk
    assert "// This line was written by hand." in project.read("workflows/returns.js")


@pytest.mark.parametrize("command", [(sys.executable, "-B", "program.py"), ("node", "program.mjs")])
def test_a_program_gets_the_same_answers(release, command):
    project = Project(release / "library")
    before = json.loads(project.spawn(*command).stdout)
    assert_kept(before, json.loads(project.generate().spawn(*command).stdout))


def test_a_hand_edit_is_still_told_from_stale_text(release):
    project = Project(release / "library")
    project.edit("generated/agents/inspector.md", "Leaf through", "Look through")
    project.edit(".claude/agents/clerk.md", "Be brief and kind.", "Be brief.")
    files = json.loads(project.run("check", "--format", "json").stdout)["files"]
    edited = {file["file"] for file in files if file["needs_force"]}
    assert edited == {"generated/agents/inspector.md", ".claude/agents/clerk.md"}


def test_the_shipped_schemas_are_those_of_the_release(release):
    assert schemas_in(ROOT) == schemas_in(release / "code-review")


def assert_holds(before, after, path=""):
    """A later release may add keys at any depth."""
    if isinstance(before, dict):
        for key, value in before.items():
            assert_holds(value, after[key], f"{path}/{key}")
    elif isinstance(before, list):
        for index, pair in enumerate(zip(before, after, strict=True)):
            assert_holds(*pair, f"{path}/{index}")
    else:
        assert after == before, path


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name, indirect=True)
class TestSinceTemplatesAndFiveHosts:
    def test_resolve_keeps_every_key(self, release):
        project = Project(release / "library")
        assert_holds(json.loads(project.read("resolved.json")), json.loads(project.run("resolve").stdout))

    def test_what_a_program_pickled_still_loads(self, release):
        project = Project(release / "library")
        values = """
import pickle, sys
sys.path.insert(0, "generated/python")
if sys.argv[1:]:  # the pickle alone must lead to the package
    loaded = pickle.loads(bytes.fromhex(sys.argv[1]))
import library
result = library.output_type("finder.all").model_validate({"result": []})
step, error = library.next_step("notices", []), library.ContractError([{"code": "type"}])
if sys.argv[1:]:
    assert (*loaded[:2], type(loaded[2]), loaded[2].errors) == (result, step, type(error), error.errors)
print(pickle.dumps((result, step, error)).hex())
"""
        stored = project.spawn(sys.executable, "-B", "-c", values).stdout.strip()
        assert stored and project.generate().spawn(sys.executable, "-B", "-c", values, stored).stdout

    def test_templates_give_the_same_text(self, release):
        project = Project(release / "library")
        paths = ["src/shelves.py", "docs/finder.md"]
        before = list(map(project.read, paths))
        assert list(map(project.generate().read, paths)) == before

    def test_a_hand_written_codex_agent_keeps_its_text(self, release):
        indexer = Project(release / "library").generate().read(".codex/agents/indexer.toml")
        assert "# This comment was written by hand." in indexer
        assert "File each book under one subject." in indexer

    def test_codex_keeps_no_hook_of_a_registry_that_is_renamed_in_the_same_step(self, release):
        project = Project(release / "library")
        project.edit("registry.yaml", "name: library", "name: archive")
        hooks = project.generate().read(".codex/hooks.json")
        assert set(re.findall(r"hooks/(\w+)/enforce", hooks)) == {"archive"}

    def test_a_hook_that_the_user_added_to_codexs_file_stays(self, release):
        project = Project(release / "library")
        config = json.loads(project.read(".codex/hooks.json"))
        own = {"hooks": [{"type": "command", "command": "make lint"}]}
        config["hooks"]["SubagentStop"].append(own)
        project.write(".codex/hooks.json", config).generate()
        assert own in json.loads(project.read(".codex/hooks.json"))["hooks"]["SubagentStop"]
