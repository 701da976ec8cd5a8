import json
import random

import pytest

from contractc.json_text import compact, pretty

PIECES = [
    "a",
    "word",
    " ",
    "'",
    '"',
    "\\",
    "\n",
    "é",
    "e\u0301",
    "日本語",
    "한",
    "हिन्दी",
    "→",
    "©",
    "😀",
    "👩‍💻",
]
PIECES += ["1️⃣", "❤️", "‼", "ℹ", "〰", "\u2028", "\u200b", "\x7f", "\x85", "\ud800", "ｱ", "Ａ", "𠀀"]
NUMBERS = [0, -1, 1.0, 0.5, 1e-07, 1.5e300, -2e21, 1000000, 2**53 - 1]


def random_json(rng, depth=0):
    size = rng.choice([0, 1, 2, 3, 8, 20])
    match rng.randrange(6 if depth < 3 else 3):
        case 0:
            return rng.choice([None, True, random_text(rng), *NUMBERS])
        case 1:
            return [random_text(rng) for _ in range(size)]
        case 2:
            return rng.choices(NUMBERS, k=size)
        case 3:
            return [random_json(rng, depth + 1) for _ in range(size % 4)]
        case _:
            return {random_text(rng): random_json(rng, depth + 1) for _ in range(size % 5)}


def random_text(rng):
    return "".join(rng.choices(PIECES[: rng.choice([2, len(PIECES)])], k=rng.randrange(5)))


def test_random_values_read_back_equal():
    rng = random.Random(1)
    for value in (random_json(rng) for _ in range(400)):
        assert json.loads(pretty(value).encode()) == value


def test_a_short_list_takes_one_line_and_a_long_one_a_line_for_each_item():
    long = "x" * 40
    assert pretty({"a": [1, "b"], "c": [long, long], "d": [{}], "e": []}) == (
        f'{{\n  "a": [1, "b"],\n  "c": [\n    "{long}",\n    "{long}"\n  ],\n'
        '  "d": [\n    {}\n  ],\n  "e": []\n}\n'
    )


@pytest.mark.parametrize("values", [["重大", "高", "中"] * 2, ["日本語の値"] * 12, ["✅ done", "हिन्दी"]])
def test_other_scripts_stay_readable(values):
    assert "\\u" not in pretty({"enum": values})


def test_compact_text_is_one_line_to_every_reader():
    value = ["a\u2028b\u2029c\x85d\ne"]
    assert [json.loads(line) for line in compact(value).splitlines()] == [value]
