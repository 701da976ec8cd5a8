"""Random registries and mutated replies get one verdict from the CLI, both Python styles, JavaScript,
jsonschema and Ajv.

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

from contractc.lowering.prompt.encoding import as_sent
from contractc.lowering.schema.json_schema import schema_for
from contractc.runtime.core.faults import retry_prompt
from contractc.runtime.core.pointers import keys_of
from contractc.runtime.core.profiles import ENCODINGS
from support.javascript import run_js
from support.mutations import mutated
from support.project import ROOT
from support.random_registries import random_registry, random_value

pytestmark = pytest.mark.slow

CASES = int(os.environ.get("CONTRACTC_DIFFERENTIAL_CASES", "1000"))
REGISTRIES = max(5, CASES // 500)
CASES_PER_REGISTRY = math.ceil(CASES / REGISTRIES)

IN_PYTHON = """
    import json, sys
    from pydantic_core import to_jsonable_python
    import sample, standard

    def verdict(package, name, profile, reply):
        try:
            return {"errors": [], "value": to_jsonable_python(package.parse(name, reply, profile=profile))}
        except package.ContractError as error:
            return {"errors": error.errors}

    # A string would be taken for the text of a reply, so only other values are also given decoded.
    forms = ((name, profile, text, json.loads(text)) for name, profile, text in json.load(sys.stdin))
    print(json.dumps([
        [verdict(standard, name, profile, text), verdict(sample, name, profile, text)]
        + [verdict(sample, name, profile, value)] * (not isinstance(value, str))
        for name, profile, text, value in forms
    ]))
"""

IN_JAVASCRIPT = f"""
    const require = (await import("node:module")).createRequire({json.dumps(str(ROOT / "package.json"))});
    // Without `ownProperties`, Ajv finds a `constructor` in every object.
    const ajv = require("ajv-formats")(new (require("ajv"))({{ strict: true, ownProperties: true }}));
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
    registry = random_registry(rng)
    only_python = {"agents": False, "schemas": False, "js": False, "python": {"style": "stdlib"}}
    project.write("standard.yaml", registry | {"name": "standard", "targets": only_python})
    assert project.run("generate", "-r", "standard.yaml").exit_code == 0
    project.write("registry.yaml", registry | {"targets": {"agents": False, "schemas": False}}).generate()
    loaded = project.load()
    cases = random_cases(rng, loaded)
    in_cli = judged_by_cli(project, cases)
    in_python = json.loads(project.python(IN_PYTHON, stdin=json.dumps(cases)))
    schemas, in_javascript = run_js(project, IN_JAVASCRIPT, cases)
    assert schemas == {name: schema_for(loaded.as_sent(name)) for name in schemas}

    for case, cli, python, javascript in zip(cases, in_cli, in_python, in_javascript, strict=True):
        standard, *with_pydantic = python
        for other in (*python, javascript):
            assert faults(other["errors"]) == faults(cli["errors"]), case
        assert standard.get("value") == javascript.get("value") == cli.get("value"), case
        assert all(one.get("value") == cli.get("value") for one in with_pydantic), case
        assert wording(javascript["prompt"]) == wording(retry_prompt(cli["errors"])), case
        if case.profile == "direct":
            compare_with_standard_validators(case, schemas[case.name], cli["errors"], javascript["ajv"])
    assert CASES_PER_REGISTRY / 10 < sum(verdict["ok"] for verdict in in_cli) < CASES_PER_REGISTRY * 0.7


def random_cases(rng, registry):
    names = [*registry.contracts, *list(registry.tasks) * 3]
    cases = []
    for name in rng.choices(names, k=CASES_PER_REGISTRY):
        profile = rng.choices(["direct", "openai-strict", "anthropic-strict", "gemini"], [14, 4, 1, 1])[0]
        types = [registry.as_sent(one) for one in (name, name, rng.choice(names))]
        value, *donors = (as_sent(one, random_value(rng, one), ENCODINGS[profile]) for one in types)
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


def faults(errors):
    return [(error["path"], error["code"], wording(error["message"])) for error in errors]


def wording(text):
    """Gives a message without what differs: JavaScript has no line numbers, and writes 2 for 2.0."""
    return re.sub(
        r"(?<=got )-?\d[\d.e+-]*", lambda number: str(float(number[0]) + 0), re.sub(r"line \d+: ", "", text)
    )


def compare_with_standard_validators(case, schema, errors, ajv_accepts):
    value = json.loads(case.text)
    binding = [error for error in errors if not is_beyond_a_schema(error, schema)]
    if holds_what_no_schema_refuses(value):  # a union that refuses it may name another member's fault
        binding = [error for error in binding if "the nearest choice" not in error["message"]]
    if binding or not errors:
        assert ajv_accepts == (not errors), case

    # Python's `re` reads `$`, `.`, `\d`, `\s` and `\w` in its own way, but only beyond printable ASCII.
    is_plain = re.compile(r"[ -~]*").fullmatch
    binding = [e for e in binding if e["code"] != "pattern" or is_plain(value_at(value, e["path"]))]
    for draft in (jsonschema.Draft7Validator, jsonschema.Draft202012Validator):
        found = list(draft(schema).iter_errors(value))
        assert found or not binding, case
        assert errors or all(is_pythons_own_reading(error, is_plain) for error in found), case


def is_pythons_own_reading(error, is_plain):
    if error.context:  # of `anyOf`
        return any(is_pythons_own_reading(inner, is_plain) for inner in error.context)
    return error.validator == "pattern" and not is_plain(error.instance)


def is_beyond_a_schema(error, schema):
    """Tells whether a schema cannot find the fault: a lone surrogate, a huge number or a root's condition.

    Nor need a validator check formats; test_formats.py holds ours against Ajv's.
    """
    field = error["path"][1:]
    is_optional = field in schema.get("properties", ()) and field not in schema["required"]
    is_conditional = is_optional and error["code"] in ("missing", "forbidden", "undeclared")
    is_refined = (
        "anyOf" in schema.get("properties", {}).get(field.partition("/")[0], ())
        and "kind" in schema["required"]
    )
    return is_conditional or is_refined or error["code"] in ("surrogate", "unsafe_number", "format")


def holds_what_no_schema_refuses(value):
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return any(map(holds_what_no_schema_refuses, parts))
    return bool(re.search("[\ud800-\udfff]", value)) if isinstance(value, str) else abs(value or 0) >= 2**53


def value_at(value, path):
    for step in keys_of(path):
        value = value[int(step) if isinstance(value, list) else step]
    return value
