"""The JSON Schemas that Pydantic gives for the plain classes and for those of `output_type`."""

import json
import pickle
import sys

import jsonschema
import pydantic
import pytest


def properties_of(model, **options):
    schema = model.model_json_schema(**options)
    own = schema["$defs"][model.__name__] if "$ref" in schema else schema
    return {name: {key: one[key] for key in one if key != "title"} for name, one in own["properties"].items()}


def test_with_absent_missing_a_plain_class_states_its_limits_as_json_schema(packages):
    properties = properties_of(packages["missing"].Order)

    assert properties["share"] == {"type": "number", "exclusiveMinimum": 0, "maximum": 1}
    assert properties["note"] == {"anyOf": [{"type": "string", "maxLength": 9}, {"type": "null"}]}
    assert properties["cast"]["items"] == {"type": "string", "pattern": "^[a-z]+$"}
    assert [properties[name]["format"] for name in ("date", "sent", "site")] == ["date", "date-time", "uri"]


def test_with_absent_none_it_allows_null_and_has_no_limit_beside_the_choice(packages):
    bounded = {"type": "number", "exclusiveMinimum": 0, "maximum": 1}
    assert properties_of(packages["none"].Order)["share"] == {
        "anyOf": [bounded, {"type": "null"}],
        "default": None,
    }


@pytest.mark.parametrize(
    "wrong",
    [{"share": 1.5}, {"under": 3}, {"cast": ["A"]}, {"cast": ["a", "a"]}, {"label": True}, {"trace": ""}],
    ids=json.dumps,
)
def test_a_validator_holds_a_value_to_a_plain_classs_schema(shapes, wrong):
    schema = shapes.Order.model_json_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)

    assert validator.is_valid({"note": None, "share": 0.5, "under": 2, "numbers": [{"a": 1}]})
    assert not validator.is_valid({"note": None, **wrong})


@pytest.mark.filterwarnings("ignore:.*skipped-discriminator")  # Pydantic's, for variants that hold themselves
def test_injected_fields_are_only_in_the_schema_of_a_dump(shapes):
    validated, dumped = (properties_of(shapes.Order, mode=mode) for mode in ("validation", "serialization"))
    assert dumped.keys() - validated.keys() == {"trace", "by"}
    assert "on-failure" in properties_of(shapes.WaitStep, mode="serialization")


def test_descriptions_say_what_no_keyword_can(package_of):
    fields = {
        "state": {"type": "State", "required": True},
        "why": {"type": "string", "only_when": {"state": ["open"]}},
    }
    state = {"enum": {"open": "Still to do.", "done": "Over."}}
    properties = properties_of(package_of(types={"State": state, "Job": {"fields": fields}}).Job)

    assert "Still to do." in properties["state"]["description"]
    assert "`state`" in properties["why"]["description"]


@pytest.mark.parametrize("profile", ["direct", "openai-strict"])
@pytest.mark.parametrize(
    ("name", "title"),
    [("buyer", "Order"), ("lister", "ListerReply"), ("runner.plan", "RunnerPlanReply"), ("Step", "Step")],
)
def test_an_output_type_has_the_profiles_schema(shapes, name, title, profile):
    output = shapes.output_type(name, profile)
    output.model_json_schema()["properties"].clear()

    assert output.model_json_schema() == {**shapes.schema_for(name, profile), "title": title}
    assert pydantic.TypeAdapter(output).json_schema() == output.model_json_schema()


def test_its_definitions_go_where_the_caller_keeps_them(shapes):
    class Both(pydantic.BaseModel):
        direct: shapes.output_type("Step")
        strict: shapes.output_type("Step", "openai-strict")

    schema = Both.model_json_schema(ref_template="#/parts/{model}")
    validator = jsonschema.Draft202012Validator({**schema, "parts": schema["$defs"], "$defs": {}})
    direct, strict = {"is": "run"}, {"is": "run", "title": None, "then": None, "on-failure": None}
    reply = {"direct": {**direct, "then": direct}, "strict": {**strict, "then": strict, "until": None}}

    assert validator.is_valid(reply)
    assert not validator.is_valid({**reply, "strict": {**reply["strict"], "then": direct}})


