"""Python and JavaScript agree on what they pass on, and on where they cut a verdict short."""

import json
import random

import pytest

from support.javascript import run_js
from support.random_registries import random_registry, random_value

pytestmark = pytest.mark.slow

IN_PYTHON = """
    import importlib, json, sys
    from pydantic_core import to_jsonable_python

    package, calls = json.load(sys.stdin)
    api = importlib.import_module(package)

    def outcome(function, *arguments):
        try:
            return to_jsonable_python(getattr(api, function)(*arguments))
        except api.ContractError as error:
            return {"errors": [[fault["path"], fault["code"]] for fault in error.errors]}

    print(json.dumps([outcome(*call) for call in calls]))
"""

IN_JAVASCRIPT = """
    return given.map(([name, ...rest]) => {
      try {
        return registry[name](...rest);
      } catch (error) {
        return { errors: error.errors.map(({ path, code }) => [path, code]) };
      }
    });
"""


def agreed(project, package, calls):
    outcomes = json.loads(project.python(IN_PYTHON, stdin=json.dumps([package, calls])))
    assert run_js(project, IN_JAVASCRIPT, calls) == outcomes
    return outcomes


@pytest.mark.parametrize("seed", range(3))
def test_project_and_merge(project, seed):
    rng = random.Random(seed)
    written = random_registry(rng) | {"targets": {"agents": False, "schemas": False}}
    stamped = {"fields": {"note": {"type": "string"}, "sender": {"type": "string", "injected": "agent"}}}
    holder = {"any_of": [[{"any_of": ["Stamped", None]}], {"map": "Stamped"}, "Stamped"]}
    written["types"] |= {"Stamped": stamped, "Holder": holder}
    written["agents"]["holder"] = {"description": "Holds.", "returns": "Holder"}
    registry = project.write("registry.yaml", written).generate().load()
    merges, projections = [], []
    for _ in range(30):
        for types in (registry.contracts, {name: registry.as_sent(name) for name in registry.tasks}):
            merges.append(("merge", {name: random_value(rng, types[name]) for name in registry.tasks}))
        for record in registry.records:
            value = random_value(rng, registry.types[(record.derived_from or [record.name])[0]])
            projections.append(("project", record.name, value | {"stray": 1}))
    merged = agreed(project, "sample", [*merges, ("merge", {"holder": 7})])
    assert "errors" in merged.pop()
    assert any(record["sender"] == "holder" for records in merged for record in records)
    assert not any("stray" in one or "errors" in one for one in agreed(project, "sample", projections))


def test_the_limits_on_faults_and_depth(shipped):
    def nested(depth):
        return json.loads("[" * depth + "]" * depth)

    values = [
        {"findings": [None] * 100},
        {"findings": [None] * 5_000 + [{}]},
        {"findings": [None] * 20_000 + [{}]},
        {f"key{number}": 1 for number in range(300)},
        nested(64),
        nested(65),
    ]
    outcomes = agreed(shipped, "code_review", [("parse", "bug-detector", value) for value in values])
    assert [(len(outcome["errors"]), outcome["errors"][-1][1]) for outcome in outcomes] == [
        (102, "missing"),
        (111, "too_many"),
        (101, "too_many"),
        (151, "too_many"),
        (1, "type"),
        (1, "too_deep"),
    ]
