import json
import re

import pytest
import yaml

from contractc.workspace import frontmatter
from contractc.workspace.checksums import checksum
from support.project import NODE_BIN

VALUES = {
    "name": "sorter",
    "description": "Trie le courrier — vite 😀",
    "tools": "Read, Grep",
    "model": "haiku",
}
HAND_WRITTEN = """\
---
# Owned by support.
name: 'sorter'
description: >  # shown in the picker
  Trie le courrier —
  vite 😀

# Keep it read-only.
tools:
    - Grep  # for the archive
    - Read
model: haiku  # cheap
# The end.
---
"""
COMMENTS = ["Owned by support.", "shown in the picker", "Keep it read-only.", "for the archive", "cheap"]


def update(header, values=VALUES):
    return frontmatter.update(header, values, "sorter.md")


def written(header, values=VALUES):
    text, objection = update(header, values)
    assert objection is None
    assert update(text, values) == (text, None)
    return text


def values_of(header):
    return yaml.safe_load(header.split("---")[1])


def test_adoption_adds_one_line():
    opening, added, *rest = written(HAND_WRITTEN).splitlines()
    assert added.startswith("# contractc:frontmatter sum=")
    assert [opening, *rest] == HAND_WRITTEN.splitlines()


def test_a_file_without_frontmatter_gets_one():
    header, body = frontmatter.split(update("").text)
    assert (values_of(header), body) == (VALUES, "\n")
    assert written(header) == header


@pytest.mark.parametrize(
    "changed",
    [{"name": "a", "description": "b: c", "tools": [], "model": "opus", "color": "red"}, {"name": "sorter"}],
)
def test_comments_outlive_the_values_beside_them(changed):
    text = written(written(HAND_WRITTEN), changed)
    assert values_of(text) == changed
    back = written(text)
    assert values_of(back) == VALUES
    for comment in [*COMMENTS, "The end."]:
        assert text.count(f"# {comment}\n") == back.count(f"# {comment}\n") == 1


def test_a_comment_stays_beside_its_key():
    assert "model: opus # cheap\n" in written(written(HAND_WRITTEN), {**VALUES, "model": "opus"})


@pytest.mark.parametrize(("key", "lacking"), [("model", {"model": "opus"}), ("tools", {"tools": "Read"})])
def test_adoption_is_refused_if_the_registry_says_something_else(key, lacking):
    text, objection = update(HAND_WRITTEN, VALUES | lacking)
    assert f"`{key}`" in objection.message
    assert objection.at.source_line.startswith(key)
    assert values_of(text)[key] == lacking[key]


@pytest.mark.parametrize("none", ["[]", '""', "null", ""])
def test_no_tools_is_never_adopted_as_every_tool(none):
    header = f"---\ntools: {none}\n---\n"
    assert update(header, {"name": "a"}).objection
    assert not values_of(written(header, {"tools": []}))["tools"]


def test_a_star_means_every_tool():
    assert values_of(written("---\ntools: *\n---\n", {"name": "a"})) == {"tools": "*", "name": "a"}
    assert update("---\ntools: *\n---\n", {"tools": []}).objection


@pytest.mark.parametrize(("old", "new"), [("haiku", "opus"), ("model: haiku", ""), ("# The end.", "a: 1")])
def test_an_edit_is_told_from_staleness(old, new):
    assert "edited by hand" in update(written(HAND_WRITTEN).replace(old, new)).objection.message


def test_an_edit_that_the_registry_also_makes_is_adopted():
    written(written(HAND_WRITTEN).replace("haiku", "opus"), {**VALUES, "model": "opus"})


@pytest.mark.slow
def test_a_formatter_makes_nothing_stale(project):
    before = written(HAND_WRITTEN)
    project.write("sorter.md", f"{before}\nProse.\n").spawn(NODE_BIN / "prettier", "--write", ".")
    header, _ = frontmatter.split(project.read("sorter.md"))
    assert before != header == written(header)


