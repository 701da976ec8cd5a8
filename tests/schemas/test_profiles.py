"""What each profile's schema says, on a registry that uses every kind of rule."""

import copy
import itertools
import json

import pytest
from jsonschema import Draft202012Validator

from contractc.lowering.schema.coverage import coverage
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.check.checker import check
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.profiles import PROFILE_NAMES

STRICT = ["anthropic-strict", "openai-strict", "gemini"]
ABSENT = object()
CHOICES = {
    "kind": ["letter", "cash", "crate"],
    "speed": ["slow", "fast"],
    "route": [ABSENT, ["OSL", "LHR"]],
    "seal": [ABSENT, "wax"],
    "value": [ABSENT, 5],
    "size": [ABSENT, 3, "2m"],
    "note": [ABSENT, "Fragile."],
}
PARCELS = [
    {name: value for name, value in zip(CHOICES, values, strict=True) if value is not ABSENT}
    for values in itertools.product(*CHOICES.values())
]
LETTER = {"kind": "letter", "speed": "slow"}
FLAWED = [
    *({"seal": text} for text in ("a\n", "a\rb", "a\u2028b", "123456789", None)),
    *({"note": text} for text in ("- a", "1. a", "a ``` b", "a\n")),
    *({"route": codes} for codes in (["OSL"], ["OSL"] * 5, ["OSL", "osl"], "OSL")),
    *({"size": size} for size in (0, 10, 1.5, True)),
    {"value": 0.4},
    {"colour": "red"},
]


def parcel_schema(registry, name, profile):
    return schema_for(registry.contract(name), profile)["properties"]["parcels"]["items"]


def test_the_compiler_and_the_runtime_know_the_same_profiles():
    assert tuple(PROFILES) == PROFILE_NAMES


@pytest.mark.parametrize("name", ["teller", "loader", "Shipment"])
@pytest.mark.slow
def test_direct_gives_the_checkers_verdict(parcels, ajv, name):
    contract = Contract(registry_tables(parcels), name)
    items = [*PARCELS, *(LETTER | change for change in [*FLAWED, {"clerk": "teller"}, {"seal": "😀" * 8}])]
    values = [{"parcels": [item]} for item in items]
    schema = schema_for(parcels.contract(name))
    expected = [not check(contract, value) for value in values]
    assert True in expected and False in expected
    assert ajv([(schema, values)]) == [expected]
    assert list(map(Draft202012Validator(schema).is_valid, values)) == expected


def test_common_fields_come_first_and_an_agent_gets_only_its_own_extras(parcels):
    common = ["kind", "speed", "route", "seal", "value"]
    teller, loader = (parcel_schema(parcels, name, "direct") for name in ("teller", "loader"))
    assert list(teller["properties"]) == [*common, "size", "note"]
    assert teller["required"] == ["kind", "speed"]
    assert list(loader["properties"]) == [*common, "size"]
    assert loader["required"] == ["kind", "speed", "size"]


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("name", ["teller", "Parcel"])
def test_a_root_is_a_plain_object_and_says_its_conditions_in_words(parcels, name, profile):
    schema = schema_for(parcels.contract(name), profile)
    assert schema.keys() - {"description"} == {"type", "properties", "required", "additionalProperties"}
    field, rule = ("insurer", "`insured` is given") if name == "teller" else ("route", '`speed` is "fast"')
    assert f"Required when {rule}." in schema["properties"][field]["description"]


def test_direct_restates_only_what_a_validator_cannot_explain(parcels):
    fields = parcel_schema(parcels, "teller", "direct")["properties"]
    assert "description" not in fields["route"]
    assert fields["size"]["description"] == 'Pages. Only when `kind` is "letter".'
    assert fields["seal"]["description"].startswith('One line. Only when `kind` is "cash" or "letter".')
    assert fields["speed"]["description"] == '"slow": By sea. "fast": By air.'
    assert fields["note"]["description"].startswith('For "letter": For the reader. For "cash": For the bank.')


