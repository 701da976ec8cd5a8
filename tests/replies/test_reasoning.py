"""Telling a model's reasoning from its answer."""

import json
import random

import pytest

from contractc.runtime.json.decoding import ParseError
from contractc.runtime.json.reasoning import without_reasoning
from contractc.runtime.replies import judge
from support.reviews import contract, finding, places, review

DRAFT = '{"findings": []}'
ANSWER = '{"findings": ["a `leak`"]}'


@pytest.mark.parametrize(
    "reasoning",
    [
        "<think>\nMaybe @ is right. No, é🙂.\n</think>\n",
        "<thinking>@</thinking>",
        "<THOUGHT>\r\n@\r\n</THOUGHT>\r\n",
        '<reasoning effort="high">@</reasoning> ',
        "<think>@</thinking>",
        "[THINK]@[/THINK]",
        "<think></think>\n<think>@</think>\n",
        "<thinking><reasoning>a</reasoning> @ </thinking>",
        "<think>a <think>\n@</think>",
        "The template opened the block. @\n</think>\n\n",
        "Perhaps @.</think>",
        "<think>a</think> @ </think>\n",
        '<think>A 5" disk, "never closed: @</think>',
        '<think>He said "wait</think>',
        '<think>It splits on "</think>" and `</think>`, or </think> alone. @</think>',
        "<think>\n```\n</think>\n```\n@\n</think>\n",
        "<think>\n```json\n@\n</think>\n",
    ],
)
def test_a_block_is_blanked_and_the_answer_keeps_its_place(reasoning):
    text = reasoning.replace("@", DRAFT) + ANSWER
    left = without_reasoning(text)
    assert left.strip() == ANSWER
    assert list(map(len, left.split("\n"))) == list(map(len, text.split("\n")))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Sure. <think>a</think> Here.", ["Sure.", "Here."]),
        ("[1]\n<reasoning>\na\n</reasoning>", ["[1]"]),
        ("<think>\n```\na\n</think>\n```json\n[1]\n```", ["```json", "[1]", "```"]),
        ("<think>it is fine </think> Here.", ["Here."]),
    ],
)
def test_the_text_around_a_block_stays(text, words):
    assert without_reasoning(text).split() == words


@pytest.mark.parametrize("before", ["<think>a</think>", "a\nb</think> ", "<think>a</think><think>b</think>"])
def test_a_heading_straight_after_a_block_is_not_indented_into_code(before):
    assert without_reasoning(before + "## Report").split("\n")[before.count("\n")] == "## Report"


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        (f"<think>\nA first guess: {DRAFT}\nBut wait", 0),
        (f"Sure. <thinking>{DRAFT}", 6),
        (f"Let me see <think>maybe {DRAFT}", 11),
        (f"Okay <think> maybe {DRAFT}", 5),
        (f"<think>a</think>\n<think>{DRAFT}", 17),
        (f"{DRAFT}\n<think>No, wait", 17),
        (f"<thinking><reasoning>a</reasoning> {DRAFT}", 0),
        (f"<think>It ends at `</think>`. {DRAFT}", 0),
        (f"<think>{DRAFT}</thi", 0),
        (f"```\n<think>{DRAFT}", 4),
    ],
)
def test_a_block_that_is_never_closed_is_a_cut(text, offset):
    with pytest.raises(ParseError) as raised:
        without_reasoning(text)
    assert (raised.value.code, raised.value.offset) == ("truncated", offset)


@pytest.mark.parametrize(
    "text",
    [
        "- `<think>` is kept, and ``a ` </think>`` too",
        "```xml\n<think>\n```\n~~~\n</reasoning>\n~~~",
        "````\n```\n<think>\n```\n````\r\n",
        "1. a\n   ```\n   <think>\n   ```",
        "\\<think>\n",
        "- The parser keeps <think> tags\n- It drops </think>, too",
        "1. <think> tags leak (<reasoning> as well)",
        "It strips <think>...</think> blocks.",
        "<thinker> <think/> <rethink> [reasoning](a.md)",
        'He said "wait {"a": "<think>"}',
    ],
)
def test_a_tag_that_is_quoted_or_mentioned_is_text(text):
    assert without_reasoning(text) == text


def test_sound_json_is_never_changed():
    rng = random.Random(1)
    pieces = ["<think>", "</think>", "`", "```", '"', "\\", "\n", " ", "a", "{", "~~~", "."]
    for _ in range(2000):
        key, *items = ("".join(rng.choices(pieces, k=rng.randint(0, 5))) for _ in range(4))
        text = json.dumps({key: items}, indent=rng.choice([None, 0]))
        assert without_reasoning(text) == text


def test_a_draft_is_neither_the_answer_nor_its_rival():
    draft, answer = json.dumps(review()), review(finding())
    assert judge(contract(), f"<think>{draft}</think>{json.dumps(answer)}").value == answer
    assert places(judge(contract(), f"<think>{draft}</think>").errors) == [("", "no_json")]
    assert places(judge(contract(), f"<think>{draft} But").errors) == [("", "truncated")]


def test_a_document_is_read_below_its_draft():
    draft, report = (
        f"## Report\n\n### Summary\n\n{text}\n\n### Changes\n\nNone\n" for text in ("No.", "Done.")
    )
    assert judge(contract("builder"), f"<think>\n{draft}</think>{report}").value["summary"] == "Done."
    assert places(judge(contract("builder"), f"<think>\n{draft}").errors) == [("", "truncated")]
