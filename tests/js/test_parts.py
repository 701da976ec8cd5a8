"""The JavaScript holds only the parts that are asked for, and works as a package of its own."""

import json
import re
import shutil

import pytest

from support.javascript import run_js, type_errors, write_registry
from support.project import NODE_BIN, Project

pytestmark = pytest.mark.slow

REGISTRY = {
    "types": {
        "Note": {"fields": {"text": {"type": "string", "required": True}}},
        "Spare": {"fields": {"count": {"type": "integer"}}},
    },
    "agents": {"writer": {"description": "Writes.", "returns": "Note"}},
}
CHECKS = [
    "ContractError",
    "ask",
    "merge",
    "nextStep",
    "parse",
    "parsePartial",
    "project",
    "retryPrompt",
    "validate",
]
CALLS = {
    "tables": "AGENTS.writer.returns",
    "schemas": 'schemaFor("writer", "portable").required[0]',
    "blocks": 'outputBlock("writer")',
    "prompts": 'prompt("writer")',
    "checks": 'parse("writer", { text: "a" }, "openai-strict").text',
}


@pytest.mark.parametrize(
    ("parts", "exports"),
    [
        (["tables"], ["AGENTS"]),
        (["schemas"], ["schemaFor"]),
        (["blocks", "tables"], ["AGENTS", "outputBlock"]),
        (["prompts"], ["prompt"]),
        (["checks"], CHECKS),
        (["checks", "schemas"], sorted([*CHECKS, "contract", "schemaFor"])),
    ],
)
def test_the_module_and_its_types_have_just_those_parts(project, parts, exports):
    write_registry(project, {"parts": parts}, **REGISTRY).generate()
    assert run_js(project, "return Object.keys(registry).sort()") == exports
    assert all(run_js(project, f"return [{', '.join(CALLS[part] for part in parts)}]"))
    declared = re.findall(
        r"export declare (?:const|class|function) (\w+)", project.read("generated/js/registry.d.ts")
    )
    assert sorted(declared) == exports
    assert ("function check(" in project.read("generated/js/registry.js")) == ("checks" in parts)


def test_a_script_can_have_its_own_parts_and_types_with_no_module(project):
    entry = {"path": "flow.js", "agents": ["writer"], "types": ["Spare"], "parts": ["schemas"]}
    project.write("flow.js", 'console.log(Object.keys(SAMPLE), SAMPLE.schemaFor("Spare").type);\n')
    write_registry(project, {"module": False, "inline": [entry]}, **REGISTRY).generate()
    assert not (project / "generated").exists()
    assert project.spawn("node", "flow.js").stdout == "[ 'schemaFor' ] object\n"


def test_the_shipped_tables_and_schemas_make_a_small_region(shipped, tmp_path):
    project = Project(shutil.copytree(shipped.folder, tmp_path / "review"))
    inline = {"path": "flow.js", "parts": ["tables", "schemas"], "profiles": ["portable"]}
    project.edit("registry.yaml", "  js:\n", f"  js:\n    inline: [{json.dumps(inline)}]\n")
    assert len(project.write("flow.js", "").generate().read("flow.js").encode()) < 80_000


def test_an_alias_keeps_a_name_that_a_function_has_too(project):
    write_registry(project, {"aliases": {"contract": "schemaFor"}}, **REGISTRY).generate()
    assert run_js(project, 'return contract("Note").type') == "object"


def test_a_namespace_prefixes_the_agent_type(project):
    write_registry(project, namespace="my-plugin", **REGISTRY).generate()
    assert run_js(project, "return AGENTS.writer.agentType") == "my-plugin:writer"


def test_a_profile_that_is_not_held_shows_the_line_to_add(project):
    write_registry(project, **REGISTRY).generate()
    message = run_js(project, 'return thrown(() => contract("writer", "gemini")).message')
    assert "`profiles: [direct, portable, gemini]` under targets.schemas" in message


def test_it_installs_as_a_package(project, tmp_path):
    write_registry(project, **REGISTRY).generate()
    user = Project(tmp_path / "user").write("package.json", {"name": "user"})
    user.spawn("npm", "pack", project / "generated/js")
    user.spawn("npm", "install", "--offline", "--no-audit", "./sample-1.0.0.tgz")
    assert user.node('import { AGENTS } from "sample"; console.log(AGENTS.writer.returns)') == "Note\n"


def test_eslint_finds_nothing_in_the_module_or_a_region(project):
    project.write("flow.js", "SAMPLE.validate();\n")
    write_registry(project, {"inline": ["flow.js"]}, **REGISTRY).generate()
    rules = {"quotes": ["error", "single"], "no-undef": "error", "no-ternary": "error"}
    project.write("eslint.config.mjs", f"export default [{{ rules: {json.dumps(rules)} }}];")
    files = ["flow.js", "generated/js/registry.js"]
    reports = project.spawn(NODE_BIN / "eslint", "--format", "json", *files, check=False).stdout
    assert [report["errorCount"] + report["warningCount"] for report in json.loads(reports)] == [0, 0]
    assert project.spawn(NODE_BIN / "eslint", "--no-inline-config", *files, check=False).returncode == 1


def test_a_part_that_is_left_out_is_a_type_error(project):
    write_registry(project, {"parts": ["tables"]}, **REGISTRY).generate()
    assert type_errors(project, 'import { AGENTS } from "registry"; AGENTS.writer;') == ""
    assert "validate" in type_errors(project, 'import { validate } from "registry"; validate;')


def bundle_of(project, name):
    project.write("use.js", f'import {{ {name} }} from "./generated/js/registry.js"; console.log({name});')
    return project.spawn(NODE_BIN / "esbuild", "use.js", "--bundle", "--minify", "--format=esm").stdout


def test_a_bundle_holds_only_what_it_imports(project):
    write_registry(project, **REGISTRY).generate()
    signs = {"AGENTS": "Writes.", "schemaFor": 'type:"object"', "outputBlock": "## Output"}
    for name in (*signs, "parse"):
        bundle = bundle_of(project, name)
        assert [other for other, sign in signs.items() if sign in bundle] == [name] * (name in signs)
