"""The tables, schemas and names that the module exports."""

import difflib
import json

import pytest

from support.javascript import run_js, write_registry
from support.project import NODE_BIN

pytestmark = pytest.mark.slow

TAG = {"type": "string", "required": True}


def tagged(tag="kind", **variants):
    return {"discriminator": tag, "fields": {tag: TAG}, "variants": variants or {"bug": {}}}


def test_there_is_a_row_for_each_variant_and_agent(shipped):
    rows = run_js(shipped, "return DIMENSIONS")
    assert len(rows) == 9
    derived = {
        row["dimension"]: (
            row["agent"],
            [*row["schemaExtra"]],
            row["requiredExtra"],
            row["requiredWhenDimension"],
        )
        for row in rows
    }
    assert derived["bug"] == ("bug-detector", ["hidden_errors"], [], [])
    assert derived["security"] == ("security-reviewer", ["attack_vector"], ["attack_vector"], [])
    assert derived["convention"] == ("conventions-and-intent", [], [], ["claude_md_rule"])
    assert derived["intent"] == ("conventions-and-intent", ["spec_text"], [], ["spec_text"])
    assert rows[0]["agentType"] == "code-review:bug-detector"


def test_the_tables_add_up_to_each_dispatch_schema(shipped):
    code = """
        return FINDING_VARIANTS.map(({ agent, requiredExtra }) => {
          const extras = FINDING_VARIANTS.filter((row) => row.agent === agent).map((row) => row.schemaExtra);
          const { properties, required } = schemaFor(agent).properties.findings.items;
          const { dimension } = properties;
          const composed = Object.assign({}, FINDING_PROP_TYPES, ...extras, { dimension });
          return [[composed, [...FINDING_REQUIRED, ...requiredExtra]], [properties, required]];
        });
    """
    for composed, dispatched in run_js(shipped, code):
        assert composed == dispatched


def test_two_agents_of_one_variant_each_get_their_own_requirements(project):
    variants = {"bug": {"fields": {"trace": TAG}, "meta": {"queue": "now"}}, "idea": {}, "unsent": {}}
    types = {"Note": tagged(**variants), "Notes": {"fields": {"notes": {"type": ["Note"]}}}}
    agents = {
        "narrow": {"description": "Finds bugs.", "returns": "Notes", "variants": ["bug"]},
        "wide": {"description": "Finds more.", "returns": "Notes", "variants": ["bug", "idea"]},
    }
    rows = run_js(write_registry(project, types=types, agents=agents).generate(), "return NOTE_VARIANTS")
    assert [
        (r["kind"], r["agent"], r["requiredExtra"], r["requiredWhenKind"], r.get("queue")) for r in rows
    ] == [
        ("bug", "narrow", ["trace"], [], "now"),
        ("bug", "wide", [], ["trace"], "now"),
        ("idea", "wide", [], [], None),
    ]


def test_all_tools_and_no_tools_stay_apart(project):
    agents = {"all": {"description": "A."}, "none": {"description": "B.", "tools": [], "meta": {"a_b": [1]}}}
    rows = run_js(write_registry(project, agents=agents).generate(), "return AGENTS")
    assert (rows["all"]["tools"], rows["none"]["tools"]) == (None, [])
    assert (rows["none"]["agentType"], rows["none"]["meta"]) == ("none", {"a_b": [1]})


def test_schemas_equal_the_generated_files(shipped):
    files = {(path.stem, path.parent.name): path for path in (shipped / "generated/schemas").glob("*/*.json")}
    schemas = run_js(shipped, "return given.map((pair) => schemaFor(...pair))", [*files])
    assert len(schemas) > 40
    assert schemas == [json.loads(path.read_bytes()) for path in files.values()]


def test_the_output_block_is_the_one_in_the_prompt_and_follows_the_profile(shipped):
    code = 'return [outputBlock("bug-detector"), outputBlock("bug-detector", "openai-strict")]'
    direct, strict = run_js(shipped, code)
    assert direct.strip() in shipped.read("generated/agents/bug-detector.md")
    assert strict != direct


def test_changing_what_the_module_hands_out_changes_nothing_later(shipped, finding, reply_of):
    code = """
        const before = JSON.stringify(schemaFor("bug-detector"));
        const wreck = (value) => {
          for (const [key, inner] of Object.entries(value)) {
            if (inner && typeof inner === "object") wreck(inner);
            delete value[key];
          }
        };
        [schemaFor("bug-detector"), AGENTS, FINDING_PROP_TYPES, FINDING_REQUIRED, DIMENSIONS].forEach(wreck);
        const isSame = before === JSON.stringify(schemaFor("bug-detector"));
        return [isSame, ...given.map((reply) => validate("bug-detector", reply).ok)];
    """
    replies = [reply_of(finding), reply_of({**finding, "severity": "grave"})]
    assert run_js(shipped, code, replies) == [True, True, False]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ('schemaFor("bug-detecter")', 'did you mean "bug-detector"?'),
        ('schemaFor("constructor")', 'unknown agent or type "constructor"'),
        ('schemaFor("Finding", "drect")', 'did you mean "direct"?'),
        ('validate("toString", {})', 'unknown agent or type "toString"'),
        ("validate(undefined, {})", 'unknown agent or type "undefined"'),
        ('validate("Finding", {}, "openai")', 'did you mean "openai-strict"?'),
        ('outputBlock("Finding")', 'unknown agent "Finding"'),
        ('nextStep("reveiw", [])', 'did you mean "review"?'),
    ],
)
def test_a_wrong_name_is_a_range_error_with_advice(shipped, call, expected):
    error = run_js(shipped, f"return thrown(() => {call})")
    assert error["name"] == "RangeError"
    assert expected in error["message"]


