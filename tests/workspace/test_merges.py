"""Real git merges, settled by plain `generate`."""

import itertools
import random
import re

import pytest

from contractc.diagnostics import CommandError, Location
from contractc.workspace.managed import refresh
from contractc.workspace.outputs import Managed
from support.pages import snippets

pytestmark = pytest.mark.slow

WHOLE = "generated/agents/whole.md"
FIRST = ("registry.yaml", "Comes first.", "Leads.")
LAST = ("registry.yaml", "Comes last.", "Trails.")


@pytest.fixture(params=["merge", "diff3"])
def merge(desk, request):
    def run(our_edits, their_edits):
        desk.commit().git("branch", "theirs")
        for branch, edits in (("theirs", their_edits), ("main", our_edits)):
            desk.git("switch", branch)
            for edit in edits:
                desk.edit(*edit)
            desk.generate().commit()
        return desk.git("-c", f"merge.conflictStyle={request.param}", "merge", "theirs", check=False)

    return run


def assert_settled(desk, states):
    assert "edited" not in states().values()
    assert not [path for path, content in desk.generate().snapshot().items() if b"<<<<<<<" in content]
    assert states("--no-cache") == {}


def test_edits_to_one_contract(desk, merge, states):
    merge([FIRST], [LAST])
    assert "<<<<<<<" in desk.read("mine.md")
    assert_settled(desk, states)
    for path in (WHOLE, "mine.md"):
        assert "Leads." in desk.read(path)
        assert "Trails." in desk.read(path)


def test_edits_to_different_agents_do_not_conflict_at_all(merge, states):
    assert merge([FIRST], [("registry.yaml", "A remark.", "An aside.")]).returncode == 0
    assert states() == {}


def test_a_file_that_git_merged_by_itself_is_stale(desk, merge, states):
    merge([FIRST], [("prompt.md", "Answer", "Consider")])
    desk.edit(*LAST)
    assert "<<<<<<<" not in desk.read(WHOLE)
    assert_settled(desk, states)


def test_an_edit_made_after_the_merge_is_still_protected(desk, merge, refusal):
    merge([FIRST], [("prompt.md", "Answer", "Consider")])
    desk.edit(WHOLE, "Consider", "Ponder")
    assert f"{WHOLE}:8:1: error: this line may be a hand edit" in refusal()


@pytest.mark.parametrize("side", ["--ours", "--theirs"])
def test_the_sums_of_both_sides_count(desk, merge, states, side):
    merge([FIRST], [("prompt.md", "Answer", "Consider")])
    desk.write(WHOLE, desk.git("show", f"{'main' if side == '--ours' else 'theirs'}:{WHOLE}").stdout.encode())
    assert_settled(desk, states)


def test_conflicts_in_frontmatter_and_in_two_regions(desk, merge, states):
    def edits(word):
        return [("registry.yaml", "Written by hand.", word), ("tone.md", "kind", word), (*FIRST[:2], word)]

    merge(edits("Ours."), edits("Theirs."))
    desk.git("checkout", "--theirs", "registry.yaml", "tone.md")
    assert_settled(desk, states)
    assert "Ours." not in desk.read("mine.md")
    assert "\n# Mine\n\nMy own words.\n" in desk.read("mine.md")


def test_each_side_appends_a_region(desk, merge, states):
    desk.edit("registry.yaml", "blocks: [tone], returns: Answer", "model: haiku")
    desk.generate()
    merge(
        [("registry.yaml", "model: haiku", "blocks: [tone]")],
        [("registry.yaml", "model: haiku", "returns: Note")],
    )
    desk.git("checkout", "--theirs", "registry.yaml")
    assert_settled(desk, states)
    assert "Be kind." not in desk.read("mine.md")


def test_a_conflict_in_the_prose_is_left_to_its_author(desk, merge):
    desk.edit("mine.md", "My own words.\n", "My own words.\n" + "\nMore words.\n" * 4)
    merge([FIRST, ("mine.md", "My own", "Our")], [LAST, ("mine.md", "My own", "Their")])
    text = desk.generate().read("mine.md")
    assert text.count("<<<<<<<") == 1
    assert (
        text.index("Our words.") < text.index("Their words.") < text.index(">>>>>>>") < text.index("Trails.")
    )


