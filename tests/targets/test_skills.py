import pytest

from contractc.workspace import frontmatter
from support.claude_api import call
from support.claude_code import claude

OWN = ".claude/skills/refunds/SKILL.md"
BY_HAND = """\
    ---
    argument-hint: "[order]"
    ---

    Refund order $0.

    <!-- contractc:begin document:Refund -->
    <!-- contractc:end document:Refund -->

    Then thank the customer.
"""


def write_registry(project, targets, rule="Ask for anything over $1 or $ARGUMENTS.", **skill):
    refund = {"document": {"title": "Refund"}, "rules": [rule]}
    refund["fields"] = {"reason": {"type": "string", "description": "Why."}}
    skills = {"refunds": {"description": "Use for refunds.", "documents": ["Refund"], **skill}}
    targets = {"python": False, "js": False, **targets}
    registry = {"version": 1, "name": "desk", "targets": targets, "types": {"Refund": refund}}
    return project.write("registry.yaml", registry | {"skills": skills})


def header_of(text):
    return frontmatter.read(frontmatter.split(text)[0], "").values


def test_a_hand_written_skill_keeps_its_prose_and_its_other_keys(project):
    text = write_registry(project.write(OWN, BY_HAND), {}, file=OWN).generate().read(OWN)
    assert header_of(text) == {
        "argument-hint": "[order]",
        "name": "refunds",
        "description": "Use for refunds.",
    }
    assert text.index("Refund order $0.") < text.index("### Reason") < text.index("Then thank")
    assert not (project / "generated/skills").exists()
    project.edit(OWN, "[order]", "[order number]")
    assert "[order number]" in project.generate().read(OWN)
    project.edit("registry.yaml", '"reason"', '"cause"')
    assert OWN in project.run("check").stdout


def test_a_description_that_is_edited_in_the_file_is_not_lost(project):
    write_registry(project.write(OWN, BY_HAND), {}, file=OWN).generate().edit(OWN, "Use for", "Only for")
    assert "differs from the registry in `description`" in project.run("generate").stderr


def test_a_merge_conflict_in_the_frontmatter_is_settled(project):
    fresh = write_registry(project.write(OWN, BY_HAND), {}, file=OWN).generate().read(OWN)
    line = "description: Use for refunds.\n"
    project.edit(OWN, line, f"<<<<<<< ours\n{line}=======\n{line}>>>>>>> theirs\n")
    assert project.generate().read(OWN) == fresh
    hint = 'argument-hint: "[order]"\n'
    project.edit(OWN, hint, f"<<<<<<< ours\n{hint}=======\nargument-hint: theirs\n>>>>>>> theirs\n")
    assert project.run("generate").exit_code == 2
    assert "argument-hint: theirs" in project.read(OWN)


def test_another_host_gets_a_copy_without_claude_codes_escapes(project):
    write_registry(project.write(OWN, BY_HAND), {"codex": {"hooks": False}}, file=OWN).generate()
    copy = project.read("generated/codex/skills/refunds/SKILL.md")
    assert "Then thank the customer." in copy
    assert "over $1 or $ARGUMENTS." in copy
    assert project.run("check", "--no-cache").exit_code == 0


@pytest.mark.parametrize("rule", ["Never write \\$1.", "See ${CLAUDE_SKILL_DIR}.", "Stop !`date` now."])
def test_text_that_has_no_escape_is_a_warning(project, rule):
    assert "[skill_substitution]" in write_registry(project, {}, rule).run("generate").stderr


@pytest.mark.slow
def test_claude_code_puts_arguments_into_the_prose_and_not_into_the_rules(project):
    project.write("refunds.md", "Refund order $0.")
    write_registry(project, {"agents": {"path": ".claude"}}, prompt="refunds.md").generate()
    script = {"": [call("Skill", skill="refunds", args="17 late")]}
    loaded = claude(project.folder, script, "--allowedTools", "Skill").requests[""][-1].news
    assert "Refund order 17." in loaded
    assert "over $1 or $ARGUMENTS." in loaded


def test_a_hand_written_skill_is_kept_in_step_without_claude_code(project):
    path = ".github/skills/refunds/SKILL.md"
    targets = {"agents": False, "copilot": {"path": ".github/agents"}}

    text = write_registry(project.write(path, BY_HAND), targets, file=path).generate().read(path)

    assert "description: Use for refunds." in text and "Ask for anything over $1 " in text
