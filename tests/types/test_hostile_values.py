"""The types that can grow without bound still get a quick answer."""

import json

import pytest

from support.javascript import run_js

pytestmark = pytest.mark.slow


def term(levels, leaf):
    """Both members of the union hold the union, so each level could double the work."""
    for _ in range(levels):
        leaf = {"of": leaf, "times": 2}
    return {"result": leaf}


def codes(result):
    return [error["code"] for error in json.loads(result.stdout)["errors"]]


@pytest.mark.parametrize("profile", ["direct", "openai-strict"])
@pytest.mark.parametrize(
    ("levels", "leaf", "expected"), [(60, 1, []), (60, "x", ["type"]), (70, 1, ["too_deep"])]
)
def test_a_union_that_doubles_at_each_level(lab, profile, levels, leaf, expected):
    reply = term(levels, leaf)
    options = ["--profile", profile, "--repair", "--format", "json"]
    assert codes(lab.run_capped("validate", "solver", *options, stdin=json.dumps(reply))) == expected
    in_javascript = run_js(lab, 'return validate("solver", ...given).errors', [reply, profile])
    assert [error["code"] for error in in_javascript] == expected


def test_a_value_that_holds_itself_is_too_deep(lab):
    code = """
        const term = { plus: 1 };
        term.of = term;
        return [validate("Term", term).errors[0].code, thrown(() => project("Term", term)).errors[0].code];
    """
    assert run_js(lab, code) == ["too_deep"] * 2


def test_a_map_with_a_million_keys_in_javascript(lab):
    code = """
        const values = Object.fromEntries(Array.from({ length: 1e6 }, (_, key) => [`k${key}`, key]));
        return Object.keys(parse("Settings", { values }).values).length;
    """
    assert run_js(lab, code) == 1_000_000


@pytest.mark.parametrize("holder", [lambda name: [name], lambda name: {"map": name}])
def test_a_registry_whose_unions_double_is_refused(project, holder):
    types = {f"U{n}": {"any_of": [[f"U{n + 1}"], holder(f"U{n + 1}")]} for n in range(25)} | {
        "U25": {"type": "string"}
    }
    project.write("registry.yaml", {"version": 1, "name": "deep", "types": types})
    result = project.run_capped("generate")
    assert result.returncode == 2 and "limit" in result.stderr


def test_a_cycle_of_thousands_of_types_is_refused(project):
    types = {f"T{n}": {"fields": {"next": {"type": f"T{(n + 1) % 5000}"}}} for n in range(5000)}
    result = project.write("registry.yaml", {"version": 1, "name": "ring", "types": types}).run_capped(
        "generate"
    )
    assert result.returncode == 2 and "limit" in result.stderr
