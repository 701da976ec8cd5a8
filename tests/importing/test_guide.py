import shlex

import pytest

from support.pages import snippets
from support.project import PYTHON_BIN, ROOT

pytestmark = pytest.mark.slow


def snippet(language, index=0):
    return snippets("docs/guides/adopting.md", language)[index]


def test_the_guide_leads_from_hand_written_agents_to_a_green_check(project):
    project.write(".claude/agents/reviewer.md", snippet("markdown") + "\nYou review code.\n").commit()
    commands = [shlex.split(line) for line in snippet("sh").splitlines()]
    assert len(commands) <= 5
    assert ["contractc", "check"] in commands
    for program, *arguments in commands:
        project.git(*arguments) if program == "git" else project.spawn(PYTHON_BIN / program, *arguments)
    assert project.read("registry.yaml").endswith(snippet("yaml"))
    assert project.git("status", "--porcelain").stdout == ""


@pytest.mark.parametrize("language", ["python", "js"])
def test_the_guide_gives_one_type_from_pydantic_and_from_zod(project, language):
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    (project.python if language == "python" else project.node)(snippet(language))
    assert project.run(*shlex.split(snippet("sh", 1))[1:]).exit_code == 0
    assert project.read("registry.yaml").endswith(snippet("yaml", 1))


def test_an_adopted_agent_then_follows_the_registry(project):
    project.write("a.md", "---\n# Ours.\nname: a\ndescription: Sorts.\nmodel: haiku # cheap\n---\nProse.\n")
    project.write("verdict.json", {"properties": {"ok": {"type": "boolean"}}})
    assert project.run("import", ".").exit_code == 0
    project.generate().edit("registry.yaml", "model: haiku", "model: opus\n    returns: Verdict")
    assert project.run("check").exit_code == 1
    written = project.generate().read("a.md")
    assert "# Ours.\nname: a\ndescription: Sorts.\nmodel: opus # cheap\n---\nProse.\n" in written
    assert "<!-- contractc:begin output -->" in written
