import html
import re

import pytest
from markdown_it import MarkdownIt

from support.random_registries import DESCRIPTIONS
from support.tables import table_with


@pytest.fixture
def page(shipped):
    return shipped.read("generated/docs/contracts.md")


def test_the_matrix_shows_who_sends_each_field(page):
    matrix = {row["Field"]: row for row in table_with(page, "bug-detector")}
    rule = matrix["claude_md_rule"]
    assert (rule["bug-detector"], rule["conventions-and-intent"]) == ("○", "◐")
    assert (matrix["attack_vector"]["security-reviewer"], matrix["attack_vector"]["bug-detector"]) == (
        "●",
        "",
    )
    assert "agent" not in matrix


def test_each_profile_says_what_rests_on_prose(page):
    rows = {(row["Field"], row["Rule"]): row for row in table_with(page, "gemini")}
    needed = rows["Finding.spec_text", 'required when dimension is "intent"']
    assert (needed["direct"], needed["portable"], needed["anthropic-strict"]) == ("schema", "prose", "schema")
    assert rows["Finding.confidence", "0 to 100"]["anthropic-strict"] == "prose"


def test_the_diagram_and_the_loop_are_there(page):
    assert '["ChallengeInput"] --> agent_challenger(["challenger"]) --> type_ChallengeResult[' in page
    assert "escalate" in page


@pytest.mark.parametrize("text", [*DESCRIPTIONS, "# *a* _b_ <i>c</i> [d](e) &amp;", "1. first | \\| last"])
@pytest.mark.slow
def test_a_description_stays_text(project, text):
    types = {"Note": {"description": text, "fields": {"body": {"type": "string", "description": text}}}}
    agents = {"writer": {"description": text, "returns": "Note"}}
    registry = {"version": 1, "name": "desk", "targets": {"docs": {}}, "types": types, "agents": agents}
    page = project.write("registry.yaml", registry).generate().read("generated/docs/contracts.md")
    shown = " ".join(text.replace("`z`", "z").split())
    assert table_with(page, "Purpose")[0]["Purpose"] == shown
    assert table_with(page, "Meaning")[0]["Meaning"] == shown
    paragraphs = re.findall("<p>(.*?)</p>", MarkdownIt().render(page))
    assert shown in [html.unescape(re.sub("</?code>", "", paragraph)) for paragraph in paragraphs]
