from pathlib import Path

import pytest


@pytest.fixture
def depot(project):
    registry = Path(__file__).with_name("base.yaml").read_bytes()
    return project.write("registry.yaml", registry).write("tone.md", "Be kind.\n")
