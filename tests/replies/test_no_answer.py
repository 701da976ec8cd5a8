"""A reply that is no answer never passes, even for a contract that asks for nothing."""

import json
import random

import pytest

from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge
from support.reviews import places, tables_of

REGISTRY = """\
version: 1
name: desk
types:
  Finding: {fields: {title: {type: string, default: ""}}}
  Review: {fields: {findings: {type: [Finding], default: []}, safe: {type: boolean, default: true}}}
  Either: {any_of: [Review, Finding]}
  Note: {fields: {message: {type: string, required: true}}}
agents:
  reviewer: {description: Reviews., returns: Review}
  chooser: {description: Chooses., returns: Either}
  scout: {description: Scouts., returns: [Finding]}
  lister: {description: Lists., returns: [string]}
  labeller: {description: Labels., returns: {map: string}}
  noter: {description: Notes., returns: Note}
"""

EMPTY = ["{}", "{ }", "[]", "[{}]", "{\n}", "{,}", "{/* none */}", "[[]]"]
UNRELATED = ['{"debug": true}', "{retries: 3}", "{'a': []}", '{"error": {}}', '{"opts": {}', "{{}}", "[1]"]
WITH_FIELDS = ['{"findings": []}', "{findings: []}", "{'safe': true}", '{"safe": true,}', '{"title": "x"}']
STATEMENTS = [
    "def f(opts=@)",
    "return @",
    "const a = @;",
    "f(@, @)",
    "send(\n  @\n)",
    "@.keys()",
    "x = [\n@,\n]",
]
SENTENCES = ["I found a bug.", "This is shared between calls:", "It's wrong [1].", 'See "a.py".', "# Review"]
LANGUAGES = ["python", "js", "ts", "c++", "text"]


def verdicts(name, text):
    return [judge(Contract(tables_of(REGISTRY), name), text, repair=repair) for repair in (False, True)]


def quoted_code(rng):
    """Gives code as prose quotes it. Bare JSON with the contract's own fields would be an answer."""
    value = rng.choice([*EMPTY, *UNRELATED, *WITH_FIELDS])
    statement = rng.choice(STATEMENTS).replace("@", value)
    fence = rng.choice(["```", "~~~", "````"])
    forms = [
        f"\n{fence}{rng.choice(LANGUAGES)}\n{rng.choice([value, statement])}\n{fence}\n",
        f"\n{fence}\n{statement}\n{fence}\n",
        "\n\n" + "".join(f"    {line}\n" for line in statement.splitlines()),
        f"`{' '.join(rng.choice([value, statement]).split())}`",
    ]
    if "\n" not in statement and not statement.startswith(value):
        forms.append(f"\n{statement}\n")
    if value not in WITH_FIELDS:
        forms += [
            value,
            statement,
            f"\n{value}\n",
            f"\n{fence}{rng.choice(['', 'json'])}\n{value}\n{fence}\n",
        ]
    return rng.choice(forms)


@pytest.mark.parametrize("name", ["reviewer", "Either", "chooser", "scout"])
@pytest.mark.slow
def test_no_prose_passes_whatever_code_it_quotes(name):
    rng = random.Random(name)
    for _ in range(700):
        parts = [
            *rng.choices(SENTENCES, k=rng.randint(1, 2)),
            *(quoted_code(rng) for _ in range(rng.randint(1, 2))),
        ]
        text = " ".join(rng.sample(parts, len(parts)))
        assert not any(verdict.ok for verdict in verdicts(name, text)), text


@pytest.mark.parametrize(
    "around",
    [
        "@",
        "```json\n@\n```",
        "Here is my review:\n\n```\n@\n```\n\nWant more?",
        "<think>{}</think>My review: @",
    ],
)
def test_an_ordinary_reply_still_passes(around):
    text = around.replace("@", '{"findings": [{"title": "`f(opts={})` shares its default"}]}')
    assert [len(verdict.value["findings"]) for verdict in verdicts("reviewer", text)] == [1, 1]


@pytest.mark.parametrize(
    "prose", ["```js\nshow({ title: 'x' });\n```", 'It has `{"title": "x"}`.', "title: 3"]
)
def test_prose_may_share_a_field_with_the_items_of_a_list(prose):
    text = f'{prose}\n```json\n{{"result": [{{}}]}}\n```\n{prose}'
    assert [one.value for one in verdicts("scout", text)] == [[{"title": ""}]] * 2


@pytest.mark.parametrize("text", ["{}", "```json\n{}\n```", "<think>Nothing.</think>\n{}"])
def test_an_empty_object_is_an_answer_when_it_is_the_whole_reply(text):
    assert [one.value for one in verdicts("reviewer", text)] == [{"findings": [], "safe": True}] * 2


@pytest.mark.parametrize("key", ["error", "errors", "failures", "skipped", "Fehler", "example"])
@pytest.mark.parametrize(
    ("name", "inside"),
    [("lister", ["denied"]), ("scout", []), ("noter", {"message": "denied"}), ("labeller", "denied")],
)
def test_repair_never_turns_a_failure_into_a_result(name, inside, key):
    assert not any(verdict.ok for verdict in verdicts(name, json.dumps({key: inside})))


@pytest.mark.parametrize("key", ["answer", "Results", "data", "findings", "scout"])
def test_a_key_that_only_names_the_answer_comes_off(key):
    assert [one.value for one in verdicts("scout", json.dumps({key: [{}]}))] == [None, [{"title": ""}]]


@pytest.mark.parametrize("name", ["reviewer", "scout"])
@pytest.mark.parametrize("reply", [None, "null"])
def test_no_reply_is_called_that(name, reply):
    for verdict in verdicts(name, reply):
        assert places(verdict.errors) == [("", "null")]
        assert "there is no reply" in verdict.errors[0]["message"]


@pytest.mark.parametrize(
    "held",
    [
        '```json\n{"message": "a"}\n```',
        'Here: {"message": "a"}',
        [{"text": '{"message": "a"}'}],
        {"a": {"message": "a"}},
    ],
)
def test_the_key_that_holds_the_answer_is_named(held):
    verdict, _ = verdicts("noter", json.dumps({"body": held}))
    assert verdict.errors[-1]["message"] == 'remove the wrapper key "body" and send the object inside it'


@pytest.mark.parametrize(
    ("name", "text", "passes"),
    [
        ("lister", 'I had no access, so I cannot return `{"result": []}`.', False),
        ("reviewer", 'I could not read it, so I cannot honestly say {"findings": []}.', False),
        ("lister", 'Nothing turned up: {"result": []}', True),
        ("lister", '**Answer:** `{"result": []}`', True),
        ("lister", 'Nothing turned up.\n{"result": []}', True),
    ],
)
def test_an_empty_result_in_a_sentence_must_be_offered_as_the_answer(name, text, passes):
    assert [verdict.ok for verdict in verdicts(name, text)] == [passes] * 2
