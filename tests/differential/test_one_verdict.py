"""Random registries and mutated replies get one verdict from the CLI, Python, JavaScript, jsonschema and Ajv.

For a long run: `CONTRACTC_DIFFERENTIAL_CASES=100000 pytest tests/differential`.
"""

import json
import math
import os
import random
import re
from typing import NamedTuple

import jsonschema
import pytest

from contractc.runtime.faults import retry_prompt
from support.javascript import paths_and_codes, run_js
from support.mutations import mutated
from support.project import ROOT
from support.random_registries import random_registry, random_value

CASES = int(os.environ.get("CONTRACTC_DIFFERENTIAL_CASES", "1000"))
REGISTRIES = max(4, CASES // 500)
CASES_PER_REGISTRY = math.ceil(CASES / REGISTRIES)

IN_PYTHON = """
    import json, sys
    from pydantic_core import to_jsonable_python
    from sample import ContractError, parse

    def verdict(name, profile, reply):
        try:
            return {"errors": [], "value": to_jsonable_python(parse(name, reply, profile=profile))}
        except ContractError as error:
            return {"errors": error.errors}

    # A string would be taken for the text of a reply, so only other values are also given decoded.
    forms = ((name, profile, text, json.loads(text)) for name, profile, text in json.load(sys.stdin))
    print(json.dumps([
        [verdict(name, profile, reply) for reply in (text, text if isinstance(value, str) else value)]
        for name, profile, text, value in forms
    ]))
"""

IN_JAVASCRIPT = f"""
    const {{ createRequire }} = await import("node:module");
    const Ajv = createRequire({json.dumps(str(ROOT / "package.json"))})("ajv");
    // Without `ownProperties`, Ajv finds a `constructor` in every object.
    const ajv = new Ajv({{ strict: true, ownProperties: true }});
    const names = [...new Set(given.map(([name]) => name))];
    const schemas = Object.fromEntries(names.map((name) => [name, schemaFor(name)]));
    const verdicts = given.map(([name, profile, text]) => {{
      const sent = JSON.parse(text);
      const {{ ok, errors }} = validate(name, sent, profile);
      const value = ok ? parse(name, sent, profile) : undefined;
      return {{ errors, value, prompt: retryPrompt(errors), ajv: ajv.validate(schemas[name], sent) }};
    }});
    return [schemas, verdicts];
"""


class Case(NamedTuple):
    name: str
    profile: str
    text: str


@pytest.mark.parametrize("seed", range(REGISTRIES))
def test_every_judge_agrees(project, seed):
    rng = random.Random(seed)
    registry = random_registry(rng) | {"targets": {"agents": False, "schemas": False}}
    cases = random_cases(rng, project.write("registry.yaml", registry).generate().load())
    in_cli = judged_by_cli(project, cases)
    in_python = json.loads(project.python(IN_PYTHON, stdin=json.dumps(cases)))
    schemas, in_javascript = run_js(project, IN_JAVASCRIPT, cases)

    for case, cli, python, javascript in zip(cases, in_cli, in_python, in_javascript, strict=True):
        for other in (*python, javascript):
            assert paths_and_codes(other["errors"]) == paths_and_codes(cli["errors"]), case
            assert other.get("value") == cli.get("value"), case
        assert wording(javascript["prompt"]) == wording(retry_prompt(cli["errors"])), case
        if case.profile == "direct":
            compare_with_standard_validators(case, schemas[case.name], cli["errors"], javascript["ajv"])
    assert CASES_PER_REGISTRY / 10 < sum(verdict["ok"] for verdict in in_cli) < CASES_PER_REGISTRY * 0.7


def random_cases(rng, registry):
    names = [*registry.contracts, *list(registry.agents) * 3]
    cases = []
    for name in rng.choices(names, k=CASES_PER_REGISTRY):
        value = random_value(rng, registry.contract(name))
        donors = [random_value(rng, registry.contract(donor)) for donor in (name, "Item")]
        profile = "openai-strict" if rng.random() < 0.15 else "direct"
        cases.append(Case(name, profile, mutated(rng, value, donors)))
    return cases


def judged_by_cli(project, cases):
    files, verdicts = {}, {}
    for number, (name, profile, text) in enumerate(cases):
        project.write(f"{number}.json", text.encode())
        files.setdefault((name, profile), []).append(f"{number}.json")
    for (name, profile), paths in files.items():
        result = project.run("validate", name, *paths, "--profile", profile, "--format", "json")
        verdicts |= {verdict["file"]: verdict for verdict in map(json.loads, result.stdout.splitlines())}
    return [verdicts[f"{number}.json"] for number in range(len(cases))]


def wording(prompt):
    """JavaScript knows no line numbers, and writes 2 where Python writes 2.0."""
    return re.sub(r"line \d+: |-?\d[\d.e+-]*|Infinity|a huge number", "", prompt)


def compare_with_standard_validators(case, schema, errors, ajv_accepts):
    value = json.loads(case.text)
    binding = [error for error in errors if not is_beyond_a_schema(error, schema)]
    if binding or not errors:
        assert ajv_accepts == (not errors), case

    # Python's `re` reads `$`, `.`, `\d`, `\s` and `\w` in its own way, but only beyond printable ASCII.
    is_plain = re.compile(r"[ -~]*").fullmatch
    binding = [e for e in binding if e["code"] != "pattern" or is_plain(value_at(value, e["path"]))]
    for draft in (jsonschema.Draft7Validator, jsonschema.Draft202012Validator):
        found = list(draft(schema).iter_errors(value))
        assert found or not binding, case
        assert errors or all(e.validator == "pattern" and not is_plain(e.instance) for e in found), case


def is_beyond_a_schema(error, schema):
    """Lone surrogates, huge numbers, and the conditions of the root, which its schema leaves out."""
    field = error["path"][1:]
    is_optional = field in schema.get("properties", ()) and field not in schema["required"]
    is_conditional = is_optional and error["code"] in ("missing", "forbidden", "undeclared")
    return is_conditional or error["code"] in ("surrogate", "unsafe_number")


def value_at(value, path):
    for step in path.split("/")[1:]:
        value = value[int(step) if isinstance(value, list) else step]
    return value