def test_a_profile_that_is_not_configured_says_so(review):
    error = run_js(review.generate(), 'return thrown(() => schemaFor("Finding", "gemini"))')
    assert "profiles" in error["message"]
    assert "direct, portable" in error["message"]


def test_an_alias_may_be_a_global_or_a_keyword(project):
    aliases = {"Map": "AGENTS", "class": "validate"}
    write_registry(project, {"aliases": aliases}, types={"Flag": {"type": "boolean"}}).generate()
    code = """
        import { Map as agents, class as judge } from "./generated/js/registry.js";
        console.log(agents, judge("Flag", true).ok);
    """
    assert project.node(code) == "{} true\n"


@pytest.mark.parametrize(
    ("registry", "expected"),
    [
        ({"js": {"aliases": {"ROWS": "NOTE_VARIANT"}}, "types": {"Note": tagged()}}, ['"NOTE_VARIANTS"?']),
        ({"js": {"aliases": {"merge": "AGENTS"}}}, ['alias "merge"', "exports that name already"]),
        ({"js": {"aliases": {"my-agents": "AGENTS"}}}, ["my-agents"]),
        ({"types": {"HttpError": tagged(a={}), "HTTPError": tagged(b={})}}, ['"HttpError"', '"HTTPError"']),
        ({"types": {"Note": tagged(bug={"meta": {"agentType": "x"}})}}, ['"agentType"', "NOTE_VARIANTS"]),
        ({"types": {"Note": tagged(bug={"meta": {"kind": "x"}})}}, ['"kind"', 'meta of "bug"']),
        ({"types": {"Note": tagged("agent")}}, ['discriminator "agent"']),
    ],
)
def test_names_that_clash_are_refused(project, registry, expected):
    result = write_registry(project, **registry).run("generate")
    assert result.exit_code == 2
    assert all(words in result.output for words in expected), result.output
    assert not (project / "generated").exists()


def test_a_new_field_changes_no_other_agents_lines(review):
    def lines():
        return [*review.read("generated/js/registry.js").splitlines(), *review.read(typings).splitlines()]

    typings = "generated/js/registry.d.ts"
    review.generate()
    before, others = lines(), run_js(review, 'return [schemaFor("test-analyzer"), FINDING_VARIANTS.slice(1)]')
    review.edit("registry.yaml", "hidden_errors:", "first_seen: {type: string}\n          hidden_errors:")
    review.generate()
    changed = [line for line in difflib.unified_diff(before, lines(), n=0) if line[0] in "+-"]
    assert "+  first_seen?: string;" in changed
    named = {agent for agent in review.load().agents for line in changed if f'"{agent}"' in line}
    assert named <= {"bug-detector"}
    assert len(changed) < len(before) / 20
    assert run_js(review, 'return [schemaFor("test-analyzer"), FINDING_VARIANTS.slice(1)]') == others


def test_prettier_changes_nothing_whatever_the_projects_settings(review):
    review.generate().write(".prettierrc", {"semi": False, "useTabs": True, "printWidth": 60})
    review.spawn(NODE_BIN / "prettier", "--check", "generated/js")
    review.spawn(NODE_BIN / "prettier", "--check", "--no-config", "--single-quote", "generated/js")


def test_the_module_grows_in_step_with_the_variants(project):
    def size(count):
        variants = {f"v{n}": {"refine": {"text": {"max_length": n + 5}}} for n in range(count)}
        fields = {"kind": {"type": "string", "required": True}, "text": {"type": "string"}}
        types = {"Part": {"discriminator": "kind", "fields": fields, "variants": variants}}
        agents = {"maker": {"description": "Makes.", "returns": "Part"}}
        write_registry(project, {"parts": ["tables"]}, types=types, agents=agents).generate()
        return len(project.read("generated/js/registry.js"))

    assert size(50) < 6 * size(10)


def test_a_shared_field_has_its_common_form_and_a_row_only_its_own(project):
    fields = {
        "kind": {"type": "string", "required": True},
        "level": {"enum": ["high", "low"]},
        "text": {"type": "string", "description": "what happened"},
    }
    refine = {"level": {"enum": ["low"]}, "text": {"description": "what was paid"}}
    variants = {"defect": {}, "refund": {"refine": refine}}
    types = {"Part": {"discriminator": "kind", "fields": fields, "variants": variants}}
    write_registry(project, types=types, agents={"maker": {"description": "Makes.", "returns": "Part"}})
    code = 'return [PART_PROP_TYPES, PART_VARIANTS.map((row) => row.schemaExtra), schemaFor("Part")]'
    common, (defect, refund), whole = run_js(project.generate(), code)
    assert common["level"] == {"type": "string", "enum": ["high", "low"]}
    assert common["text"]["description"] == "what happened" and defect == {}
    assert refund == {
        "level": {"type": "string", "enum": ["low"]},
        "text": {"description": "what was paid", "type": "string"},
    }
    assert whole["properties"]["text"]["description"] == 'what happened. For "refund": what was paid.'
