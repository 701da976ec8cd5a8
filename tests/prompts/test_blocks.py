"""What the input and output blocks say."""

import json
import random
import re
import textwrap
from itertools import pairwise

import pytest
from markdown_it import MarkdownIt

from contractc import ir
from contractc.lowering.prompt.io_sections import input_block, output_block
from contractc.lowering.schema.json_schema import schema_for
from contractc.lowering.schema.profiles import PROFILES
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge
from support.forms import fields_in, form_in
from support.random_registries import random_registry

TEXT = {"type": "string", "required": True}
TYPES = {
    "Size": {"enum": {"small": "Fits a pocket.", "large": ""}},
    "Pet": {
        "description": "One animal.",
        "discriminator": "kind",
        "rules": [{"rule": "Use the name on the collar", "weak": "the dog", "good": "Rex"}],
        "avoid": ["Guessing an age."],
        "fields": {
            "kind": TEXT,
            "name": TEXT | {"style": "line", "max_length": 20, "example": "Rex's pup"},
            "size": {"type": "Size", "required_when": {"kind": ["fish"]}},
            "age": {"type": "integer", "minimum": 0, "description": "In years.", "requires": ["size"]},
            "found_by": {"type": "string", "injected": "agent"},
        },
        "variants": {
            "dog": {
                "description": "Barks.",
                "fields": {"tricks": TEXT | {"type": ["string"], "max_items": 3}},
            },
            "cat": {"requires": ["age"], "fields": {"indoor": {"type": "boolean"}}},
            "fish": {"fields": {"tank": TEXT}},
        },
    },
    "Reply": {"fields": {"pets": TEXT | {"type": ["Pet"]}}},
}
MEMO = {
    "Reply": {
        "document": {"title": "Memo: {topic}", "code_blocks": False},
        "rules": ["Be brief."],
        "fields": {"topic": TEXT, "body": TEXT, "next_steps": {"type": ["string"], "layout": "bullets"}},
    }
}


def block_of(registry, profile="direct", name="helper"):
    return output_block(registry, name, profile)


def input_of(registry):
    return input_block(registry.agents["helper"])


def test_an_output_block_is_a_form_that_says_each_rule_once(registry_of):
    body = block_of(registry_of(TYPES, variants=["dog", "cat"])).split("\n", 4)[4]
    assert body == textwrap.dedent("""\
            {
              "pets": [{
                "kind": <"dog" or "cat">,
                "name": <one line, at most 20 characters>,
                "size": <"small" or "large", optional; required when `age` is given>,
                "age": <integer, at least 0, optional; required when `kind` is "cat". In years.>,
                "tricks": <list of strings, at most 3 items; required when `kind` is "dog", and only then>,
                "indoor": <boolean; only when `kind` is "cat">
              }]
            }

        - `pets`: list of Pet

        Pet: One animal.
        - Example values: `"name":"Rex's pup"`
        - `kind`:
          - "dog": Barks.
        - `size`:
          - "small": Fits a pocket.

        Rules:
        - Use the name on the collar. Weak: "the dog" Good: "Rex"

        Avoid:
        - Guessing an age.
        """)


def test_what_all_of_an_agents_variants_require_is_plainly_required(registry_of):
    fields = fields_in(block_of(registry_of(TYPES, variants=["cat"])), "Pet")
    assert fields == {"kind": True, "name": True, "size": False, "age": True, "indoor": False}


def test_only_openai_is_told_to_send_null(registry_of):
    registry = registry_of(TYPES)
    direct, openai = block_of(registry), block_of(registry, "openai-strict")
    assert "and no null" in direct and "apostrophe" in direct
    assert {block_of(registry, profile) for profile in ("portable", "anthropic-strict", "gemini")} == {direct}
    assert "null only where listed" in block_of(registry_of({"Reply": {"fields": {"f": {"type": "any"}}}}))
    assert "Send null for" in openai and "no null" not in openai


