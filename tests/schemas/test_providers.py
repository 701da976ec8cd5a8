"""Every schema of the shipped registry and of random ones, held against the providers' own tools."""

import copy
import random

import pytest
from anthropic import transform_schema
from jsonschema import Draft202012Validator
from llguidance import LLMatcher
from openai.lib._pydantic import _ensure_strict_json_schema

from contractc import ir
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.tables.contracts import tables_for
from contractc.runtime.contract import Contract
from contractc.runtime.replies import judge
from support.project import ROOT, Project
from support.random_registries import random_registry, random_value

STRUCTURE = {
    "type",
    "description",
    "enum",
    "items",
    "properties",
    "required",
    "additionalProperties",
    "anyOf",
}
BOUNDS = {"minimum", "maximum", "minItems", "maxItems"}
PORTABLE = STRUCTURE | BOUNDS | {"minLength", "maxLength", "pattern"}
KEYWORDS = {
    "direct": PORTABLE | {"not", "allOf"},
    "portable": PORTABLE,
    "anthropic-strict": STRUCTURE | {"minItems"},
    "openai-strict": STRUCTURE | BOUNDS | {"pattern"},
    "gemini": STRUCTURE | BOUNDS,
}


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("random"))
    return [project.write("registry.yaml", random_registry(random.Random(seed))).load() for seed in range(6)]


@pytest.fixture(scope="module")
def registries(parcels, drawn):
    return [parcels, Project(ROOT).load(), *drawn]


def schemas(registries, profile):
    return [schema_for(type_, profile) for registry in registries for type_ in registry.contracts.values()]


def parts(schema):
    """The schema and those of the values inside it."""
    yield schema
    items = [schema["items"]] if "items" in schema else []
    for inner in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *items):
        yield from parts(inner)


def with_nulls(schema, value):
    """The value as a decoder that must send every property would write it."""
    if "anyOf" in schema:
        readings = (with_nulls(branch, value) for branch in schema["anyOf"])
        return next(filter(Draft202012Validator(schema).is_valid, readings), value)
    if isinstance(value, list) and "items" in schema:
        return [with_nulls(schema["items"], item) for item in value]
    if isinstance(value, dict) and "properties" in schema:
        sent = {name: with_nulls(schema["properties"].get(name, {}), item) for name, item in value.items()}
        return dict.fromkeys(schema["properties"]) | sent
    return value


@pytest.mark.parametrize("profile", PROFILES)
def test_a_valid_value_is_valid_once_encoded_and_reads_back_equal(drawn, ajv, profile):
    rng = random.Random(profile)
    cases = []
    for registry in drawn:
        tables = tables_for(registry.types.values(), registry.agents.values())
        for name, type_ in registry.contracts.items():
            schema = schema_for(type_, profile)
            values = [random_value(rng, type_) for _ in range(4)]
            sent = [with_nulls(schema, value) for value in values] if profile == "openai-strict" else values
            cases.append((schema, sent))
            if isinstance(type_, ir.Record):
                assert [judge(Contract(tables, name), one, profile=profile).value for one in sent] == values
    for case, verdicts in zip(cases, ajv(cases), strict=True):
        assert all(verdicts), case


def test_ajv_compiles_the_hand_written_registries_in_strict_mode(parcels, ajv):
    written = [parcels, Project(ROOT).load()]
    cases = [(schema, [None]) for profile in PROFILES for schema in schemas(written, profile)]
    assert ajv(cases) == [[False]] * len(cases)


@pytest.mark.parametrize("profile", PROFILES)
def test_objects_are_closed_and_only_the_providers_keywords_are_used(registries, profile):
    found = [part for schema in schemas(registries, profile) for part in parts(schema)]
    assert {keyword for part in found for keyword in part} == KEYWORDS[profile]
    assert all(part["additionalProperties"] is False for part in found if part.get("type") == "object")
    assert all(part.keys() <= {"anyOf", "description"} for part in found if "anyOf" in part)


def test_anthropics_transform_loses_no_constraint(registries):
    for schema in schemas(registries, "anthropic-strict"):
        expected = copy.deepcopy(schema)
        for part in parts(expected):
            if "enum" in part:
                part.pop("type", None)  # which the values imply
        assert transform_schema(schema) == expected


def test_openais_transform_changes_nothing(registries):
    for schema in schemas(registries, "openai-strict"):
        sent = copy.deepcopy(schema)
        assert _ensure_strict_json_schema(sent, path=(), root=sent) == schema


@pytest.mark.parametrize("profile", ["anthropic-strict", "openai-strict", "gemini"])
def test_llguidance_compiles_the_strict_schemas(registries, profile):
    for schema in schemas(registries, profile):
        assert LLMatcher.validate_grammar(LLMatcher.grammar_from_json_schema(schema)) == ""
