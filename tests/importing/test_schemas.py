"""What each part of a schema becomes, and what is said of the parts that the registry lacks."""

import json

import jsonschema
import pydantic
import pytest
import yaml

from importing.random_models import zod_schemas

TEXT = {"type": "string"}
ANY = {"type": "any"}
NUMBER = {"type": "number"}


def record(properties, **keywords):
    return {"type": "object", "properties": properties, "additionalProperties": False} | keywords


@pytest.mark.parametrize(
    ("member", "field"),
    [
        ({}, ANY),
        ({"anyOf": [{}, {"type": "null"}], "default": None}, ANY | {"default": None}),
        ({"type": "array"}, {"type": ["any"]}),
        ({"type": "object"}, {"type": {"map": "any"}}),
        (
            {"type": ["string", "integer", "null"]},
            {"type": {"any_of": ["string", "integer"]}, "nullable": True},
        ),
        ({"oneOf": [TEXT, NUMBER]}, {"type": {"any_of": ["string", "number"]}}),
        (
            {"items": {"type": ["string", "null"], "maxLength": 3}},
            {"type": [{"any_of": ["string", None]}], "max_length": 3},
        ),
        (
            {"prefixItems": [NUMBER, NUMBER], "items": False, "type": "array"},
            {"type": ["number"], "max_items": 2},
        ),
        (NUMBER | {"minimum": 0, "exclusiveMinimum": True}, NUMBER | {"exclusive_minimum": 0}),
        (
            {"allOf": [NUMBER | {"maximum": 5}, {"type": "integer", "maximum": 9}]},
            {"type": "integer", "maximum": 5},
        ),
        ({"enum": ["", "a.b"]}, TEXT | {"pattern": r"^(?:|a\.b)$"}),
        ({"enum": [True, False]}, {"type": "boolean"}),
        ({"const": False}, {"type": "boolean", "const": False}),
        (
            TEXT | {"format": "file-path", "title": "Where it is"},
            TEXT | {"format": "path", "description": "Where it is"},
        ),
        (TEXT | {"format": "uuid4"}, TEXT | {"format": "uuid", "pattern": "^.{14}4"}),
        ({"$ref": "#"}, {"type": "Order"}),
        ({"default": {"$ref": "data"}}, ANY | {"default": {"$ref": "data"}}),
        (False, None),
    ],
)
def test_what_is_kept_draws_no_warning(imported, member, field):
    types, warnings = imported(record({"id": TEXT, "x": member}))
    assert types == {"Order": {"fields": {"id": TEXT} | ({"x": field} if field else {})}}
    assert warnings == {}


@pytest.mark.parametrize(
    ("member", "field", "loss"),
    [
        (NUMBER | {"multipleOf": 0.5}, NUMBER, "`multipleOf: 0.5`"),
        (TEXT | {"format": "ipv4"}, TEXT, '`format: "ipv4"`'),
        (TEXT | {"pattern": "(a+)+$"}, TEXT, "its `pattern` is no longer checked"),
        (TEXT | {"allOf": [{"pattern": "a"}, {"pattern": "b"}]}, TEXT | {"pattern": "a"}, '`pattern: "b"`'),
        (TEXT | {"not": {"const": "a"}}, TEXT, "`not: "),
        (NUMBER | {"minimum": 2, "maximum": 1}, NUMBER | {"minimum": 2}, "`maximum` is left out"),
        ({"type": "null"}, ANY, "only null"),
        (
            {"oneOf": [{"type": "integer"}, NUMBER]},
            {"type": {"any_of": ["integer", "number"]}},
            "fits several",
        ),
        (
            {"items": [TEXT, NUMBER], "maxItems": 2},
            {"type": [{"any_of": ["string", "number"]}], "max_items": 2},
            "tuple",
        ),
        (
            {"type": "object", "patternProperties": {"^a": TEXT}},
            {"type": {"map": "string"}},
            "`patternProperties: ",
        ),
        ({"type": "object", "propertyNames": {"maxLength": 3}}, {"type": {"map": "any"}}, "`propertyNames: "),
        ({"$ref": "#/$defs/Missing"}, ANY, "points at nothing"),
    ],
)
@pytest.mark.slow
def test_a_change_of_meaning_is_listed_and_strict_refuses_it(project, imported, member, field, loss):
    schema = record({"x": member})
    refused = project.write("strict.json", schema).run("import", "strict.json", "--strict")
    assert refused.exit_code == 1
    assert refused.stderr.startswith("strict.json: error: not imported: Strict.x: ")
    assert not (project / "registry.yaml").exists()

    types, warnings = imported(schema)
    assert types == {"Order": {"fields": {"x": field}}}
    (message,) = warnings["import_loss"]
    assert message.startswith("Order.x: ")
    assert loss in message