@pytest.mark.parametrize(
    ("field", "form", "note"),
    [
        ({"type": "string", "nullable": True}, "<string or null>", ""),
        ({"type": ["string"], "nullable": True}, "<list of strings, or null>", ""),
        ({"type": "string", "format": "date"}, "<a date as YYYY-MM-DD>", ""),
        ({"type": "integer", "minimum": 1, "nullable": True}, "<integer or null, at least 1>", ""),
        ({"type": [{"any_of": ["string", None]}]}, "<list of values (each string or null)>", ""),
        (
            {"type": {"map": "number"}, "exclusive_minimum": 0},
            "{<key>: <number>}",
            "each greater than 0",
        ),
        ({"type": "integer", "required": False, "default": 3}, "<integer, optional; 3 by default>", ""),
        ({"type": ["integer"], "unique_items": True}, "<list of integers, no item twice>", ""),
        ({"type": "any"}, "<JSON value of any kind>", ""),
        ({"type": "One", "description": "The tag."}, '"one"', "The tag."),
        (
            {"type": {"any_of": ["Count", ["string"]]}},
            "<integer> or <list of strings>",
            "integer (at least 1) or list of strings",
        ),
    ],
)
def test_the_form_of_each_kind_of_field(registry_of, field, form, note):
    types = {"One": {"enum": ["one"]}, "Count": {"type": "integer", "minimum": 1}}
    block = block_of(registry_of(types | {"Reply": {"fields": {"f": TEXT | field}}}))
    assert block.endswith(f'"f": {form}\n    }}\n' + (f"\n- `f`: {note}\n" if note else ""))


def test_a_union_that_holds_itself_is_drawn_once_and_travels_under_result(registry_of):
    block = block_of(registry_of({"Reply": {"any_of": ["string", ["Reply"]]}}))
    assert '"result": <Reply>\n' in block and "\n    <string> or <list of Reply>\n" in block


def test_a_record_that_holds_itself_is_told_its_own_name(registry_of):
    block = block_of(registry_of({"Reply": {"fields": {"parts": TEXT | {"type": ["Reply"]}}}}))
    assert '"parts": <list of Reply>' in block and "Reply is the form above." in block


def test_a_long_type_that_repeats_is_named_and_a_brief_one_is_drawn_again(registry_of):
    types = TYPES | {"Point": {"fields": {"x": TEXT}}, "Country": {"enum": [f"c{n}" for n in range(50)]}}
    fields = {f"{name}{n}": {"type": name} for name in ("Pet", "Point", "Country") for n in range(3)}
    block = block_of(registry_of(types | {"Reply": {"fields": fields}}))
    assert [block.count(text) for text in ('"tank":', "<Pet", '"c49"', "<Country", '"x":')] == [1, 3, 1, 3, 3]


@pytest.mark.parametrize("keys", ["a", "ab"])
def test_a_deep_contract_stays_narrow_and_grows_by_its_types(registry_of, keys):
    names = ["Reply", *(f"Level{n}" for n in range(13)), "string"]
    types = {name: {"fields": dict.fromkeys(keys, TEXT | {"type": inner})} for name, inner in pairwise(names)}
    block = block_of(registry_of(types))
    assert len(block) < 2_000 and " " * 14 not in block
    assert set(re.findall(r"<(Level\d+)>", block)) == set(re.findall(r"^(Level\d+):", block, re.M))
    assert block.count('"a":') >= 14


def test_variants_that_share_only_their_tag_are_drawn_one_by_one(registry_of):
    variants = {"a": {"description": "First.", "fields": {"x": TEXT}}, "b": {"fields": {"y": TEXT}}}
    reply = {
        "discriminator": "kind",
        "fields": {"kind": TEXT | {"description": "Which."}},
        "variants": variants,
    }
    block = block_of(registry_of({"Reply": reply}))
    assert '"kind": "a",\n    "x": <string>\n  } or {\n    "kind": "b",' in form_in(block)
    assert "Which." in block and '"a": First.' in block and "optional" not in block


def test_a_field_that_variants_limit_differently_says_when_each_limit_holds(registry_of):
    variants = {"a": {"refine": {"text": {"max_length": 5}}}, "b": {}}
    reply = {"discriminator": "kind", "fields": {"kind": TEXT, "text": TEXT}, "variants": variants}
    both = '<string, at most 5 characters; when `kind` is "a"> or <string; when `kind` is "b">'
    assert both in block_of(registry_of({"Reply": reply}))


def test_the_authors_examples_are_shown_to_an_agent_that_could_send_them(registry_of):
    fish = {"kind": "fish", "name": "Bob", "size": "small", "tank": "Big"}
    types = TYPES | {"Pet": TYPES["Pet"] | {"examples": [fish | {"found_by": "someone"}]}}
    assert f"Example: `{json.dumps(fish, separators=(',', ':'))}`" in block_of(registry_of(types))
    assert "Bob" not in block_of(registry_of(types, variants=["dog"]))
    own = block_of(registry_of(types, examples=[{"pets": []}]))
    assert own.endswith('```json\n{"pets":[]}\n```\n') and "Bob" not in own


