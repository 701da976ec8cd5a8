"""The schemas target and the `schema` command."""

import json
import os

import pytest

from contractc.lowering.schema.profiles import PROFILES
from support.project import NODE_BIN, PYTHON_BIN

AWKWARD = 'Größe "日本語" \\ */ --> | --- ``` {{ x }} \u2028 😀\nsecond line'


@pytest.fixture
def sizer(project):
    fields = {"size": {"type": "number", "minimum": 1e-07, "description": AWKWARD}}
    fields["properties"] = {"type": "Fit", "required": True}
    registry = {
        "version": 1,
        "name": "sizes",
        "targets": {"python": False, "js": False, "schemas": {"path": "out"}},
        "types": {
            "Fit": {"enum": ["大きい", "小さい", "✅ just right", "x" * 28]},
            "Size": {"fields": fields},
        },
        "agents": {"sizer": {"description": "Sizes.", "returns": "Size"}, "idler": {"description": "Idles."}},
    }
    return project.write("registry.yaml", json.dumps(registry).replace("\\ud83d\\ude00", "😀"))


@pytest.mark.slow
def test_the_default_profiles_get_a_file_for_each_agent_that_returns_something(sizer):
    files = [
        path for path in sizer.generate().snapshot() if path.startswith("out/") and path.endswith(".json")
    ]
    assert sorted(files) == ["out/direct/sizer.json", "out/portable/sizer.json"]
    assert json.loads(sizer.read(files[0]))["properties"]["size"]["description"] == AWKWARD
    sizer.spawn(NODE_BIN / "prettier", "--write", "--use-tabs", "out")
    assert sizer.run("check").exit_code == 0


@pytest.mark.slow
def test_the_command_prints_the_files_bytes_in_any_locale(sizer):
    printed = sizer.spawn(
        PYTHON_BIN / "contractc", "schema", "sizer", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert printed.stdout == sizer.generate().read("out/direct/sizer.json")


@pytest.mark.parametrize("profile", PROFILES)
def test_the_command_takes_a_type_and_a_profile_that_is_not_configured(sizer, profile):
    schema = json.loads(sizer.run("schema", "Size", "--profile", profile).stdout)
    assert ("minimum" in json.dumps(schema)) == (profile != "anthropic-strict")
    assert ("size" in schema["required"]) == (profile == "openai-strict")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sizzer"], 'did you mean "sizer"?'),
        (["idler"], "give it `returns`"),
        (["sizer", "--profile", "openai"], "openai-strict"),
    ],
)
def test_a_wrong_name_is_refused_with_the_fix(sizer, arguments, message):
    result = sizer.run("schema", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
