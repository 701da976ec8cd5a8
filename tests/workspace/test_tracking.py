"""The commands of the pre-commit hooks."""

import json

import pytest
import yaml

from support.project import ROOT

HOOKS = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())


@pytest.fixture(params=HOOKS, ids=lambda hook: hook["id"])
def hook(desk, request):
    desk.git("init")
    return lambda *options: desk.run(*request.param["entry"].split()[1:], *options)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["generated/agents/whole.md", "prompt.md", "registry.yaml.manifest.txt"])
@pytest.mark.parametrize("options", [(), ("--no-cache",)])
def test_a_file_that_was_never_added_stops_the_commit(desk, hook, path, options):
    desk.git("add", "--", ".", f":!{path}")
    desk.write("notes.txt", "None of ours.")
    result = hook(*options)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{path}: error: git does not track this file")
    report = json.loads(hook(*options, "--format", "json").stdout)
    assert (report["ok"], report["untracked"]) == (False, [path])
    desk.git("add", path)
    assert hook(*options).exit_code == 0


def test_output_that_git_ignores_is_not_meant_to_be_committed(desk, hook):
    desk.write(".gitignore", "generated/\n").git("add", ".")
    assert hook().exit_code == 0