def test_every_way_to_build_an_output_type_gives_what_parse_gives(shapes):
    output, reply = shapes.output_type("buyer", "openai-strict"), {"note": "", "floor": None}
    built = [output(**reply), output.model_validate(reply), output.model_validate_json(json.dumps(reply))]

    assert built == [shapes.parse("buyer", reply, profile="openai-strict")] * 3
    assert isinstance(built[0], output)
    assert pydantic.TypeAdapter(output).dump_json(built[0]).decode() == built[0].model_dump_json()


def test_a_result_has_that_one_attribute(shapes):
    output = shapes.output_type("runner.weigh")
    result = output.model_validate({"result": {"size": 10, "when": "2025-01-31"}})

    assert type(result.result) is shapes.Large
    assert result.model_dump_json() == '{"result":{"size":10,"when":"2025-01-31"}}'
    assert output.model_validate(result) == result


def test_an_output_type_tells_every_fault_in_one_error(shapes):
    with pytest.raises(pydantic.ValidationError) as refusal:
        shapes.output_type("buyer").model_validate({"floor": 4, "cast": ["{x}"], "by": "me"})

    assert [(error["loc"], error["type"], error["input"]) for error in refusal.value.errors()] == [
        (("note",), "missing", None),
        (("cast", 0), "pattern", "{x}"),
        (("floor",), "enum", 4),
        (("by",), "injected", "me"),
    ]


def test_a_plain_class_gives_pydantics_names_to_its_faults(shapes):
    with pytest.raises(pydantic.ValidationError) as refusal:
        shapes.Small.model_validate({"colour": "red"})

    assert [(error["loc"], error["type"]) for error in refusal.value.errors()] == [
        (("size",), "missing"),
        (("colour",), "extra_forbidden"),
    ]


def test_an_output_type_repairs_if_asked_and_needs_an_object(shapes):
    assert shapes.output_type("Small", repair=True)(size="3") == shapes.Small(size=3)
    with pytest.raises(ValueError, match="name an agent that returns it"):
        shapes.output_type("Day")


def test_a_result_comes_back_from_a_checkpoint_with_its_records(shapes):
    reply = shapes.output_type("runner.weigh").model_validate({"result": {"size": 10, "when": "2025-01-31"}})
    stored = type(reply).__module__, type(reply).__name__, reply.model_dump()

    assert getattr(sys.modules[stored[0]], stored[1])(**stored[2]) == reply
    assert pickle.loads(pickle.dumps(reply)) == reply == shapes.Result(result=reply.result)


@pytest.mark.parametrize("is_subclass", [False, True])
@pytest.mark.parametrize("extra", ["90210", "text", None, {"a": "1"}], ids=repr)
def test_a_strict_output_types_dump_reads_back_equal_and_meets_its_schema(shapes, extra, is_subclass):
    output = shapes.output_type("buyer", "openai-strict")
    adapter = pydantic.TypeAdapter(type("Mine", (output,), {}) if is_subclass else output)
    sent = {
        "note": "",
        "floor": None,
        "stock": [{"key": "a", "value": "2025-01-31"}],
        "extra": json.dumps(extra),
    }

    order = adapter.validate_python(sent)
    dumped = adapter.dump_json(order)

    assert order.extra == extra
    assert adapter.validate_json(dumped) == order
    jsonschema.validate(json.loads(dumped), adapter.json_schema(mode="serialization"))


def test_a_plain_class_states_a_multiple(package_of):
    sample = package_of(
        types={"Box": {"fields": {"eggs": {"type": "integer", "multiple_of": 6, "required": True}}}}
    )

    assert properties_of(sample.Box)["eggs"]["multipleOf"] == 6
    with pytest.raises(pydantic.ValidationError, match="type=multiple_of"):
        sample.Box(eggs=7)
