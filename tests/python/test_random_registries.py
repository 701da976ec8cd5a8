import json
import random

import jsonschema
import pytest

from support.random_registries import random_registry
from support.random_values import random_value

pytestmark = pytest.mark.slow

KINDS = [{}, {"absent": "none"}, {"style": "stdlib"}]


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
