import enum
import json
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field

from contractc import yaml12
from support.project import ROOT, Project

TEXT = {"type": "string"}


def imported(project, schema, file="order.schema.json"):
    """The types that the schema becomes, and what was listed as lost."""
    result = project.write(file, schema).run("import", file)
    assert result.exit_code == 0, result.output
    written = project.read("registry.yaml")
    assert project.run("import", file).stdout == "1 file already in the registry.\n"
    assert project.read("registry.yaml") == written
    return yaml12.load(written)["types"], result.stderr


def record(properties, **keywords):
    return {"type": "object", "properties": properties, "additionalProperties": False, **keywords}


class Priority(enum.StrEnum):
    low = "low"
    high = "high"


class Card(BaseModel):
    kind: Literal["card"]
    amount: float
    last4: str = Field(pattern="^[0-9]{4}$")


class Cash(BaseModel):
    kind: Literal["cash"] = "cash"
    amount: float


class Order(BaseModel):
    """One purchase."""

    model_config = ConfigDict(extra="forbid")
    count: int = Field(gt=0, le=9, description="How many.", examples=[2])
    priority: Priority = Field(Priority.low, description="How soon.")
    state: Literal["open", "paid"]
    note: str | None
    tags: list[Annotated[str, Field(max_length=5)]] = Field(min_length=1)
    payment: Card | Cash = Field(discriminator="kind")
    receipt: Path
    extras: dict[str, int]
    parts: list["Order"]


def test_a_pydantic_model(project):
    types, lost = imported(project, Order.model_json_schema(), "model.json")
    assert types["Order"] == {
        "description": "One purchase.",
        "fields": {
            "count": {"type": "integer", "required": True, "description": "How many."}
            | {"minimum": 1, "maximum": 9, "example": 2},
            "priority": {"type": "Priority", "description": "How soon."},
            "state": {"type": "OrderState", "required": True},
            "note": TEXT,
            "tags": {"type": ["string"], "required": True, "max_length": 5, "min_items": 1},
            "payment": {"type": "OrderPayment", "required": True},
            "receipt": {"type": "string", "required": True, "format": "path"},
        },
    }
    assert types["OrderPayment"] == {
        "discriminator": "kind",
        "fields": {"kind": TEXT | {"required": True}, "amount": {"type": "number", "required": True}},
        "variants": {
            "card": {"fields": {"last4": TEXT | {"required": True, "pattern": "^[0-9]{4}$"}}},
            "cash": {},
        },
    }
    assert list(types) == ["Priority", "OrderState", "OrderPayment", "Order"]
    assert [line.partition("warning: ")[2].split(",")[0] for line in lost.splitlines()] == [
        'Order.priority: the registry cannot say `default: "low"`',
        "Order.note: the registry has no null",
        "Order.payment.card",
        "Order.payment.kind: it tells the variants apart",
        "Order.extras: left out",
        "Order.parts: left out",
    ]
    assert project.generate().run("check").exit_code == 0


@pytest.mark.parametrize("target", ["draft-2020-12", "draft-7", "draft-4", "openapi-3.0"])
def test_a_zod_schema(project, target):
    schema = project.node(f"""
        import * as z from {json.dumps((ROOT / "node_modules/zod/index.js").as_uri())};
        const address = z.object({{ city: z.string().min(1) }});
        const order = z.object({{
          count: z.int().positive(),
          email: z.email(),
          size: z.union([z.literal("s"), z.literal("m")]).nullable(),
          home: address,
          work: address.optional(),
          events: z.array(z.discriminatedUnion("type", [
            z.object({{ type: z.literal("sent"), to: z.string() }}),
            z.object({{ type: z.literal("lost") }}),
          ])),
          point: z.tuple([z.number(), z.number()]).optional(),
        }});
        console.log(JSON.stringify(z.toJSONSchema(order, {{ target: "{target}" }})));
    """)
    types, lost = imported(project, schema)
    fields = types["Order"]["fields"]
    assert fields["count"] == {"type": "integer", "required": True, "minimum": 1}
    assert types[fields["size"]["type"]] == {"enum": ["s", "m"]}
    assert fields["home"]["type"] == fields["work"]["type"] == "OrderHome"
    assert list(types["OrderEventsItem"]["variants"]) == ["sent", "lost"]
    assert all(place in lost for place in ('`format: "email"`', "Order.size", "Order.point"))
    assert "Order.count" not in lost

    order = {"count": 1, "email": "a@example.com", "home": {"city": "Oslo"}, "events": [{"type": "lost"}]}
    for change, code in [({}, 0), ({"count": 0}, 1), ({"events": [{"type": "sent"}]}, 1)]:
        assert project.run("validate", "Order", stdin=json.dumps(order | change)).exit_code == code


OURS = """
    version: 1
    name: desk
    types:
      Priority: {enum: {urgent: 'Says "now". Cannot wait.', normal: null, low: Whenever.}}
      Row: {type: [integer], max_items: 3, minimum: 0, description: One row.}
      Spot:
        fields:
          kind: {type: Priority, required: true}
          why: {type: string, required_when: {kind: [urgent, low]}, only_when: {kind: [urgent, low]}}
          line: {type: integer, requires: [file]}
          file: {type: string, format: path}
      Ticket:
        description: One request.
        fields:
          title: {type: string, required: true, style: line, max_length: 80, description: In short.}
          notes: {type: [string], style: paragraph, min_items: 1, sentences: [1, 3], lint: [specific]}
          code: {type: string, pattern: '^ORD-\\d{6}$'}
          priority: {type: Priority, required: true, description: How soon.}
          history: {type: [Priority]}
          deadline: {type: string, description: 'A 6" or `5 day.', required_when: {priority: [urgent]}}
          reason: {type: string, style: line, only_when: {priority: [urgent, low]}}
          start: {type: number, minimum: 0.5}
          end: {type: number, at_least: start, requires: [start]}
          grid: {type: [Row]}
          spots: {type: [Spot]}
"""


