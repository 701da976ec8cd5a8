"""Fences at the margin are found without the markdown library, and just as it finds them."""

import random

from contractc.workspace.regions.fences import fences

LINES = [
    "```",
    "````",
    "~~~",
    "```json",
    "``` `code`",
    "~~~ `info`",
    "```  ",
    "",
    "text",
    "- item",
    "> quote",
]


def test_a_list_with_a_fence_changes_nothing_about_the_fences_after_it():
    in_a_list = ["- ```", "  ```", "", "end of the list", ""]  # for which the library reads the whole text
    rng = random.Random(0)
    for _ in range(300):
        lines = rng.choices(LINES, k=rng.randrange(8))
        alone = fences([""] * len(in_a_list) + lines)
        assert fences(in_a_list + lines)[1:] == alone, lines
