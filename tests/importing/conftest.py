import json

import pytest

from contractc import yaml12
from contractc.diagnostics import Problems
from contractc.frontend.short_forms import in_long_form


@pytest.fixture
def imported(project):
    """Gives the types that a schema becomes, in their long form, and the warnings as lists by their codes."""

    def run(schema, file="order.schema.json"):
        result = project.write(file, schema).run("import", file, "--format", "json")
        assert result.exit_code == 0, result.output
        written = project.read("registry.yaml")
        assert project.run("import", file).stdout == "1 file already in the registry.\n"
        assert project.read("registry.yaml") == written
        warnings = {}
        for warning in json.loads(result.stdout)["warnings"]:
            warnings.setdefault(warning["code"], []).append(warning["message"])
        return in_long_form(yaml12.compose(written, "", Problems()), Problems()).value["types"], warnings

    return run


@pytest.fixture
def passes(project):
    """Says for each value whether `contractc validate` takes it."""

    def run(name, values):
        files = [f"values/{index}.txt" for index in range(len(values))]
        for file, value in zip(files, values, strict=True):
            project.write(file, json.dumps(value))
        result = project.run("validate", name, *files, "--format", "json")
        assert result.exit_code < 2, result.output
        return [json.loads(line)["ok"] for line in result.stdout.splitlines()]

    return run
