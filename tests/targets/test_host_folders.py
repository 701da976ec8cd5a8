"""Warnings about what lies in the hosts' folders, and about a second form in an agent's prose."""

import re

import pytest

TARGETS = {"claude": {}, "copilot": {"path": ".github/agents"}, "codex": {"path": ".codex"}}
SKILL = "---\nname: tidy-up\ndescription: Use when untidy.\n---\nTidy up.\n"
TEXT = {"type": "string", "required": True}
TYPES = {
    "Ruling": {"document": {"title": "Ruling"}, "fields": {"outcome": TEXT}},
    "Ticket": {"fields": {"title": TEXT, "team": TEXT, "urgency": TEXT}},
}


def write(project, prose="Help.\n", targets=TARGETS, **keys):
    agent = {"description": "Helps.", "prompt": "helper.md", **keys}
    targets = {"schemas": False, "js": False, "python": False, **targets}
    registry = {"version": 1, "name": "desk", "targets": targets, "types": TYPES, "agents": {"helper": agent}}
    return project.write("helper.md", prose).write("registry.yaml", registry)


def warnings(project, code, command="generate"):
    return re.findall(rf"(.*) \[{code}\]", project.run(command).stderr)


def test_an_agent_that_the_registry_lacks_is_named_even_by_a_cached_check(project):
    write(project).write(".claude/agents/README.md", "Our agents.\n")
    assert warnings(project, "unregistered_agent") == []
    project.write(".github/agents/team/scout.md", "---\ndescription: Looks.\n---\nLook.\n")

    [said] = warnings(project, "unregistered_agent", "check")

    assert said.startswith(".github/agents/team/scout.md: warning: ")
    assert project.run(*re.search("`contractc (.*)`", said)[1].split()).exit_code == 0
    assert warnings(project, "unregistered_agent") == []


def test_an_agent_that_has_left_the_registry_is_a_leftover_and_no_stranger(project):
    write(project).generate().edit("registry.yaml", '"helper": {', '"other": {')

    assert warnings(project, "unregistered_agent") == []


@pytest.mark.parametrize(
    ("prose", "keys"),
    [
        ("Use the `tidy-up` skill first.\n", {}),
        ("Read .github/skills/tidy-up/SKILL.md.\n", {}),
        ("Help.\n", {"frontmatter": {"skills": ["tidy-up"]}}),
    ],
)
@pytest.mark.slow
def test_a_skill_that_some_hosts_lack_is_named_until_it_is_imported(project, prose, keys):
    write(project, prose, **keys).write(".github/skills/tidy-up/SKILL.md", SKILL)

    [said] = warnings(project, "missing_skill")

    assert 'helper: the skill "tidy-up" does not reach Claude Code and Codex' in said
    assert project.run(*re.search("`contractc (.*)`", said)[1].split()).exit_code == 0
    assert warnings(project, "missing_skill") == []


def test_a_word_that_only_resembles_a_skill_draws_no_warning(project):
    write(project, "Do a tidy-up.\nUse the tidy-up-more skill.\n").write(
        ".github/skills/tidy-up/SKILL.md", SKILL
    )

    assert warnings(project, "missing_skill") == []


def test_a_skill_from_outside_the_project_reaches_only_the_agents_own_host(project):
    [said] = warnings(write(project, frontmatter={"skills": "mine"}), "missing_skill")

    assert "does not reach Copilot and Codex" in said


@pytest.mark.parametrize(
    ("contract", "prose", "line"),
    [
        ("Ruling", "## Ruling Format\n\n```markdown\n## Ruling\n\n### Thoughts\n```\n", 3),
        (["Ticket"], 'Answer so:\n\n~~~\n[{"title": "", "team": ""}]\n~~~\n', 3),
        ("Ticket", '## Output format \u2014 as a value\n\n```\n{"title": "", "team": ""}\n```\n', 1),
        ("Ticket", '## Output-only files\n\n```json\n{"title": "A page", "body": ""}\n```\n', None),
    ],
)
def test_a_second_form_is_found_once_by_its_title_or_its_fields(project, contract, prose, line):
    said = warnings(write(project, prose, {}, returns=contract), "duplicate_section")

    assert [each.split(":")[:2] for each in said] == ([["helper.md", str(line)]] if line else [])
