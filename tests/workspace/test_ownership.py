"""Whole files: which are ours to write and to remove."""

import pytest

from contractc.workspace.disk import Disk
from contractc.workspace.manifest import format_manifest, read_manifest
from support.pages import snippets

WHOLE = "generated/agents/whole.md"
OTHER = "generated/agents/other.md"
MANIFEST = "registry.yaml.manifest.txt"
OTHER_ENTRY = "  other: {description: Stands by., prompt: prompt.md, returns: Note}\n"


def stamps(project):
    return {
        path: ((project / path).stat().st_mtime_ns, (project / path).stat().st_ino)
        for path in project.snapshot()
    }


def test_an_edit_reaches_only_the_files_that_it_concerns(desk, states):
    desk.edit("registry.yaml", "A remark.", "A short remark.")
    concerned = {OTHER, "generated/schemas/direct/other.json", MANIFEST}
    assert states() == dict.fromkeys(concerned, "stale")
    before = stamps(desk)
    after = stamps(desk.generate())
    assert {path for path in after if after[path] != before[path]} == concerned
    assert states() == {}


def test_a_second_run_touches_nothing(desk):
    before = stamps(desk)
    assert desk.run("generate", "--no-cache").exit_code == 0
    assert stamps(desk) == before


def test_check_writes_nothing(draft, states):
    before = set(draft.folder.rglob("*"))
    assert states()[WHOLE] == "missing"
    assert set(draft.folder.rglob("*")) == before


@pytest.mark.slow
def test_one_changed_character_fails_check_in_every_generated_file(desk, states):
    for path, content in desk.snapshot().items():
        if path.startswith("generated/") or path == MANIFEST:
            desk.write(path, content[:-2] + b"~" + content[-1:])
            assert path in states()
            desk.write(path, content)


@pytest.mark.parametrize("addition", [b"Mine.\n", b"\xff\xfe"])
def test_a_hand_edit_needs_force(desk, states, refusal, addition):
    generated = (desk / WHOLE).read_bytes()
    desk.write(WHOLE, generated + addition)
    assert states() == {WHOLE: "edited"}
    assert f"{WHOLE}: error: this generated file was edited by hand" in refusal()
    assert desk.run("generate", "--force").exit_code == 0
    assert (desk / WHOLE).read_bytes() == generated


def test_a_file_that_we_did_not_write_needs_force(draft, states, refusal):
    draft.write(WHOLE, "Here first.\n")
    assert states()[WHOLE] == "foreign"
    assert "contractc did not write this file" in refusal()
    assert draft.run("generate", "--force").exit_code == 0
    assert "Answer the question." in draft.read(WHOLE)


def test_text_equal_to_the_fresh_render_is_adopted(desk, states):
    before = desk.snapshot()
    (desk / MANIFEST).unlink()
    assert states() == {MANIFEST: "missing"}
    assert desk.generate().snapshot() == before


