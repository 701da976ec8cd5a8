"""registry.d.ts under `tsc --strict`. An `@ts-expect-error` line that compiles is itself an error."""

import pytest

from support.javascript import run_js, type_errors, write_registry
from support.pages import snippets
from support.project import NODE_BIN

pytestmark = pytest.mark.slow

CONSUMER = """
    import { AGENTS, ContractError, DIMENSIONS, FINDING_PROP_TYPES, FINDING_REQUIRED } from "registry";
    import { merge, nextStep, parse, project, retryPrompt, schemaFor, validate } from "registry";
    import type { BugFinding, ChallengeInput, CompletionReport, Finding, contractc } from "registry";

    declare const sent: unknown;
    declare const bug: BugFinding;
    declare const report: CompletionReport;

    const reply = parse("security-reviewer", sent, "openai-strict");
    const vector: string = reply.findings[0].attack_vector;
    const advice: string = retryPrompt(validate("bug-detector", sent).errors);
    const schema: { type: "object" } = schemaFor(DIMENSIONS[0].agent, "portable");
    const conditional: readonly string[] = DIMENSIONS[0].requiredWhenDimension;
    const agentType: string = AGENTS["bug-detector"].agentType;
    const fragment: contractc.Schema = FINDING_PROP_TYPES[FINDING_REQUIRED[0]];
    const failure: Error = new ContractError([]);

    for (const finding of merge({ "security-reviewer": reply })) {
      const sender: string = finding.agent;
      const blind: ChallengeInput = project("ChallengeInput", finding);
      if (finding.dimension === "convention") finding.claude_md_rule.trim();
      // @ts-expect-error: only some variants must have it
      finding.claude_md_rule.trim();
      // @ts-expect-error: the challenger is blind
      blind.evidence;
    }

    const history: contractc.Turn[] = [["developer", report]];
    const step = nextStep("review", history);
    const needs: string[] = step.carry.blockers.map((blocker) => blocker.needs);
    const ideas: string[] = step.collected.suggestions;

    // @ts-expect-error: optional is not null
    const withNull: Finding = { ...bug, line_end: null };
    // @ts-expect-error: another variant's field
    const mixed: Finding = { ...bug, attack_vector: "x" };
    // @ts-expect-error: another agent's variant
    merge({ "security-reviewer": { ...reply, findings: [bug] } });
    // @ts-expect-error: no such agent
    validate("bug-detecter", sent);
    // @ts-expect-error: no such key in a row
    DIMENSIONS[0].requiredExtras;
    // @ts-expect-error: a reviewer sends no report
    nextStep("review", [["reviewer", report]]);
"""

AWKWARD_TEXTS = [
    "Ends a comment */ early",
    "@ts-expect-error",
    'Holds """ and ends in \\',
    "A line\u2028separator, an escape \x1b and 🙂",
    "Two lines  \n\n  {{ x }} ${y} `z` */",
    "// contractc:end registry",
]


def test_a_consumer_compiles(shipped):
    assert type_errors(shipped, CONSUMER) == ""


def test_a_misspelt_field_does_not(shipped):
    assert "atack_vector" in type_errors(shipped, CONSUMER.replace("].attack_vector", "].atack_vector"))


def test_an_empty_registry_compiles_and_loads(project):
    write_registry(project).generate()
    assert type_errors(project, 'import { merge } from "registry"; merge({});') == ""
    assert run_js(project, "return [AGENTS, merge({})]") == [{}, []]


def test_the_type_of_host_has_the_hosts_in_use(project):
    agents = {"helper": {"description": "Helps.", "host": "codex"}}
    write_registry(project, agents=agents, targets={"python": False, "codex": {"hooks": False}}).generate()
    assert type_errors(project, 'import { AGENTS } from "registry"; AGENTS.helper.host === "codex";') == ""


def test_types_may_have_the_names_of_builtins_and_of_our_own(project):
    names = ["Record", "Error", "Array", "string", "Object", "Step", "Fault", "ContractError", "Name", "Loop"]
    fields = {name: {"type": "integer", "required": True} for name in ("constructor", "line-start", "2nd")}
    types = {name: {"fields": fields} for name in names if name != "string"}
    aliases = {"Step": "AGENTS"}
    write_registry(project, {"aliases": aliases}, types=types).generate()
    consumer = """
        import { ContractError, parse, Step, validate } from "registry";
        import type { ContractError_, Record } from "registry";
        const record: Record = parse("Record", 0);
        const step: Step = parse("Step", Step);
        const theirs: ContractError_ = { constructor: 1, "line-start": record["2nd"], "2nd": 3 };
        const path: string = validate("Fault", theirs).errors[0].path;
        const message: string = new ContractError([]).message;
    """
    assert type_errors(project, consumer) == ""
    assert len(run_js(project, 'return validate("Object", {}).errors')) == 3


def test_a_field_that_a_variant_cannot_hold_is_refused(project):
    fields = {
        "kind": {"type": "string", "required": True},
        "trace": {"type": "string", "only_when": {"kind": ["bug"]}, "required_when": {"kind": ["bug"]}},
    }
    variants = {"bug": {"meta": {"queue": "now"}}, "idea": {}}
    write_registry(project, types={"Note": {"discriminator": "kind", "fields": fields, "variants": variants}})
    consumer = """
        import { NOTE_VARIANTS, type Note } from "registry";
        const notes: Note[] = [{ kind: "bug", trace: "x" }, { kind: "idea" }];
        const queue: string | undefined = NOTE_VARIANTS[0].queue;
        // @ts-expect-error
        const bare: Note = { kind: "bug" };
        // @ts-expect-error
        const traced: Note = { kind: "idea", trace: "x" };
    """
    assert type_errors(project.generate(), consumer) == ""


def test_descriptions_stay_text(project):
    fields = {f"f{n}": {"type": "string", "description": text} for n, text in enumerate(AWKWARD_TEXTS)}
    types = {f"T{n}": {"description": text, "fields": fields} for n, text in enumerate(AWKWARD_TEXTS)}
    types["Mood"] = {"enum": {"a */ b": AWKWARD_TEXTS[0], 'c"d': AWKWARD_TEXTS[3]}}
    agents = {f"a{n}": {"description": text} for n, text in enumerate(AWKWARD_TEXTS)}
    write_registry(project, types=types, agents=agents).generate()

    code = """
        const tables = [AGENTS, schemaFor("T0").properties];
        return tables.map((table) => Object.values(table).map(({ description }) => description));
    """
    assert run_js(project, code) == [AWKWARD_TEXTS, AWKWARD_TEXTS]
    assert type_errors(project, """import { type Mood } from "registry"; const mood: Mood = 'c"d';""") == ""
    assert r"/** Ends a comment *\/ early */" in project.read("generated/js/registry.d.ts")
    project.spawn(NODE_BIN / "prettier", "--check", "--no-config", "generated/js")


def test_the_snippets_in_the_docs_run(shipped):
    (script,), (typed,) = (snippets("docs/reference/javascript.md", language) for language in ("js", "ts"))
    assert "drop the quotes" in shipped.node(script)
    assert type_errors(shipped, typed.replace("./generated/js/registry.js", "registry")) == ""
