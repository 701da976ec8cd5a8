"""Hand-written agent files, in which only the frontmatter and the regions are managed."""

import re

import pytest

from contractc.ir import Prose
from contractc.workspace.regions import compose
from support.project import NODE_BIN

BEGIN = "<!-- contractc:begin output -->"
END = "<!-- contractc:end output -->"
MINE_ENTRY = "  mine: {description: Written by hand., file: mine.md, blocks: [tone], returns: Answer}\n"
QUOTED_CONFLICT = "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic\n"


def test_missing_regions_are_appended_after_the_prose(desk):
    text = desk.read("mine.md")
    assert "---\n\n# Mine\n\nMy own words.\n\n<!-- contractc:begin block:tone -->\n" in text
    assert re.search(r"\n<!-- contractc:end output sum=\w{12} -->\n\Z", text)


def test_bare_markers_say_where_a_region_goes(draft, states):
    draft.write("mine.md", f"Before.\n{BEGIN}  \n\n{END}\nAfter.\n")
    text = draft.generate().read("mine.md")
    assert text.index("Before.") < text.index("Comes first.") < text.index("After.") < text.index("Be kind.")
    assert states("--no-cache") == {}


def test_prose_between_bare_markers_is_protected(draft, refusal):
    draft.write("mine.md", f"{BEGIN}\nMy own format.\n{END}\n")
    assert 'mine.md:1:1: error: region "output" holds text that contractc did not write' in refusal()


def test_an_edited_region_needs_force_and_edited_prose_does_not(desk, states, refusal):
    desk.edit("mine.md", "My own words.", "My better words.")
    assert states() == {}
    desk.edit("mine.md", "Be kind.", "Be brief.")
    assert states() == {"mine.md": "edited"}
    assert 'region "block:tone" was edited by hand' in refusal()
    assert desk.run("generate", "--force").exit_code == 0
    assert "My better words." in desk.read("mine.md")
    assert "Be kind." in desk.read("mine.md")


def test_an_edit_that_the_source_now_agrees_with_is_adopted(desk, states):
    desk.edit("mine.md", "Be kind.", "Be brief.")
    desk.write("tone.md", "Be brief.\n")
    assert states() == {"mine.md": "stale"}
    desk.generate()


def test_edited_frontmatter_needs_force(desk, refusal):
    desk.edit("mine.md", "Written by hand.", "Changed here.")
    assert "frontmatter was edited by hand" in refusal()


@pytest.mark.parametrize(
    "markers, line, cause",
    [
        ([BEGIN], 2, "has no end marker"),
        ([BEGIN, "```", END], 2, "outside any code fence"),
        ([END, BEGIN], 2, "ends before it begins"),
        ([BEGIN, END, END], 4, "has already ended at line 3"),
        ([BEGIN, END, BEGIN, END], 4, "is already at line 2"),
        ([BEGIN, "<!-- contractc:begin input -->"], 3, "regions do not nest"),
        ([BEGIN, "<!-- contractc:end input -->"], 3, "is still open here"),
        ([BEGIN.replace("put", "ptu"), END.replace("put", "ptu")], 2, 'unknown region "outptu"'),
        (["<!-- contractc:begin -->"], 2, "names no region"),
    ],
)
@pytest.mark.parametrize("file", ["mine.md", "prompt.md"])
def test_broken_markers_are_located(draft, refusal, file, markers, line, cause):
    draft.write(file, "\n".join(["Prose.", *markers, ""]))
    message = refusal("--force")
    assert message.startswith(f"{file}:{line}:1: error:")
    assert cause in message


@pytest.mark.parametrize(
    "prose",
    [
        f"Write {BEGIN} to start.\n{END} ends it.\n",
        f"```\n{BEGIN}\n```\n",
        f"~~~~ text\n~~~\n{BEGIN}\n~~~~\n",
        f"<example>\n```\n{BEGIN}\n```\n</example>\n",
        f"- A step:\n  ```\n  {BEGIN}\n  ```\n",
        f"Indented:\n\n    {BEGIN}\n",
        f"One line\u2028{BEGIN}\x0cto an editor.\n",
        "```not a fence```\n",
        "> ```\n> a fence that ends with its quote\n",
        QUOTED_CONFLICT,
    ],
)
def test_what_only_looks_like_a_marker_or_a_fence_is_left_alone(draft, states, prose):
    draft.write("mine.md", prose.encode()).write("prompt.md", prose.encode()).generate()
    assert f"{prose}\n<!-- contractc:begin block:tone" in draft.read("mine.md")
    assert f"{prose}\n{BEGIN}" in draft.read("generated/agents/whole.md")
    assert states("--no-cache") == {}


def test_a_file_that_ends_in_an_open_fence_is_refused(draft, refusal):
    draft.write("mine.md", "Prose.\n\n````json\n{}\n")
    assert "mine.md:3:1: error: this code fence would swallow" in refusal()


def test_the_open_fence_of_a_prompt_is_closed(draft):
    draft.write("prompt.md", "````json\n{}")
    assert f"````json\n{{}}\n````\n\n{BEGIN}" in draft.generate().read("generated/agents/whole.md")