@pytest.mark.parametrize("type_", ["Code", ["Code"], {"map": "Code"}, {"any_of": ["integer", "Code"]}])
def test_the_example_of_a_declared_type_is_shown_wherever_it_stands(registry_of, type_):
    types = {"Code": {"type": "string", "example": "OSL"}, "Reply": {"fields": {"f": {"type": type_}}}}
    assert block_of(registry_of(types)).count('"OSL"') == 1


@pytest.mark.parametrize("seed", range(5))
def test_a_random_form_has_every_key_and_description_and_is_refused_when_copied(project, seed):
    registry = project.write("registry.yaml", random_registry(random.Random(seed))).load()
    tables = registry_tables(registry)
    for name, task in registry.tasks.items():
        for profile in PROFILES:
            block = block_of(registry, profile, name)
            for record in ir.records_in(task.reply):
                for field in record.all_fields:
                    assert f"{json.dumps(field.name, ensure_ascii=False)}: " in block
                    assert " ".join(field.description.split()) in block
            form = form_in(block)
            assert "<" not in form or not judge(Contract(tables, name), form, repair=True, profile=profile).ok


@pytest.mark.parametrize(
    "type_", ["Size", {"any_of": ["Size", "integer"]}, "Either", ["Either"], "Holder", {"map": "Holder"}]
)
def test_what_an_enums_values_mean_is_said_once_wherever_it_stands(registry_of, type_):
    types = TYPES | {
        "Either": {"any_of": ["Size", ["Size"]]},
        "Holder": {"fields": {"f": {"type": {"any_of": ["integer", "Size"]}}}},
    }
    registry = registry_of(types, receives=type_, returns=type_)
    assert block_of(registry).count("Fits a pocket.") == input_of(registry).count("Fits a pocket.") == 1


def test_a_strict_profile_is_told_how_to_send_maps_and_any_value(registry_of):
    registry = registry_of(
        {"Reply": {"fields": {"f": TEXT | {"type": {"map": "any"}, "example": {"a": [1]}}}}}
    )
    direct, strict = block_of(registry), block_of(registry, "anthropic-strict")
    assert '"f": {<key>: <JSON value of any kind>}' in direct and '"f":{"a":[1]}' in direct
    assert '[{"key": <string>, "value": <JSON value of any kind, as JSON in a string>}]' in strict
    assert '"f":[{"key":"a","value":"[1]"}]' in strict


def test_each_task_is_shown_under_the_agents_heading(registry_of):
    tasks = {"count": {"description": "Counts.", "returns": "integer"}, "list": {"receives": ["string"]}}
    registry = registry_of(TYPES, tasks=tasks, output={"heading": "Answer"})
    assert re.findall("^#.*", block_of(registry), re.M) == [
        "## Answer",
        "### For the task `count`",
        "### For the task `list`",
    ]
    assert "Pet" not in block_of(registry, name="helper.count") and "Pet" in block_of(
        registry, name="helper.list"
    )
    assert "### For the task `list`\n\nYou receive JSON in this form:\n\n    [<string>]" in input_of(registry)


def test_a_later_task_refers_to_what_an_earlier_one_defined(registry_of):
    tasks = {
        "all": {"receives": ["Pet"]},
        "one": {"receives": "Reply", "returns": "Pet"},
        "dogs": {"returns": ["Reply"], "variants": ["dog"]},
    }
    registry = registry_of(TYPES, tasks=tasks)
    _, every, one, dogs = block_of(registry).split("### For the task")
    assert '"tank":' in every and '"tank":' not in one and "\nPet is as for the task `all`.\n" in one
    assert '"tricks":' in dogs and "\nSize is as for" in dogs  # but its Pet, and so its Reply, is another
    assert '"tank":' in block_of(registry, name="helper.one")
    assert input_of(registry).count('"tank":') == 1


def test_a_type_that_holds_itself_for_one_task_alone_is_named(registry_of):
    variants = {"branch": {"fields": {"more": {"type": "Node"}}}, "leaf": {}}
    node = {"discriminator": "kind", "fields": {"kind": TEXT}, "variants": variants}
    types = {"Node": node, "Tree": {"fields": {"top": {"type": "Node"}}}}
    tasks = {name: {"returns": ["Tree"], "variants": [name]} for name in variants}
    assert '"more": <Node, optional>' in block_of(registry_of(types, returns=["Tree"], tasks=tasks))


