"""The cache saves time and never changes an answer."""

import random
import shutil
import sys

import pytest

from contractc.workspace import cache
from contractc.workspace.disk import Disk
from contractc.workspace.inputs import Inputs
from support.project import Project

FOLDER = ".contractc_cache"


def mishap(rng, files):
    """A path and what it holds next, which is None if it is deleted."""
    if rng.random() < 0.3:
        words = rng.choice([b"Comes first.", b"A remark.", b"Stands by."])
        return "registry.yaml", files["registry.yaml"].replace(words, words + b" More.")
    path = rng.choice(sorted(files.keys() - {"registry.yaml", "prompt.md", "tone.md"} or files))
    if rng.random() < 0.3:
        path = rng.choice(["prompt.md", "tone.md"])
    content = files[path]
    cut = rng.randrange(len(content) + 1)
    changed = [content + b"More.\n", content.replace(b"\n", b"\r\n"), content[:cut] + b"x" + content[cut:]]
    return path, rng.choice(changed + [None] * path.startswith("generated"))


@pytest.mark.parametrize("seed", range(4))
def test_every_answer_is_the_same_without_it(desk, tmp_path, seed):
    rng = random.Random(seed)
    shutil.copytree(desk.folder, tmp_path / "twin")
    twin = Project(tmp_path / "twin")
    for _ in range(25):
        if rng.random() < 0.5:
            path, content = mishap(rng, desk.snapshot())
            for project in (desk, twin):
                (project / path).unlink() if content is None else project.write(path, content)
        command = rng.choice(
            [["check"], ["check", "--format", "json"], ["generate"], ["generate", "--force"]]
        )
        cached, plain = desk.run(*command), twin.run(*command, "--no-cache")
        assert (cached.exit_code, cached.output) == (plain.exit_code, plain.output)
        assert desk.snapshot() == twin.snapshot()


def test_a_hit_does_not_load_the_compiler(desk):
    imports = desk.spawn(sys.executable, "-X", "importtime", "-m", "contractc", "check").stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "contractc.workspace.cache" in loaded
    assert not loaded & {"yaml", "jinja2", "jsonschema", "markdown_it", "contractc.ir"}


def test_warnings_are_shown_on_a_hit_too(draft):
    draft.edit("registry.yaml", "Stands by.,", "Stands by., model: sonet,")
    first = draft.run("generate").stderr
    assert "warning" in first
    assert draft.run("check").stderr == draft.run("generate").stderr == first


def test_it_keeps_out_of_git_and_is_not_written_when_turned_off(draft):
    draft.run("generate", "--no-cache")
    assert not (draft / FOLDER).exists()
    assert FOLDER not in draft.generate().commit().git("ls-files").stdout


def test_one_that_cannot_be_written_is_ignored(draft, states):
    draft.write(FOLDER, "A file in its place.").generate()
    assert states() == {}


class Shout:
    def __init__(self, folder):
        self.folder = folder
        self.calls = []

    def shout(self, texts):
        self.calls += texts
        return [text.upper() for text in texts]

    def run(self, text):
        store = cache.Cache(Disk(self.folder), "registry.yaml", enabled=True)
        [result] = store.memo(self.shout, [text])
        store.save(Inputs(self.folder), {}, [])
        return result


def test_it_remembers_only_the_results_of_the_last_run(project):
    slow = Shout(project.folder)
    assert [slow.run(text) for text in "aaba"] == list("AABA")
    assert slow.calls == list("aba")


def test_a_damaged_result_is_not_believed(project):
    slow = Shout(project.folder)
    slow.run("quiet")
    project.edit(f"{FOLDER}/registry.yaml.memo", "QUIET", "QUITE")
    assert slow.run("quiet") == "QUIET"


@pytest.mark.parametrize("folder, file", [("TEMPLATES", "agents/agent.md.jinja"), ("PACKAGE", "names.py")])
def test_an_edit_to_the_compiler_empties_it(project, monkeypatch, folder, file):
    monkeypatch.setattr(cache, folder, project / "compiler")
    slow = Shout(project.folder)
    for version in "112":
        project.write(f"compiler/{file}", version)
        slow.run("a")
    assert slow.calls == ["a", "a"]


@pytest.mark.parametrize("path", ["read.txt", "absent.txt", "parts/deep/new.yaml"])
def test_the_receipt_covers_what_was_read_or_looked_for(project, path):
    def store():
        return cache.Cache(Disk(project.folder), "registry.yaml", enabled=True)

    inputs = Inputs(project.write("read.txt", "Old.").write("parts/a.yaml", "").folder)
    assert (inputs.read("read.txt"), inputs.glob("parts/**/*.yaml")) == ("Old.", ["parts/a.yaml"])
    with pytest.raises(FileNotFoundError):
        inputs.read("absent.txt")
    store().save(inputs, {}, [])
    project.write("parts/unrelated.txt", "New.")
    assert store().valid_receipt()
    project.write(path, "New.")
    assert not store().valid_receipt()
