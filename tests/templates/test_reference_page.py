"""The reference page of the registry that has every kind of type."""

import difflib

import pytest

from support.pages import code_blocks
from support.tables import table_with

PATH = "generated/docs/contracts.md"


@pytest.fixture
def project_with_page(desk):
    return desk(docs={}, schemas={"profiles": ["direct", "openai-strict"]}).generate()


@pytest.fixture
def page(project_with_page):
    return project_with_page.read(PATH)


def diagrams(page):
    return {block.heading: block.text for block in code_blocks(page) if block.language == "mermaid"}


def test_every_type_has_a_heading(project_with_page, page):
    assert [name for name in project_with_page.load().types if f"\n### {name}\n" not in page] == []
    assert "Comment object or Failure object or string" in page


def test_a_refined_field_has_a_row_for_each_form(page):
    titles = [row["Type and limits"] for row in table_with(page, "Presence") if row["Field"] == "title"]
    assert titles == [
        'when topic is "refund": string, 2 to 10 characters',
        'when topic is "defect": string, 2 to 20 characters',
    ]


def test_each_profile_says_how_it_carries_a_value(page):
    rows = {
        (row["Field"], row["Rule"]): (row["direct"], row["openai-strict"]) for row in table_with(page, "Rule")
    }
    assert rows["Comment.votes", "a map"] == ("schema", "as pairs")
    assert rows["Comment.extra", "any JSON value"] == ("schema", "as text")
    assert rows["Request.steps", "no item twice"] == ("schema", "prose")
    assert rows["Outcome", "as string: matching the regex ^[0-9]{6}$"] == ("schema", "schema")


def test_who_delegates_to_whom_and_each_loop_are_drawn(page):
    drawn = diagrams(page)
    assert 'agent_lead(["lead"]) --> agent_clerk(["clerk"])' in drawn["Who delegates to whom"]
    arrows = ['work -->|"DONE"| review', 'review -->|"BAD"| work', 'review -->|"UNSURE"| decide']
    assert [arrow for arrow in arrows if arrow not in drawn["The `fixing` loop"]] == []


def test_a_value_cannot_end_its_label(project_with_page):
    project_with_page.edit("registry.yaml", "[DONE, STUCK]", """[DONE, 'a "b" | <c>']""")
    drawn = diagrams(project_with_page.generate().read(PATH))["The `fixing` loop"]
    assert 'work -->|"a #34;b#34; #124; #60;c#62;"| decide' in drawn


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("      stars:", "      a_very_long_name_for_a_new_field: {type: string}\n      stars:", 1),
        ("      order:", "      notes: {type: string, max_length: 9}\n      order:", 3),
        ("  lead:", "  first: {description: New.}\n  lead:", 2),
    ],
)
def test_one_addition_changes_few_lines(project_with_page, page, old, new, lines):
    project_with_page.edit("registry.yaml", old, new)
    changes = difflib.ndiff(page.splitlines(), project_with_page.generate().read(PATH).splitlines())
    assert [line[0] for line in changes if line[0] in "+-"] == ["+"] * lines
