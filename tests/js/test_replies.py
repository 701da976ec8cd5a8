"""validate, parse, project and merge, above all on the values that only JavaScript has."""

import pytest

from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge, judge_value
from support.javascript import paths_and_codes, run_js, write_registry

pytestmark = pytest.mark.slow


def test_a_valid_reply_has_no_errors(shipped, finding, reply_of):
    assert run_js(shipped, 'return validate("bug-detector", given)', reply_of(finding)) == {
        "ok": True,
        "errors": [],
    }


def test_faults_say_what_to_mend(shipped, finding, reply_of):
    sent = {**finding, "dimension": "intent", "line_end": None, "evidense": "x", "agent": "me"}
    errors = run_js(shipped, 'return validate("conventions-and-intent", given).errors', reply_of(sent))
    assert paths_and_codes(errors) == [
        ("/findings/0/line_end", "null"),
        ("/findings/0/spec_text", "missing"),
        ("/findings/0/agent", "injected"),
        ("/findings/0/evidense", "undeclared"),
    ]
    assert "an intent finding needs spec_text" in errors[1]["message"]
    assert 'did you mean "evidence"?' in errors[3]["message"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("finding.line_end = undefined; finding.other = undefined", []),
        ("finding.title = undefined", [("/title", "missing")]),
        ("finding.confidence = NaN", [("/confidence", "unsafe_number")]),
        ("finding.line_start = 2 ** 53", [("/line_start", "unsafe_number")]),
        ("finding.line_start = 12n", [("/line_start", "type")]),
        ("finding.title = new String('x')", [("/title", "type")]),
        ("finding.title = Symbol()", [("/title", "type")]),
        (r"finding.title = '\ud83d'", [("/title", "surrogate")]),
        ("finding.description = '🙂'.repeat(500)", []),
        ("finding.description = '🙂'.repeat(501)", [("/description", "max_length")]),
        ("finding.cross_file_refs = ['a', , 'b']", [("/cross_file_refs/1", "type")]),
        ("finding = Object.assign(Object.create(null), finding)", []),
        ("finding = Object.assign(Object.create({ stray: 1, line_end: 'x' }), finding)", []),
        ("Object.setPrototypeOf(finding, { id: 'x' }); delete finding.id", [("/id", "missing")]),
        ("finding = { ...finding, ...JSON.parse('{\"__proto__\": 1}') }", [("/__proto__", "undeclared")]),
        ("finding.dimension = 'constructor'", [("/dimension", "enum")]),
        ("finding = new Map(Object.entries(finding))", [("", "type")]),
        ("finding.origin = finding", [("", "too_deep")]),
    ],
)
def test_javascript_values_are_judged_as_the_json_they_stand_for(shipped, finding, change, expected):
    code = f'let finding = given; {change}; return validate("Finding", finding).errors'
    assert paths_and_codes(run_js(shipped, code, finding)) == expected


def test_a_hundred_thousand_faults_give_a_short_answer(shipped, finding, reply_of):
    code = """
        given.findings = Array(100_000).fill({ ...given.findings[0], line_end: null });
        const { errors } = validate("bug-detector", given);
        return [errors, retryPrompt(errors)];
    """
    errors, prompt = run_js(shipped, code, reply_of(finding))
    assert (len(errors), errors[-1]["code"]) == (101, "too_many")
    assert prompt.count("leave line_end out") == 1
    assert len(prompt) < 500


def test_parse_removes_the_nulls_of_openai_strict(shipped, finding, reply_of):
    code = """
        const isValid = (profile) => validate("bug-detector", given, profile).ok;
        return [parse("bug-detector", given, "openai-strict"), isValid("openai-strict"), isValid("direct")];
    """
    sent = reply_of({**finding, "line_end": None, "hidden_errors": None})
    assert run_js(shipped, code, sent) == [reply_of(finding), True, False]


def test_parse_throws_an_error_that_holds_the_retry_prompt(shipped):
    code = """
        try {
          parse("challenger", { confidence_claim_is_correct: "85", justification: null }, "openai-strict");
        } catch (error) {
          return [error instanceof ContractError && error instanceof Error, error.retryPrompt()];
        }
    """
    is_ours, prompt = run_js(shipped, code)
    assert is_ours
    assert "drop the quotes" in prompt
    assert "cannot be null" in prompt


def test_project_is_an_allow_list(shipped, finding):
    rich = {**finding, "evidence": "secret", "agent": "bug-detector", "added_later": 1}
    blind = run_js(shipped, 'return project("ChallengeInput", given)', rich)
    assert blind == {name: finding[name] for name in ("title", "description", "file", "line_start")}


def test_project_refuses_a_value_that_lacks_a_field(shipped, finding):
    del finding["title"]
    error = run_js(shipped, 'return thrown(() => project("ChallengeInput", given))', finding)
    assert paths_and_codes(error["errors"]) == [("/title", "missing")]


def test_merge_stamps_copies_in_the_order_given(shipped, finding, reply_of):
    breach = {**finding, "dimension": "security", "attack_vector": "A crafted name."}
    replies = {"security-reviewer": reply_of(breach), "bug-detector": reply_of(finding, finding)}
    merged, after = run_js(shipped, "return [merge(given), given]", replies)
    assert merged == [{**breach, "agent": "security-reviewer"}, *[{**finding, "agent": "bug-detector"}] * 2]
    assert after == replies


