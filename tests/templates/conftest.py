import json
from pathlib import Path

import pytest

DESK = Path(__file__).with_name("desk.yaml").read_text(encoding="utf-8")
NO_OTHER_TARGET = {"agents": False, "schemas": False, "python": False, "js": False}


@pytest.fixture
def desk(project):
    """Writes the registry that has every kind of type, with only the given targets on."""

    def write(more="", **targets):
        text = f"{DESK}targets: {json.dumps(NO_OTHER_TARGET | targets)}\n{more}"
        return project.write("registry.yaml", text.encode())

    return write


@pytest.fixture
def refusal(project):
    """The file, line and message of the one error that `generate` gives, having written nothing."""

    def generate():
        before = project.snapshot()
        done = project.run("generate", "--format", "json")
        assert (done.exit_code, project.snapshot()) == (2, before), done.stderr
        (error,) = json.loads(done.stdout)["errors"]
        return error["file"], error.get("line"), error["message"]

    return generate
