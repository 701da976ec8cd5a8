"""Contracts in the shapes that agents really return, imported under --strict and given to an agent."""

import datetime
import enum
import json
import uuid
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field, TypeAdapter

from importing.random_models import zod_schemas

pytestmark = pytest.mark.slow


@pytest.fixture
def adopt(project):
    """Gives the `types` of the registry as they are written."""

    def run(schema, name):
        project.write(f"{name}.json", schema)
        result = project.run("import", f"{name}.json", "--strict")
        assert result.exit_code == 0, result.output
        text = project.read("registry.yaml")
        project.write("registry.yaml", f"{text}agents:\n  worker: {{description: Works., returns: {name}}}\n")
        assert project.generate().run("check").exit_code == 0
        return text.partition("\ntypes:\n")[2]

    return run


def zod(project, expression):
    return zod_schemas(project, [f"z.toJSONSchema({expression}, {{ io: 'input' }})"])[0]


def results(*values):
    return [{"result": value} for value in values]


class Route(BaseModel):
    stops: list[str] = Field(min_length=2)
    minutes: float = Field(gt=0)


class NoRoute(BaseModel):
    """Say this when no road leads there."""

    reason: str


def test_a_result_or_a_failure_keeps_both_ways_to_finish(adopt, passes):
    assert adopt(TypeAdapter(Route | NoRoute).json_schema(), "Plan") == (
        "  Plan:\n"
        "    any_of: [Route, NoRoute]\n"
        "  Route:\n"
        "    fields:\n"
        "      stops: {type: [string], required: true, min_items: 2}\n"
        "      minutes: {type: number, required: true, exclusive_minimum: 0}\n"
        "  NoRoute:\n"
        "    description: Say this when no road leads there.\n"
        "    fields:\n"
        "      reason: {type: string, required: true}\n"
    )
    route = {"stops": ["Oslo", "Bergen"], "minutes": 420}
    replies = results(route, {"reason": "An island."}, route | {"minutes": 0}, {})
    assert passes("worker", replies) == [True, True, False, False]


def test_a_list_at_the_root(project, adopt, passes):
    quote = """z.object({
        text: z.string(),
        page: z.int().nullable(),
        tone: z.enum(["dry", "warm"]).default("dry"),
    })"""
    assert adopt(zod(project, f"z.array({quote}).max(2)"), "Quotes") == (
        "  Quotes:\n"
        "    type:\n"
        "      - fields:\n"
        "          text: {type: string, required: true}\n"
        "          page: {type: integer, required: true, nullable: true}\n"
        "          tone: {enum: [dry, warm], default: dry}\n"
        "    max_items: 2\n"
    )
    one = {"text": "Hm.", "page": None}
    assert passes("worker", results([], [one], [one] * 3, [{"text": "Hm."}])) == [True, True, False, False]
    verdict = project.run("validate", "worker", "--format", "json", stdin=json.dumps({"result": [one]}))
    assert json.loads(verdict.stdout)["value"] == [one | {"tone": "dry"}]


def test_a_tagged_union_at_the_root(project, adopt, passes):
    actions = """z.discriminatedUnion("action", [
        z.object({ action: z.literal("search"), why: z.string(), query: z.string() }).describe("Look it up."),
        z.object({ action: z.literal("stop"), why: z.string() }),
    ])"""
    assert adopt(zod(project, actions), "Step") == (
        "  Step:\n"
        "    discriminator: action\n"
        "    fields:\n"
        "      action: {type: string, required: true}\n"
        "      why: {type: string, required: true}\n"
        "    variants:\n"
        "      search:\n"
        "        description: Look it up.\n"
        "        fields:\n"
        "          query: {type: string, required: true}\n"
        "      stop: {}\n"
    )
    stop = {"action": "stop", "why": "Done."}
    replies = results(stop, stop | {"action": "search", "query": "x"}, stop | {"action": "search"})
    assert passes("worker", replies) == [True, True, False]


