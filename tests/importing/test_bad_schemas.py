"""What `import` writes compiles. Otherwise the file is refused by name, and quickly."""

import pytest

pytestmark = pytest.mark.slow

TEXT = {"type": "string"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"type": "object",\n}', "bad.json:1:1: error: not imported: it is not valid JSON"),
        (b"[]", "not a JSON Schema"),
        (b'{"name": "a-package"}', "not a JSON Schema"),
        (b'{"properties": {"a": 5}}', "at $.properties.a"),
        (b'{"type": "array", "prefixItems": 5}', "at $.prefixItems"),
        (b'{"type": "number", "minimum": NaN}', "NaN"),
        (b'{"items":' * 70 + b"{}" + b"}" * 70, "limit of 64"),
        (b'{"properties": {"next": {"$ref": "#"}}, "required": ["next"]}', "Bad holds itself without end"),
        (b'{"allOf": [{"$ref": "#"}, {"type": "string"}]}', "go round in a circle"),
        (b'{"$ref": "#"}', "Bad"),
    ],
)
def test_a_file_that_gives_no_type_is_named_with_the_cause(project, content, cause):
    result = project.write("bad.json", content).run("import", "bad.json")
    assert result.exit_code == 1
    assert result.stderr.startswith("bad.json")
    assert cause in result.stderr
    assert not (project / "registry.yaml").exists()


@pytest.mark.parametrize(
    "names", [("+1", "-1"), ("a_b", "aB", "a-b"), ("class", "model_config", "_x", "名前")]
)
def test_awkward_field_names_compile_or_are_refused(project, names):
    result = project.write("votes.json", {"properties": dict.fromkeys(names, TEXT)}).run(
        "import", "votes.json"
    )
    if result.exit_code == 0:
        assert [field.name for field in project.generate().load().types["Votes"].fields] == list(names)
    else:
        assert result.stderr.startswith("votes.json: error: not imported: Votes")
        assert not (project / "registry.yaml").exists()


def tagged(name, below):
    return {"properties": {"kind": {"const": name}, name: below}, "required": ["kind"]}


DOUBLINGS = {
    "records": lambda below, _: {"anyOf": [{"properties": {name: below}} for name in "ab"]},
    "variants": lambda below, _: {"oneOf": [tagged(name, below) for name in "ab"]},
    "lists": lambda below, _: {"anyOf": [{"items": below}, {"additionalProperties": below}]},
    "branches": lambda below, level: {"oneOf": [below | {"required": [f"{name}{level}"]} for name in "ab"]},
    "products": lambda below, level: {
        "allOf": [below, {"anyOf": [{"required": [f"{name}{level}"]} for name in "ab"]}]
    },
}


@pytest.mark.parametrize("levels", [9, 14, 40])
@pytest.mark.parametrize("kind", DOUBLINGS)
def test_unions_that_double_at_each_level_get_an_answer_within_the_caps(project, kind, levels):
    definitions = {"Level0": {"properties": {"x": TEXT}}}
    for level in range(1, levels + 1):
        definitions[f"Level{level}"] = DOUBLINGS[kind]({"$ref": f"#/$defs/Level{level - 1}"}, level)
    project.write("big.json", {"$ref": f"#/$defs/Level{levels}", "$defs": definitions})
    done = project.run_capped("import", "big.json")
    assert done.returncode == 0 or done.stderr.startswith("big.json: error: not imported: "), done.stderr
    assert (project / "registry.yaml").exists() == (done.returncode == 0)
