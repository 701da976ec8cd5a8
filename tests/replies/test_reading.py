"""Finding the JSON in what a model wrote."""

import json

import pytest

from contractc.runtime.replies import judge
from support.reviews import contract, finding, places, review

VALUE = review(finding(title='A ``` fence, a "} ]" and a \\'), finding(line_start=12, tags=["é"]))
ANSWER = json.dumps(VALUE)
PRETTY = json.dumps(VALUE, indent=2, ensure_ascii=False)
EXAMPLE = json.dumps(review())


def both_ways(text, name="finder"):
    return [judge(contract(name), text, repair=repair) for repair in (False, True)]


@pytest.mark.parametrize("answer", [ANSWER, PRETTY], ids=["compact", "pretty"])
@pytest.mark.parametrize(
    "around",
    [
        "@",
        "\ufeff  @ \r\n\r\n",
        "```json\n@\n```",
        "```JSON \r\n@\r\n```\r\n",
        "~~~\n@\n~~~",
        "```json @```",
        "```json\n@",
        "<result>@</result>",
        "Here it is: @ Anything else?",
        "结果：@。",
        "\x1b[1;32m@\x1b[0m",
        "{name} and {{other}} are unset, as is {a: 1}.\n@\nSee {also}.",
        "{ opens a block.\n@\nAnd } closes it, unlike {that}",
        'In `if (x) {` the \'{\' and "{" and "[" and `[` don\'t match.\n@',
        "As in [1], [2, 3] and [the docs](x), over [0, 10):\n- [ ] done\n@\n[1] Knuth\n[[wiki]]",
        'The config has {"debug": true} and {} and {\'a\': 1} and ["x"].\n@',
        'The shape is {"findings": [...], "complete": true}:\n@',
        "```js\nfunction f() { // none\n  return {retries: 3};\n}\n```\n```json\n@\n```",
        'He said "wait, and left.\n@',
        "@\n\nOnce more:\n```json\n@\n```",
        "@@",
    ],
)
def test_one_value_is_read_whatever_is_around_it(around, answer):
    for verdict in both_ways(around.replace("@", answer)):
        assert (verdict.errors, verdict.repairs, verdict.value) == ([], [], VALUE)


def test_the_same_value_in_another_layout_is_still_one_value():
    assert judge(contract(), f"{json.dumps(VALUE, sort_keys=True)}\n{PRETTY}").value == VALUE


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no_json"),
        ("I found nothing [1], see {x}.", "no_json"),
        (f"{EXAMPLE}\n{ANSWER}", "ambiguous"),
        (f"With none I would send {EXAMPLE}, but:\n```json\n{ANSWER}\n```", "ambiguous"),
        (f"{EXAMPLE} or {EXAMPLE.replace('true', '1')}", "ambiguous"),
        (f'{EXAMPLE}\n{{"error": "no access"}}', "ambiguous"),
        (f'Like {EXAMPLE}, so {{"result": {ANSWER}}}', "ambiguous"),
        (f'{EXAMPLE}\n{{"findings": [{{"title": "a \\| b"}}]}}', "syntax"),
        (f'{EXAMPLE}\n{{"findings": [...], "complete": true}}', "syntax"),
        (f'{{"draft": oops, "inner": {EXAMPLE}}}', "syntax"),
        (f"{{draft: oops, inner: {EXAMPLE}}}", "syntax"),
        (f'{EXAMPLE}, "more": 1}}', "syntax"),
        (f"{VALUE!r}", "syntax"),
        ("{findings: none}", "syntax"),
        ('{"findings": [{"title": "a 5" disk"}], "complete": true}', "syntax"),
        ('{"findings": [,], "complete": true}', {"trailing_comma", "syntax"}),
        (f"Here: [{ANSWER}]", "type"),
    ],
)
def test_doubt_is_an_error_with_or_without_repair(text, code):
    for verdict in both_ways(text):
        [error] = verdict.errors
        assert error["code"] in (code if isinstance(code, set) else {code})
        assert verdict.value is None


@pytest.mark.parametrize("around", ["@", "@\n", "```json\n@\n```", f"For example {EXAMPLE}\nMine: @"])
@pytest.mark.parametrize("answer", [ANSWER, PRETTY], ids=["compact", "pretty"])
def test_a_reply_cut_off_at_any_character_says_so(answer, around):
    for end in range(1, len(answer)):
        for verdict in both_ways(around.replace("@", answer[:end])):
            assert places(verdict.errors) == [("", "truncated")], answer[:end]


@pytest.mark.parametrize(
    ("name", "answer"), [("Findings", json.dumps(VALUE["findings"])), ("Scores", "[10, -2, 3e1, 4]")]
)
def test_a_cut_off_list_never_passes_for_a_short_one(name, answer):
    for end in range(1, len(answer)):
        for verdict in both_ways(f"Not [] but: {answer[:end]}", name):
            assert places(verdict.errors) == [("", "truncated")], answer[:end]


def test_a_complete_object_inside_a_cut_off_one_is_not_the_answer():
    text = '{"notes": [{"url": "a"}, {"url": "a"}, {"ur'
    assert places(judge(contract("Source"), text).errors) == [("", "truncated")]


