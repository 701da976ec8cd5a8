"""The promise of the product: every output says the same, wherever and whenever it is generated."""

import json
import os
import random
import re
import shutil

import pytest

from support.forms import fields_in
from support.javascript import run_js
from support.project import NODE_BIN, PYTHON_BIN, Project
from support.random_registries import random_registry

pytestmark = pytest.mark.slow


@pytest.fixture
def review(shipped, tmp_path):
    """The shipped contracts, in a folder that the test may change."""
    shutil.copytree(shipped.folder, tmp_path / "review")
    return Project(tmp_path / "review")


def test_one_edit_reaches_every_output_of_one_agent_and_no_other(review):
    before = review.snapshot()
    indent = re.search(r"( +)attack_vector:", review.read("registry.yaml"))[1]
    review.edit(
        "registry.yaml",
        "attack_vector:",
        f"cwe_number: {{ type: integer, required: true }}\n{indent}attack_vector:",
    )

    stale = review.run("check")
    assert stale.exit_code == 1
    assert "generated/agents/security-reviewer.md" in stale.output
    assert "contractc generate" in stale.output

    after = review.generate().snapshot()
    per_agent = [path for path in after if path.startswith(("generated/agents/", "generated/schemas/"))]
    changed = [path for path in per_agent if after[path] != before[path]]
    assert changed == [path for path in per_agent if "/security-reviewer." in path]
    assert all(b"cwe_number" in after[path] for path in changed)

    classes = (
        "print(*(n for n, c in vars(code_review).items() if 'cwe_number' in getattr(c, 'model_fields', ())))"
    )
    assert set(review.python(f"import code_review; {classes}").split()) <= {
        "SecurityFinding",
        "FindingFromSecurityReviewer",
    }
    assert (
        review.python("import code_review; print('cwe_number' in code_review.SecurityFinding.model_fields)")
        == "True\n"
    )
    rows = """
        import { DIMENSIONS } from "./generated/js/registry.js";
        console.log(DIMENSIONS.filter((row) => row.schemaExtra.cwe_number).map((row) => row.agent).join());
    """
    assert review.node(rows) == "security-reviewer\n"
    interfaces = re.findall(
        r"interface (\S+) [^}]*cwe_number: number", review.read("generated/js/registry.d.ts")
    )
    assert interfaces == ["SecurityFinding"]
    assert review.run("check").exit_code == 0


def in_schema(project, agent, profile):
    schema = json.loads(project.read(f"generated/schemas/{profile}/{agent}.json"))
    item = schema["properties"]["result"]["items"]
    if reference := item.get("$ref"):
        item = schema["$defs"][reference.rpartition("/")[2]]
    return {name: name in item["required"] for name in item["properties"]}


IN_PYTHON = """
    import json, sys, sample

    def fields(class_names):
        classes = [getattr(sample.models, name) for name in class_names]
        for variant in classes:
            variant.model_rebuild()
        needs = [
            {field.alias or name: field.is_required() for name, field in variant.model_fields.items()}
            for variant in classes
        ]
        names = {name for one in needs for name in one} - {"sender"}
        return {name: all(one.get(name) for one in needs) for name in names}

    print(json.dumps({agent: fields(classes) for agent, classes in json.load(sys.stdin).items()}))
"""
IN_JAVASCRIPT = """
    const agents = {};
    for (const name of Object.keys(registry).filter((key) => key.endsWith("_VARIANTS"))) {
      const table = (kind) => registry[name.replace("VARIANTS", kind)];
      const [common, required] = [table("PROP_TYPES"), table("REQUIRED")];
      for (const row of registry[name].filter(({ agent }) => name === `${given[agent]}_VARIANTS`)) {
        agents[row.agent] ??= {};
        for (const field of Object.keys({ ...common, ...row.schemaExtra })) {
          agents[row.agent][field] = [...required, ...row.requiredExtra].includes(field);
        }
      }
    }
    return agents;
"""


def is_required(field, variant):
    when = field.get("required_when", {})
    return field.get("required", False) or (list(when) == ["kind"] and variant in when["kind"])


def with_senders_of_variants(rng):
    """A random registry whose agents each return a list of one of its records with variants."""
    families = []
    while not families:
        registry = random_registry(rng)
        families = [name for name in registry["types"] if "Family" in name]
    registry["agents"] = {}
    for number, family in enumerate(families * 2):
        variants = list(registry["types"][family]["variants"])
        kept = rng.sample(variants, rng.randint(1, len(variants)))
        registry["agents"][f"agent-{number}"] = {
            "description": "Sends.",
            "returns": [family],
            "variants": kept,
        }
    return registry


@pytest.mark.parametrize("seed", range(10))
def test_prompt_schema_python_and_js_name_the_same_fields(project, seed):
    registry = with_senders_of_variants(random.Random(seed))
    first = project.write("registry.yaml", registry).generate().snapshot()
    records = {name: task.returns.item for name, task in project.load().tasks.items()}
    classes = {name: [variant.class_name for variant in record.variants] for name, record in records.items()}
    in_python = json.loads(project.python(IN_PYTHON, stdin=json.dumps(classes)))
    in_javascript = run_js(project, IN_JAVASCRIPT, {name: one.name.upper() for name, one in records.items()})
    for agent, spec in registry["agents"].items():
        item = registry["types"][spec["returns"][0]]
        # Worked out here from the registry's own words, not by the compiler.
        needs = [
            {
                name: is_required(field, variant) or name in item["variants"][variant]["requires"]
                for name, field in (item["fields"] | item["variants"][variant]["fields"]).items()
                if "injected" not in field
            }
            for variant in spec["variants"]
        ]
        expected = {name: all(other.get(name) for other in needs) for one in needs for name in one}
        assert fields_in(project.read(f"generated/agents/{agent}.md"), spec["returns"][0]) == expected
        assert in_schema(project, agent, "direct") == expected
        assert in_schema(project, agent, "portable") == expected
        assert in_python[agent] == expected
        assert in_javascript[agent] == expected

    times = {path: (project / path).stat().st_mtime_ns for path in first}
    assert project.run("generate", "--no-cache").exit_code == 0
    assert {path: (project / path).stat().st_mtime_ns for path in project.snapshot()} == times


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_bytes_do_not_depend_on_the_folder_the_locale_or_the_hash_seed(shipped, tmp_path, hash_seed):
    project = Project(tmp_path / "ein anderer Ordner")
    settings = {"PYTHONHASHSEED": hash_seed, "LC_ALL": "C", "PYTHONUTF8": "0", "TZ": "Pacific/Auckland"}
    project.spawn(PYTHON_BIN / "contractc", "init", "--example", "code-review", env=os.environ | settings)
    assert project.snapshot() == shipped.snapshot()


def test_formatters_and_linters_leave_the_output_fresh(review):
    review.spawn(NODE_BIN / "prettier", "--write", ".")
    review.spawn(PYTHON_BIN / "ruff", "format", "--no-cache", ".")
    review.spawn(PYTHON_BIN / "ruff", "check", "--no-cache", "--fix-only", "--select", "ALL", ".")
    result = review.run("check")
    assert result.exit_code == 0, result.output