@pytest.mark.parametrize("options", [(), ("--no-cache",)])
def test_a_checkout_with_crlf_and_boms_is_up_to_date(desk, states, options):
    for path, content in desk.snapshot().items():
        desk.write(path, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    assert states(*options) == {}
    desk.edit("registry.yaml", "Comes first.", "Leads.")
    assert set(states(*options).values()) == {"stale"}


def test_the_files_of_a_removed_agent_are_removed(desk, states):
    desk.write("generated/agents/notes.md", "Not ours.\n")
    desk.edit("registry.yaml", OTHER_ENTRY, "")
    assert states()[OTHER] == "leftover"
    files = desk.generate().snapshot()
    assert not [path for path in files if "other" in path]
    assert files["generated/agents/notes.md"] == b"Not ours.\n"
    assert states() == {}


def test_an_edited_leftover_needs_force(desk, refusal):
    desk.edit(OTHER, "Answer the question.", "Answer it well.")
    desk.edit("registry.yaml", OTHER_ENTRY, "")
    assert "no longer generated, but it was edited by hand" in refusal()
    assert desk.run("generate", "--force").exit_code == 0
    assert not (desk / OTHER).exists()


def test_emptied_folders_go_with_their_bytecode(desk):
    desk.write("generated/schemas/direct/__pycache__/old.cpython-311.pyc", b"")
    desk.edit("registry.yaml", "{profiles: [direct]}", "{profiles: [direct], path: elsewhere}")
    desk.generate()
    assert not (desk / "generated/schemas").exists()
    assert (desk / WHOLE).exists()


def test_a_generated_file_may_become_a_hand_written_one(desk, states):
    desk.edit("registry.yaml", "whole., prompt: prompt.md", f"whole., file: {WHOLE}")
    desk.edit(WHOLE, "Answer the question.", "Now my own.")
    text = desk.generate().read(WHOLE)
    assert "Now my own." in text
    assert text.count("contractc:begin output") == 1
    assert states("--no-cache") == {}


def test_a_generated_file_that_becomes_a_source_is_kept(desk):
    kept = desk.read("generated/schemas/direct/other.json")
    desk.edit("registry.yaml", OTHER_ENTRY, "")
    desk.edit("registry.yaml", "tone: tone.md", "tone: generated/schemas/direct/other.json")
    assert desk.generate().read("generated/schemas/direct/other.json") == kept


def test_two_registries_in_one_folder_keep_out_of_each_others_way(desk, states):
    targets = {"agents": {"path": "second"}, "schemas": False, "python": False, "js": False}
    agents = {"extra": {"description": "Extra.", "prompt": "prompt.md"}}
    desk.write("registry.yml", {"version": 1, "name": "second", "targets": targets, "agents": agents})
    assert desk.run("-r", "registry.yml", "generate").exit_code == 0
    assert states("--no-cache") == {}
    assert desk.run("-r", "registry.yml", "check", "--no-cache").exit_code == 0


@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda text: "", 'it must start "contractc manifest 1"'),
        (lambda text: text + "\0 what?\n", "this line is no entry"),
        (lambda text: text + "0123456789ab ../victim.txt\n", "outside the project"),
    ],
)
def test_a_damaged_manifest_needs_force(desk, states, refusal, damage, cause):
    sound = desk.read(MANIFEST)
    desk.write("../victim.txt", "Keep me.\n")
    desk.write(MANIFEST, damage(sound).encode())
    assert states() == {MANIFEST: "edited"}
    assert cause in refusal()
    assert desk.run("generate", "--force").exit_code == 0
    assert desk.read(MANIFEST) == sound
    assert desk.read("../victim.txt") == "Keep me.\n"


def test_the_documented_manifest_is_read_and_written_back(project):
    (shown,) = snippets("docs/reference/ownership.md", "text")
    manifest = read_manifest(MANIFEST, Disk(project.write(MANIFEST, shown).folder))
    assert manifest.damage is None
    assert format_manifest(manifest.claims).endswith(shown[shown.index("\n\n") :])


def test_a_newer_manifest_is_refused_even_with_force(desk, refusal):
    desk.edit(MANIFEST, "contractc manifest 1", "contractc manifest 2")
    assert "upgrade contractc" in refusal("--force")
    assert desk.run("check").exit_code == 2


def test_a_manifest_cannot_claim_a_source_by_another_spelling(desk):
    desk.write(MANIFEST, desk.read(MANIFEST) + "\n0123456789ab generated/../prompt.md\n")
    assert desk.run("generate", "--force").exit_code == 0
    assert desk.read("prompt.md") == "Answer the question.\n"


def test_an_edit_to_a_generated_agent_is_sent_to_its_prompt(desk, refusal):
    desk.edit("generated/agents/whole.md", "Answer the", "Ponder the")
    assert "make the change in prompt.md, which has its prose, or in registry.yaml" in refusal()
