"""A registry in the short forms means what its long form does."""

import json
import random

import jsonschema
import pytest
import yaml

from support.project import Project
from support.random_registries import random_registry

TARGETS = {"python": False, "js": False, "editor": {}, "schemas": {"profiles": ["direct", "portable"]}}
SHORT = """
    version: 1
    name: desk
    targets: {python: false, js: false, editor: {}}
    types:
      Ticket:
        discriminator: kind
        fields:
          kind: {type: string, required: true}
          note: string
          tags: [string]
          counts: {map: integer}
          size: {any_of: [integer, string], required: true}
          mood: {enum: [calm, angry], required: true, description: How they sound.}
          postal-address:
            nullable: true
            fields:
              street: string
              zone: {enum: [1, 2], name: Zone}
          lines:
            max_items: 3
            type:
              - description: One thing bought.
                fields: {sku: string}
        variants:
          refund:
            fields:
              way: {enum: [card, cash]}
      Codes: {type: [{type: string, max_length: 4}]}
    agents:
      sorter:
        description: Sorts.
        receives: {fields: {text: string}}
        tasks:
          sort: {returns: [{fields: {ticket: Ticket, zone: Zone}}]}
"""


def test_a_type_in_place_is_named_after_its_place(project):
    types = project.write("registry.yaml", SHORT).load().types
    assert list(types) == [
        *("Ticket", "TicketMood", "TicketPostalAddress", "Zone", "TicketLines", "RefundTicketWay"),
        *("Codes", "CodesItem", "SorterInput", "SorterSortOutput"),
    ]
    fields = {field.name: field for field in types["Ticket"].fields}
    assert fields["mood"].required and fields["mood"].description == "How they sound."
    assert (types["TicketMood"].description, types["TicketLines"].description) == ("", "One thing bought.")
    assert [fields[name].type.kind for name in ("note", "tags", "counts", "size", "postal-address")] == [
        *("string", "list", "map", "union", "nullable")
    ]


def test_the_editor_offers_the_names_and_flags_neither_a_short_form_nor_a_new_name(project):
    schema = json.loads(
        project.write("registry.yaml", SHORT).generate().read("generated/registry.schema.json")
    )
    editor = jsonschema.Draft7Validator(schema)
    assert {"string", "Ticket", "Zone"} <= set(schema["definitions"]["typeReference"]["anyOf"][0]["enum"])
    text = project.read("registry.yaml")
    assert editor.is_valid(yaml.safe_load(text.replace("ticket: Ticket", "ticket: NotYetDeclared")))
    assert not editor.is_valid(yaml.safe_load(text.replace("fields: {sku", "feilds: {sku")))


@pytest.mark.parametrize(
    ("types", "line", "message"),
    [
        ("T: {fields: {a: {enum: [x]}}}\n  TA: {enum: [y]}", 4, "as is that on line 5; give it a `name`"),
        ("T: {any_of: [{fields: {}},\n   {fields: {}}]}", 5, 'would be called "TItem"'),
        ("T: {fields: {a: {enum: [x], name: T}}}", 4, "give it another `name`"),
        ("T: {fields: {a: {enum: [x], name: two words}}}", 4, 'the name "two words" is not usable'),
        ("T:\n    fields:\n      a: strng", 6, 'did you mean "string"?'),
        ("T:\n    fields:\n      a:\n        fields:\n          b: {enum: []}", 8, "at least 1 item"),
        ("T:\n    fields:\n      a: string\n      description: What it is.", 7, "indent it further"),
        ("T: {fields: {a: {enum: [x], fields: {}}}}", 4, "is an enum, which takes no `fields`"),
        ("T:\n    title: string\n    size: integer", 5, '"title" looks like a field; put it'),
        ("T: {fields: {a: {street: string, tags: [string]}}}", 4, '"street" looks like a field'),
        ("T: {fields: {a: [{name: string, age: integer}]}}", 4, '"name" looks like a field'),
        ("T: {fields: {a: {street: {type: string}}}}", 4, '"street" looks like a field'),
        ("T: {fields: {a: {tpye: string}}}", 4, 'did you mean "type"?'),
        ("T: {fields: {a: string | integer}}", 4, "write a union as"),
        ("T: {fields: {title: What it is called}}", 4, "write {type: string, description: ...}"),
        ("T: {fields: {a: [low, high]}}", 4, "write {enum: [a, b]}"),
        ("T: {fields: {a: {type: enum}}}", 4, "write `enum: [a, b]` in place of `type`"),
        ("T: {fields: {a: {enum: [x], name: }}}", 4, 'the name "" is not usable'),
        ("T: {fields: {a: {type: integer, multiple_of: 0.5}}}", 4, "must be a whole number"),
    ],
)
def test_a_fault_in_a_short_form_is_one_error_at_its_line(project, types, line, message):
    result = project.write("registry.yaml", f"version: 1\nname: desk\ntypes:\n  {types}\n").run("generate")
    assert result.exit_code == 2 and result.stderr.count("error:") == 1
    assert result.stderr.startswith(f"registry.yaml:{line}:") and message in result.stderr