@pytest.mark.parametrize(
    "source",
    [
        "description: a --- b # --- c ---\ntools: Read",
        "  description: a --- b # === c ===\n  tools: Read",
        "{description: a --- b, # === c ===\ntools: Read}",
        "# === c ===\x1b\ndescription: a --- b\ntools: Read",
        "# === c ===\ntools: Read\n...",
        "\ufeff\n# === c ===\ntools: Read",
        "# === c ===\n<<: {description: a --- b}\ntools: Read",
    ],
)
def test_any_layout_becomes_one_that_the_host_reads_to_its_end(source):
    values = {"description": "a --- b", "tools": "Read"}
    text = written(f"---\n{source}\n---\n", values)
    assert values_of(text) == values
    assert "# === c ===\n" in text


def test_recovered_frontmatter_is_mended():
    values = {"description": "Use when: asked", "model": "haiku"}
    text = written("---\ndescription: Use when: asked\n# Why:\nmodel: haiku # cheap\n---\n", values)
    assert text.endswith('\ndescription: "Use when: asked"\n# Why:\nmodel: haiku # cheap\n---\n')


def test_unreadable_frontmatter_is_only_replaced_by_force():
    text, objection = update("---\n# Mine.\nmodel: a\nmodel: b\n---\n")
    assert "given twice" in objection.message
    assert values_of(text) == VALUES
    assert "# Mine.\n" in text


@pytest.mark.parametrize("style", ["merge", "diff3"])
def test_a_git_conflict_is_only_stale(project, style):
    base = written(HAND_WRITTEN)
    project.write("base", base)
    project.write("ours", written(base, {**VALUES, "name": "ours", "model": "opus"}))
    project.write("theirs", written(base, {**VALUES, "model": "sonnet"}).replace("cheap", "smart"))
    project.git("-c", f"merge.conflictStyle={style}", "merge-file", "ours", "base", "theirs", check=False)
    assert "<<<<<<<" in project.read("ours")
    text = written(project.read("ours"))
    assert values_of(text) == values_of(base)
    assert "# smart\n" in text
    assert text.count("sum=") == 1


def test_the_order_of_permissions_is_their_meaning():
    first, last = ({"permission": dict.fromkeys(keys, "deny")} for keys in (("*", "bash"), ("bash", "*")))
    header = written("---\n---\n", first)
    swapped = written(header, last)
    assert list(values_of(swapped)["permission"]) == ["bash", "*"]
    assert update(swapped.replace(swapped.split("\n")[1], header.split("\n")[1]), first).objection

    unordered = checksum(json.dumps(last, sort_keys=True))  # the sum of release 1.0.0
    written(re.sub(r"sum=\w+", f"sum={unordered}", swapped), {"name": "a"})


def test_release_undoes_adoption():
    assert frontmatter.release(written(HAND_WRITTEN)) == HAND_WRITTEN


def test_a_bom_inside_a_value_hides_no_later_key_or_comment():
    header = "---\nmodel: \ufeff&\ncolor: red # why\n---\n"
    adopted, objection = frontmatter.update(header, {"model": "\ufeff&", "color": "red"}, "agent.md")
    assert objection is None
    assert adopted.endswith(header.removeprefix("---\n"))


def test_comments_inside_an_entry_that_is_not_valid_yaml_are_kept():
    header = "---\ntools:\n  - Read # to look\n# no shell\n  - *\n---\n"
    adopted, objection = frontmatter.update(header, frontmatter.read(header, "agent.md").values, "agent.md")
    assert objection is None
    assert yaml.safe_load(adopted.split("---")[1]) == {"tools": ["Read", "*"]}
    assert "# to look\n# no shell\n" in adopted


def test_a_comment_never_becomes_a_second_sum():
    text = update("---\n# contractc:frontmatter sum---\nname: sorter\n---\n").text
    assert text.count("contractc:frontmatter sum=") == 1
    assert update(text) == (text, None)