def test_the_open_fence_of_a_block_is_closed(draft, states):
    draft.write("tone.md", "~~~\nBe kind.\n")
    assert "~~~\nBe kind.\n~~~\n" in draft.generate().read("mine.md")
    assert states("--no-cache") == {}


def test_a_block_cannot_smuggle_in_a_marker(draft, refusal, states):
    draft.write("tone.md", f"{END}\n")
    assert "would be read back as a marker" in refusal()
    draft.write("tone.md", f"```\n{END}\n```\n").generate()
    assert states("--no-cache") == {}


def test_markers_in_the_prose_and_in_a_block_do_not_add_up_to_a_conflict(draft, states):
    draft.write("mine.md", "<<<<<<< opens one\n=======\n").write("tone.md", ">>>>>>> closes one\n").generate()
    assert states("--no-cache") == {}


@pytest.mark.parametrize("file", ["mine.md", "generated/agents/whole.md"])
@pytest.mark.slow
def test_a_quoted_conflict_does_not_hide_a_hand_edit(draft, states, file):
    draft.write("tone.md", f"Be kind.\n{QUOTED_CONFLICT}")
    draft.edit("registry.yaml", "prompt.md, returns: Answer", "prompt.md, blocks: [tone]")
    draft.generate()
    assert states("--no-cache") == {}
    draft.edit(file, "Be kind.", "Be brief.")
    draft.write("tone.md", "Be kind.\n")
    assert states()[file] == "edited"


@pytest.mark.slow
@pytest.mark.parametrize(
    "prose",
    [
        b"One.\r\nTwo.\r\n",
        b"One.\r\nTwo.\nThree.\r\n",
        b"One.  \n\n\n",
        b"No final newline",
        b"Old.\rMac.\r",
        b"",
    ],
)
@pytest.mark.parametrize("bom", [b"", b"\xef\xbb\xbf"])
def test_the_prose_comes_back_byte_for_byte_when_its_agent_is_removed(draft, states, prose, bom):
    header = b"---\r\nname: mine\r\ndescription: Written by hand.\r\n---\r\n"
    draft.write("mine.md", bom + header + prose)
    (draft / "mine.md").chmod(0o640)
    draft.generate().edit("registry.yaml", "Comes first.", "Leads.")
    assert "Leads." in draft.generate().read("mine.md")

    draft.edit("registry.yaml", MINE_ENTRY, "")
    assert states()["mine.md"] == "leftover"
    assert (draft.generate() / "mine.md").read_bytes() == bom + header + prose
    assert (draft / "mine.md").stat().st_mode & 0o777 == 0o640


def test_new_text_takes_the_line_endings_of_its_file(draft):
    draft.write("mine.md", b"One.\r\nTwo.").generate().edit("registry.yaml", "Comes first.", "Leads.")
    content = (draft.generate() / "mine.md").read_bytes()
    assert content.count(b"\n") == content.count(b"\r\n")
    assert content.endswith(b" -->")


def test_a_region_that_is_no_longer_asked_for_goes_unless_it_was_edited(desk, refusal):
    desk.edit("registry.yaml", "blocks: [tone], ", "")
    desk.edit("mine.md", "Be kind.", "Be brief.")
    assert "was edited by hand" in refusal()
    desk.edit("mine.md", "Be brief.", "Be kind.")
    assert f"My own words.\n\n{BEGIN}" in desk.generate().read("mine.md")


@pytest.mark.parametrize(
    "prose", ["", "Words", "\n\nWords.\n\n\n", f"{BEGIN}\n{END}\n\nWords.\n", "---\n---\nWords.\n"]
)
def test_the_copy_of_a_file_is_the_same_before_and_after_generate(draft, prose):
    def copy():
        texts = {"block:tone": "Tone.", "output": "Output."}
        return compose(Prose("mine.md", draft.read("mine.md")), texts, skip_frontmatter=True)

    draft.write("mine.md", prose.encode())
    before = copy()
    draft.generate()
    assert copy() == before


@pytest.mark.slow
def test_prettier_changes_nothing(draft):
    untidy = "Title\n===\n\n<!-- prettier-ignore-start -->\n__a__\n<!-- prettier-ignore-end -->\n\n* __b__\n"
    draft.write("mine.md", f"Tidy.\n\n- a list\n\n{BEGIN}\n{END}\n\nMore.\n")
    draft.write("prompt.md", untidy).write("tone.md", untidy + "\n|a|b|\n|-|-|\n|1|2|\n")
    draft.write(".prettierignore", "prompt.md\ntone.md\nregistry.yaml\n")
    before = draft.generate().snapshot()
    draft.spawn(NODE_BIN / "prettier", "--write", ".")
    assert draft.snapshot() == before


@pytest.mark.slow
@pytest.mark.parametrize("above", ["* item", "1) item", "|a|\n|-|\n|1|", "> quote", "Words", "<details>"])
def test_a_region_stays_fresh_while_prettier_tidies_the_prose_around_it(draft, states, above):
    draft.write("mine.md", f"{above}\n{BEGIN}\n{END}\n* __below__\n").generate()
    draft.spawn(NODE_BIN / "prettier", "--write", "--prose-wrap", "always", "mine.md")
    assert states() == {}
