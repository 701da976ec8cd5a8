"""The repairs of JSON as text: comments, bare keys, single quotes and line breaks in strings."""

import json
import random
import re

import pytest

from contractc.runtime.replies import judge
from support.reviews import contract, places

SLIPS = ["comment", "bare_key", "single_quotes", "line_break", "trailing_comma"]
PIECES = [
    "a",
    "é🙂",
    " ",
    "\n",
    "'",
    '"',
    "\\",
    "//",
    "/*",
    "*/",
    "# ",
    "{",
    "]",
    "}",
    ":",
    "`",
    "b: 1",
    "\t",
]
COMMENTS = ["// it's fine\n", ' // "a" or "b" [sic]\n', "/* a\n * b */", "/**/", " # note\n"]
AROUND = ["@", "```json\n@\n```", "Here it is:\n\n@\n\nAnything else?", "<think>{a: 1}</think>\n```\n@\n```"]


def random_text(rng):
    return "".join(rng.choices(PIECES, k=rng.randint(0, 6)))


def random_json(rng, depth=0):
    size = range(rng.randint(0, 3))
    match rng.randrange(5 if depth < 3 else 3):
        case 0:
            return rng.choice([None, True, False, 0, -1.5, 1e-7])
        case 1 | 2:
            return random_text(rng)
        case 3:
            return [random_json(rng, depth + 1) for _ in size]
    return {rng.choice(["a", "b_2", "$c", "é", random_text(rng)]): random_json(rng, depth + 1) for _ in size}


def spoiled(rng, value, made, is_key=False):
    """Gives the value as JSON with slips, and adds their codes to `made`."""

    def slips(code):
        if is_made := rng.random() < 0.3:
            made.add(code)
        return is_made

    def gap():
        return rng.choice(COMMENTS) if slips("comment") else rng.choice(["", " ", "\n"])

    if is_key and re.fullmatch(r"[\w$]+", value) and slips("bare_key"):
        return value
    if isinstance(value, str):
        quote = "'" if slips("single_quotes") else '"'
        escapes = {"\\": "\\\\", quote: "\\" + quote, "\t": "\\t"}
        escapes["\n"] = "\n" if "\n" in value and slips("line_break") else "\\n"
        return quote + "".join(escapes.get(char, char) for char in value) + quote
    if not (value and isinstance(value, list | dict)):
        return json.dumps(value)
    if isinstance(value, list):
        items, brackets = [spoiled(rng, item, made) for item in value], "[]"
    else:
        items = [f"{spoiled(rng, key, made, True)}: {gap()}{spoiled(rng, value[key], made)}" for key in value]
        brackets = "{}"
    # A comment at the end of a list is no slip, since it may stand for more items.
    ending = gap() if brackets == "{}" else ""
    inside = "".join(f"{gap()}{item}{gap()}," for item in items[:-1]) + gap() + items[-1] + ending
    return brackets[0] + inside + "," * slips("trailing_comma") + ending + brackets[1]


def spoiled_replies(count):
    rng = random.Random(1)
    for _ in range(count):
        value, made = {"first": random_json(rng), "last": random_json(rng)}, set()
        yield value, spoiled(rng, value, made), made, rng.choice(AROUND)


@pytest.mark.slow
def test_spoiled_json_is_refused_and_repaired_to_the_same_value():
    seen = set()
    for value, text, made, around in spoiled_replies(800):
        reply = around.replace("@", text)
        verdict = judge(contract("Anything"), reply, repair=True)
        assert (json.dumps(verdict.value), {one["code"] for one in verdict.repairs}) == (
            json.dumps(value),
            made,
        ), reply
        assert judge(contract("Anything"), reply).ok == (not made), reply
        seen |= made
    assert seen == set(SLIPS)


@pytest.mark.parametrize("ending", ["\n// the rest is omitted\n", ", // and 20 more\n", " /* truncated */,"])
def test_a_comment_that_ends_a_list_is_not_repaired(ending):
    assert judge(contract("Anything"), '{"first": [1, /* two */ 2], "last": 0}', repair=True).ok
    assert not judge(contract("Anything"), f'{{"first": [1{ending}], "last": 0}}', repair=True).ok


@pytest.mark.slow
def test_no_cut_off_reply_is_ever_repaired():
    for _, text, _, around in spoiled_replies(20):
        before, _, after = around.partition("@")
        for end in range(1, len(text)):
            for reply in (before + text[:end], before + text[:end] + after):
                assert not judge(contract("Anything"), reply, repair=True).ok, reply


@pytest.mark.parametrize(
    "text",
    [
        '{"first": [/* three more */], "last": 1}',
        '{"first": [1, // ... and so on\n], "last": 1}',
        '{"first": 1, // a note "last": 2\n}',
        '{"first": 1/**/2, "last": 1}',
        '{"first": 1 // a note}',
        "{first: one, last: 1}",
        "{my first: 1, last: 1}",
        "{first: 1, 'first': 2}",
        "{'first': 'it's', 'last': 1}",
        "{'first': True, 'last': None}",
        '{"first": "a,\n"last": "b"}',
        "{'first': 'a\",\n\"last\": \"b'}",
        '{"first": "a\\\nb"}',
        "{'first': 'a. <think>b</think>'}",
        '{"first": "a\n<think>\nb\n</think>\nc"}',
        '{"first": 1 "last": 2}',
    ],
)
def test_text_that_could_mean_something_else_is_not_repaired(text):
    assert not judge(contract("Anything"), text, repair=True).ok


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_repairs_and_faults_have_the_lines_of_the_reply(newline):
    text = "Here:\n```json\n{ /* a\n b */ note: 'one\n```py\ntwo\n```',\n\"url\": 5}\n```".replace(
        "\n", newline
    )
    verdict = judge(contract("Source"), text, repair=True)
    assert [(one["code"], one["line"]) for one in (*verdict.repairs, *verdict.errors)] == [
        ("comment", 3),
        ("bare_key", 4),
        ("single_quotes", 4),
        ("line_break", 4),
        ("type", 8),
    ]
    mended = judge(contract("Source"), text.replace("5", '"u"'), repair=True)
    assert mended.value == {"url": "u", "note": "one\n```py\ntwo\n```"}


def test_the_fault_that_no_repair_mends_is_the_one_reported():
    [error] = judge(contract("Source"), "{url: 'u', // it\n note: oops}", repair=True).errors
    assert (places([error]), error["line"]) == ([("", "syntax")], 2)
    assert error["message"].startswith('invalid JSON at "oops}": expected a value')
    assert error["message"].endswith("(column 8)")


@pytest.mark.parametrize("repair", [False, True])
@pytest.mark.parametrize("comment", ["// ...", "/* ... */", "# ..."])
def test_a_comment_that_stays_is_named_as_the_fault(comment, repair):
    [error] = judge(contract("Source"), f'{{"url": "u" {comment}\n}}', repair=repair).errors
    assert "JSON has no comments" in error["message"]
