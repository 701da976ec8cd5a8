"""Which example an output block shows."""

import json
import random
import re
from itertools import pairwise

import pytest
from jsonschema import Draft202012Validator

from contractc.lowering.prompt.io_sections import output_block, why_no_example
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.tables.contracts import tables_for
from contractc.runtime.contract import Contract
from contractc.runtime.replies import judge
from support.random_registries import random_registry

TEXT = {"type": "string", "required": True}
CODE = {"type": "string", "pattern": "^[A-Z]+$"}
MOOD = {"enum": ["cross", "calm"]}


def example_of(agent, profile="direct"):
    fenced = re.search(r"^```json\n(.*)\n```$", output_block(agent, profile), re.M)
    return fenced and json.loads(fenced[1])


def items(**examples):
    variants = {name: {"examples": examples[name]} if name in examples else {} for name in ("a", "b")}
    fields = {"kind": TEXT, "title": TEXT, "by": {"type": "string", "injected": "agent"}}
    item = {"discriminator": "kind", "fields": fields, "variants": variants}
    return {
        "Item": item | ({"examples": examples["record"]} if "record" in examples else {}),
        "Reply": {"fields": {"items": TEXT | {"type": ["Item"]}}},
    }


def test_the_agents_own_comes_first(agent_of):
    types = items(record=[{"kind": "a", "title": "The record's"}])
    assert example_of(agent_of(types, examples=[{"items": []}])) == {"items": []}


def test_a_written_one_is_shown_only_to_an_agent_that_could_send_it(agent_of):
    types = items(record=[{"kind": "a", "title": "For a", "by": "x"}], b=[{"kind": "b", "title": "For b"}])
    assert example_of(agent_of(types, variants=["a"])) == {"items": [{"kind": "a", "title": "For a"}]}
    assert example_of(agent_of(types, variants=["b"])) == {"items": [{"kind": "b", "title": "For b"}]}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ({"type": "integer", "minimum": 2.5}, 3),
        ({"type": "integer", "maximum": -0.5}, -1),
        ({"type": "number", "minimum": 0.25, "maximum": 0.5}, 0.5),
        ({"type": "string", "min_length": 5}, "....."),
        ({"type": "string", "max_length": 0}, ""),
        ({"type": "string", "format": "path"}, "path/to/file"),
        ({"type": ["Mood"], "min_items": 2}, ["cross", "cross"]),
        ({"type": ["string"], "max_items": 0, "pattern": "x"}, []),
        ({"type": ["Code"]}, ["OSL"]),
        ({"type": "boolean", "example": False}, False),
    ],
)
def test_a_plain_default_keeps_the_fields_limits(agent_of, field, value):
    types = {"Mood": MOOD, "Code": CODE | {"example": "OSL"}, "Reply": {"fields": {"f": TEXT | field}}}
    assert example_of(agent_of(types)) == {"f": value}


def test_an_optional_field_appears_for_its_example_or_for_a_condition(agent_of):
    fields = {
        "mood": TEXT | {"type": "Mood"},
        "why": {"type": "string", "required_when": {"mood": ["cross"]}},
        "tune": {"type": "string", "only_when": {"mood": ["calm"]}, "example": "barred"},
        "line": {"type": "integer", "example": 0, "requires": ["file"]},
        "file": {"type": "string"},
        "ticket": {"type": "string", "example": "needs a code", "requires": ["code"]},
        "code": CODE,
    }
    agent = agent_of({"Mood": MOOD, "Reply": {"fields": fields}})
    assert example_of(agent) == {"mood": "cross", "why": "...", "line": 0, "file": "..."}
    assert example_of(agent, "openai-strict") == dict.fromkeys(fields) | example_of(agent)


def test_another_enum_value_is_tried_before_giving_up(agent_of):
    fields = {"mood": TEXT | {"type": "Mood"}, "code": CODE | {"required_when": {"mood": ["cross"]}}}
    assert example_of(agent_of({"Mood": MOOD, "Reply": {"fields": fields}})) == {"mood": "calm"}


@pytest.mark.parametrize(
    "field", [CODE, {"type": "string", "min_length": 10**9}, {"type": ["string"], "min_items": 10**9}]
)
def test_where_none_can_be_built_the_shape_stands_alone_and_the_field_is_named(agent_of, field):
    types = {
        "Row": {"fields": {"code": TEXT | field}},
        "Reply": {"fields": {"rows": TEXT | {"type": ["Row"]}}},
    }
    agent = agent_of(types)
    assert example_of(agent) is None and "- `code` (required)" in output_block(agent)
    assert '"code"' in why_no_example(agent) and "`example`" in why_no_example(agent)


def test_types_that_double_at_each_level_do_not_flood_the_prompt(agent_of):
    names = ["Reply", *(f"Level{n}" for n in range(13)), "string"]
    types = {name: {"fields": dict.fromkeys("ab", TEXT | {"type": inner})} for name, inner in pairwise(names)}
    agent = agent_of(types)
    assert example_of(agent) is None and "too long" in why_no_example(agent)


def test_each_example_of_a_random_registry_is_valid_under_each_profile(project):
    for seed in range(15):
        registry = project.write("registry.yaml", random_registry(random.Random(seed))).load()
        tables = tables_for(registry.types.values(), registry.agents.values())
        for name, agent in registry.agents.items():
            assert why_no_example(agent) is None
            for profile in PROFILES:
                example = example_of(agent, profile)
                Draft202012Validator(schema_for(agent.returns, profile)).validate(example)
                assert judge(Contract(tables, name), example, profile=profile).ok