@pytest.mark.parametrize(
    ("member", "required", "note"),
    [
        (TEXT | {"examples": [3]}, [], "`example` is left out"),
        (TEXT | {"default": None}, [], "`default` is left out"),
        (TEXT | {"default": "a"}, ["x"], "a required field has no `default`"),
        (TEXT | {"x-order": 1}, [], "`x-order: 1` is left out"),
    ],
)
def test_what_changes_no_verdict_is_a_note(project, imported, member, required, note):
    types, warnings = imported(record({"x": member}, required=required))
    assert types["Order"]["fields"]["x"] == TEXT | ({"required": True} if required else {})
    assert list(warnings) == ["import_note"]
    assert note in warnings["import_note"][0]
    assert project.run("import", "order.schema.json", "--strict").exit_code == 0


def test_losses_come_first_and_closed_records_are_mentioned_once(project):
    project.write(
        "a.json", {"properties": {"x": TEXT | {"x-order": 1}, "inner": {"properties": {"y": TEXT}}}}
    )
    project.write("b.json", {"properties": {name: NUMBER | {"multipleOf": 2.5} for name in "xy"}})
    assert project.run("import", ".").stderr.splitlines() == [
        "b.json: warning: B.x, B.y: the registry cannot say `multipleOf: 2.5`, "
        "so that is no longer checked [import_loss]",
        "a.json: warning: A.x: `x-order: 1` is left out; validators ignore it too [import_note]",
        "a.json: warning: records are closed, so a key that a schema does not declare "
        "is now refused [import_closed]",
    ]


def test_strict_refuses_each_file_on_its_own_however_many_losses_there_are(project):
    project.write("good.json", {"properties": {"x": TEXT}})
    project.write(
        "bad.json", record({f"x{step}": NUMBER | {"multipleOf": step + 0.5} for step in range(1, 151)})
    )
    result = project.run("import", ".", "--strict", "--format", "json")
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert report["added"] == [{"kind": "type", "name": "Good", "file": "good.json"}]
    assert [error["file"] for error in report["errors"]] == ["bad.json"] * 150


@pytest.mark.parametrize(
    ("schema", "loss"),
    [
        (record({"a": TEXT}, additionalProperties=NUMBER), "a record is closed"),
        (record({"a": TEXT, "__proto__": TEXT}), "so that key is refused"),
        (record({"a": {}, "b": TEXT}, dependentRequired={"a": ["b"]}), "does not count null as given"),
        ({"allOf": [record({"a": TEXT}), record({"b": TEXT})]}, "`additionalProperties: false`"),
        (record({"a": TEXT, "b": TEXT}, oneOf=[{"required": ["a"]}, {"required": ["b"]}]), "fits several"),
    ],
)
def test_a_change_to_a_whole_record_is_listed(imported, schema, loss):
    assert loss in imported(schema)[1]["import_loss"][0]


@pytest.mark.parametrize(("tag", "values"), [("agent", "xy"), ("kind", "+-"), ("kind", [1, 2])])
def test_a_union_whose_tag_cannot_name_variants_keeps_every_branch(imported, passes, tag, values):
    pairs = list(zip(values, "xy", strict=True))
    branches = [record({tag: {"const": value}, key: TEXT}, required=[tag, key]) for value, key in pairs]
    types, warnings = imported({"oneOf": branches})
    assert (types["Order"], warnings) == ({"any_of": ["OrderX", "OrderY"]}, {})
    replies = [{tag: value, key: ""} for value in values for key in "xy"]
    assert passes("Order", replies) == [True, False, False, True]


def test_the_members_of_a_tagged_union_are_named_after_their_tags(imported):
    pairs = (("ok", NUMBER), ("failed", TEXT))
    branches = [record({"t": {"const": tag}, "v": type_}, required=["t", "v"]) for tag, type_ in pairs]
    types, _ = imported({"oneOf": branches})
    assert list(types) == ["Order", "OrderOk", "OrderOkT", "OrderFailed", "OrderFailedT"]


def test_a_default_gives_way_to_a_condition_on_its_field(imported, passes):
    fields = {"mode": {"enum": ["a", "b"], "default": "b"}, "size": NUMBER | {"default": 1}}
    when = {"properties": {"mode": {"const": "a"}}, "required": ["mode"]}
    _, warnings = imported(record(fields) | {"if": when, "then": {"required": ["size"]}})
    assert list(warnings) == ["import_note"] and warnings["import_note"][0].startswith(
        "Order.size, Order.mode:"
    )
    assert passes("Order", [{}, {"mode": "a"}, {"mode": "a", "size": 2}]) == [True, False, True]


