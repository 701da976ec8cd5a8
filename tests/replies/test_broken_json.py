"""Replies that hold more than their answer, or less: quoted code, examples and pieces of broken JSON."""

import json
import random

import pytest

from contractc.runtime.replies import judge
from support.reviews import contract, finding, places, review

VALUE = review(finding(title="A `span`, and a ``` fence"))
ANSWER = json.dumps(VALUE)
PRETTY = json.dumps(VALUE, indent=2)
EXAMPLE = json.dumps(review())


def only_error(text, name="finder"):
    [plain], [repaired] = (judge(contract(name), text, repair=repair).errors for repair in (False, True))
    assert plain == repaired
    return plain


@pytest.mark.parametrize("answer", [ANSWER, PRETTY], ids=["compact", "pretty"])
@pytest.mark.parametrize(
    "around",
    [
        'It calls:\n```ts\nsend(\n  { "mode": "fast" }\n);\n```\nResult:\n```json\n@\n```',
        '@\nIt calls:\n```python\nsend(\n  {"mode": FAST}\n)\n```',
        '@\n~~~js\n{"mode": "fast"}\n~~~',
        'package.json has:\n```json\n{"private": true}\n```\n@',
        '```\n{\n  "private": true,\n  ...\n```\n```json\n@\n```',
        "```js\nconst options = {\n  retries: 3,\n```\nis never closed.\n@",
        "@\n```js\nconst options = {\n  retries: 3,\n```",
        'The line `opts = {"a": 1,` is fine.\n\n@',
        'The lines `{"a": "b` and ``x = [{`` are not.\n@',
        '@\nThe line `opts = {"a": 1,` is fine.',
        'It starts with `{"findings": [`:\n@',
        'Take opts = {"a": 1, as given.\n```json\n@\n```',
        'The file has:\n```json\n"complete": false,\n```\n@',
        '@\n"complete": true means that I read it all. However, "findings": is short.',
        '@\nI set `"complete": true}` last.',
        'It calls:\n\n    send(\n      {"mode": "fast"}\n    )\n\n@',
        '```json\n@\n```\nThe log has:\n```\n{"level": "error"}\n```',
        "@\nThat fits `{findings: Finding[]}`.",
        "```json\n@\n```json",
        "A stray ` and then: @",
        "Mine is `@`, as asked.",
        "```jsonc\n@\n```",
        '````json title="review.json"\n@\n````',
        "```javascript\n@\n```",
        "1. Result:\n   ```json\n   @\n   ```",
        "```\n@```",
        'The "answer": @',
    ],
)
def test_the_answer_is_read_beside_quoted_code_and_in_any_fence(around, answer):
    verdict = judge(contract(), around.replace("@", answer))
    assert (verdict.errors, verdict.value) == ([], VALUE)


@pytest.mark.parametrize("fence", ["```JSON", "```jsonc", "~~~ json5", '```json title="a"', "```text"])
def test_a_document_is_read_as_json_in_any_fence(fence):
    report = {"summary": "Done.", "changes": []}
    assert judge(contract("builder"), f"{fence}\n{json.dumps(report)}\n{fence[:3]}").value == report


@pytest.mark.parametrize("around", ["@", "Here: @ Anything else?", "```json\n@\n```"])
@pytest.mark.parametrize("line_break", ["", "\n"])
@pytest.mark.parametrize(
    "note",
    ['drops a final "}" here', 'ends "} early', 'has "} else {" in it', 'has "} and {"a": 1}', 'a "}\nb'],
)
def test_a_quote_before_a_brace_does_not_end_the_answer(note, line_break, around):
    text = around.replace("@", f'{{"url": "u", "note": "{note}"{line_break}}}')
    if note == 'a "}\nb' and around.endswith("?"):
        text = text.removesuffix(" Anything else?")
    error = only_error(text, "Source")
    assert error["code"] == "syntax"
    assert 'write a quote as \\"' in error["message"]


@pytest.mark.parametrize(
    "around", ['I send "@".', '@ It drops "}" too.', '@ for a 5" disk', '@ unlike {"a": "b"}', '@\n"Done."']
)
def test_a_quote_in_the_prose_is_no_part_of_the_answer(around):
    assert judge(contract("Source"), around.replace("@", '{"url": "u"}')).value == {"url": "u"}