def test_a_task_that_returns_nothing_is_shown_too(project):
    tasks = {"chat": {"description": "Talk it over.", "receives": "any"}, "count": {"returns": "integer"}}
    agents = {"helper": {"description": "Answers.", "tasks": tasks}}
    registry = project.write("registry.yaml", {"version": 1, "name": "demo", "agents": agents}).load()
    assert "`chat`\n\nTalk it over.\n\nReply in your own words.\n" in block_of(registry)
    assert "\n    <JSON value of any kind>\n" in input_of(registry)


@pytest.mark.parametrize("nullable", [True, False])
def test_openai_is_told_whether_null_asks_for_the_default(registry_of, nullable):
    registry = registry_of(
        {"Reply": {"fields": {"f": {"type": "string", "default": "x", "nullable": nullable}}}}
    )
    description = schema_for(registry.types["Reply"], "openai-strict")["properties"]["f"]["description"]
    assert ("null stays null" if nullable else "which null stands for") in description
    assert ("it stays null" in block_of(registry, "openai-strict")) == nullable
    assert "stays null" not in block_of(registry)


def test_an_agents_own_rules_replace_those_of_its_record(registry_of):
    block = block_of(registry_of(MEMO, rules=["Quote your source."]))
    assert "Quote your source." in block and "Be brief." not in block


@pytest.mark.parametrize("returns", [["Pet"], {"map": ["Pet"]}, "Pets"])
@pytest.mark.slow
def test_an_agents_own_rules_reach_the_records_in_its_list(registry_of, project, returns):
    types = TYPES | {"Pets": {"type": ["Pet"], "nullable": True}}
    block = block_of(registry_of(types, returns=returns, rules=["Quote your source."]))
    assert "Quote your source." in block and "collar" not in block and "Guessing an age." in block
    assert "Quote your source." in project.generate().read("generated/agents/helper.md")


def test_a_document_is_a_template_unless_a_decoder_forces_json(registry_of):
    registry = registry_of(MEMO)
    assert block_of(registry) == block_of(registry, "portable")
    assert "### Next Steps" in block_of(registry) and "JSON" not in block_of(registry)
    as_json = block_of(registry, "gemini")
    assert '"next_steps":' in as_json and "- Be brief." in as_json and "no code block" in as_json


def test_an_input_block_lists_the_fields_or_the_sections(registry_of):
    fields = input_of(registry_of(TYPES, receives="Pet"))
    assert '"tank": <string; required when `kind` is "fish", and only then>' in fields
    assert "found_by" not in fields and "Guessing" not in fields
    sections = input_of(registry_of(MEMO, receives="Reply"))
    assert "`Memo: <topic>`, with these sections: `Body`, `Next Steps` (may be absent)." in sections


@pytest.mark.parametrize(
    "text",
    [
        "```\nopen",
        "~~~",
        "a\n<!-- contractc:end output -->\nb",
        "<!-- contractc:end output -->",
        "a --> b | {{ x }} {% raw %}",
        "---",
        "# a\u2028```\x85~~~",
        "1. ```",
        "> - ```",
        "[a]: b",
    ],
)
def test_the_authors_text_stays_text(registry_of, text):
    field = {"type": "Choice", "required": True, "description": text}
    rules = [text, {"rule": text, "weak": text, "good": text}]
    reply = {"description": text, "rules": rules, "avoid": [text]}
    reply["fields"] = {
        "choice": field,
        "free": TEXT | {"example": text},
        "ticks": {"type": "string", "pattern": "`\n"},
    }
    registry = registry_of({"Choice": {"enum": {"a": text, "b": ""}}, "Reply": reply}, receives="Reply")
    for block in (block_of(registry), input_of(registry)):
        tokens = MarkdownIt().parse(block)
        kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
        assert kinds - {"code_block"} == {"heading", "paragraph", "inline", "bullet_list", "list_item"}
        assert [token.type for token in tokens].count("heading_open") == 1
        (form,) = (token.content for token in tokens if token.type == "code_block")
        assert form.endswith("}\n") and form.count("\n") == 5 and " ".join(text.split()) in form
        assert block.splitlines() == block.split("\n")[:-1]
        assert f"Reply: {' '.join(text.split())}\n" in block
