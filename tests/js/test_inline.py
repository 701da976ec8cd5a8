"""The registry as a region of a workflow script, run where only the language itself exists."""

import json
import re
from urllib.parse import unquote

import pytest

from support.claude_api import call
from support.claude_code import claude
from support.javascript import run_js, write_registry
from support.project import NODE_BIN

pytestmark = pytest.mark.slow

META = 'export const meta = { name: "review", description: "Reviews." };\n'

# A new context has the language's globals and none of Node's. Its clock and its dice are taken away too.
SANDBOX = """
    import { readFileSync } from "node:fs";
    import vm from "node:vm";
    const context = vm.createContext({}, { codeGeneration: { strings: false, wasm: false } });
    vm.runInContext("for (const name of ['Date', 'Intl', 'console']) delete globalThis[name]", context);
    vm.runInContext("delete Math.random", context);
    const script = readFileSync("flow.js", "utf8").replace("export const meta", "const meta");
    console.log(JSON.stringify(vm.runInContext(`(() => {${script}\\n})()`, context)));
"""


def with_script(review, code, **options):
    review.edit("registry.yaml", "js: {}", "js: " + json.dumps({"inline": [{"path": "flow.js", **options}]}))
    return review.write("flow.js", META + code).generate()


def region_of(project):
    return re.search(r"contractc:begin registry\n(.*)// contractc:end", project.read("flow.js"), re.DOTALL)[1]


def test_every_function_works_with_language_globals_alone(review, finding, reply_of):
    code = f"""
        const reply = {json.dumps(reply_of(finding))};
        const [merged] = R.merge({{ "bug-detector": R.parse("bug-detector", reply, "openai-strict") }});
        const {{ errors }} = R.validate("bug-detector", {{ ...reply, findngs: [], complete: "true" }});
        return [
          merged, R.project("ChallengeInput", merged), errors, R.retryPrompt(errors),
          R.nextStep("review", []), R.schemaFor("challenger", "portable"), R.outputBlock("challenger"),
          R.AGENTS, R.FINDING_VARIANTS,
        ];
    """
    with_script(review, "const R = CODE_REVIEW;" + code)
    assert json.loads(review.node(SANDBOX)) == run_js(review, "const R = registry;" + code)


def test_the_region_declares_one_name_and_leaves_the_rest_to_the_script(review):
    with_script(review, "const validate = 1, AGENTS = 2, TABLES = 3;\nreturn validate + AGENTS + TABLES;\n")
    assert review.node(SANDBOX) == "6\n"
    region = region_of(review)
    assert re.findall(r"^\w+ \w+", region, re.MULTILINE) == ["const CODE_REVIEW"]
    assert not re.search(r"^\s*(import|export)\b", region, re.MULTILINE)


def test_a_script_gets_only_what_its_agents_need(review):
    code = """
        const { AGENTS, FINDING_VARIANTS, schemaFor } = CODE_REVIEW;
        return [Object.keys(AGENTS), FINDING_VARIANTS.map((row) => row.dimension), schemaFor("bug-detector")];
    """
    with_script(review, code, agents=["challenger", "bug-detector"], profiles=["direct"])
    agents, dimensions, schema = json.loads(review.node(SANDBOX))
    assert (agents, dimensions) == (["bug-detector", "challenger"], ["bug"])
    assert schema == run_js(review, 'return schemaFor("bug-detector")')
    region = region_of(review)
    assert "ChallengeInput" in region
    assert not re.search(r'attack_vector|security-reviewer|CompletionReport|portable": \{"', region)


def test_a_script_with_a_worker_and_a_reviewer_gets_their_loop(review):
    with_script(review, 'return CODE_REVIEW.nextStep("review", []).agent;', agents=["developer", "reviewer"])
    assert review.node(SANDBOX) == '"developer"\n'
    assert "FINDING_VARIANTS" not in region_of(review)


def test_a_script_merges_as_the_module_does_whichever_variants_it_takes(project):
    variants = {"signed": {"fields": {"by": {"type": "string", "injected": "agent"}}}, "plain": {}}
    tag = {"kind": {"type": "string", "required": True}}
    types = {
        "Note": {"discriminator": "kind", "fields": tag, "variants": variants},
        "Notes": {"fields": {"notes": {"type": ["Note"]}}},
    }
    agents = {"clerk": {"description": "Takes notes.", "returns": "Notes", "variants": ["plain"]}}
    write_registry(
        project, {"inline": [{"path": "flow.js", "agents": ["clerk"]}]}, types=types, agents=agents
    )
    project.write("flow.js", 'return SAMPLE.merge({ clerk: { notes: [{ kind: "plain" }] } });\n').generate()
    assert json.loads(project.node(SANDBOX)) == [{"kind": "plain"}]


def test_prettier_leaves_the_region_fresh(review):
    with_script(review, "const   untidy = CODE_REVIEW\n", agents=["bug-detector"])
    review.spawn(NODE_BIN / "prettier", "--write", "flow.js")
    assert "const untidy = CODE_REVIEW;" in review.read("flow.js")
    assert review.run("check").exit_code == 0


def test_text_that_claude_code_forbids_as_code_is_harmless_in_a_description(project):
    text = "Never call Date.now(), new Date() or Math.random(), nor import('x') \x1b\x7f\x85\u2028."
    write_registry(project, {"inline": ["flow.js"]}, agents={"clock": {"description": text}})
    code = "return encodeURIComponent(SAMPLE.AGENTS.clock.description);\n"
    project.write("flow.js", META + code).generate()
    script = {"": [call("Workflow", script=project.read("flow.js"))]}
    run = claude(project.folder, script, "--allowedTools", "Workflow")
    assert text in unquote(run.requests[""][-1].news)
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]", region_of(project))


def test_the_constant_never_hides_a_global(project):
    write_registry(project, {"inline": ["flow.js"]}, name="json", types={"Flag": {"type": "boolean"}})
    project.write("flow.js", 'return _JSON.validate("Flag", "x").errors.length;\n').generate()
    assert project.node(SANDBOX) == "1\n"


def test_a_script_over_the_hosts_limit_is_refused_until_it_takes_fewer_agents(project):
    agents = {f"a{n}": {"description": "Long. " * 10_000} for n in range(10)}
    write_registry(project, {"inline": ["flow.js"]}, agents=agents).write("flow.js", META)
    result = project.run("generate")
    assert result.exit_code == 2
    assert "524,288" in result.output
    assert project.read("flow.js") == META
    write_registry(project, {"inline": [{"path": "flow.js", "agents": ["a0"]}]}, agents=agents).generate()
