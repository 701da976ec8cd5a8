"""contractc as a user gets it: installed from git, away from the checkout. CI also tries the wheel."""

import os
import shutil
import sys

import pytest

from support.project import PYTHON_BIN, ROOT, Project


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    copy = Project(tmp_path_factory.mktemp("clone"))
    for path in (
        Project(ROOT).git("ls-files", "-z", "--cached", "--others", "--exclude-standard").stdout.split("\0")
    ):
        if (ROOT / path).is_file():
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / path, copy / path)
    return copy.commit()


@pytest.mark.slow
def test_an_install_from_a_git_url_compiles_the_example(clone, project, tmp_path, shipped):
    programs = tmp_path / "venv" / "bin"
    project.spawn(sys.executable, "-m", "venv", programs.parent)
    project.spawn(programs / "pip", "install", "--quiet", f"git+{clone.folder.as_uri()}")
    project.spawn(programs / "contractc", "init", "--example", "code-review")
    project.spawn(programs / "contractc", "check")
    assert project.snapshot() == shipped.snapshot()


@pytest.mark.slow
def test_pre_commit_stops_a_stale_or_incomplete_commit(clone, project, tmp_path, monkeypatch):
    monkeypatch.setenv("PRE_COMMIT_HOME", os.fspath(tmp_path / "pre-commit"))
    revision = clone.git("rev-parse", "HEAD").stdout.strip()
    hook = {"repo": str(clone.folder), "rev": revision, "hooks": [{"id": "contractc-check"}]}
    project.run("init")
    project.write(".pre-commit-config.yaml", {"repos": [hook]}).commit()
    project.spawn(PYTHON_BIN / "pre-commit", "install")

    project.edit("registry.yaml", "max_length: 80", "max_length: 60")
    stale = project.git("commit", "--all", "--message", "Shorten headlines", check=False)
    assert stale.returncode == 1
    assert "generated/agents/summarizer.md" in stale.stdout + stale.stderr

    project.generate()
    assert project.git("commit", "--all", "--message", "Shorten headlines", check=False).returncode == 0

    project.edit("registry.yaml", "  summarizer:", "  shortener:")
    incomplete = project.generate().git("commit", "--all", "--message", "Rename", check=False)
    assert incomplete.returncode == 1
    assert "shortener.md: error: git does not track" in incomplete.stdout + incomplete.stderr
