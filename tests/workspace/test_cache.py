"""The cache saves time and never changes an answer."""

import random
import shutil
import sys

import pytest

from contractc.ir.remembering import Memory, remembered, remembering
from contractc.workspace import cache
from contractc.workspace.disk import Disk
from contractc.workspace.inputs import Inputs
from support.project import Project

FOLDER = ".contractc_cache"
CALLS = []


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


@pytest.mark.slow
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


@remembered
def shout(text):
    CALLS.append(text)
    return text.upper()


@pytest.fixture
def shouted(project):
    """Gives a function that makes one run with the cache. `CALLS` has what was not remembered."""

    def run(text):
        store, disk = cache.Cache("registry.yaml"), Disk(project.folder)
        with remembering(memory := Memory(store.results(disk))):
            result = shout(text)
        store.save_results(memory.used, disk)
        return result

    CALLS.clear()
    return run


def test_it_remembers_only_the_results_of_the_last_run(shouted):
    assert list(map(shouted, "aaba")) == list("AABA")
    assert list("aba") == CALLS


def test_a_damaged_result_is_not_believed(project, shouted):
    shouted("quiet")
    project.edit(f"{FOLDER}/registry.yaml.results", "QUIET", "QUITE")
    assert shouted("quiet") == "QUIET"


@pytest.mark.parametrize("folder, file", [("TEMPLATES", "agents/agent.md.jinja"), ("PACKAGE", "names.py")])
def test_an_edit_to_the_compiler_empties_it(project, shouted, monkeypatch, folder, file):
    monkeypatch.setattr(cache, folder, project / "compiler")
    for version in "112":
        project.write(f"compiler/{file}", version)
        shouted("a")
    assert CALLS == ["a", "a"]


@pytest.mark.parametrize("path", ["read.txt", "absent.txt", "parts/deep/new.yaml"])
def test_the_receipt_covers_what_was_read_or_looked_for(project, path):
    store = cache.Cache("registry.yaml")
    inputs = Inputs(project.write("read.txt", "Old.").write("parts/a.yaml", "").folder)
    assert (inputs.read("read.txt"), inputs.glob("parts/**/*.yaml")) == ("Old.", ["parts/a.yaml"])
    with pytest.raises(FileNotFoundError):
        inputs.read("absent.txt")
    store.save_receipt(inputs, {}, [], Disk(project.folder))
    project.write("parts/unrelated.txt", "New.")
    assert store.valid_receipt(Disk(project.folder))
    project.write(path, "New.")
    assert not store.valid_receipt(Disk(project.folder))


def with_template(project, entry, text):
    project.edit("registry.yaml", "types:", f"  templates: [{{template: t.jinja, {entry}}}]\ntypes:")
    return project.write("t.jinja", text)


@pytest.mark.parametrize("source", ["part.yaml", "t.jinja", "tone.md"])
def test_a_source_that_a_region_would_change_is_refused(draft, refusal, source):
    with_template(draft, f"path: {source}, region: mine", "# Text\n").write("part.yaml", "")
    draft.write("registry.yaml", draft.read("registry.yaml") + "include: [part.yaml]\n")
    draft.write(source, "# contractc:begin mine\n# contractc:end mine\n")
    assert f"would be written over {source}, a source" in refusal("--force")


def test_a_glob_passes_over_what_is_generated(draft, states):
    with_template(draft, "path: parts/made.yaml", "count: 1\n").write("parts/own.yaml", "")
    draft.write("registry.yaml", draft.read("registry.yaml") + "include: [parts/*.yaml]\n").generate()
    assert cache.Cache("registry.yaml").valid_receipt(Disk(draft.folder))
    assert states("--no-cache") == {}
    for command in (["resolve"], ["diff", "--against", "HEAD"]):
        assert draft.commit().run(*command).exit_code == 0


@pytest.mark.slow
def test_a_template_may_write_a_byte_order_mark(draft, states):
    with_template(draft, "path: names.csv", "").generate()
    for text in ['{{ "\\ufeff" }}a\n', '{{ "\\ufeff" }}b\n', "b\n", '{{ "\\ufeff" }}b\n']:
        written = draft.write("t.jinja", text).generate().read("names.csv")
        assert written == text.replace('{{ "\\ufeff" }}', "\ufeff")
        draft.write("names.csv", written.replace("\n", "\r\n").encode())
        assert states() == {}
    draft.edit("registry.yaml", "names.csv", "other.csv")
    assert not (draft.generate() / "names.csv").exists()


@pytest.mark.parametrize("path", ["mine.md", "generated/agents/whole.md"])
def test_a_byte_order_mark_before_frontmatter_is_seen_with_the_cache_too(desk, path):
    desk.write(path, ("\ufeff" + desk.read(path)).encode())
    for command in (["check"], ["generate"], ["check"], ["check", "--no-cache"]):
        result = desk.run(*command)
        assert result.exit_code == 0
        assert f"{path}:1:1: warning: the file starts with a byte order mark" in result.stderr
