"""The promise of the product: every output says the same, wherever and whenever it is generated."""

import json
import os
import random
import re
import shutil

import pytest

from support.project import NODE_BIN, PYTHON_BIN, Project
from support.random_registries import random_registry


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


def in_prompt(project, agent):
    listing = re.search(r"^Item:.*?\n\n(.*?)\n\n", project.read(f"generated/agents/{agent}.md"), re.M | re.S)[
        1
    ]
    lines = re.findall(r"^- `(.+?)` \((required[);])?", listing, re.M)
    return {name: bool(required) for name, required in lines}


def in_schema(project, agent, profile):
    entries = json.loads(project.read(f"generated/schemas/{profile}/{agent}.json"))["properties"]["entries"]
    item = entries.get("items", entries)
    return {name: name in item["required"] for name in item["properties"]}


IN_PYTHON = """
    import json, typing, sample

    def variants(annotation):
        if hasattr(annotation, "model_fields"):
            return [annotation]
        return [found for part in typing.get_args(annotation) for found in variants(part)]

    def fields(reply):
        needs = [
            {field.alias or name: field.is_required() for name, field in variant.model_fields.items()}
            for variant in variants(typing.get_type_hints(reply)["entries"])
        ]
        names = {name for one in needs for name in one} - {"sender"}
        return {name: all(one.get(name) for one in needs) for name in names}

    classes = sample._api._CLASSES
    print(json.dumps({agent: fields(classes[agent]) for agent in sample.AGENTS if agent != "plain"}))
"""
IN_JAVASCRIPT = """
    import { ITEM_PROP_TYPES, ITEM_REQUIRED, ITEM_VARIANTS } from "./generated/js/registry.js";
    const agents = {};
    for (const row of ITEM_VARIANTS) {
      const names = Object.keys({ ...ITEM_PROP_TYPES, ...row.schemaExtra });
      const required = [...ITEM_REQUIRED, ...row.requiredExtra];
      agents[row.agent] ??= {};
      for (const name of names) agents[row.agent][name] = required.includes(name);
    }
    console.log(JSON.stringify(agents));
"""


def is_required(field, variant):
    when = field.get("required_when", {})
    return field.get("required", False) or (list(when) == ["kind"] and variant in when["kind"])


@pytest.mark.parametrize("seed", range(15))
def test_prompt_schema_python_and_js_name_the_same_fields(project, seed):
    registry = random_registry(random.Random(seed))
    first = project.write("registry.yaml", registry).generate().snapshot()
    in_python, in_javascript = json.loads(project.python(IN_PYTHON)), json.loads(project.node(IN_JAVASCRIPT))
    item = registry["types"]["Item"]
    for agent, spec in registry["agents"].items():
        if spec["returns"] != "Reply":
            continue
        # Worked out here from the registry's own words, not by the compiler.
        needs = [
            {
                name: is_required(field, variant) or name in item["variants"][variant]["requires"]
                for name, field in (item["fields"] | item["variants"][variant]["fields"]).items()
                if "injected" not in field
            }
            for variant in spec.get("variants", item["variants"])
        ]
        expected = {name: all(other.get(name) for other in needs) for one in needs for name in one}
        assert in_prompt(project, agent) == expected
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