def test_a_number_with_a_whole_step_keeps_it(imported, passes):
    _, warnings = imported(record({"n": NUMBER | {"multipleOf": 5}}))
    assert not warnings
    assert passes("Order", [{"n": n} for n in (10, 10.0, 7, 2.5)]) == [True, True, False, False]


def test_a_plain_type_that_a_pointer_names_is_imported_once(imported):
    types, _ = imported(record({"a": TEXT, "b": {"$ref": "#/properties/a"}}))
    assert types[types["Order"]["fields"]["b"]["type"]] == TEXT


def test_keywords_beside_a_union_hold_for_each_branch(imported, passes):
    _, warnings = imported(record({"a": TEXT, "b": NUMBER}, anyOf=[{"required": ["a"]}, {"required": ["b"]}]))
    assert warnings == {}
    assert passes("Order", [{"a": ""}, {"b": 1}, {"a": "", "b": 1}, {}, {"a": 1}]) == [True] * 3 + [False] * 2


@pytest.mark.parametrize("target", ["draft-2020-12", "draft-7", "draft-4", "openapi-3.0"])
@pytest.mark.slow
def test_every_draft_that_zod_writes_gives_the_same_types(project, imported, target):
    order = """z.object({
        count: z.int().positive(),
        size: z.union([z.literal("s"), z.literal("m")]).nullable(),
        day: z.iso.date(),
        sent: z.iso.datetime().nullish(),
        home: z.object({ city: z.string() }),
        work: z.object({ city: z.string() }).optional(),
    })"""
    types, warnings = imported(*zod_schemas(project, [f"z.toJSONSchema({order}, {{ target: '{target}' }})"]))
    assert warnings == {}
    assert types["Order"]["fields"] == {
        "count": {"type": "integer", "required": True, "exclusive_minimum": 0},
        "size": {"type": "OrderSize", "required": True, "nullable": True},
        "day": TEXT | {"required": True, "format": "date"},
        "sent": TEXT | {"format": "date-time", "pattern": "T.*Z$", "nullable": True},
        "home": {"type": "OrderHome", "required": True},
        "work": {"type": "OrderWork"},
    }


def test_inheritance_and_conditions_in_other_spellings(imported):
    base = {"properties": {"kind": {"enum": ["a", "b"]}, "x": TEXT}, "required": ["kind"]}
    conditional = {"if": {"properties": {"kind": {"const": "a"}}}, "then": {"required": ["x"]}}
    schema = {
        "allOf": [{"$ref": "#/definitions/Base"}, {"properties": {"y": TEXT}}, conditional],
        "dependentRequired": {"y": ["x"]},
        "if": {"properties": {"x": {"minLength": 2}}},
        "then": {"required": ["y"]},
        "definitions": {"Base": base, "unused id": TEXT},
    }
    types, warnings = imported(schema)
    assert list(types) == ["Order", "OrderKind", "UnusedId"]
    assert types["Order"]["fields"]["x"] == TEXT | {"required_when": {"kind": ["a"]}}
    assert types["Order"]["fields"]["y"] == TEXT | {"requires": ["x"]}
    assert "minLength" in warnings["import_loss"][0]


def test_a_type_is_named_after_its_place_and_only_three_levels_stand_in_place(project, imported):
    schema = {"enum": ["a", "b"]}
    for name in ("statuses", "addresses", "history", "entries", "order_lines"):
        schema = record({name: {"items": schema}})
    types, _ = imported(schema | {"title": "What the agent says when it is done"})
    assert list(types)[:3] == ["Order", "OrderOrderLines", "OrderOrderLinesEntries"] and len(types) == 6
    written = yaml.safe_load(project.read("registry.yaml"))["types"]
    assert list(written) == ["Order", "OrderOrderLinesEntriesHistoryAddresses"]


def test_names_stay_short_however_deep_the_type_lies(imported):
    schema = {"enum": ["a", "b"]}
    for level in range(20):
        schema = record({f"a_rather_long_name_{level}": schema})
    types, _ = imported(schema)
    assert len(types) == 21 and max(map(len, types)) <= 80


def test_equal_enums_stay_apart(imported):
    types, _ = imported(record({name: {"enum": ["low", "high"]} for name in ("confidence", "severity")}))
    assert [field["type"] for field in types["Order"]["fields"].values()] == list(types)[1:]
    assert list(types)[1:] == ["OrderConfidence", "OrderSeverity"]


