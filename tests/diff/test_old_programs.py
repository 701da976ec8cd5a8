"""A program written before a change that `diff` calls safe still compiles, and does what it did."""

import json
import os
import random
import re

import pytest

from contractc.diagnostics import CommandError
from contractc.diff import compare
from support.javascript import without_object_names
from support.project import NODE_BIN, Project
from support.random_edits import ADDITIONS, EDITS
from support.random_registries import random_registry, random_value

pytestmark = pytest.mark.slow

SEEDS = int(os.environ.get("DIFF_PROGRAM_SEEDS", "2"))
PROFILES = ["direct", "anthropic-strict"]

# Each program prints facts, a line for each. A safe change may add to them, and must take none away.
PYTHON = """
    import json, sys, pydantic, sample

    def facts(path, value):
        if isinstance(value, pydantic.BaseModel):
            print(path, type(value).__name__)
            value = dict(value)
        if not isinstance(value, (dict, list)):
            return print(path, ascii(value))
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            facts(f"{path}/{key!a}", item)

    for name in sample.__all__:
        print(name, "is a type:", getattr(sample, name) is getattr(sample.models, name, None))
    for name, reply in json.load(sys.stdin).items():
        facts(name, sample.parse(name, json.dumps(reply)))
        try:
            print(name, "has a strict schema", bool(sample.schema_for(name, "anthropic-strict")))
        except ValueError:
            pass
"""
TYPESCRIPT = """
    import * as sample from "./generated/js/registry.js";
    import type { contractc, %(types)s } from "./generated/js/registry.js";
    declare const console: { log(...facts: unknown[]): void };

    for (const [name, one] of Object.entries(sample)) console.log(name, (one as { name?: unknown }).name);
    function use<Name extends contractc.ContractName>(
      name: Name, reply: contractc.Reply<Name>, parsed: contractc.Value<Name>,
    ) {
      console.log(name, sample.validate(name, reply).ok);
      try {
        console.log(name, "has a strict schema", Boolean(sample.schemaFor(name, "anthropic-strict")));
      } catch {}
    }
    const ends: (%(end)s | null)[] = Object.values(sample.AGENTS).map((agent) => agent.returns);
    %(uses)s
"""


def typescript_for(project, replies):
    """Gives a program that builds each contract's value by hand, as the present types have it."""
    parse_all = f"""
        import {{ parse }} from "./generated/js/registry.js";
        const replies = Object.entries(JSON.parse({json.dumps(json.dumps(replies))}));
        console.log(JSON.stringify(replies.map(([name, reply]) => [name, reply, parse(name, reply)])));
    """
    rows = [
        json.dumps(row)[1:-1].replace('"__proto__"', '["__proto__"]')
        for row in json.loads(project.node(parse_all))
    ]
    declared = project.read("generated/js/registry.d.ts")
    return TYPESCRIPT % {
        "types": ", ".join(re.findall(r"^export (?:interface|type) (\w+)", declared, re.MULTILINE)),
        "end": "contractc.ContractName" if "returns: ContractName" in declared else "string",
        "uses": "\n".join(f"use({row});" for row in rows),
    }


def facts(project, program, replies):
    project.write("use.mts", program)
    project.spawn(
        NODE_BIN / "tsc",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "--lib",
        "es2022",
        "use.mts",
    )
    printed = project.spawn("node", "use.mjs").stdout + project.python(PYTHON, stdin=json.dumps(replies))
    return set(printed.splitlines())


def safely_edited(rng, project, data, edit):
    """Tells whether the edit was made, which it is only if `diff` reports it and calls it safe."""
    old, changed = project.write("registry.yaml", data).load(), json.loads(json.dumps(data))
    try:
        edit(rng, changed)
        levels = {change.level for change in compare(old, project.write("registry.yaml", changed).load())}
    except (LookupError, TypeError, CommandError):
        return False
    return levels == {"safe"} and project.run("generate").exit_code == 0


def compiled_registry(rng, project):
    """Gives the first random registry whose agents the strict provider takes."""
    for _ in range(20):
        data = without_object_names(random_registry(rng, recursion=False))
        data["targets"] = {"agents": False, "schemas": {"profiles": PROFILES}}
        if project.write("registry.yaml", data).run("generate").exit_code == 0:
            return data
    raise AssertionError("no random registry compiles")


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_safe_change_keeps_programs_working(tmp_path, seed):
    rng, project = random.Random(seed), Project(tmp_path)
    data = compiled_registry(rng, project)
    old = project.load()
    replies = {name: random_value(rng, old.as_sent(name)) for name in old.contracts}
    replies = without_object_names(replies)
    program = typescript_for(project, replies)
    before, tried = facts(project, program, replies), 0
    for edit in [*ADDITIONS, *rng.sample(EDITS, 6)]:
        if any(safely_edited(rng, project, data, edit) for _ in range(4 if edit in ADDITIONS else 1)):
            assert before <= facts(project, program, replies), edit.__name__
            tried += 1
    assert tried
