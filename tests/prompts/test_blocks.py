"""What the input and output blocks say."""

import json
import re
import textwrap

import pytest
from markdown_it import MarkdownIt

from contractc.lowering.prompt.io_sections import input_block, output_block, why_no_example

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


def test_an_output_block_says_each_rule_once(agent_of):
    _, _, body = output_block(agent_of(TYPES, variants=["dog", "cat"])).split("\n\n", 2)
    assert body == textwrap.dedent("""\
        Reply (the reply):

        - `pets` (required): list of Pet objects

        Pet: One animal.

        - `kind` (required): "dog" or "cat"
          - "dog": Barks.
        - `name` (required): string, one line, at most 20 characters
        - `size` (optional; required when `age` is given): "small" or "large"
          - "small": Fits a pocket.
        - `age` (optional; required when `kind` is "cat"): integer, at least 0. In years.
        - `tricks` (required when `kind` is "dog", and only then): list of strings, at most 3 items
        - `indoor` (only when `kind` is "cat"): boolean

        Rules:

        - Use the name on the collar. Weak: "the dog" Good: "Rex"

        Avoid:

        - Guessing an age.

        Example:

        ```json
        {"pets": [{"kind": "dog", "name": "Rex's pup", "tricks": ["..."]}]}
        ```
        """)


def test_what_all_of_an_agents_variants_require_is_plainly_required(agent_of):
    block = output_block(agent_of(TYPES, variants=["cat"]))
    assert "- `age` (required):" in block and "- `indoor` (optional):" in block


def test_only_openai_is_told_to_send_null(agent_of):
    agent = agent_of(TYPES)
    direct, openai = output_block(agent), output_block(agent, "openai-strict")
    assert "never send null" in direct and "apostrophe" in direct
    assert {output_block(agent, profile) for profile in ("portable", "anthropic-strict", "gemini")} == {
        direct
    }
    assert "send null for" in openai and not re.search("never|omit", openai)


def test_a_document_is_a_template_unless_a_decoder_forces_json(agent_of):
    agent = agent_of(MEMO)
    assert output_block(agent) == output_block(agent, "portable")
    assert "### Next Steps" in output_block(agent) and "JSON" not in output_block(agent)
    as_json = output_block(agent, "gemini")
    assert "- `next_steps` (optional)" in as_json and "- Be brief." in as_json and "no code block" in as_json
    assert why_no_example(agent) is None


def test_an_input_block_lists_the_fields_or_the_sections(agent_of):
    fields = input_block(agent_of(TYPES, receives="Pet"))
    assert '- `tank` (required when `kind` is "fish", and only then): string\n' in fields
    assert "found_by" not in fields and "Guessing" not in fields
    sections = input_block(agent_of(MEMO, receives="Reply"))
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
def test_the_authors_text_stays_text(agent_of, text):
    field = {"type": "Choice", "required": True, "description": text}
    rules = [text, {"rule": text, "weak": text, "good": text}]
    reply = {"description": text, "rules": rules, "avoid": [text]}
    reply["fields"] = {
        "choice": field,
        "free": TEXT | {"example": text},
        "ticks": {"type": "string", "pattern": "`\n"},
    }
    agent = agent_of({"Choice": {"enum": {"a": text}}, "Reply": reply}, receives="Reply")
    for block, fences in ((output_block(agent), 1), (input_block(agent), 0)):
        tokens = MarkdownIt().parse(block)
        kinds = {token.type.removesuffix("_open").removesuffix("_close") for token in tokens}
        assert kinds - {"fence"} == {"heading", "paragraph", "inline", "bullet_list", "list_item"}
        assert [token.type for token in tokens].count("heading_open") == 1
        assert [json.loads(token.content)["free"] for token in tokens if token.type == "fence"] == [
            text
        ] * fences
        assert block.splitlines() == block.split("\n")[:-1]
        assert f"Reply: {' '.join(text.split())}\n" in block
