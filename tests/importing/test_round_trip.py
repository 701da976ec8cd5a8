import json
import random

import pytest

from contractc import ir
from contractc.lowering.schema.json_schema import schema_for
from support.project import Project
from support.random_registries import random_registry


def meaning(type_, depth=6):
    """All that decides which values a type takes, and none of its names. A type may hold itself."""
    if depth == 0:
        return None
    match type_:
        case ir.Record():
            fields = [
                (field.name, field.required, field.default, meaning(field.type, depth - 1))
                for field in type_.fields
            ]
            needless = {("required", field.name) for field in type_.fields if field.required}
            # At the root, a schema has its conditions only in words.
            return fields, {rule for rule in type_.conditions if rule[:2] not in needless and depth < 6}
        case ir.AnyOf() | ir.Nullable():
            members = [meaning(member, depth) for member in ir.alternatives_of(type_)]
            return ir.takes_null(type_), [one for at, one in enumerate(members) if one not in members[:at]]
        case ir.Scalar() | ir.Enum():
            return ir.shape_of(type_)
    return type_.kind, dict(type_.limits), [meaning(part, depth - 1) for part in ir.parts_of(type_)]


def is_plain(type_):
    return isinstance(type_, ir.Record) and not any(record.variants for record in ir.records_in(type_))


@pytest.mark.parametrize("seed", range(12))
def test_the_direct_schema_of_a_random_record_comes_back_equivalent(project, tmp_path, seed):
    source = Project(tmp_path / "source").write("registry.yaml", random_registry(random.Random(seed))).load()
    records = [type_ for type_ in source.types.values() if is_plain(type_)]
    assert records
    for index, record in enumerate(records):
        project.write(f"Copy{index}.json", json.dumps(schema_for(record)))
    result = project.run("import", ".")
    assert result.exit_code == 0, result.output
    assert "left out" not in result.stderr
    copies = project.load().types
    for index, record in enumerate(records):
        assert meaning(copies[f"Copy{index}"]) == meaning(record)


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


def test_our_own_direct_schema_gives_back_its_keywords(project, imported, tmp_path):
    schema = Project(tmp_path / "source").write("registry.yaml", OURS).run("schema", "Ticket").stdout
    assert imported(schema, "Ticket.json")[1] == {}
    assert without_descriptions(project.run("schema", "Ticket").stdout) == without_descriptions(schema)


def without_descriptions(text):
    return json.loads(text, object_hook=lambda schema: schema | {"description": ""})
