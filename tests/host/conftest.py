import shutil

import pytest

from support.claude_code import claude


@pytest.fixture(scope="session")
def plugin(shipped, tmp_path_factory):
    """Gives a copy of generated/ alone, with a space in its path."""
    return shutil.copytree(shipped / "generated", tmp_path_factory.mktemp("plugins") / "code review")


@pytest.fixture
def session(plugin, project):
    """Gives a function that runs Claude Code with the shipped plugin, in an empty project."""
    return lambda script, *options: claude(project.folder, script, "--plugin-dir", plugin, *options)


@pytest.fixture
def poet(project):
    """Gives a function that writes a small registry with these `targets`, and more keys for its one agent."""

    def write(targets, **keys):
        line = {"type": "string", "required": True, "style": "line"}
        agent = {"description": "Writes verse.", "prompt": "poet.md", "receives": "Topic", "returns": "Poem"}
        registry = {
            "version": 1,
            "name": "VerseShop",
            "targets": {"python": False, "js": False, "schemas": False} | targets,
            "types": {"Topic": {"fields": {"topic": line}}, "Poem": {"fields": {"verse": line}}},
            "agents": {"poet": {key: value for key, value in (agent | keys).items() if value is not None}},
        }
        return project.write("poet.md", "You are a poet.\n").write("registry.yaml", registry)

    return write
