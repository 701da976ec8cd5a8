"""Every schema of the shipped registry and of random ones, held against the providers' own tools."""

import copy
import json
import random

import pytest
from anthropic import transform_schema
from google.genai.types import GenerateContentConfig
from llguidance import LLMatcher
from openai.lib._pydantic import _ensure_strict_json_schema

from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.schema.provider_limits import why_refused
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge_value
from support.project import ROOT, Project
from support.random_registries import random_registry, random_value

pytestmark = pytest.mark.slow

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
RECURSION = {"$ref", "$defs"}
BOUNDS = {"minimum", "maximum", "minItems", "maxItems"}
EXCLUSIVE = {"exclusiveMinimum", "exclusiveMaximum"}
PORTABLE = STRUCTURE | RECURSION | BOUNDS | EXCLUSIVE
PORTABLE |= {"minLength", "maxLength", "pattern", "format", "uniqueItems", "const", "default"}
KEYWORDS = {
    "direct": PORTABLE | {"not", "allOf"},
    "portable": PORTABLE,
    "anthropic-strict": STRUCTURE | {"minItems", "format", "const"},
    "openai-strict": STRUCTURE | RECURSION | BOUNDS | EXCLUSIVE | {"pattern", "format", "const"},
    "gemini": STRUCTURE | RECURSION | BOUNDS | {"format"},
}


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("random"))
    return [project.write("registry.yaml", random_registry(random.Random(seed))).load() for seed in range(12)]


@pytest.fixture(scope="module")
def registries(parcels, drawn):
    return [parcels, Project(ROOT).load(), *drawn]


def contracts(registry, profile):
    """Those that the profile's provider takes."""
    return [name for name in registry.contracts if not why_refused(registry.as_sent(name), profile)]


def schemas(registries, profile):
    return [schema_for(one.as_sent(name), profile) for one in registries for name in contracts(one, profile)]


def parts(schema):
    """The schema and those of the values inside it."""
    yield schema
    held = [schema[key] for key in ("items", "additionalProperties") if isinstance(schema.get(key), dict)]
    named = [inner for key in ("properties", "$defs") for inner in schema.get(key, {}).values()]
    for inner in (*named, *schema.get("anyOf", ()), *held):
        yield from parts(inner)


@pytest.mark.parametrize("profile", PROFILES)
def test_a_valid_value_is_valid_once_encoded_and_reads_back_equal(drawn, ajv, profile):
    rng, encoding = random.Random(profile), PROFILES[profile].encoding
    cases = []
    for registry in drawn:
        tables = registry_tables(registry)
        for name in contracts(registry, profile):
            contract, type_ = Contract(tables, name), registry.contracts[name]
            values = [judge_value(contract.unwrapped, random_value(rng, type_)).value for _ in range(4)]
            inside = [as_sent(type_, value, encoding) for value in values]
            sent = [{"result": one} for one in inside] if contract.is_wrapped else inside
            # At the root, a type with variants has one flat schema, and no reply is such a root.
            if contract.is_wrapped or not (encoding.nulls and getattr(type_, "variants", ())):
                cases.append((schema_for(registry.as_sent(name), profile), sent))
            verdicts = [judge_value(contract, one, profile=profile) for one in sent]
            assert [verdict.errors for verdict in verdicts] == [[]] * len(sent)
            read = [verdict.value for verdict in verdicts]
            if encoding.nulls:  # a nullable field that was left out comes back as null
                read, values = (list(map(without_nulls, one)) for one in (read, values))
            assert read == values
    for case, verdicts in zip(cases, ajv(cases), strict=True):
        assert all(verdicts), case


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


def test_ajv_compiles_the_hand_written_registries_in_strict_mode(parcels, ajv):
    written = [parcels, Project(ROOT).load()]
    cases = [(schema, [None]) for profile in PROFILES for schema in schemas(written, profile)]
    assert ajv(cases) == [[False]] * len(cases)


@pytest.mark.parametrize("profile", PROFILES)
def test_objects_are_closed_and_only_the_providers_keywords_are_used(registries, profile):
    found = [part for schema in schemas(registries, profile) for part in parts(schema)]
    assert {keyword for part in found for keyword in part} == KEYWORDS[profile]
    assert all(part["additionalProperties"] is False for part in found if "properties" in part)
    if PROFILES[profile].encoding.pairs:
        assert all("properties" in part for part in found if part.get("type") == "object")
    assert all(
        part.keys() <= {"anyOf", "description", "default", "$defs"} for part in found if "anyOf" in part
    )
    assert all(part.keys() == {"$ref"} for part in found if "$ref" in part)


def test_anthropics_transform_loses_no_constraint(registries):
    for schema in schemas(registries, "anthropic-strict"):
        expected = copy.deepcopy(schema)
        for part in parts(expected):
            if "enum" in part or "const" in part:
                part.pop("type", None)  # which the values imply
        assert transform_schema(schema) == expected


def test_openais_transform_changes_nothing(registries):
    for schema in schemas(registries, "openai-strict"):
        sent, expected = copy.deepcopy(schema), json.loads(json.dumps(schema))
        for part in parts(expected):
            if "properties" in part:
                assert set(part["required"]) == set(part["properties"])
                part["required"] = list(part["properties"])  # in the order that the SDK gives them
        assert _ensure_strict_json_schema(sent, path=(), root=sent) == expected


@pytest.mark.parametrize("profile", ["anthropic-strict", "openai-strict", "gemini"])
def test_llguidance_compiles_the_strict_schemas(registries, profile):
    for schema in schemas(registries, profile):
        assert LLMatcher.validate_grammar(LLMatcher.grammar_from_json_schema(schema)) == ""


def test_googles_sdk_sends_the_gemini_schemas_unchanged(registries):
    for schema in schemas(registries, "gemini"):
        assert (
            GenerateContentConfig(response_json_schema=schema).to_json_dict()["response_json_schema"]
            == schema
        )
