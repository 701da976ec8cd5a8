import pytest

from support.random_registries import DESCRIPTIONS
from support.tables import table_with

PAGE = {"inline": ["guide.md"]}


def markers(*names):
    return "".join(f"\n<!-- contractc:begin {name} -->\n<!-- contractc:end {name} -->\n" for name in names)


@pytest.fixture
def shown(desk):
    return lambda name: (
        desk(docs=PAGE).write("guide.md", "# Guide\n" + markers(name)).generate().read("guide.md")
    )


def test_fields(shown):
    rows = {row["Field"]: row for row in table_with(shown("fields:Comment"), "Presence")}
    assert rows["text"]["Presence"] == "required"
    assert rows["public"]["Type and limits"] == "boolean; false by default"


def test_values(shown):
    first, _ = table_with(shown("values:Urgency"), "Value")
    assert first == {"Value": "now", "Meaning": "The customer cannot work."}
    assert table_with(shown("values:Stars"), "Value") == [{"Value": str(stars)} for stars in (1, 2, 3)]


def test_variants(shown):
    refund, _ = table_with(shown("variants:Request"), "Variant")
    assert list(refund.values()) == ["refund", "Money goes back.", "amount", "order, amount", "title"]


def test_agents(shown):
    rows = {row["Agent"]: row for row in table_with(shown("agents"), "Agent")}
    assert [rows[name]["Returns"] for name in ("sorter", "clerk.answer")] == ["[Request]", "Outcome"]


def test_a_document_and_a_loop(shown):
    assert "```markdown\n## Report" in shown("document:Report")
    assert table_with(shown("loop:fixing"), "Action")[-1]["Action"] == "escalate"


def test_tables_come_without_the_reference_page_unless_it_has_a_path(desk):
    project = desk(docs=PAGE).write("guide.md", "# No region here\n").generate()
    assert project.read("guide.md") == "# No region here\n"
    assert not (project / "generated/docs").exists()
    assert (desk(docs=PAGE | {"path": "docs"}).generate() / "docs/contracts.md").exists()


@pytest.mark.slow
def test_a_page_that_leaves_the_list_loses_only_its_tables(desk, shown):
    shown("agents")
    assert desk().run("check").exit_code == 1
    assert desk().generate().read("guide.md") == "# Guide\n"


def test_a_table_in_an_agents_file_reaches_its_copy_for_another_host(desk):
    project = desk(agents={}, copilot={}, docs=PAGE).write(
        "guide.md", "Fix it.\n" + markers("values:Urgency")
    )
    project.edit("registry.yaml", "fixer: {", "fixer: {file: guide.md, ")
    for path in ("guide.md", "generated/copilot/fixer.agent.md"):
        assert table_with(project.generate().read(path), "Value")[0]["Value"] == "now"


def test_a_table_in_a_prompt_goes_into_the_generated_file(desk):
    skills = "skills: {fixing: {description: Use for fixes., prompt: guide.md, loops: [fixing]}}"
    project = desk(skills, agents={}).write("guide.md", markers("values:Urgency"))
    project.edit("registry.yaml", "fixer: {", "fixer: {prompt: guide.md, ")
    for path in ("generated/agents/fixer.md", "generated/skills/fixing/SKILL.md"):
        assert table_with(project.generate().read(path), "Value")[0]["Value"] == "now"
    assert project.read("guide.md") == markers("values:Urgency")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("fields:Coment", 'unknown type "Coment"; did you mean "Comment"?'),
        ("field:Comment", 'did you mean "fields:Comment"?'),
        ("agent", 'did you mean "agents"?'),
        ("fields", "write it as `fields:NAME`"),
        ("fields:Urgency", 'shows a record, and "Urgency" is none'),
        ("values:Comment", "shows an enum"),
        ("variants:Comment", "shows a record with `variants`"),
        ("document:Comment", "shows a record with `document`"),
        ("loop:fixng", 'did you mean "fixing"?'),
        ("summary", 'unknown region "summary"'),
    ],
)
def test_a_region_that_does_not_exist_is_refused_at_its_marker(desk, refusal, name, words):
    desk(docs=PAGE).write("guide.md", "# Guide\n" + markers("values:Stars", name))
    *place, message = refusal()
    assert words in message
    assert place == ["guide.md", 6]


@pytest.mark.parametrize("text", [*DESCRIPTIONS, "# *a* _b_ <i>c</i> [d](e) &amp; \\| f"])
def test_a_description_stays_text(project, text):
    fields = {"kind": {"type": "string", "required": True}, "class": {"type": "string", "description": text}}
    note = {"discriminator": "kind", "fields": fields, "variants": {"end": {"description": text}}}
    types = {"Note": note, "Mood": {"enum": {"a|`b": text}}}
    targets = {"python": False, "js": False, "docs": PAGE}
    agents = {"writer": {"description": text}}
    registry = {"version": 1, "name": "desk", "targets": targets, "types": types, "agents": agents}
    project.write("guide.md", markers("fields:Note", "values:Mood", "variants:Note", "agents"))
    page = project.write("registry.yaml", registry).generate().read("guide.md")
    (value,) = table_with(page, "Value")
    rows = [value, table_with(page, "Field")[1], *table_with(page, "Variant")]
    texts = [*(row["Meaning"] for row in rows), table_with(page, "Agent")[0]["Purpose"]]
    assert texts == [" ".join(text.replace("`z`", "z").split())] * 4
    assert value["Value"] == "a|`b"
    assert project.run("check", "--no-cache").exit_code == 0
