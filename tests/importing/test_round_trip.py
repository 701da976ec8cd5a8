import json
import random

import pytest

from contractc import ir
from contractc.lowering.schema.json_schema import schema_for
from support.project import Project
from support.random_registries import random_registry


def meaning(type_):
    """All that decides which values a type takes, and none of its names."""
    match type_:
        case ir.Record():
            fields = [(field.name, field.required, meaning(field.type)) for field in type_.fields]
            needless = {("required", field.name) for field in type_.fields if field.required}
            return fields, {rule for rule in type_.conditions if rule[:2] not in needless}
        case ir.ListOf():
            return meaning(type_.item), type_.min_items, type_.max_items
    return ir.shape_of(type_)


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