def test_a_conflict_that_runs_from_a_region_into_prose_is_refused(desk, merge, refusal):
    desk.write("mine.md", desk.read("mine.md") + "Goodbye.\n")
    merge([FIRST, ("mine.md", "Goodbye.", "Farewell.")], [LAST, ("mine.md", "Goodbye.", "So long.")])
    assert "this merge conflict runs across the edge of a region" in refusal("--force")


@pytest.mark.parametrize(
    ("before", "inside", "after"),
    [("<<<<<<< a\nOurs.\n=======\n", ">>>>>>> b\n", ""), ("<<<<<<< a\n", "=======\n", ">>>>>>> b\n")],
)
def test_a_conflict_with_only_some_of_its_markers_in_a_region_is_refused(
    desk, refusal, before, inside, after
):
    text = desk.read("mine.md")
    begin = re.search(r"<!-- contractc:begin .*\n", text)[0]
    conflicted = text.replace(begin, before + begin + inside) + after
    desk.write("mine.md", conflicted)
    assert "this merge conflict runs across the edge of a region" in refusal("--force")
    assert desk.read("mine.md") == conflicted


def test_a_conflict_that_runs_from_the_frontmatter_into_prose_is_refused(desk, refusal):
    ours, theirs = (f"model: {model}\n---\n\nWords for {model}.\n" for model in ("opus", "haiku"))
    desk.edit("mine.md", "\n---\n", f"\n<<<<<<< a\n{ours}=======\n{theirs}>>>>>>> b\n")
    assert "runs across the edge of a region or the frontmatter" in refusal("--force")


@pytest.mark.parametrize("writer", [0, 1])
def test_prose_added_next_to_a_region_that_the_other_side_changed_is_kept(desk, merge, states, writer):
    last_line = desk.read("mine.md").splitlines()[-1]
    sides = [[FIRST]]
    sides.insert(writer, [("mine.md", last_line, f"{last_line}\n\nGoodbye.")])
    merge(*sides)
    assert "<<<<<<<" in desk.read("mine.md")
    assert_settled(desk, states)
    assert desk.read("mine.md").endswith(" -->\n\nGoodbye.\n")


def test_conflict_markers_in_prose_around_a_region_do_not_hide_an_edit(desk, states):
    desk.edit("mine.md", "My own words.", "<<<<<<< opens one")
    desk.write("mine.md", desk.read("mine.md") + "=======\nsplits it\n>>>>>>> closes it\n")
    assert states() == {}
    desk.edit("mine.md", "Be kind.", "Be brief.")
    assert states() == {"mine.md": "edited"}


@pytest.mark.parametrize("writer", [0, 1])
def test_a_tools_line_that_one_side_added_by_hand_is_not_lost(desk, refusal, writer):
    desk.commit().git("branch", "theirs")
    for number, branch in enumerate(("theirs", "main")):
        desk.git("switch", branch)
        desk.edit("registry.yaml", "Written by hand.", f"From {branch}.")
        desk.generate()
        if number == writer:
            desk.edit("mine.md", "name: mine\n", "name: mine\ntools: Read\n")
        desk.commit()
    desk.git("merge", "theirs", check=False)
    desk.git("checkout", "--theirs", "registry.yaml")
    (shown,) = snippets("docs/guides/merges.md", "text")
    assert shown.removeprefix("mine.md:5:1") in refusal()
    desk.edit("registry.yaml", "file: mine.md", "file: mine.md, tools: [Read]")
    assert desk.run("generate", "--force").exit_code == 0
    assert "\ntools: Read\n" in desk.read("mine.md")


@pytest.mark.parametrize("marker", ["<<<<<<<", "|||||||", "======="])
@pytest.mark.parametrize("path", ["mine.md", WHOLE])
def test_a_line_typed_into_any_part_of_a_conflict_survives(desk, merge, marker, path):
    rename = ("registry.yaml", "Written by hand.")
    merge([FIRST, (*rename, "Ours.")], [(*FIRST[:2], "Opens."), (*rename, "Theirs.")])
    desk.git("checkout", "--theirs", "registry.yaml")
    merged = desk.read(path)
    for found in re.finditer(rf"(?m)^{re.escape(marker)}.*\n", merged):
        desk.write(path, f"{merged[: found.end()]}# Mine too\n{merged[found.end() :]}".encode())
        desk.run("generate")
        assert "# Mine too" in desk.read(path)


