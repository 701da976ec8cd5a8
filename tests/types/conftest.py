import json
import shutil
from pathlib import Path

import pytest

from support.javascript import run_js
from support.project import Project


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """Gives a generated project with every kind of type. Tests share it, so none may change it."""
    project = Project(tmp_path_factory.mktemp("lab"))
    shutil.copy(Path(__file__).parent / "lab.yaml", project / "registry.yaml")
    return project.generate()


@pytest.fixture
def judged(lab):
    """Gives the command line's verdict on a value, which JavaScript must share unless it is repaired."""

    def judge(name, value, profile="direct", *options):
        arguments = ["validate", name, "--profile", profile, "--format", "json", *options]
        verdict = json.loads(lab.run(*arguments, stdin=json.dumps(value)).stdout)
        for error in verdict["errors"]:
            error.pop("line", None)
        if not options:
            code = "const { ok, errors } = validate(...given); return [errors, ok ? parse(...given) : null]"
            assert run_js(lab, code, [name, value, profile]) == [verdict["errors"], verdict.get("value")]
        return verdict

    return judge
