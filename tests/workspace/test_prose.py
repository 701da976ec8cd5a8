"""Hand-written text that stands where ours goes, or says the same thing again."""

import json
import re

import pytest

from support.project import Project


def warnings(project, command="generate"):
    found = json.loads(project.run(command, "--format", "json").stdout)["warnings"]
    return [(each["code"], project.read(each["file"]).split("\n")[each["line"] - 1]) for each in found]


@pytest.mark.parametrize(
    "line",
    [r"contractc:begin output", r"contractc:end output sum=\w+", r"contractc:end output", r"\(edit the .*\)"],
)
def test_a_note_on_a_marker_line_is_kept(desk, states, line):
    desk.write("mine.md", re.sub(line, r"\g<0> ask Billing first", desk.read("mine.md")).encode())
    desk.edit("registry.yaml", "Comes first.", "Leads.")
    desk.edit("registry.yaml", "Written by hand.", "Mine.")
    text = desk.generate().read("mine.md")
    assert "Leads." in text
    assert text.count("ask Billing first") == 1
    assert states("--no-cache") == {}


def test_a_note_holds_back_the_removal_of_its_region(desk, refusal):
    desk.edit("mine.md", "begin block:tone", "begin block:tone (keep last)")
    desk.edit("registry.yaml", "blocks: [tone], ", "")
    assert "move your note off its marker" in refusal()


def test_a_section_that_lost_its_markers_is_named_until_it_goes(desk):
    desk.write("mine.md", re.sub("<!-- contractc:.* output.*\n", "", desk.read("mine.md")).encode())
    assert warnings(desk, "check") == warnings(desk) == [("duplicate_section", "## Output")]
    assert warnings(desk, "check") == [("duplicate_section", "## Output")]


@pytest.mark.parametrize("heading", ["### Response format", "**Output format:**"])
def test_a_format_section_of_the_authors_is_named_when_ours_is_added(draft, heading):
    draft.write("mine.md", f"# Mine\n\n```\n## Output\n```\n\n{heading}\n\nSend JSON.\n")
    assert warnings(draft) == [("duplicate_section", heading)]
    assert warnings(draft) == []


@pytest.mark.slow
def test_a_block_or_a_scripts_region_that_lost_its_markers_is_named(draft):
    draft.write("flow.js", "").edit("registry.yaml", "js: false", "js: {inline: [flow.js]}")
    for path in ("flow.js", "mine.md"):
        text = draft.generate().read(path)
        draft.write(path, re.sub(r".*contractc:\w+ (registry|block).*\n", "", text).encode())
        assert ("duplicate_section", re.search(".*(Generated from|Canonical).*", text)[0]) in warnings(draft)


def test_a_format_section_in_a_prompt_is_named_unless_its_author_placed_ours(draft):
    prompt = "Answer.\n\n## Output format\n\nBe brief.\n"
    assert warnings(draft.write("prompt.md", prompt)) == [("duplicate_section", "## Output format")]
    draft.write("prompt.md", prompt + "<!-- contractc:begin output -->\n<!-- contractc:end output -->\n")
    assert warnings(draft) == []


def test_frontmatter_in_a_prompt_is_kept_and_named(draft):
    draft.write("prompt.md", "---\ntools: Read\n---\nAnswer.\n")
    assert "so it restricts no tool" in draft.run("generate").stderr
    assert warnings(draft) == [("prompt_frontmatter", "---")]
    assert "tools: Read" in draft.read("generated/agents/whole.md")
    draft.write("prompt.md", "---\nBetween two rules.\n---\n")
    assert warnings(draft) == []


@pytest.mark.parametrize("file", ["mine.md", "generated/agents/whole.md"])
def test_a_second_registry_cannot_take_a_file(desk, file):
    agents = {"mine": {"description": "Written by hand.", "file": f"../{file}"}}
    targets = {"python": False, "js": False}
    second = Project(desk.commit() / "second")
    second.write("registry.yaml", {"version": 1, "name": "two", "targets": targets, "agents": agents})
    before = desk.snapshot()
    result = second.run("generate", "--force")
    assert f"../{file} belongs to another registry" in result.stderr
    assert "take it out of ../registry.yaml" in result.stderr
    assert desk.snapshot() == before


def test_a_file_may_be_renamed(desk, states):
    (desk / "mine.md").rename(desk / "yours.md")
    desk.edit("registry.yaml", "mine.md", "yours.md")
    desk.generate()
    assert states() == {}
