"""Real git merges, rebases and stash pops, with and without a hand edit at a random place."""

import random

import pytest

from contractc.workspace.conflicts import resolutions

pytestmark = pytest.mark.slow

MINE = "typed by hand"
FILES = ["mine.md", "mine.md", "mine.md", "generated/agents/whole.md", "generated/schemas/direct/whole.json"]
SOURCES = ["registry.yaml", "prompt.md", "tone.md"]
CHANGES = [
    ("registry.yaml", "Comes first.", "First says {}."),
    ("registry.yaml", "Comes last.", "Last says {}."),
    ("registry.yaml", "Written by hand.", "Written says {}."),
    ("registry.yaml", "Generated whole.", "Whole says {}."),
    ("registry.yaml", "      third:", "      from_{}: {{type: integer}}\n      third:"),
    ("registry.yaml", "file: mine.md", "file: mine.md, receives: Note"),
    ("registry.yaml", "blocks: [tone], ", ""),
    ("prompt.md", "Answer", "Answer says {},"),
    ("tone.md", "kind", "kind says {}"),
]
# When the edit is typed. `None` is for no edit.
MOMENTS = ["ours", "theirs", "after", "staged", None, None]


def type_somewhere(project, rng):
    """Adds a line, or words to the end of one. Half the time that is near the top, in the frontmatter."""
    path = rng.choice(FILES)
    lines = project.read(path).splitlines()
    place = rng.randrange(len(lines) if rng.random() < 0.6 else 8)
    words = rng.choice([MINE, f"note: {MINE}", f"# {MINE}"])
    if rng.random() < 0.6 or lines[place].startswith(("<<<", "|||", ">>>")):
        lines.insert(place, words)
    elif lines[place].endswith(" -->"):
        lines[place] = lines[place].replace(" -->", f" {MINE} -->")
    else:
        lines[place] += f" {words}"
    project.write(path, "\n".join([*lines, ""]).encode())
    return path


def accept_one_side(project, rng):
    """As an editor's button does. The side with a hand edit is never thrown away."""
    for path in sorted(set(FILES)):
        text = project.read(path)
        choices = resolutions(text.split("\n"))[::2] or [text]
        kept = [choice for choice in choices if (MINE in choice) == (MINE in text)]
        project.write(path, rng.choice(kept).encode())


def bring_together(project, operation, rng, moment):
    """Returns the file that was edited, if any."""
    edited = None

    def work(side):
        nonlocal edited
        for path, old, new in rng.sample(CHANGES, rng.randint(1, 3)):
            project.edit(path, old, new.format(side))
        project.generate()
        if moment == side:
            edited = type_somewhere(project, rng)

    project.commit().git("config", "merge.conflictStyle", rng.choice(["merge", "diff3", "zdiff3"]))
    project.git("switch", "--create", "theirs")
    work("theirs")
    project.git("stash") if operation == "stash pop" else project.commit()
    project.git("switch", "main")
    work("ours")
    project.commit().git(*operation.split(), check=False)
    project.git("checkout", rng.choice(["--ours", "--theirs"]), "--", *SOURCES)
    if rng.random() < 0.3 and moment != "staged":
        accept_one_side(project, rng)
        return type_somewhere(project, rng) if moment == "after" else edited
    if moment in ("after", "staged"):
        edited = type_somewhere(project, rng)
    if moment == "staged" or rng.random() < 0.2:
        project.git("add", "--all")
    return edited


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    "operation", ["merge theirs", "rebase theirs", "stash pop", "cherry-pick theirs", "merge --squash theirs"]
)
def test_an_edit_survives_and_without_one_generate_settles_all(desk, states, operation, seed):
    rng = random.Random(f"{operation} {seed}")
    if rng.random() < 0.2:
        desk.write(".gitattributes", "* conflict-marker-size=20\n")
    edited = bring_together(desk, operation, rng, MOMENTS[seed % len(MOMENTS)])
    before = desk.snapshot()
    result = desk.run("generate")
    if edited:
        assert MINE in before[edited].decode()
        assert MINE in desk.read(edited)
        assert result.exit_code == 0 or desk.snapshot() == before
    else:
        assert result.exit_code == 0, result.output
        assert not [path for path, content in desk.snapshot().items() if b"<<<<<<<" in content]
        assert states("--no-cache") == {}
