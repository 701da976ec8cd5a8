"""What the input and output blocks say."""

import json
import re
import textwrap

import pytest
from markdown_it import MarkdownIt

from contractc.lowering.prompt.io_sections import input_block, output_block, why_no_example
from contractc.lowering.schema.json_schema import schema_for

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


def test_an_output_block_says_each_rule_once(registry_of):
    _, _, body = block_of(registry_of(TYPES, variants=["dog", "cat"])).split("\n\n", 2)
    assert body == textwrap.dedent("""\
        Reply (the reply):
        Required:
        - `pets`: list of Pet

        Pet: One animal.
        Required:
        - `kind`: "dog" or "cat"
          - "dog": Barks.
        - `name`: one line, at most 20 characters

        Omit unless needed:
        - `size` (required when `age` is given): "small" or "large"
          - "small": Fits a pocket.
        - `age` (required when `kind` is "cat"): integer, at least 0. In years.
        - `tricks` (required when `kind` is "dog", and only then): list of strings, at most 3 items
        - `indoor` (only when `kind` is "cat"): boolean

        Rules:
        - Use the name on the collar. Weak: "the dog" Good: "Rex"

        Avoid:
        - Guessing an age.

        Example (form only):
        ```json
        {"pets":[{"kind":"dog","name":"Rex's pup","tricks":["..."]}]}
        ```
        """)


def test_what_all_of_an_agents_variants_require_is_plainly_required(registry_of):
    required, optional = block_of(registry_of(TYPES, variants=["cat"])).split("Omit unless needed:")
    assert "- `age`:" in required and "- `indoor`:" in optional


def test_only_openai_is_told_to_send_null(registry_of):
    registry = registry_of(TYPES)
    direct, openai = block_of(registry), block_of(registry, "openai-strict")
    assert "and no null" in direct and "apostrophe" in direct
    assert {block_of(registry, profile) for profile in ("portable", "anthropic-strict", "gemini")} == {direct}
    assert "Send null for" in openai and not re.search("no null|Omit", openai)


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ({"type": "string", "nullable": True}, "string or null"),
        ({"type": ["string"], "nullable": True}, "list of strings, or null"),
        ({"type": "string", "format": "date", "nullable": True}, "a date as YYYY-MM-DD, or null"),
        ({"type": "integer", "minimum": 1, "nullable": True}, "integer, at least 1, or null"),
        ({"type": {"any_of": ["integer", ["string"], None]}}, "integer, or list of strings, or null"),
        ({"type": [{"any_of": ["string", None]}]}, "list of values (each string or null)"),
        (
            {"type": {"map": "number"}, "exclusive_minimum": 0},
            "map from any text to numbers, each greater than 0",
        ),
        (
            {"type": "string", "format": "date", "default": "2020-01-01"},
            'a date as YYYY-MM-DD; "2020-01-01" by default',
        ),
        ({"type": ["integer"], "unique_items": True}, "list of integers, no item twice"),
        (
            {"type": "string", "lint": ["specific", "quantified"]},
            "string, naming paths or identifiers and giving counts",
        ),
    ],
)
def test_a_type_in_words(registry_of, field, words):
    assert f"- `f`: {words}\n" in block_of(registry_of({"Reply": {"fields": {"f": field}}}))


def test_a_union_that_holds_itself_is_explained_once_and_travels_under_result(registry_of):
    block = block_of(registry_of({"Reply": {"any_of": ["string", ["Reply"]]}}))
    assert "- `result`: Reply value\n\nReply: string or list of Reply values.\n" in block
    assert '{"result":"..."}' in block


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
    assert '{"f":{"a":[1]}}' in direct and "as a list" not in direct
    assert '{"f":[{"key":"a","value":"[1]"}]}' in strict and "as a list" in strict and "in a string" in strict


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
    assert "### For the task `list`\n\nYou receive one JSON value: list of strings." in input_of(registry)


def test_a_later_task_refers_to_what_an_earlier_one_defined(registry_of):
    tasks = {
        "all": {"receives": ["Pet"]},
        "one": {"receives": "Reply", "returns": "Pet"},
        "dogs": {"returns": ["Reply"], "variants": ["dog"]},
    }
    registry = registry_of(TYPES, tasks=tasks)
    _, every, one, dogs = block_of(registry).split("### For the task")
    assert "- `tank`" in every and "- `tank`" not in one and "\nPet is as for the task `all`.\n" in one
    assert "- `tricks`" in dogs and "as for the task" not in dogs  # its Pet, and so its Reply, is another
    assert "- `tank`" in block_of(registry, name="helper.one")
    assert input_of(registry).count("- `tank`") == 1 and "Reply (the input):" in input_of(registry)


def test_a_task_that_returns_nothing_is_shown_too(project):
    tasks = {"chat": {"description": "Talk it over.", "receives": "any"}, "count": {"returns": "integer"}}
    agents = {"helper": {"description": "Answers.", "tasks": tasks}}
    registry = project.write("registry.yaml", {"version": 1, "name": "demo", "agents": agents}).load()
    assert "`chat`\n\nTalk it over.\n\nReply in your own words.\n" in block_of(registry)
    assert "You receive one JSON value of any kind." in input_of(registry)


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
    assert "- `next_steps`:" in as_json and "- Be brief." in as_json and "no code block" in as_json
    assert why_no_example(registry.tasks["helper"]) is None


def test_an_input_block_lists_the_fields_or_the_sections(registry_of):
    fields = input_of(registry_of(TYPES, receives="Pet"))
    assert '- `tank` (required when `kind` is "fish", and only then): string\n' in fields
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
    registry = registry_of({"Choice": {"enum": {"a": text}}, "Reply": reply}, receives="Reply")
    for block, fences in ((block_of(registry), 1), (input_of(registry), 0)):
        tokens = MarkdownIt().parse(block)
        kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
        assert kinds - {"fence"} == {"heading", "paragraph", "inline", "bullet_list", "list_item"}
        assert [token.type for token in tokens].count("heading_open") == 1
        assert [json.loads(token.content)["free"] for token in tokens if token.type == "fence"] == [
            text
        ] * fences
        assert block.splitlines() == block.split("\n")[:-1]
        assert f"Reply: {' '.join(text.split())}\n" in block
