"""Apart from undeclared keys, the same values pass a schema and the type that it is imported as."""

import json
import os
import random

import pytest

from importing.random_models import RandomModel, random_value, zod_schemas
from support.project import ROOT, Project

SEEDS = range(int(os.environ.get("CONTRACTC_IMPORT_SEEDS", "12")))
VALUES_EACH = 60
AJV = """
    import { readFileSync } from "node:fs";
    import Ajv07 from "ajv";
    import Ajv2020 from "ajv/dist/2020.js";
    import addFormats from "ajv-formats";
    const options = { strict: false, ownProperties: true, code: { optimize: false } };
    const [old, current] = [Ajv07, Ajv2020].map((Ajv) => addFormats(new Ajv(options)));
    const verdicts = JSON.parse(readFileSync(0, "utf8")).map(([schema, values]) => {
      const validate = (schema.$schema?.includes("draft-07") ? old : current).compile(schema);
      return values.map((value) => validate(value));
    });
    console.log(JSON.stringify(verdicts));
"""


def as_meant(schema):
    """With records closed, and with a `discriminator` required, as Pydantic has it and Ajv does not."""
    if isinstance(schema, list):
        return list(map(as_meant, schema))
    if not isinstance(schema, dict):
        return schema
    meant = {key: as_meant(value) for key, value in schema.items()}
    if schema.get("type") == "object" and "properties" in schema:
        meant.setdefault("additionalProperties", False)
    if "discriminator" in schema:
        meant["required"] = [schema["discriminator"]["propertyName"]]
    return meant


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """By library and seed: a schema, values, and what Ajv says of them."""
    models = [RandomModel(random.Random(seed)) for seed in SEEDS]
    from_zod = zod_schemas(
        Project(tmp_path_factory.mktemp("zod")), [model.zod_expression() for model in models]
    )
    drawn = {}
    for seed in SEEDS:
        for library, schema in (("pydantic", models[seed].pydantic_schema()), ("zod", from_zod[seed])):
            rng = random.Random(seed)
            drawn[library, seed] = schema, [random_value(rng, schema, schema) for _ in range(VALUES_EACH)]
    given = json.dumps([(as_meant(schema), values) for schema, values in drawn.values()])
    verdicts = json.loads(Project(ROOT).node(AJV, stdin=given))
    return {key: (*drawn[key], own) for key, own in zip(drawn, verdicts, strict=True)}


@pytest.mark.slow
def test_many_of_the_values_pass_and_many_fail(cases):
    verdicts = [verdict for _, _, own in cases.values() for verdict in own]
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("library", ["pydantic", "zod"])
@pytest.mark.slow
def test_the_same_values_pass(project, passes, cases, library, seed):
    schema, values, before = cases[library, seed]
    result = project.write("root.json", schema).run("import", "root.json", "--strict", "--format", "json")
    assert result.exit_code == 0, result.output
    name = json.loads(result.stdout)["added"][0]["name"]
    agents = f"agents:\n  worker: {{description: Works., returns: {name}}}\n"
    project.write("registry.yaml", (project.read("registry.yaml") + agents).encode())
    assert project.run("schema", "worker").exit_code == 0
    after = passes(name, values)
    assert [(value, was) for value, was, now in zip(values, before, after, strict=True) if was != now] == []
