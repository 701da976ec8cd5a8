"""Random registries, in every profile: what `parse` gives can be given back, and has the declared types."""

import json
import random
import re
from typing import NamedTuple

import pytest

from contractc.lowering.prompt.encoding import as_sent
from contractc.runtime.core.profiles import ENCODINGS
from contractc.runtime.json.positions import STRING
from support.project import NODE_BIN, PYTHON_BIN, Project
from support.random_registries import random_registry
from support.random_values import random_value

pytestmark = pytest.mark.slow

SEEDS = range(3)

IN_PYTHON = """
    import importlib, json, sys
    from pydantic import BaseModel

    def classes(value, path=()):
        if isinstance(value, BaseModel):
            yield path, type(value).__name__
            value = vars(value)
        if isinstance(value, (dict, list)):
            for step in value if isinstance(value, dict) else range(len(value)):
                yield from classes(value[step], (*path, step))

    seed, cases = json.load(sys.stdin)
    sys.path[:0] = [f"{style}{seed}/python" for style in ("models", "plain", "bare")]
    models, plain, bare = (importlib.import_module(f"{style}{seed}") for style in ("models", "plain", "bare"))
    values, seen = [], set()
    for case in cases:
        name, profile, text, is_wrapped = case
        for package in (plain, models):
            given = package.parse(name, text, profile=profile)
            back = {"result": given} if is_wrapped else json.dumps(given) if isinstance(given, str) else given
            again = package.parse(name, back)
            assert (again, set(classes(again))) == (given, set(classes(given))), case
            if package is plain:
                values.append(given)
        if isinstance(given, BaseModel):
            assert models.parse(name, given, profile=profile) == given, case
        assert set(classes(bare.parse(name, text, profile=profile))) == set(classes(given)), case
        seen |= {name for _, name in classes(given)}
    print(json.dumps([values, sorted(seen)]))
"""

IN_JAVASCRIPT = """
    import { deepStrictEqual } from "node:assert";
    import { readFileSync } from "node:fs";
    const [seed, cases] = JSON.parse(readFileSync(0, "utf8"));
    const { parse } = await import(`./models${seed}/js/registry.js`);
    console.log(JSON.stringify(cases.map(([name, profile, text, isWrapped]) => {
      const given = parse(name, JSON.parse(text), profile);
      deepStrictEqual(parse(name, isWrapped ? { result: given } : given), given);
      return given;
    })));
"""


class Case(NamedTuple):
    name: str
    profile: str
    text: str
    is_wrapped: bool


def with_overlapping_members(rng, registry):
    """Gives the registry with a union whose later member looks like the earlier once it has its default."""
    shared = {"held": {"type": rng.choice(list(registry["types"])), "required": True}}
    registry["types"] |= {
        "Full": {"fields": {**shared, "why": {"type": "string", "required": True}}},
        "Short": {"fields": {**shared, "why": {"type": "string", "default": "none"}}},
        "Overlap": {"any_of": ["Full", "Short", ["Short"]]},
        "Lists": {"any_of": [["Full"], ["Short"]]},
    }
    registry["agents"]["overlapper"] = {"description": "Overlaps.", "returns": ["Overlap"]}
    return registry


def without_defaults(spec):
    if not isinstance(spec, dict):
        return spec
    return {key: without_defaults(inner) for key, inner in spec.items() if key != "default"}


def generate_packages(project, seed, registry):
    """Writes the classes with JavaScript, the plain dicts, and the classes of a registry with no defaults."""
    styles = {"models": (registry, {}), "plain": (registry, {"style": "stdlib"})}
    for style, (keys, python) in (styles | {"bare": (without_defaults(registry), {})}).items():
        name = f"{style}{seed}"
        js = {"path": f"{name}/js"} if style == "models" else False
        targets = {
            "agents": False,
            "schemas": False,
            "js": js,
            "python": {"path": f"{name}/python", **python},
        }
        project.write(f"{name}.yaml", keys | {"name": name, "targets": targets})
        result = project.run("generate", "-r", f"{name}.yaml")
        assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    """Gives one project with every seed's packages, so that each type checker runs once, and their cases."""
    project, cases = Project(tmp_path_factory.mktemp("round-trip")), {}
    for seed in SEEDS:
        rng = random.Random(seed)
        written = with_overlapping_members(rng, random_registry(rng))
        generate_packages(project, seed, written)
        registry = project.write("registry.yaml", written).load()
        cases[seed] = []
        for name in [*registry.contracts, "overlapper"]:
            type_ = registry.as_sent(name)
            for profile, encoding in ENCODINGS.items():
                text = json.dumps(as_sent(type_, random_value(rng, type_), encoding))
                cases[seed].append(Case(name, profile, text, type_ is not registry.contracts[name]))
    return project, cases


@pytest.fixture(scope="module")
def parsed(workshop):
    project, cases = workshop
    return {seed: json.loads(project.python(IN_PYTHON, json.dumps([seed, cases[seed]]))) for seed in SEEDS}


@pytest.mark.parametrize("seed", SEEDS)
def test_parse_takes_back_what_it_gave_and_no_default_chooses_a_member(workshop, parsed, seed):
    project, cases = workshop
    values, classes = parsed[seed]
    assert {"Full", "Short"} <= set(classes)
    assert json.loads(project.node(IN_JAVASCRIPT, json.dumps([seed, cases[seed]]))) == values


def as_const(value):
    """Gives a TypeScript literal whose texts keep their types, which tsc widens under a key `constructor`."""
    return re.sub(rf"{STRING}(:?)", lambda text: text[0] + " as const" * (not text[1]), json.dumps(value))


def test_tsc_takes_the_values_for_the_types_that_parse_declares(workshop, parsed):
    project, cases = workshop
    for seed in SEEDS:
        lines = [f'import {{ parse }} from "./models{seed}/js/registry.js";']
        for number, (case, value) in enumerate(zip(cases[seed], parsed[seed][0], strict=True)):
            lines.append(
                f"let v{number} = parse({json.dumps(case.name)}, {{}}); v{number} = {as_const(value)};"
            )
        project.write(f"use{seed}.mts", "\n".join(lines))
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"]
    project.spawn(NODE_BIN / "tsc", *options, *(f"use{seed}.mts" for seed in SEEDS))


def test_mypy_takes_the_packages_and_the_values_for_the_types_that_parse_declares(workshop, parsed):
    project, cases = workshop
    for seed in SEEDS:
        lines = [f"import models{seed}, plain{seed}"]
        for number, (case, value) in enumerate(zip(cases[seed], parsed[seed][0], strict=True)):
            if case.name != "Lists":  # mypy infers no literal's type from a choice of two lists
                lines.append(f"v{number} = plain{seed}.parse({case.name!r}, ''); v{number} = {value!r}")
        project.write(f"use{seed}.py", "\n".join(lines))
    folders = [f"{style}{seed}/python" for style in ("models", "plain") for seed in SEEDS]
    project.write("mypy.ini", f"[mypy]\nstrict = True\nmypy_path = {','.join(folders)}\n")
    project.spawn(PYTHON_BIN / "mypy", *(f"use{seed}.py" for seed in SEEDS))
