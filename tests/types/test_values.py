"""What each kind of type accepts and gives back, in the command line and in JavaScript alike."""

import json

import pytest

from support.javascript import run_js

pytestmark = pytest.mark.slow

READING = {"status": "ok", "value": 2}
FILLED = READING | {"unit": "mm"}


def faults(verdict):
    return [(error["path"], error["code"]) for error in verdict["errors"]]


def test_a_default_is_filled_in_and_a_sent_value_is_kept(judged):
    assert judged("Reading", READING)["value"] == FILLED
    assert judged("Reading", READING | {"unit": "km"})["value"]["unit"] == "km"


def test_null_is_a_value_only_where_it_is_declared(judged):
    assert judged("Reading", READING | {"value": None})["value"]["value"] is None
    assert faults(judged("Reading", {"status": "ok", "unit": None})) == [
        ("/value", "missing"),
        ("/unit", "null"),
    ]


def test_under_openai_null_stands_for_absent_unless_the_field_is_nullable(judged):
    sent = READING | dict.fromkeys(["unit", "stars", "note"])
    assert judged("Reading", sent, "openai-strict")["value"] == FILLED | {"note": None}


@pytest.mark.parametrize(
    ("change", "code", "message"),
    [
        ({"value": 0}, "minimum", "value: expected a number greater than 0, got 0"),
        ({"stars": 4}, "enum", "stars: expected 1, 2 or 3, got 4"),
        ({"stars": True}, "type", "stars: expected 1, 2 or 3, got true"),
        ({"stars": "2"}, "type", 'stars: expected 1, 2 or 3, got the string "2"; drop the quotes'),
        ({"taken": "2024-01-01T10:00:00"}, "format", "taken: expected a date and time with its zone"),
        (
            {"tags": [{"a": 1, "b": 2}, 1, True, {"b": 2.0, "a": 1}]},
            "unique_items",
            "tags[3]: this is the same as item 0",
        ),
        ({"units": "km"}, "undeclared", '"units" is not a declared field; did you mean "unit"?'),
    ],
)
def test_a_fault_says_what_was_expected(judged, change, code, message):
    (error,) = judged("Reading", READING | change)["errors"]
    assert error["code"] == code and error["message"].startswith(message)


def test_a_boolean_with_a_const_takes_only_that_value(judged):
    assert judged("Lost", {"ok": False, "where": "lab"})["ok"]
    (error,) = judged("Lost", {"ok": True, "where": "lab"})["errors"]
    assert (error["code"], error["message"]) == ("enum", "ok: expected false, got true")
    assert faults(judged("Lost", {"ok": 0, "where": "lab"})) == [("/ok", "type")]


def test_a_boolean_with_a_const_says_which_member_was_meant(judged):
    verdict = judged("Storage", {"ok": False, "shelf": 3})
    assert faults(verdict) == [("/where", "missing"), ("/shelf", "undeclared")]


def test_a_reply_that_is_no_plain_record_travels_under_result(judged, lab):
    assert judged("runner.measure", {"result": READING})["value"] == FILLED
    (error,) = judged("runner.measure", READING)["errors"]
    assert error["path"] == "/result" and '{"result": ...}' in error["message"]
    assert judged("runner.measure", READING, "direct", "--repair")["value"] == FILLED
    assert json.loads(lab.read("generated/schemas/direct/runner.measure.json"))["required"] == ["result"]


def test_an_agent_with_tasks_is_told_to_name_one(lab):
    result = lab.run("validate", "runner", stdin="{}")
    assert result.exit_code == 2 and "runner.measure, runner.configure or runner.sample" in result.stderr


def test_a_unions_faults_are_those_of_the_member_with_the_right_tag(judged):
    errors = judged("Outcome", {"status": "failed", "value": 1})["errors"]
    assert [(error["path"], error["code"]) for error in errors] == [
        ("/reason", "missing"),
        ("/value", "undeclared"),
    ]
    assert all(error["message"].endswith("(read as Failure, the nearest choice)") for error in errors)
    assert judged("Size", [])["errors"][0]["message"] == "expected an integer or a string, got a list"