def test_a_union_of_unnamed_records_is_named_after_what_tells_them_apart(project, imported, passes):
    union = """z.union([
        z.object({ id: z.int(), rows: z.array(z.string()) }),
        z.object({ id: z.int(), error: z.string() }),
    ])"""
    types, _ = imported(zod(project, union), "query.json")
    assert types["Query"] == {"any_of": ["QueryRows", "QueryError"]}
    assert passes("Query", [{"id": 1, "rows": []}, {"id": 1, "error": "No."}, {"id": 1}]) == [
        True,
        True,
        False,
    ]


def test_a_tagged_union_whose_members_give_one_field_different_types(project, adopt, passes):
    item = """z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("text"), value: z.string() }),
        z.object({ kind: z.literal("count"), value: z.int() }),
    ])"""
    adopt(zod(project, f"z.object({{ item: {item} }})"), "Answer")
    items = [{"kind": kind, "value": value} for kind in ("text", "count") for value in ("3", 3)]
    assert passes("worker", [{"item": one} for one in items]) == [True, False, False, True]


class Click(BaseModel):
    type: Literal["click"]
    at: str


class Wait(BaseModel):
    type: Literal["wait"] = "wait"


def test_the_named_members_of_a_tagged_union_keep_their_names(adopt):
    types = adopt(TypeAdapter(Annotated[Click | Wait, Field(discriminator="type")]).json_schema(), "Step")
    assert types.startswith("  Step:\n    any_of: [Click, Wait]\n  Click:\n    fields:\n")
    assert "  Wait:\n    fields:\n      type: {enum: [wait], required: true}\n" in types
    assert "      type: {enum: [click], required: true}\n" in types


class Topic(BaseModel):
    heading: str
    subtopics: list["Topic"] = []


def test_a_tree(adopt, passes):
    assert adopt(Topic.model_json_schema(), "Topic") == (
        "  Topic:\n"
        "    fields:\n"
        "      heading: {type: string, required: true}\n"
        "      subtopics: {type: [Topic], default: []}\n"
    )
    trees = [
        {"heading": "A", "subtopics": [{"heading": "B", "subtopics": [leaf]}]}
        for leaf in ({"heading": "C"}, {})
    ]
    assert passes("worker", trees) == [True, False]


def test_a_map(project, adopt, passes):
    scores = """z.object({
        scores: z.record(z.string(), z.number().min(0).lt(1).nullable()),
        raw: z.json().optional(),
    })"""
    assert adopt(zod(project, scores), "Grades") == (
        "  Grades:\n"
        "    fields:\n"
        "      scores: {map: {any_of: [number, null]}, required: true, minimum: 0, exclusive_maximum: 1}\n"
        "      raw: any\n"
    )
    replies = [{"scores": {"style": score}, "raw": [{}]} for score in (0.5, None, 1, "high")]
    assert passes("worker", replies) == [True, True, False, False]


class Urgency(enum.IntEnum):
    low = 1
    high = 3


class Booking(BaseModel):
    id: uuid.UUID
    day: datetime.date
    confirmed_at: datetime.datetime | None = None
    urgency: Urgency = Urgency.low
    rooms: set[Literal["north", "south"]]


def test_dates_and_defaults(adopt, passes):
    assert adopt(Booking.model_json_schema(), "Booking") == (
        "  Booking:\n"
        "    fields:\n"
        "      id: {type: string, required: true, format: uuid}\n"
        "      day: {type: string, required: true, format: date}\n"
        "      confirmed_at: {type: string, default: null, format: date-time, nullable: true}\n"
        "      urgency: {type: Urgency, default: 1}\n"
        "      rooms: {type: [{enum: [north, south]}], required: true, unique_items: true}\n"
        "  Urgency:\n"
        "    enum: [1, 3]\n"
    )
    booking = {"id": str(uuid.UUID(int=7)), "day": "2024-02-29", "rooms": ["north"]}
    assert passes("worker", [booking, booking | {"confirmed_at": "2024-01-01T09:00:00+01:00"}]) == [
        True,
        True,
    ]
    wrong = [{"day": "2023-02-29"}, {"confirmed_at": "noon"}, {"urgency": 2}, {"rooms": ["north", "north"]}]
    assert passes("worker", [booking | change for change in wrong]) == [False] * 4