def test_an_alias_of_a_named_declaration_is_one_type_and_an_included_file_has_short_forms_too(project):
    project.write("registry.yaml", "version: 1\nname: desk\ninclude: [more.yaml]\n")
    project.write("more.yaml", "types:\n  T: {fields: {a: &one {enum: [x], name: Mark}, b: *one, c: string}}")
    assert list(project.load().types) == ["T", "Mark"]


def test_a_lone_type_key_declares_nothing(project):
    fields = "{a: [{type: T}], b: {any_of: [{type: string}, {type: integer}]}}"
    types = (
        project.write("registry.yaml", f"version: 1\nname: desk\ntypes:\n  T: {{fields: {fields}}}")
        .load()
        .types
    )
    a, b = (field.type for field in types["T"].fields)
    assert list(types) == ["T"] and a.item is types["T"]
    assert [member.kind for member in b.members] == ["string", "integer"]


def shortened(registry):
    """Declares each type at one of its uses, under the same name, and drops each needless `type`."""
    waiting, kept = dict(registry["types"]), {}

    def use(written):
        if isinstance(written, list):
            return list(map(use, written))
        if isinstance(written, dict):
            return {key: use(inner) for key, inner in written.items()}
        return {"name": written, **declaration(waiting.pop(written))} if written in waiting else written

    def field(spec):
        type_, others = use(spec["type"]), {key: value for key, value in spec.items() if key != "type"}
        if isinstance(type_, dict) and type_.keys() <= {"name", "enum", "fields", "map", "any_of"}:
            return type_ | others
        return {"type": type_, **others} if others or isinstance(type_, dict) else type_

    def declaration(spec):
        changes = {
            "type": use,
            "any_of": use,
            "fields": lambda fields: {name: field(one) for name, one in fields.items()},
            "variants": lambda variants: {name: declaration(one) for name, one in variants.items()},
        }
        return {key: changes[key](value) if key in changes else value for key, value in spec.items()}

    while waiting:
        name, spec = waiting.popitem()
        kept[name] = declaration(spec)
    return registry | {"types": kept}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_random_short_forms_give_the_schemas_of_their_long_forms(tmp_path, seed):
    registry = random_registry(random.Random(seed))
    registry["targets"] = TARGETS | {"schemas": TARGETS["schemas"] | {"types": list(registry["types"])}}
    short_form = shortened(registry)
    assert short_form != registry
    long, short = (
        Project(tmp_path / name).write("registry.yaml", data).generate()
        for name, data in (("long", registry), ("short", short_form))
    )
    schemas = [
        {path: text for path, text in one.snapshot().items() if "/schemas/" in path} for one in (long, short)
    ]
    assert schemas[0] and schemas[0] == schemas[1]
    jsonschema.validate(short_form, json.loads(short.read("generated/registry.schema.json")))
    compared = short.write("long.yaml", registry).run("diff", "--against", "long.yaml", "--format", "json")
    assert compared.exit_code == 0
    assert {change["level"] for change in json.loads(compared.stdout)["changes"]} <= {"safe"}
