import json
import random

import jsonschema
import pytest

from support.random_registries import random_registry

DICT_METHODS = set(dir(dict))


def resolve(project, *options):
    result = project.run("resolve", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def by_name(entries):
    return {entry["name"]: entry for entry in entries}


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        yield from objects_in(part)


@pytest.fixture
def resolved(desk):
    return resolve(desk())


@pytest.fixture
def validator(project):
    """The published schema, closed, so that a key which it does not describe fails too."""
    schema = resolve(project, "--schema")
    jsonschema.Draft202012Validator.check_schema(schema)
    definitions = schema["$defs"]
    # These three describe one object between them.
    parts = [definitions[name] for name in ("definition", "type", "record")]
    keys = {key for part in parts for key in part["properties"]}
    for part in objects_in(schema):
        if "properties" in part and part.get("type") == "object":
            part["propertyNames"] = {"enum": sorted(keys if part in parts else part["properties"])}
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.slow
def test_the_schema_describes_every_key(validator, resolved, shipped):
    validator.validate(resolved)
    validator.validate(resolve(shipped))
    del resolved["types"]["Outline"]["item"]
    assert not validator.is_valid(resolved)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_random_registry_fits_the_schema_and_every_name_leads_to_a_type(project, validator, seed):
    resolved = resolve(project.write("registry.yaml", random_registry(random.Random(seed))))
    validator.validate(resolved)
    named = (
        one for one in objects_in(resolved) if {"kind", "nullable", "limits"} <= one.keys() and one["name"]
    )
    assert all(resolved["types"][one["name"]]["kind"] == one["kind"] for one in named)


def test_no_key_is_hidden_by_a_method_of_dict(project):
    schema = resolve(project, "--schema")
    keys = {key for part in objects_in(schema) for key in part.get("properties", ())}
    assert "choices" in keys
    assert keys.isdisjoint(DICT_METHODS)


def test_null_is_a_flag_and_a_default_can_be_null(resolved):
    fields = by_name(resolved["types"]["Comment"]["fields"])
    assert fields["editor"]["type"] == {
        "kind": "string",
        "name": None,
        "nullable": True,
        "limits": {"format": "email"},
    }
    defaults = [(fields[name]["has_default"], fields[name]["default"]) for name in ("editor", "public", "at")]
    assert defaults == [(True, None), (True, False), (False, None)]
    stars = fields["stars"]["type"]
    assert (stars["name"], stars["nullable"], stars["choice_kind"]) == ("Stars", True, "integer")
    assert [choice["value"] for choice in stars["choices"]] == [1, 2, 3]


def test_a_type_that_holds_itself_is_named(resolved):
    fields = by_name(resolved["types"]["Comment"]["fields"])
    comment = {"kind": "record", "name": "Comment", "nullable": False, "limits": {}}
    assert fields["answers"]["type"]["item"] == comment
    assert fields["quoted"]["type"] == comment | {"nullable": True}
    members = resolved["types"]["Outline"]["item"]["members"]
    assert [(member["kind"], member["name"]) for member in members] == [("string", None), ("list", "Outline")]
    assert fields["votes"]["type"]["value"]["limits"] == {"minimum": 0}


def test_a_variant_has_its_fields_as_it_refines_and_requires_them(resolved):
    request = resolved["types"]["Request"]
    refund = request["variants"][0]
    assert (list(by_name(refund["fields"])), refund["requires"], refund["refines"]) == (
        ["amount"],
        ["order"],
        ["title"],
    )
    own, shared = by_name(refund["all_fields"]), by_name(request["all_fields"])
    assert [fields["title"]["type"]["limits"]["max_length"] for fields in (own, shared)] == [10, 20]
    assert [fields["amount"]["required"] for fields in (own, shared)] == [True, False]
    assert (shared["title"]["was"], shared["title"]["meta"]) == (["subject"], {"column": "text"})
    when = [{"field": "urgency", "one_of": ["now"]}]
    assert request["conditions"] == [{"field": "due", "effect": "required", "when": when}]


def test_a_name_that_variants_give_two_types_takes_both(project):
    variants = {kind: {"fields": {"size": {"type": kind}}} for kind in ("string", "integer")}
    box = {"discriminator": "kind", "fields": {"kind": {"type": "string", "required": True}}}
    project.write(
        "registry.yaml", {"version": 1, "name": "a", "types": {"Box": box | {"variants": variants}}}
    )
    size = by_name(resolve(project)["types"]["Box"]["all_fields"])["size"]
    assert [member["kind"] for member in size["type"]["members"]] == ["string", "integer"]


def test_a_task_has_the_types_as_it_sends_them(resolved):
    sorter, clerk = resolved["agents"]["sorter"], resolved["agents"]["clerk"]
    (task,) = sorter["tasks"]
    assert (sorter["variants"], sorter["tools"], task["wrapped"]) == ({"Request": ["refund"]}, None, True)
    sent = by_name(task["types"]["Request"]["all_fields"])
    assert list(sent) == ["topic", "title", "urgency", "due", "order", "amount"]
    assert clerk["returns"] is None
    assert [(task["name"], task["returns"]["name"]) for task in clerk["tasks"]] == [
        ("clerk.answer", "Outcome"),
        ("clerk.give-up", "Failure"),
    ]


def test_no_tools_and_all_tools_stay_apart(project):
    agents = {"none": {"description": "A.", "tools": []}, "all": {"description": "B.", "tools": ["*"]}}
    resolved = resolve(project.write("registry.yaml", {"version": 1, "name": "a", "agents": agents}))
    assert [agent["tools"] for agent in resolved["agents"].values()] == [[], None]
