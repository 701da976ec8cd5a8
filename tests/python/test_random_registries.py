import json
import random

import jsonschema
import pydantic
import pytest

from contractc import ir
from support.random_registries import random_registry
from support.random_values import random_value

pytestmark = pytest.mark.slow

KINDS = [{}, {"absent": "none"}, {"style": "stdlib"}]


def redeclared(model):
    """Gives a subclass that declares every field again, with the same type and a description of its own."""
    fields = {
        name: (
            field.annotation,
            pydantic.Field(... if field.is_required() else field.default, description="Mine."),
        )
        for name, field in model.model_fields.items()
    }
    return pydantic.create_model("Mine", __base__=model, **fields)


@pytest.mark.filterwarnings("ignore:.*skipped-discriminator")
@pytest.mark.parametrize("seed", range(12))
def test_valid_values_survive_the_classes(package_of, project, seed):
    rng = random.Random(seed)
    keys = random_registry(rng)
    sample = package_of(python=KINDS[seed % 3], types=keys["types"], agents=keys["agents"])
    registry = project.load()

    for name in registry.contracts:
        for _ in range(5):
            parsed = sample.parse(name, json.dumps(random_value(rng, registry.as_sent(name))))
            if hasattr(parsed, "model_dump"):
                model, dumped = type(parsed), parsed.model_dump(mode="json", warnings="error")
                assert model.model_validate(dumped) == parsed == sample.parse(name, parsed)
                jsonschema.validate(dumped, model.model_json_schema(mode="serialization"))

    for record in registry.records if seed % 3 < 2 else ():
        parsed = sample.parse(record.name, random_value(rng, record))
        sent = parsed.model_dump(mode="json")
        if not any(field.injected for one in ir.records_in(record) for field in one.all_fields):
            output = sample.output_type(redeclared(type(parsed)))
            assert output.model_validate(sent).model_dump(mode="json") == sent
            jsonschema.validate(sent, output.model_json_schema())
