import html
import re

import pytest
from markdown_it import MarkdownIt

from support.random_registries import DESCRIPTIONS


def tables(page):
    """Each table as a list of rows, as a browser would show them."""
    rendered = MarkdownIt("commonmark").enable("table").render(page)
    return [
        [
            [html.unescape(re.sub("<[^>]+>", "", cell)) for cell in re.findall("<t[hd]>(.*?)</t[hd]>", row)]
            for row in table.split("<tr>")[1:]
        ]
        for table in re.findall("<table>(.*?)</table>", rendered, re.DOTALL)
    ]


def table_with(page, *headings):
    header, *rows = next(table for table in tables(page) if set(headings) <= set(table[0]))
    return [dict(zip(header, row, strict=True)) for row in rows]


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
    assert re.search(r'\["ChallengeInput"\] --> a\d+\(\["challenger"\]\) --> t\d+\["ChallengeResult"\]', page)
    assert "escalate" in page


@pytest.mark.parametrize("text", [*DESCRIPTIONS, "# *a* _b_ <i>c</i> [d](e) &amp;", "1. first | \\| last"])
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
