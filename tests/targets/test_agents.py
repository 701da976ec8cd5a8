import yaml

BLOCK = "## Privacy\n\nNever repeat  a password.   \n\n* {{ not_a_template }}\n"


def agent_file(project, **agent):
    registry = {
        "version": 1,
        "name": "desk",
        "blocks": {"privacy": "privacy.md"},
        "agents": {"sorter": agent},
    }
    project.write("registry.yaml", registry).write("privacy.md", BLOCK.encode()).generate()
    _, header, body = project.read("generated/agents/sorter.md").split("---\n", 2)
    return yaml.safe_load(header), body


def test_prose_and_blocks_are_copied_byte_for_byte(project):
    prose = "Leave {{customer}} and {% raw %} alone.\n\n---\n\n<!-- a note -->\n"
    project.write("sorter.md", prose.encode())
    _, body = agent_file(project, description="Sorts.", prompt="sorter.md", blocks=["privacy"])
    assert prose in body
    assert f"<!-- Canonical source: privacy.md -->\n{BLOCK}" in body


def test_all_tools_and_none_never_turn_into_each_other(project):
    assert "tools" not in agent_file(project, description="Sorts.")[0]
    assert agent_file(project, description="Sorts.", tools=[])[0]["tools"] == []
    assert agent_file(project, description="Sorts.", tools="*")[0]["tools"] == "*"


def test_frontmatter_holds_the_agent_and_passes_other_keys_through(project):
    description = "Use when: a --- b\nand 08"
    own = {"description": description, "model": "haiku", "effort": "low", "color": "red"}
    header, _ = agent_file(
        project, **own, tools=["Read", "Grep"], frontmatter={"name": "Sorter_2", "maxTurns": 3}
    )
    assert header == {**own, "name": "Sorter_2", "tools": "Read, Grep", "maxTurns": 3}
