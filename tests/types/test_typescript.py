"""The new kinds as TypeScript sees them, and `ask` and `contract`."""

import json
import random

import pytest

from support.javascript import JS_ONLY, run_js, type_errors, without_object_names
from support.project import ROOT
from support.random_registries import random_registry, random_value

SPEC = (ROOT / "node_modules/@standard-schema/spec/dist/index.js").as_posix()
CONSUMER = f"""
import {{ ask, contract, merge, outputBlock, parse, type Outcome, type Term }} from "registry";
import type {{ StandardJSONSchemaV1, StandardSchemaV1 }} from "{SPEC}";

const outcome = parse("runner.measure", {{}});
if (outcome.status === "ok") {{
  const [unit, value]: [string, number | null] = [outcome.unit, outcome.value];
  const stars: 1 | 2 | 3 | undefined = outcome.stars;
  // @ts-expect-error
  outcome.reason;
  // @ts-expect-error
  outcome.value.toFixed();
}}
const term: Term = {{ of: {{ of: 1, plus: 2 }}, times: 3 }};
const dust: 3 | undefined = parse("duster", {{}}).stars;
// @ts-expect-error
parse("Settings", {{}}).values.anything.length;
merge({{ "runner.measure": outcome }});
merge({{ "runner.measure": {{ result: outcome }} }});
outputBlock("runner");

type Standard = StandardSchemaV1<unknown, Outcome> & StandardJSONSchemaV1<unknown, Outcome>;
const standard: Standard = contract("runner.measure");
const asked: Promise<Outcome> = ask("runner.measure", async (feedback) => feedback ?? "");
"""


@pytest.mark.slow
def test_tsc_knows_each_type(lab):
    assert type_errors(lab, CONSUMER) == ""


def test_ask_calls_again_with_the_faults_until_the_retries_are_spent(lab):
    code = """
        const script = (told, replies) => async (feedback) => replies[told.push(feedback) - 1];
        const [told, vain] = [[], []];
        const replies = ["It is 4.", { result: "4" }, '```json\\n{"result": 4}\\n```'];
        const value = await ask("solver", script(told, replies));
        const error = await ask("solver", script(vain, [{}, {}, {}]), { maxRetries: 1 }).catch((one) => one);
        return [value, told, error.name, vain.length];
    """
    value, told, error, calls = run_js(lab, code)
    assert (value, error, calls) == (4, "ContractError", 2)
    assert told[0] is None and "invalid JSON" in told[1] and 'got the string "4"' in told[2]


def test_a_contract_is_a_standard_schema_that_hands_out_fresh_copies(lab):
    code = """
        const { validate, jsonSchema } = contract("runner.sample", "openai-strict")["~standard"];
        delete jsonSchema.input({ target: "draft-07" }).properties.result;
        return [
          validate({ result: [{ kind: "soil", grams: 1, stars: null }] }),
          validate({ result: [{ kind: "soil", grams: 101, stars: 4 }] }).issues.map(({ path }) => path),
          jsonSchema.input({ target: "draft-2020-12" }),
          schemaFor("runner.sample", "openai-strict"),
          jsonSchema.output({ target: "draft-07" }).type,
          thrown(() => jsonSchema.input({ target: "openapi-3.0" })).name,
        ];
    """
    good, paths, handed_out, schema, parsed_type, error = run_js(lab, code)
    assert good == {"value": [{"kind": "soil", "grams": 1}]}
    assert paths == [["result", 0, "grams"], ["result", 0, "stars"]]
    assert (handed_out, parsed_type, error) == (schema, "array", "RangeError")


def uses_of(project, rng):
    """Gives statements that type each agent's reply, its parsed value and a partial one as literals."""
    registry = project.generate().load()
    replies = [
        (name, random_value(rng, task.reply)) for name, task in registry.tasks.items() for _ in range(3)
    ]
    code = """
        const half = (text) => text.slice(0, text.length / 2);
        const draft = (name, reply) => parsePartial(name, half(JSON.stringify(reply))) ?? null;
        return given.map(([name, reply]) => [name, reply, parse(name, reply), draft(name, reply)]);
    """
    for row in run_js(project, code, without_object_names(replies)):
        name, reply, value, draft = (json.dumps(one).replace('"__proto__":', '["__proto__"]:') for one in row)
        yield f"typed<contractc.Reply<{name}>>({reply}); typed<contractc.Value<{name}>>({value});"
        yield f"typed<contractc.PartialValue<{name}> | null>({draft});"
        yield f"merge({{ {name}: {reply} }}); merge({{ {name}: parse({name}, {reply}) }});"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_the_types_of_a_random_registry_take_its_values(project, seed):
    rng = random.Random(seed)
    project.write("registry.yaml", without_object_names(random_registry(rng)) | {"targets": JS_ONLY})
    opening = (
        'import { merge, parse, type contractc } from "registry"; declare function typed<T>(value: T): void;'
    )
    assert type_errors(project, "\n".join([opening, *uses_of(project, rng)])) == ""