def test_a_copy_that_holds_itself_ends(imported, passes):
    child = {"allOf": [{"$ref": "#"}, {"required": ["name"]}]}
    imported({"type": "object", "properties": {"name": TEXT, "child": child}})
    values = [{"child": {"name": "a", "child": inner}} for inner in ({"name": "b"}, {})]
    assert passes("Order", values) == [True, False]


@pytest.mark.parametrize("others", [True, {}])
def test_an_object_that_says_it_is_open_is_a_loss(project, others):
    project.write("open.json", record({"x": TEXT}, additionalProperties=others))
    refused = project.run("import", "open.json", "--strict")
    assert refused.exit_code == 1 and "a record is closed" in refused.stderr


def test_a_default_that_the_schema_cannot_show_is_named(imported):
    class Order(pydantic.BaseModel, extra="forbid"):
        tags: list[str] = pydantic.Field(default_factory=list)
        notes: list[str] = []

    ((message,),) = imported(Order.model_json_schema())[1].values()
    assert message.startswith("Order.tags: ") and "`default: []`" in message


def when(*kinds):
    return {"properties": {"kind": {"enum": list(kinds)}}}


@pytest.mark.parametrize(
    "conditional",
    [
        {"if": when("a"), "then": {"required": ["x"]}, "else": {"required": ["y"]}},
        {"if": when("a", "b"), "then": {"not": {"required": ["x"]}}},
        {"if": when("a"), "then": {"not": {"anyOf": [{"required": ["x"]}, {"required": ["y"]}]}}},
        {"if": when("b"), "then": {"properties": {"x": False}, "required": ["y"], "description": "Why."}},
        {"if": {"properties": {"kind": {"not": {"const": "a"}}}}, "then": {"required": ["x"]}},
        {"if": when("a") | {"type": "object"}, "else": {"properties": {"y": False}}},
        {
            "if": when("a"),
            "then": {"required": ["x"]},
            "else": {"if": when("b"), "then": {"required": ["y"]}, "else": {"not": {"required": ["y"]}}},
        },
    ],
)
def test_conditionals_on_an_enum_keep_their_verdicts(imported, passes, conditional):
    fields = {"kind": {"enum": ["a", "b", "c"]}, "x": TEXT, "y": TEXT}
    schema = record(fields, required=["kind"], **conditional)
    assert imported(schema)[1] == {}
    values = [{"kind": kind, **dict.fromkeys(keys, "")} for kind in "abc" for keys in ("", "x", "y", "xy")]
    verdicts = list(map(jsonschema.Draft7Validator(schema).is_valid, values))
    assert passes("Order", values) == verdicts and not all(verdicts)


def test_a_conditional_keeps_the_part_that_the_registry_can_say(imported):
    then = {"required": ["x"], "properties": {"x": {"minLength": 2}}}
    fields = {"kind": {"enum": ["a", "b"]}, "x": TEXT}
    types, warnings = imported(record(fields, required=["kind"], then=then, **{"if": when("a")}))
    assert types["Order"]["fields"]["x"] == TEXT | {"required_when": {"kind": ["a"]}}
    assert "minLength" in warnings["import_loss"][0]


def test_a_name_that_is_taken_gets_a_number_and_an_equal_type_is_shared(project, imported):
    registry = """
        version: 1
        name: shop
        types:
          Id: {type: string}
          Size: {enum: [big]}
        agents:
          buyer: {description: Buys., returns: Order}
    """
    project.write("registry.yaml", registry)
    members = {"id": {"$ref": "#/$defs/Id"}, "size": {"$ref": "#/$defs/Size"}, "next": {"$ref": "#"}}
    types, warnings = imported(record(members, **{"$defs": {"Id": TEXT, "Size": {"enum": ["s"]}}}))
    assert types["Order"]["fields"] == {
        "id": {"type": "Id"},
        "size": {"type": "Size2"},
        "next": {"type": "Order"},
    }
    assert (types["Size"], types["Size2"]) == ({"enum": ["big"]}, {"enum": ["s"]})
    assert warnings == {"import_note": ["Size2: something else has the name Size"]}


def test_no_type_takes_the_name_of_a_variants_class(project, imported):
    project.write("registry.yaml", "version: 1\nname: shop\ntypes:\n  CardOrder: {type: string}\n")
    types, _ = imported(
        {"oneOf": [record({"by": {"const": by}}, required=["by"]) for by in ("card", "cash")]}
    )
    assert list(types["Order2"]["variants"]) == ["card", "cash"]
