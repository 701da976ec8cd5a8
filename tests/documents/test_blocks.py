"""The runtime's block reader, and the one definition of a fence."""

import random

import pytest

from contractc.runtime.core.fences import fenced_blocks, sole_fenced_block
from contractc.runtime.markdown.blocks import Blocks, lines_of
from support.block_oracle import PIECES, structure_by_library, structure_by_us


@pytest.mark.parametrize("seed", range(3))
def test_random_markdown_has_the_blocks_that_the_library_finds(seed):
    rng = random.Random(seed)
    for _ in range(700):
        lines = lines_of("".join(rng.choices(PIECES, k=rng.randint(1, 60))))
        assert structure_by_us(lines) == structure_by_library(lines), lines


def test_a_typed_bullet_and_a_no_break_space_count_as_markdown():
    blocks = Blocks(["##\xa0Title", "• one", "-\xa0two"])
    assert blocks.headings == {0: (2, "Title")} and blocks.items == {1: 2, 2: 3}


def test_fences_in_a_text_are_those_of_the_block_reader():
    rng = random.Random(0)
    choices = ["```", "````", "~~~", "``` JSON", "~~~ a`b", "```a`b", "``` x", "``", "text", ""]
    for _ in range(500):
        lines = [*rng.choices(choices, k=rng.randint(1, 10)), "end"]
        text = "\n".join(lines)
        found = [(text[block.start : block.end], block.language) for block in fenced_blocks(text)]
        fences = Blocks(lines).fences
        assert found == [("\n".join(lines[at] for at in each.lines), each.language) for each in fences]


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("``` json\n{}\n```", "{}\n"),
        ("\n  ~~~\r\n{}\r\n  ~~~~\r\n", "{}\r\n"),
        ("```\n{}", None),
        ("See:\n```\n{}\n```", None),
        ("```\n{}\n```\nDone.", None),
    ],
)
def test_a_fence_around_the_whole_text(text, content):
    block = sole_fenced_block(text)
    assert (block and text[block.content]) == content
