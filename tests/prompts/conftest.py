import pytest


@pytest.fixture
def agent_of(project):
    """The one agent of a registry with these types. It returns `Reply`."""

    def load(types, **keys):
        agent = {"description": "Answers.", "returns": "Reply", **keys}
        registry = {"version": 1, "name": "demo", "types": types, "agents": {"helper": agent}}
        return project.write("registry.yaml", registry).load().agents["helper"]

    return load