def test_a_conflict_that_was_committed_is_still_settled(desk, merge, states):
    merge([FIRST], [LAST])
    desk.commit().edit("registry.yaml", "Leads.", "Opens.")
    assert_settled(desk, states)


def test_a_file_that_one_side_renamed_is_settled(desk, merge, states):
    merge([("registry.yaml", "  whole: {", "  entire: {"), FIRST], [("prompt.md", "Answer", "Consider")])
    desk.edit(*LAST)
    assert_settled(desk, states)


def test_without_git_a_conflict_between_two_generated_texts_is_settled(desk, states):
    ours, manifest = desk.read(WHOLE), desk.read("registry.yaml.manifest.txt")
    desk.edit(*FIRST)
    for path, text in ((WHOLE, ours), ("registry.yaml.manifest.txt", manifest)):
        theirs = desk.generate().read(path)
        desk.write(f"{path}.merged", f"<<<<<<< a\n{text}=======\n{theirs}>>>>>>> b\n".encode())
    for merged in list(desk.folder.rglob("*.merged")):
        merged.replace(merged.with_suffix(""))
    desk.edit(*LAST)
    assert_settled(desk, states)


def regenerated(content, regions):
    header = {"name": "mine", "description": regions.get("output", "")}
    return refresh(Managed("mine.md", "markdown", regions, Location("registry.yaml"), header), content)


def test_a_note_on_a_marker_is_not_lost_in_a_conflict_between_two_rules():
    region = "<!-- contractc:begin output ask first -->\n<!-- contractc:end output -->\n"
    change = regenerated(f"---\n<<<<<<< a\n=======\n{region}>>>>>>> b\n---\n".encode(), {"output": "Out.\n"})
    assert [objection.at.line for objection in change.objections] == [4]


def varied(rng, regions):
    """With one region added, changed or removed."""
    name = rng.choice(["input", "output", "block:tone", "block:rules"])
    others = {key: text for key, text in regions.items() if key != name}
    text = f"## {name}\n\nVersion {rng.randrange(99)} of {name}.\n\n```\nAn example of {name}.\n```\n"
    return others if name in regions and rng.random() < 0.3 else {**others, name: text}


def with_new_prose(rng, content, numbers):
    """Each added line is unique, and stands right beside something that is managed."""
    beside = rb"(?m)(?=^<!-- contractc:begin)|(?<=sum=\w{12} -->\n)|(?<=\n---\n)"
    return re.sub(beside, lambda _: b"prose %d\n" % next(numbers) if rng.random() < 0.15 else b"", content)


def random_merge(project, rng, style, add_prose):
    regions = varied(rng, varied(rng, varied(rng, {})))
    base = add_prose(regenerated(b"Words.\n", regions).new)
    project.write("base", base)
    for side in ("ours", "theirs"):
        project.write(side, add_prose(regenerated(base, varied(rng, regions)).new))
    project.git("merge-file", *style, "ours", "base", "theirs", check=False)
    return (project / "ours").read_bytes(), varied(rng, regions)


@pytest.mark.parametrize("style", [[], ["--diff3"]])
def test_any_merge_of_regions_alone_is_settled(project, style):
    rng = random.Random(1)
    for _ in range(60):
        change = regenerated(*random_merge(project, rng, style, add_prose=lambda content: content))
        assert not change.objections
        assert b"<<<<<<<" not in change.new


@pytest.mark.parametrize("style", [[], ["--diff3"]])
def test_no_merge_costs_a_line_of_prose(project, style):
    rng, numbers, settled = random.Random(1), itertools.count(), 0
    for _ in range(60):
        merged, regions = random_merge(
            project, rng, style, lambda content: with_new_prose(rng, content, numbers)
        )
        try:
            change = regenerated(merged, regions)
        except CommandError:
            continue
        settled += 1
        assert set(re.findall(rb"prose \d+", change.new)) == set(re.findall(rb"prose \d+", merged))
    assert settled > 30
