"""Which reply the function `example` gives to a user's template."""

import random
from itertools import pairwise

import pytest
from jsonschema import Draft202012Validator

from contractc.lowering.example_replies import NO_EXAMPLE, example_for
from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.profiles import encoding_of
from contractc.runtime.replies import judge
from support.random_registries import random_registry

TEXT = {"type": "string", "required": True}
CODE = {"type": "string", "pattern": "^[A-Z]+$"}
MOOD = {"enum": ["cross", "calm"]}


def example_of(registry, profile="direct", name="helper"):
    task = registry.tasks[name]
    if (example := example_for(task)) is NO_EXAMPLE:
        return None
    return as_sent(task.reply, {"result": example} if task.is_wrapped else example, encoding_of(profile))


def items(**examples):
    variants = {name: {"examples": examples[name]} if name in examples else {} for name in ("a", "b")}
    fields = {"kind": TEXT, "title": TEXT, "by": {"type": "string", "injected": "agent"}}
    item = {"discriminator": "kind", "fields": fields, "variants": variants}
    return {
        "Item": item | ({"examples": examples["record"]} if "record" in examples else {}),
        "Reply": {"fields": {"items": TEXT | {"type": ["Item"]}}},
    }


def test_the_agents_own_comes_first(registry_of):
    types = items(record=[{"kind": "a", "title": "The record's"}])
    assert example_of(registry_of(types, examples=[{"items": []}])) == {"items": []}


def test_a_written_one_is_shown_only_to_an_agent_that_could_send_it(registry_of):
    types = items(record=[{"kind": "a", "title": "For a", "by": "x"}], b=[{"kind": "b", "title": "For b"}])
    assert example_of(registry_of(types, variants=["a"])) == {"items": [{"kind": "a", "title": "For a"}]}
    assert example_of(registry_of(types, variants=["b"])) == {"items": [{"kind": "b", "title": "For b"}]}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ({"type": "integer", "minimum": 2.5}, 3),
        ({"type": "integer", "maximum": -0.5}, -1),
        ({"type": "number", "minimum": 0.25, "maximum": 0.5}, 0.375),
        ({"type": "integer", "minimum": 0, "maximum": 100}, 50),
        ({"type": "number", "minimum": 0, "maximum": 1}, 0.5),
        ({"type": "integer", "exclusive_minimum": 1}, 2),
        ({"type": "Severity"}, "medium"),
        ({"type": "boolean"}, False),
        ({"type": "string", "min_length": 5}, "....."),
        ({"type": "string", "max_length": 0}, ""),
        ({"type": "string", "format": "path"}, "path/to/file"),
        ({"type": ["Mood"], "min_items": 2}, ["calm", "calm"]),
        ({"type": ["string"], "max_items": 0, "pattern": "x"}, []),
        ({"type": ["Code"]}, ["OSL"]),
        ({"type": "boolean", "example": True}, True),
    ],
)
def test_a_built_value_keeps_the_fields_limits_and_takes_no_extreme(registry_of, field, value):
    types = {"Mood": MOOD, "Code": CODE | {"example": "OSL"}, "Reply": {"fields": {"f": TEXT | field}}}
    types["Severity"] = {"enum": ["critical", "high", "medium", "low"]}
    assert example_of(registry_of(types)) == {"f": value}


def test_an_optional_field_appears_for_its_example_or_for_a_condition(registry_of):
    fields = {
        "mood": TEXT | {"type": "Mood", "example": "cross"},
        "why": {"type": "string", "required_when": {"mood": ["cross"]}},
        "tune": {"type": "string", "only_when": {"mood": ["calm"]}, "example": "barred"},
        "line": {"type": "integer", "example": 0, "requires": ["file"]},
        "file": {"type": "string"},
        "ticket": {"type": "string", "example": "needs a code", "requires": ["code"]},
        "code": CODE,
    }
    registry = registry_of({"Mood": MOOD, "Reply": {"fields": fields}})
    assert example_of(registry) == {"mood": "cross", "why": "...", "line": 0, "file": "..."}
    assert example_of(registry, "openai-strict") == dict.fromkeys(fields) | example_of(registry)


def test_another_enum_value_is_tried_before_giving_up(registry_of):
    fields = {"mood": TEXT | {"type": "Mood"}, "code": CODE | {"required_when": {"mood": ["calm"]}}}
    assert example_of(registry_of({"Mood": MOOD, "Reply": {"fields": fields}})) == {"mood": "cross"}


def test_a_variant_can_have_its_own_example_of_a_common_field(registry_of):
    types = items()
    types["Item"]["variants"]["b"]["refine"] = {"title": {"example": "Of b"}}
    titles = (example_of(registry_of(types, variants=[name]))["items"][0]["title"] for name in "ab")
    assert list(titles) == ["...", "Of b"]


@pytest.mark.parametrize("text", ["<string>", "<one line. The claim.>", "<string, optional>"])
def test_a_placeholder_that_comes_back_in_quotes_draws_a_warning(registry_of, text):
    reply = {
        "items": [{"kind": "a", "title": title} for title in (text, "<b>Bold</b>", "<string>x</string>")]
    }
    verdict = judge(Contract(registry_tables(registry_of(items())), "helper"), reply)
    assert [(one["path"], one["code"]) for one in verdict.warnings] == [("/items/0/title", "filler")]


def test_the_filler_draws_a_warning_when_it_comes_back(registry_of):
    registry = registry_of(items())
    verdict = judge(Contract(registry_tables(registry), "helper"), example_of(registry))
    assert [(one["path"], one["code"]) for one in verdict.warnings] == [("/items/0/title", "filler")]


@pytest.mark.parametrize(
    "field", [CODE, {"type": "string", "min_length": 10**9}, {"type": ["string"], "min_items": 10**9}]
)
def test_there_is_none_where_a_required_value_cannot_be_built(registry_of, field):
    assert example_of(registry_of({"Reply": {"fields": {"code": TEXT | field}}})) is None


def test_types_that_double_at_each_level_give_none(registry_of):
    names = ["Reply", *(f"Level{n}" for n in range(13)), "string"]
    types = {name: {"fields": dict.fromkeys("ab", TEXT | {"type": inner})} for name, inner in pairwise(names)}
    registry = registry_of(types)
    assert example_of(registry) is None


@pytest.mark.slow
def test_each_example_of_a_random_registry_is_valid_under_each_profile(project):
    for seed in range(15):
        registry = project.write("registry.yaml", random_registry(random.Random(seed))).load()
        tables = registry_tables(registry)
        for name, task in registry.tasks.items():
            for profile in PROFILES:
                example = example_of(registry, profile, name)
                Draft202012Validator(schema_for(task.reply, profile)).validate(example)
                assert judge(Contract(tables, name), example, profile=profile).ok
