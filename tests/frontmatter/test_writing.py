import random

import pytest
import yaml

from contractc import yaml12
from contractc.workspace import frontmatter
from support.project import NODE_BIN

PIECES = [
    *("word", "Read", "no", "On", "null", "08", "1e3", "0o7", "1:30", "2026-01-02", ".inf", "./a", "<<"),
    *(" ", "  ", ": ", ":", " #", "#", "-", "---", "- ", "'", '"', "\\", "\n", "\r", "\t", ",", "?", "="),
    *("[", "]", "{{ x }}", "*", "&", "!", "|", ">", "%", "@", "`", "~", "é", "日本語", "😀", "long " * 20),
    *("\u2028", "\x85", "\xa0", "\ufeff", "\u3000", "\x1b"),
]


def random_text(rng):
    return "".join(rng.choices(PIECES, k=rng.randrange(4)))


def random_value(rng, depth=0):
    kind = rng.randrange(6 if depth < 3 else 4)
    if kind == 4:
        return [random_value(rng, depth + 1) for _ in range(rng.randrange(5))]
    if kind == 5:
        return {random_text(rng): random_value(rng, depth + 1) for _ in range(rng.randrange(3))}
    return random_text(rng) if kind else rng.choice([None, True, -3, 0.5, 1e-7, 2.5e-9, 7.0])


@pytest.fixture(scope="module")
def samples():
    rng = random.Random(1)
    return [{f"key{index}": random_value(rng) for index in range(40)} for _ in range(60)]


@pytest.mark.slow
def test_both_versions_of_yaml_read_back_what_was_written(samples):
    for values in samples:
        # Claude Code cuts at any three hyphens, wherever they stand.
        before, inside, after = frontmatter.write(values, notice="From a---b.yaml").split("---")
        assert (before, after) == ("", "\n")
        assert yaml.safe_load(inside) == yaml12.load(inside) == values


@pytest.mark.slow
def test_prettier_changes_nothing(project, samples):
    for index, values in enumerate(samples):
        project.write(f"{index}.md", f"{frontmatter.write(values, notice='Generated.')}\nProse.\n".encode())
    written = project.snapshot()
    project.spawn(NODE_BIN / "prettier", "--write", ".")
    assert project.snapshot() == written


def test_a_usual_header_looks_hand_written():
    values = {"name": "sorter", "description": "Use when: money", "tools": [], "hooks": {"Stop": [{"a": 1}]}}
    assert frontmatter.write(values, notice="Generated.").splitlines() == [
        "---",
        "# Generated.",
        "name: sorter",
        'description: "Use when: money"',
        "tools: []",
        "hooks:",
        "  Stop:",
        "    - a: 1",
        "---",
    ]


@pytest.mark.parametrize(
    ("tools", "written"),
    [(["Read", "Grep"], "Read, Grep"), (["Agent(a, b)", "Read"], ["Agent(a, b)", "Read"]), ([], [])],
)
def test_claude_tools_are_one_string_unless_that_is_ambiguous(tools, written):
    assert frontmatter.claude_tools(tools) == written


@pytest.mark.parametrize(
    ("header", "body"),
    [
        ("---\nname: a\n---\n", "One.\n\n---\n\nTwo.\n"),
        ("--- \nname: a --- b\n---  ", ""),
        ("\n---\n---\n", "Prose."),
        ("", "Prose.\n---\nname: a\n---\n"),
        ("", "---\nname: never closed\n"),
    ],
)
def test_split(header, body):
    assert frontmatter.split(header + body) == (header, body)
