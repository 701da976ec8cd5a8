"""`generate` is killed, runs out of room, or meets another of itself."""

import itertools
import os
import resource
import shutil
import subprocess
import sys

import pytest

from contractc.workspace import writing
from support.project import Project

pytestmark = pytest.mark.slow

COMMAND = [sys.executable, "-m", "contractc", "generate"]
WRITES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod"}


def generate_until(project, step):
    """Dies, with no chance to clean up, just before its nth change to the disk. True if it got through."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    steps = itertools.count()

    def die_on_time(event, arguments):
        is_write = event in WRITES or (event == "open" and arguments[2] & os.O_CREAT)
        if is_write and next(steps) == step:
            os._exit(9)

    try:
        sys.addaudithook(die_on_time)
        project.generate()
    finally:
        os._exit(0)


def copy_of(project, folder):
    shutil.copytree(project.folder, folder)
    return Project(folder)


def change_again(project):
    project.edit("registry.yaml", "Leads.", "Opens.")
    project.edit("registry.yaml", "path: second", "path: third")
    return project


@pytest.mark.filterwarnings("ignore:.*fork")
def test_the_next_run_finishes_the_job_wherever_one_is_killed(desk, tmp_path):
    desk.edit("registry.yaml", "Comes first.", "Leads.")
    desk.edit("registry.yaml", "[direct]}", "[direct], path: second}")
    before = desk.snapshot()
    after = copy_of(desk, tmp_path / "once").generate().snapshot()
    finished = change_again(copy_of(desk, tmp_path / "twice")).generate()

    for step in itertools.count():
        cut = copy_of(desk, tmp_path / f"cut-{step}")
        if generate_until(cut, step):
            break
        for path, content in cut.snapshot().items():
            assert content in (before.get(path), after.get(path)) or path.endswith((".tmp", ".manifest.txt"))
        assert change_again(cut).generate().snapshot() == finished.snapshot()
        assert not (cut / "second").exists()
        assert not (cut / "generated/schemas").exists()
    assert step > 15


def test_a_temporary_file_is_cleared_even_if_nothing_else_changed(desk, states):
    desk.write(".contractc-0-0.tmp", "Half a manif")
    assert states() == {".contractc-0-0.tmp": "leftover"}
    assert ".contractc-0-0.tmp" not in desk.generate().snapshot()


def test_a_write_that_fails_part_way_changes_nothing(desk):
    desk.write("tone.md", "Be kind.\n" * 1000)
    desk.edit("registry.yaml", "Comes first.", "Leads.")
    desk.edit("registry.yaml", "  js: false", "  js: false\n  agents: {path: second}")
    before = desk.snapshot()
    done = desk.spawn(
        *COMMAND,
        check=False,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
    )
    assert done.returncode == 2
    assert "mine.md: error: cannot write this file: File too large" in done.stderr
    assert desk.snapshot() == before
    assert not (desk / "second").exists()


def test_prose_that_is_saved_during_the_run_is_not_overwritten(desk, monkeypatch):
    carry_out = writing.carry_out

    def save_first(*arguments):
        desk.edit("mine.md", "My own words.", "Just saved.")
        carry_out(*arguments)

    desk.edit("registry.yaml", "Comes first.", "Leads.")
    with monkeypatch.context() as patch:
        patch.setattr(writing, "carry_out", save_first)
        assert "it was saved while contractc ran" in desk.run("generate").stderr
    text = desk.generate().read("mine.md")
    assert "Just saved." in text
    assert "Leads." in text


def test_runs_at_once_take_turns(draft, tmp_path):
    alone = copy_of(draft, tmp_path / "alone").generate()
    runs = [subprocess.Popen(COMMAND, cwd=draft.folder, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    reports = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0]
    assert sum("created" in report for report in reports) == 1
    assert draft.snapshot() == alone.snapshot()
