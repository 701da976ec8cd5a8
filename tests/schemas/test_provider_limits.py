"""The sizes past which a provider refuses a schema."""

import json

import pytest

from contractc.lowering.schema.provider_limits import why_refused
from contractc.lowering.tables.catalog import catalog_for
from contractc.runtime.catalog import unpack_schema

TEXT = {"type": "string", "required": True}


def registry(types, profile, **targets):
    return {
        "version": 1,
        "name": "big",
        "targets": {"schemas": {"profiles": [profile]}, "python": False, "js": False, **targets},
        "types": types,
        "agents": {"sender": {"description": "Sends.", "returns": "Reply"}},
    }


def optional_fields(count):
    return {"Reply": {"fields": {f"f{n}": {"type": "string"} for n in range(count)}}}


def unions(count):
    item = {"discriminator": "kind", "fields": {"kind": TEXT}, "variants": {"a": {}, "b": {}}}
    return {"Item": item, "Reply": {"fields": {f"f{n}": TEXT | {"type": "Item"} for n in range(count)}}}


def fields(count):
    row = {"fields": {f"c{n}": TEXT for n in range(99)}}
    rows = {f"r{n}": TEXT | {"type": "Row"} for n in range(count // 100)}
    return {"Row": row, "Reply": {"fields": rows | {f"f{n}": TEXT for n in range(count % 100)}}}


def levels(count):
    names = ["Reply", *(f"Level{n}" for n in range(1, count))]
    inner = [*([name] for name in names[1:]), "string"]
    return {name: {"fields": {"inner": {"type": held}}} for name, held in zip(names, inner, strict=True)}


def enum_of(values):
    return {"Choice": {"enum": values}, "Reply": {"fields": {"f": {"type": "Choice"}}}}


@pytest.mark.parametrize(
    ("profile", "unit", "most", "types"),
    [
        ("anthropic-strict", "optional fields", 24, optional_fields),
        ("anthropic-strict", "unions", 16, unions),
        ("openai-strict", "fields", 5000, fields),
        ("openai-strict", "levels of objects", 10, levels),
        ("openai-strict", "enum values", 1000, lambda count: enum_of([f"v{n}" for n in range(count)])),
        (
            "openai-strict",
            "characters in names and enum values",
            120_000,
            lambda count: enum_of(["v" * (count - 1)]),
        ),
        (
            "openai-strict",
            "characters in an enum of over 250 values",
            15_000,
            lambda count: enum_of([*(f"v{n:03}" for n in range(250)), "v" * (count - 1000)]),
        ),
    ],
)
def test_a_schema_may_reach_a_ceiling_but_not_pass_it(project, profile, unit, most, types):
    at, over = (project.write("registry.yaml", registry(types(n), profile)).load() for n in (most, most + 1))
    assert why_refused(at.contract("sender"), profile) is None
    reason = why_refused(over.contract("sender"), profile)
    assert f"too many {unit}: {most + 1}, where the provider takes {most}" in reason
    assert why_refused(over.contract("sender"), "gemini") is None


def test_anthropic_takes_an_object_with_nothing_to_send(project):
    stamp = {"fields": {"by": {"type": "string", "injected": "agent"}}}
    types = {"Stamp": stamp, "Reply": {"fields": {"stamp": {"type": "Stamp"}}}}
    loaded = project.write("registry.yaml", registry(types, "anthropic-strict")).load()
    assert why_refused(loaded.contract("sender"), "anthropic-strict") is None


def test_variants_inside_variants_are_refused_before_they_are_multiplied_out(project):
    types = levels(20)
    for name in list(types)[1:]:
        types[name] |= {"discriminator": "kind", "variants": {tag: {} for tag in "abcd"}}
        types[name]["fields"]["kind"] = TEXT
    reply = project.write("registry.yaml", registry(types, "gemini")).load().contract("sender")
    assert "limit of 100,000 fields" in why_refused(reply, "gemini")
    assert why_refused(reply, "direct") is None


@pytest.fixture
def five_variants():
    common = {"kind": TEXT} | {f"f{n}": {"type": "string"} for n in range(5)}
    item = {"discriminator": "kind", "fields": common, "variants": {name: {} for name in "abcde"}}
    return registry(
        {"Item": item, "Reply": {"fields": {"items": TEXT | {"type": ["Item"]}}}}, "anthropic-strict"
    )


def test_an_agent_over_a_ceiling_stops_generate_and_is_told_which_fields_count(project, five_variants):
    before = project.write("registry.yaml", five_variants).snapshot()
    result = project.run("generate")
    assert result.exit_code == 2
    assert 'error: the anthropic-strict schema of "sender" has too many optional fields: 25' in result.stderr
    assert "items[].f0 (5), items[].f1 (5)" in result.stderr
    assert project.snapshot() == before


def test_a_scripts_profiles_count_too(project, five_variants):
    script = {"path": "flow.js", "profiles": ["anthropic-strict"]}
    five_variants["targets"] = {"schemas": False, "python": False, "js": {"inline": [script]}}
    result = project.write("registry.yaml", five_variants).write("flow.js", "\n").run("generate")
    assert result.exit_code == 2 and "too many optional fields" in result.stderr


def test_a_type_over_a_ceiling_loses_only_that_schema(project, five_variants):
    five_variants["agents"]["sender"]["variants"] = ["a", "b"]
    project.write("registry.yaml", five_variants).generate()
    refused = project.run("schema", "Reply", "--profile", "anthropic-strict")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "too many optional fields" in refused.stderr
    with pytest.raises(ValueError, match="`contractc schema Reply --profile anthropic-strict` says why"):
        unpack_schema(catalog_for(project.load(), ["anthropic-strict"]), "Reply", "anthropic-strict")


@pytest.mark.parametrize(
    ("profile", "is_required", "cause"),
    [
        ("anthropic-strict", False, "does not take that"),
        ("gemini", True, "only through an optional field"),
        ("gemini", False, None),
        ("openai-strict", True, None),
    ],
)
def test_recursion_is_refused_by_its_cycle_where_the_provider_lacks_it(project, profile, is_required, cause):
    types = {
        "Reply": {"fields": {"threads": {"type": ["Thread"], "required": is_required}}},
        "Thread": {"fields": {"reply": TEXT | {"type": "Reply", "nullable": True}}},
    }
    result = project.write("registry.yaml", registry(types, profile)).run("generate")
    assert result.exit_code == (2 if cause else 0)
    assert not cause or all(part in result.stderr for part in (profile, "Reply -> Thread -> Reply", cause))


@pytest.mark.parametrize(
    ("profile", "kind", "code"),
    [
        ("openai-strict", {"enum": ['6"', "8"]}, "enum_quote"),
        ("anthropic-strict", {"enum": ["us", "US"]}, "enum_case"),
        ("gemini", {"type": ["string"], "max_items": 1000}, "many_items"),
        ("openai-strict", {"any_of": ["One", "Other"]}, "same_first_field"),
    ],
)
def test_what_a_provider_is_reported_to_refuse_is_a_warning_that_can_be_ignored(project, profile, kind, code):
    types = {name: {"fields": {"id": TEXT, name: TEXT}} for name in ("One", "Other")}
    types |= {"Kind": kind, "Reply": {"fields": {"kind": {"type": "Kind"}}}}
    result = project.write("registry.yaml", registry(types, profile)).run("generate")
    assert result.exit_code == 0 and f"[{code}]" in result.stderr
    for quiet in (registry(types, "direct"), registry(types, profile) | {"warnings": {"ignore": [code]}}):
        assert project.write("registry.yaml", quiet).run("generate").stderr == ""


def test_openai_gets_the_tag_first_in_each_branch(shipped):
    schema = json.loads(shipped.read("generated/schemas/openai-strict/conventions-and-intent.json"))
    branches = schema["properties"]["findings"]["items"]["anyOf"]
    assert [next(iter(branch["properties"])) for branch in branches] == ["dimension"] * 3
