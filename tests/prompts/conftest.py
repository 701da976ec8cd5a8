import pytest


@pytest.fixture
def registry_of(project):
    """A registry with these types and one agent, `helper`, which returns `Reply`."""

    def load(types, **keys):
        agent = {"description": "Answers.", "returns": "Reply", **keys}
        registry = {"version": 1, "name": "demo", "types": types, "agents": {"helper": agent}}
        return project.write("registry.yaml", registry).load()

    return load
