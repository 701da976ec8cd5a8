import json
import random
import sys
import unicodedata

import pytest

from contractc.json_text import Printer, compact, pretty
from support.project import NODE_BIN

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


def assert_stable(project, value):
    text = pretty(value)
    assert json.loads(text) == value
    assert project.spawn(NODE_BIN / "prettier", "--parser", "json", stdin=text).stdout == text


def test_prettier_leaves_random_values_alone(project):
    rng = random.Random(1)
    assert_stable(project, [random_json(rng) for _ in range(400)])


def test_prettier_agrees_on_each_side_of_the_margin(project):
    assert_stable(project, [[piece * 3 + "x" * pad] for piece in PIECES for pad in range(30, 78)])


def test_prettier_agrees_on_the_width_of_letters_and_punctuation_in_every_script(project):
    known = [chr(point) for point in range(0x80, sys.maxunicode) if point < 0x3400 or point % 97 == 0]
    known = [character for character in known if unicodedata.ucd_3_2_0.category(character)[0] in "LNP"]
    groups = ["".join(known[start : start + 16]) for start in range(0, len(known), 16)]
    widths = [sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in group) for group in groups]
    fitted = [group + "x" * (73 - width) for group, width in zip(groups, widths, strict=True)]
    assert_stable(project, [[text + overflow] for text in fitted for overflow in ("", "x")])


@pytest.mark.parametrize("values", [["重大", "高", "中"] * 2, ["日本語の値"] * 12, ["✅ done", "हिन्दी"]])
def test_other_scripts_stay_readable(values):
    assert "\\u" not in pretty({"enum": values})


def test_a_shared_object_is_indented_for_each_place():
    shared = {"a": [1]}
    printer = Printer()
    for value in (shared, {"x": shared}, [[shared], shared]):
        assert printer.pretty(value) == pretty(json.loads(json.dumps(value)))


def test_compact_text_is_one_line_to_every_reader():
    value = ["a\u2028b\u2029c\x85d\ne"]
    assert [json.loads(line) for line in compact(value).splitlines()] == [value]