@pytest.mark.parametrize(
    ("profile", "route"),
    [
        ("portable", 'Required when `speed` is "fast".'),
        ("openai-strict", 'Required when `speed` is "fast".'),
        ("gemini", 'Each matching the regex `^[A-Z]{3}$`. Required when `speed` is "fast".'),
        (
            "anthropic-strict",
            '2 to 4 items. Each matching the regex `^[A-Z]{3}$`. Required when `speed` is "fast".',
        ),
    ],
)
def test_what_a_profile_drops_is_restated(parcels, profile, route):
    assert parcel_schema(parcels, "loader", profile)["properties"]["route"]["description"] == route


def test_a_decoder_gets_no_lookahead(parcels):
    assert "pattern" in parcel_schema(parcels, "loader", "portable")["properties"]["size"]
    assert parcel_schema(parcels, "loader", "openai-strict")["properties"]["size"] == {
        "description": "Matching the regex `^(?!0)[0-9]+m$`.",
        "type": "string",
    }


@pytest.mark.parametrize("profile", STRICT)
def test_what_a_variant_requires_or_bars_still_binds(parcels, profile):
    letter, cash, crate = parcel_schema(parcels, "Shipment", profile)["anyOf"]
    assert cash["properties"]["kind"]["enum"] == ["cash"]
    assert "seal" in cash["required"] and cash["properties"]["seal"]["type"] == "string"
    assert "seal" not in letter["required"] or {"type": "null"} in letter["properties"]["seal"]["anyOf"]
    assert "seal" not in crate["properties"] and "size" not in cash["properties"]


@pytest.mark.parametrize("profile", PROFILES)
def test_a_rule_is_called_enforced_only_if_the_schema_refuses_its_breach(parcels, profile):
    cash = {"kind": "cash", "speed": "slow", "seal": "wax", "value": 1}
    breaches = {
        ("route", "2 to 4 items"): LETTER | {"route": ["OSL"] * 5},
        ("route", "each matching the regex `^[A-Z]{3}$`"): LETTER | {"route": ["a", "b"]},
        ("route", 'required when `speed` is "fast"'): LETTER | {"speed": "fast"},
        ("seal", "one line"): LETTER | {"seal": "a\nb"},
        ("seal", "at most 8 characters"): LETTER | {"seal": "a" * 9},
        ("seal", 'required when `kind` is "cash"'): {"kind": "cash", "speed": "slow", "value": 1},
        ("size", "1 to 9"): LETTER | {"size": 10},
        ("size", 'only when `kind` is "letter"'): cash | {"size": 1},
    }
    record = parcels.agents["teller"].returns.by_name["parcels"].type.item
    enforced = {(field, rule): held for field, rule, held in coverage(record, profile, is_root=False)}
    schema = parcel_schema(parcels, "teller", profile)
    for rule, parcel in breaches.items():
        branch = schema["anyOf"][parcel["kind"] == "cash"] if profile in STRICT else schema
        nulls = dict.fromkeys(branch["properties"]) if profile == "openai-strict" else {}
        assert Draft202012Validator(schema).is_valid(nulls | parcel) != enforced[rule], rule


def test_a_type_need_not_be_a_record(parcels):
    assert schema_for(parcels.types["Route"], "anthropic-strict") == {
        "description": "2 to 4 items. Each matching the regex `^[A-Z]{3}$`.",
        "type": "array",
        "minItems": 1,
        "items": {"description": "An airport.", "type": "string"},
    }
    assert schema_for(parcels.types["Speed"])["enum"] == ["slow", "fast"]


def test_only_a_types_schema_has_the_injected_field(parcels):
    assert "clerk" not in json.dumps([schema_for(parcels.contract("teller"), name) for name in PROFILES])
    schema = schema_for(parcels.types["Parcel"])
    assert "clerk" in schema["properties"] and "clerk" not in schema["required"]


def test_one_profile_leaves_no_trace_in_another(parcels_project):
    def lowered(profiles):
        reply = parcels_project.load().contract("teller")
        return {profile: copy.deepcopy(schema_for(reply, profile)) for profile in profiles}

    assert lowered(PROFILE_NAMES) == lowered(reversed(PROFILE_NAMES))