def test_repair_leaves_a_value_that_satisfies_a_later_member(judged):
    assert judged("Size", "5", "direct", "--repair")["value"] == "5"
    verdict = judged("Outcome", {"status": "OK", "value": "2", "units": "km"}, "direct", "--repair")
    assert verdict["value"] == READING | {"unit": "km"}
    assert [repair["code"] for repair in verdict["repairs"]] == ["renamed", "enum_case", "quoted_number"]


def test_a_strict_profile_carries_a_map_as_pairs_and_any_value_as_text(judged):
    pairs = [{"key": "__proto__", "value": '{"a": [null]}'}, {"key": "7", "value": '"text"'}]
    value = judged("runner.configure", {"values": pairs}, "openai-strict")["value"]
    assert value == {"values": {"__proto__": {"a": [None]}, "7": "text"}}
    bad = [*pairs, pairs[1], {"key": 1, "value": "1"}, {"key": "b", "value": "text"}]
    assert faults(judged("runner.configure", {"values": bad}, "openai-strict")) == [
        ("/values/2", "duplicate_key"),
        ("/values/3", "type"),
        ("/values/b", "json_text"),
    ]


def test_a_key_named_proto_pollutes_nothing(lab):
    code = """
        const { values } = parse("Settings", JSON.parse('{"values": {"__proto__": {"admin": true}}}'));
        return [Object.keys(values), values.admin ?? null, {}.admin ?? null];
    """
    assert run_js(lab, code) == [["__proto__"], None, None]


def test_a_variant_tightens_a_common_field_for_itself_alone(judged, lab):
    samples = [{"kind": kind, "grams": 50, "stars": 1} for kind in ("soil", "dust")]
    assert faults(judged("runner.sample", {"result": samples})) == [
        ("/result/1/grams", "maximum"),
        ("/result/1/stars", "enum"),
    ]
    assert "integer, at most 5. Its dry weight." in lab.read("generated/agents/duster.md")
    grams = run_js(lab, 'return schemaFor("duster").properties.result.properties.grams')
    assert grams == {"description": "Its dry weight.", "type": "integer", "maximum": 5}


def test_no_agent_sends_a_field_that_code_sets_and_merge_leaves_it_alone(judged, lab):
    assert faults(judged("runner.measure", {"result": READING | {"id": 7}})) == [("/result/id", "injected")]
    assert "`id`" not in lab.read("generated/agents/runner.md")
    merged = run_js(lab, 'return merge({ "runner.measure": given })', READING | {"id": 7})
    assert merged == [FILLED | {"id": 7, "by": "runner"}]


def test_a_listed_type_gets_schema_files(lab):
    assert (
        json.loads(lab.read("generated/schemas/direct/Reading.json"))["properties"]["unit"]["default"] == "mm"
    )
    unit = json.loads(lab.read("generated/schemas/openai-strict/Reading.json"))["properties"]["unit"]
    assert "default" not in unit and '"mm" by default' in unit["description"]


@pytest.mark.parametrize(
    "reply",
    [
        {"output": json.dumps(READING)},
        {"type": "object", "properties": READING, "required": ["status"]},
    ],
)
def test_the_key_that_holds_the_answer_is_not_to_be_left_out(judged, reply):
    holder = next(key for key in reply if key in ("output", "properties"))
    (message,) = (error["message"] for error in judged("Reading", reply)["errors"] if holder in error["path"])
    assert "leave it out" not in message and "remove" in message


def test_a_leaked_tool_call_tag_draws_a_warning(judged):
    verdict = judged("Reading", READING | {"note": "Dry.</parameter>\n</invoke>"})
    assert [(warning["path"], warning["code"]) for warning in verdict["warnings"]] == [("/note", "filler")]