@pytest.mark.parametrize("around", ["@", f"Format:\n{EXAMPLE}\nMine:\n```json\n@\n```"])
@pytest.mark.parametrize(
    "broken",
    [
        ANSWER[1:],
        PRETTY[1:],
        ANSWER[1:-1],
        f"So: {ANSWER[1:]}",
        f"({ANSWER[1:-1]})",
        ANSWER[1:].replace('"', "'"),
        ANSWER.replace('"', '\\"'),
        "\n".join(f"> {line}" for line in PRETTY.splitlines()),
        "\n".join(f"+{line}" for line in PRETTY.splitlines()),
        "\n".join(f"{number} | {line}" for number, line in enumerate(PRETTY.splitlines())),
        PRETTY.replace("\n", "\\n"),
        f'"before": 1,\n"draft": {EXAMPLE}}}',
    ],
)
def test_neither_a_piece_of_broken_json_nor_an_example_is_the_answer(broken, around):
    error = only_error(around.replace("@", broken))
    assert error["code"] == "syntax"
    assert error["line"] > around.partition("@")[0].count("\n")


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{ANSWER[1:]}\n```\nThe format was:\n{EXAMPLE}",
        f"{EXAMPLE}\nMine:\n```yaml\nfindings:\n  - title: Leak\n```",
        f'{EXAMPLE}\nMine:\n```json\n{{"error": "no access"}}\n```',
        f'{EXAMPLE}\nMine:\n```json\n{{"error": "no access"\n```',
        f"{EXAMPLE}\nMine:\n```python\nresult = {VALUE!r}\n```",
        f"{EXAMPLE}\nMine: `{ANSWER[:-1]}`",
        f'{{"error": "I would send\n```json\n{EXAMPLE}\n```\n"}}',
        f'{EXAMPLE}\n"complete": false',
        f"{EXAMPLE}\nMine: {{findings: none, complete: no}}",
        f"{EXAMPLE}\nMine:\ncomplete: false",
        f'{EXAMPLE}\nMine: {{"findin": "a "`b`',
        f"{EXAMPLE}\nMine:\n```json\n",
        f"{EXAMPLE}\nMine:\n```json\n```",
    ],
)
def test_an_example_does_not_stand_in_for_an_answer_in_another_form(text):
    assert not judge(contract(), text, repair=True).ok


@pytest.mark.parametrize("around", ["@", "Here: @", "```json\n@\n```"])
@pytest.mark.parametrize("gap", ["", " ", "\n", ", ", ",\n"])
@pytest.mark.parametrize(
    "rest", ['{"kind": "b"}]}', '{"kind": "b"}', '"b"]}', "7]}", '{"kind": "b"}, {}]', "]}"]
)
def test_the_rest_of_a_broken_list_fails_the_value_before_it(rest, gap, around):
    assert not judge(contract(), around.replace("@", ANSWER + gap + rest), repair=True).ok


def test_code_in_another_language_is_no_answer():
    assert only_error('I could not.\n```ts\nopen({"path": "a"});\n```')["code"] == "no_json"


def test_losing_any_one_character_never_lets_the_example_through():
    for answer in (ANSWER, PRETTY):
        for around in (
            f"Like {EXAMPLE}:\n@",
            f"```json\n{EXAMPLE}\n```\nMine:\n```json\n@\n```",
            f"@\n{EXAMPLE}",
        ):
            for at in range(len(answer)):
                text = around.replace("@", answer[:at] + answer[at + 1 :])
                assert not judge(contract(), text, repair=True).ok, text


@pytest.mark.slow
def test_a_string_with_unescaped_quotes_is_never_read_short():
    rng = random.Random(1)
    pieces = ['"', '"}', '"]', "}", " ", "word", "{", ", ", ".", "`", "1"]
    for _ in range(3000):
        note = f"It {''.join(rng.choices(pieces, k=rng.randint(1, 6)))} ends"
        text = rng.choice(['{"url": "u", "note": "@"}', '```json\n{\n "url": "u",\n "note": "@"\n}\n```'])
        verdict = judge(contract("Source"), text.replace("@", note))
        assert verdict.value == (None if '"' in note else {"url": "u", "note": note}), note


@pytest.mark.parametrize(
    ("text", "code", "advice"),
    [
        ('```json\n{"url": "u”}\n```', "syntax", "straight quote"),
        ('{"url": "u}', "syntax", "never closed"),
        ('{"url": "C:\\"}', "syntax", "never closed"),
        ('{"a": [{"url": "u}]}', "syntax", "never closed"),
        ('{\n"url": "u”,\n"note": "n"\n}', "syntax", "straight quote"),
        ('{"url": "u”, "note": "n"}', "syntax", "straight quote"),
        ('> {\n> "url": "u"\n> }', "syntax", "without a >"),
        ('```json\n{"url": "u", "a": [{"b": 1}\n```', "truncated", "the closing ]}"),
        ('```json\n{"url": "u"\n```\nSee {that}.', "truncated", "the closing }"),
        ('{"url": "u")', "truncated", "the closing }"),
        ('{"url": "u"\n\nHope this helps.', "truncated", "the closing }"),
    ],
)
def test_a_finished_reply_with_a_slip_is_not_called_cut_off(text, code, advice):
    error = only_error(text, "Source")
    assert places([error]) == [("", code)]
    assert advice in error["message"]
    assert "cut off" not in error["message"]


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ('The tags are ["a"], so:\n{"result": [1]}', []),
        ('Format:\n{"result": []}\nMine:\n[1, 2]', ["ambiguous"]),
        ('Format:\n{"result": []}\nMine:\n"result": [1, 2]}', ["syntax"]),
    ],
)
def test_an_example_does_not_stand_in_for_an_answer_without_its_result_key(project, text, codes):
    project.write(
        "registry.yaml", "{version: 1, name: a, agents: {b: {description: B., returns: [integer]}}}"
    )
    report = json.loads(project.run("validate", "b", "--format=json", stdin=text).stdout)
    assert [error["code"] for error in report["errors"]] == codes