def test_a_cut_off_value_after_a_comma_is_not_passed_over():
    assert not judge(contract(), f'{ANSWER} like {{"kind": "bug"}},\n{{"find').ok


def test_a_bad_escape_is_a_syntax_error_at_its_position():
    [error] = judge(contract(), 'Here:\n```json\n{"findings": [\n  {"title": "a \\| b"}]}\n```').errors
    assert (error["code"], error["line"]) == ("syntax", 4)
    assert "column 16" in error["message"]
    assert "write a backslash as \\\\" in error["message"]


@pytest.mark.parametrize(("end", "may_be_cut_off"), [("}]}\n```", False), ('}, {"ti', True)])
def test_a_line_break_in_a_string_is_not_taken_for_a_cut(end, may_be_cut_off):
    [error] = judge(contract(), '```json\n{"findings": [{"title": "two\nlines"' + end).errors
    assert "write a line break as \\n" in error["message"]
    assert ("cut off" in error["message"]) == may_be_cut_off


def test_a_duplicate_key_is_an_error_at_that_key():
    text = '{"findings": [{}, {"title": "a",\n"t\\u0069tle": "a"}], "complete": true}'
    for verdict in both_ways(text):
        assert places(verdict.errors) == [("/findings/1/title", "duplicate_key")]
        assert verdict.errors[0]["line"] == 2


@pytest.mark.parametrize(
    "number", ["NaN", "-Infinity", "1e999", "9007199254740992", "9" * 400, "9" * 5000], ids=len
)
def test_an_unsafe_number_in_text_is_refused_at_its_field(number):
    for verdict in both_ways(json.dumps(review(finding(confidence="@"))).replace('"@"', number)):
        assert places(verdict.errors) == [("/findings/0/confidence", "unsafe_number")]


@pytest.mark.parametrize("digits", [400, 5000])
def test_a_long_number_in_the_wrong_place_gets_a_short_message(digits):
    for verdict in both_ways(
        json.dumps(review(finding(title="@", severity="@"))).replace('"@"', "9" * digits)
    ):
        assert [len(error["message"]) < 200 for error in verdict.errors] == [True, True]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_faults_carry_their_lines(newline):
    value = review(finding(), finding("title", tags=["a", 5], extra={"title": 1}))
    lines = ["Here:", "```json", *json.dumps(value, indent=1).splitlines(), "```"]
    errors = judge(contract(), newline.join(lines)).errors
    assert [(error["code"], lines[error["line"] - 1].strip()) for error in errors] == [
        ("missing", "{"),
        ("type", "5"),
        ("undeclared", '"extra": {'),
    ]
    assert errors[0]["line"] == 10


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("Score", " 85\n", 85),
        ("Score", "From [1], out of 100:\n```json\n85\n```", 85),
        ("Severity", '"high"', "high"),
        ("Severity", 'My rating:\n"high"\nThanks.', "high"),
        ("Line", '```json\n"an {\\"object\\": [1, 2]} inside"\n```', 'an {"object": [1, 2]} inside'),
        ("Scores", "See [1] and rows[0] of int[]:\n[5]", [5]),
        ("Findings", f"Lines [3, 4] are not fine: {json.dumps([finding()])}", [finding()]),
    ],
)
def test_a_root_may_be_a_scalar_or_a_list(name, text, value):
    verdict = judge(contract(name), text)
    assert (verdict.errors, verdict.value) == ([], value)


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("Severity", "high", "no_json"),
        ("Severity", 'It is not "critical".', "no_json"),
        ("Severity", '"high"\n"low"', "ambiguous"),
        ("Severity", '"hig', "truncated"),
        ("Score", "Not 85, surely.", "no_json"),
        ("Scores", "I could not, see [1].", "no_json"),
        ("Scores", "Lines [5, 6] are too long.", "no_json"),
        ("Scores", "The form:\n[1, 2]\nMine: [5, 6]", "ambiguous"),
        ("Findings", "It starts with this:\n```json\n[]\n```", "no_json"),
        ("Findings", "- [ ] look at string[]", "no_json"),
    ],
)
def test_prose_is_never_read_as_a_scalar_or_a_list(name, text, code):
    for verdict in both_ways(text, name):
        assert places(verdict.errors) == [("", code)]


REPORT = {"summary": "Done.\n# Not a heading", "changes": []}


@pytest.mark.parametrize("reply", [REPORT, json.dumps(REPORT), f"\n```json\n{json.dumps(REPORT)}\n```\n"])
def test_a_document_can_travel_as_json(reply):
    assert judge(contract("builder"), reply).value == REPORT


@pytest.mark.parametrize(
    ("text", "code"), [('{"summary": "Do', "truncated"), ("[]", "type"), ("null", "null")]
)
def test_faulty_json_for_a_document_is_not_taken_for_markdown(text, code):
    assert places(judge(contract("builder"), text).errors) == [("", code)]


def test_markdown_may_start_with_json():
    text = '{"log": 1}\n\n## Report\n\n### Summary\n\nDone.\n\n### Changes\n\nNone\n'
    assert judge(contract("builder"), text).value == {"summary": "Done.", "changes": []}