def test_our_own_direct_schema_gives_back_an_equivalent_type(project, tmp_path):
    schema = Project(tmp_path / "source").write("registry.yaml", OURS).run("schema", "Ticket").stdout
    types, lost = imported(project, schema, "Ticket.json")
    assert lost == ""
    assert project.run("schema", "Ticket").stdout == schema
    fields = types["Ticket"]["fields"]
    for name, original in yaml12.load(OURS)["types"]["Ticket"]["fields"].items():
        assert fields[name] | {"type": None} == original | {"type": None} or name == "code"
    meanings = {"urgent": 'Says "now". Cannot wait.', "normal": "", "low": "Whenever."}
    assert types[fields["priority"]["type"]] == {"enum": meanings}


@pytest.mark.parametrize(
    ("member", "field", "loss"),
    [
        ({"type": "number", "multipleOf": 5}, {"type": "number"}, "`multipleOf: 5`"),
        ({"type": "number", "exclusiveMaximum": 1}, {"type": "number", "maximum": 1}, "`exclusiveMaximum`"),
        ({"type": "array", "items": TEXT, "uniqueItems": True}, {"type": ["string"]}, "`uniqueItems: true`"),
        (TEXT | {"pattern": "(a+)+$"}, TEXT, "`pattern` is left out: unusable pattern"),
        (TEXT | {"allOf": [{"pattern": "a"}, {"pattern": "b"}]}, TEXT | {"pattern": "a"}, '"pattern": "b"'),
        (TEXT | {"examples": [3]}, TEXT, "`example` is left out"),
        ({"enum": [1, 5]}, {"type": "integer", "minimum": 1, "maximum": 5}, "`enum: [1, 5]`"),
        ({"enum": ["", "a"]}, TEXT, '`enum: ["", "a"]`'),
        ({"const": True}, {"type": "boolean"}, "`enum: [true]`"),
        ({"type": ["string", "integer"]}, TEXT, "no unions"),
        ({"anyOf": [{"type": "integer"}, {"type": "number"}]}, {"type": "number"}, "`anyOf`"),
        (
            {"type": "array", "items": {"type": ["string", "null"]}},
            {"type": ["string"]},
            "no item may be null",
        ),
        ({}, None, "any value"),
        ({"type": "array"}, None, "any value"),
        ({"type": "null"}, None, "no null"),
        ({"$ref": "other.json#/A"}, None, "not a path in this file"),
        ({"$ref": "#/$defs/Missing"}, None, "points at nothing"),
        ({"$ref": "#"}, None, "recursive"),
        ({"$ref": "#", "minProperties": 1}, None, "recursive"),
    ],
)
def test_what_the_registry_cannot_say_is_listed(project, member, field, loss):
    types, lost = imported(project, record({"id": TEXT, "x": member}))
    assert types == {"Order": {"fields": {"id": TEXT} | ({"x": field} if field else {})}}
    assert "order.schema.json: warning: Order.x: " in lost
    assert loss in lost


def test_inheritance_and_conditions_in_other_spellings(project):
    base = {"properties": {"kind": {"enum": ["a", "b"]}, "x": TEXT}, "required": ["kind"]}
    conditional = {"if": {"properties": {"kind": {"const": "a"}}}, "then": {"required": ["x"]}}
    schema = {
        "allOf": [{"$ref": "#/definitions/Base"}, {"properties": {"y": TEXT}}, conditional],
        "dependentRequired": {"y": ["x"]},
        "if": {"properties": {"x": {"minLength": 2}}},
        "then": {"required": ["y"]},
        "definitions": {"Base": base, "unused id": TEXT},
    }
    types, lost = imported(project, schema)
    assert types["Order"]["fields"]["x"] == TEXT | {"required_when": {"kind": ["a"]}}
    assert types["Order"]["fields"]["y"] == TEXT | {"requires": ["x"]}
    assert types["UnusedId"] == TEXT
    assert "minLength" in lost
    assert "records are closed" in lost


def test_a_name_that_is_taken_gets_a_number_and_an_equal_type_is_shared(project):
    project.write(
        "registry.yaml",
        """
        version: 1
        name: shop
        types:
          Id: {type: string}
          Size: {enum: [big]}
        agents:
          buyer: {description: Buys., returns: Order}
        """,
    )
    definitions = {"Id": TEXT, "Size": {"enum": ["s"]}}
    members = {"id": {"$ref": "#/$defs/Id"}, "sizes": {"items": {"$ref": "#/$defs/Size"}}}
    types, lost = imported(project, record(members, **{"$defs": definitions}))
    assert types["Order"] == {"fields": {"id": {"type": "Id"}, "sizes": {"type": ["Size2"]}}}
    assert (types["Size"], types["Size2"]) == ({"enum": ["big"]}, {"enum": ["s"]})
    assert "so this is Size2" in lost


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"type": "object",\n}', "bad.json:1:1: error: not imported: it is not valid JSON"),
        (b"[]", "not a JSON Schema"),
        (b'{"properties": {"a": 5}}', "at $.properties.a"),
        (b'{"type": "object"}', "open map"),
        (b'{"name": "a-package"}', "any value"),
        (b'{"type": "number", "minimum": NaN}', "NaN"),
        (b'{"items":' * 70 + b"{}" + b"}" * 70, "limit of 64"),
    ],
)
def test_a_file_that_gives_no_type_is_named_with_the_cause(project, content, cause):
    result = project.write("bad.json", content).run("import", "bad.json")
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not (project / "registry.yaml").exists()