@pytest.mark.parametrize(
    ("replies", "name", "paths"),
    [
        ('{ "bug-detector": null }', "ContractError", ["/bug-detector"]),
        ('{ "test-analyzer": given }', "ContractError", ["/test-analyzer/findings/0/dimension"]),
        ("{ Findings: given }", "RangeError", []),
        ('new Map([["bug-detector", given]])', "TypeError", []),
    ],
)
def test_merge_never_drops_a_reply(shipped, finding, reply_of, replies, name, paths):
    error = run_js(shipped, f"return thrown(() => merge({replies}))", reply_of(finding))
    assert (error["name"], [fault["path"] for fault in error.get("errors", [])]) == (name, paths)


def test_merge_lists_the_outer_record_and_stamps_the_inner_one_too(project):
    stamp = {"type": "string", "injected": "agent"}
    types = {
        "Clue": {"fields": {"text": {"type": "string"}, "by": stamp}},
        "Case": {"fields": {"clues": {"type": ["Clue"]}, "owner": stamp}},
        "Cases": {"fields": {"cases": {"type": ["Case"]}}},
    }
    write_registry(project, types=types, agents={"sleuth": {"description": "Looks.", "returns": "Cases"}})
    merged = run_js(project.generate(), 'return merge({ sleuth: { cases: [{ clues: [{ text: "mud" }] }] } })')
    assert merged == [{"clues": [{"text": "mud", "by": "sleuth"}], "owner": "sleuth"}]


def test_ask_refuses_a_repeated_key_and_names_a_missing_reply_as_python_does(project):
    types = {"Box": {"fields": {"extra": {"type": "any"}}}}
    contract = Contract(registry_tables(write_registry(project, types=types).generate().load()), "Box")
    replies = [
        ('{"extra": 1, "extra": 2}', "direct"),
        ('{"extra": [0, {"a": "\\":,{", "b": {"a": 1}, "\\u0061": 2}]}', "direct"),
        ('{"extra": [{"a": "a"}, {"a": "\\\\"}]}', "direct"),
        ('{"extra": "{\\"a\\": 1, \\"a\\": 2}"}', "gemini"),
        (None, "direct"),
    ]
    code = """
        const faults = ([reply, profile]) =>
          ask("Box", () => reply, { profile, maxRetries: 0 }).then(() => [], ({ errors }) => errors);
        return Promise.all(given.map(faults));
    """
    found = run_js(project, code, replies)
    assert [paths_and_codes(errors) for errors in found] == [
        [("/extra", "duplicate_key")],
        [("/extra/1/a", "duplicate_key")],
        [],
        [("/extra", "json_text")],
        [("", "null")],
    ]
    for (reply, profile), errors in zip(replies, found, strict=True):
        for ours, pythons in zip(errors, judge(contract, reply, profile=profile).errors, strict=True):
            assert pythons["message"].startswith(ours["message"])  # Python adds the column


def test_ask_tells_a_cut_off_reply_from_a_broken_one_as_python_does(project):
    types = {"Box": {"fields": {"extra": {"type": "any"}}}}
    contract = Contract(registry_tables(write_registry(project, types=types).generate().load()), "Box")
    whole = '{"extra": [-1.5e3, true, {"a b": "\\u00e9 \\"c\\"\\n"}, null]}'
    cuts = [fence + whole[:end] for end in range(1, len(whole)) for fence in ("", "```json\n")]
    broken = ['{"extra": 1,}', '{"extra": [1}', '{"extra": 1} Done', '{"extra": "a "b" c"}']
    code = """
        const faults = (reply) => ask("Box", () => reply, { maxRetries: 0 }).catch(({ errors }) => errors);
        return Promise.all(given.map(faults));
    """
    found = run_js(project, code, cuts + broken)
    assert [error["code"] for (error,) in found] == ["truncated"] * len(cuts) + ["syntax"] * len(broken)
    assert judge(contract, whole[:20]).errors[0]["message"].startswith(found[0][0]["message"])


def test_ask_does_not_ask_again_after_a_refusal(shipped):
    code = """
        let calls = 0;
        const error = await ask("challenger", () => (calls++, null)).catch((error) => error);
        return [calls, error.errors[0].code];
    """
    assert run_js(shipped, code) == [1, "null"]


def test_a_text_is_not_told_to_go_under_result(project):
    write_registry(project, agents={"counter": {"description": "Counts.", "returns": ["integer"]}})
    texts = ["I counted three.", '{"result": [3]}']
    prose, undecoded = found = run_js(
        project.generate(), 'return given.map((text) => thrown(() => parse("counter", text)).errors)', texts
    )
    assert prose[0]["message"] == 'expected {"result": ...}, got the string "I counted three."'
    assert undecoded[0]["message"].endswith("send the object itself, not a string that holds its JSON")
    contract = Contract(registry_tables(project.load()), "counter")
    assert found == [judge_value(contract, text).errors for text in texts]
