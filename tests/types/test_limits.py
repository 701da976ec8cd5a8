"""Every limit that is a plain test, at its boundary, in each place that reads its record."""

import json

import jsonschema
import pytest

from contractc.ir import CONSTRAINTS
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.check.checker import check
from contractc.runtime.core.contract import Contract
from support.javascript import run_js
from support.project import Project

# For each kind of type: how the registry spells it, a limit, and values on both sides of that limit.
SAMPLES = {
    "integer": ("integer", 3, [-6, -4, 0, 2, 3, 4, 6, 2**53 - 2]),
    "number": ("number", 2.5, [2, 2.499, 2.5, 2.501, 3]),
    "string": ("string", 3, ["", "ab", "abc", "abcd", "a\U0001f600c", "\U0001f600" * 2]),
    "list": (["integer"], 3, [[], [1, 2], [1, 2, 3], [1, 2, 3, 4]]),
    "boolean": ("boolean", True, [True, False]),
}
CASES = {f"{key}-{kind}": (key, kind) for key, one in CONSTRAINTS.items() if one.test for kind in one.kinds}


def field_of(case):
    key, kind = CASES[case]
    return {"type": SAMPLES[kind][0], key: SAMPLES[kind][1]}


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    registry = {
        "version": 1,
        "name": "limited",
        "targets": {"python": False, "schemas": {"types": ["All"]}},
        "types": {"All": {"fields": {case: field_of(case) for case in CASES}}},
    }
    return Project(tmp_path_factory.mktemp("limited")).write("registry.yaml", registry).generate()


@pytest.fixture(scope="module")
def in_javascript(limited):
    values = {case: SAMPLES[kind][2] for case, (_, kind) in CASES.items()}
    code = """
        const judged = ([name, all]) => [name, all.map((one) => validate("All", { [name]: one }).errors)];
        return Object.fromEntries(Object.entries(given).map(judged));
    """
    return run_js(limited, code, values)


@pytest.mark.parametrize("case", CASES)
def test_both_checkers_agree_with_the_schema_at_the_boundary(limited, in_javascript, case):
    key, kind = CASES[case]
    oracle = jsonschema.Draft7Validator(json.loads(limited.read("generated/schemas/direct/All.json")))
    contract = Contract(registry_tables(limited.load()), "All")
    in_python = [check(contract, {case: value}) for value in SAMPLES[kind][2]]
    assert in_python == in_javascript[case]
    assert [not faults for faults in in_python] == [oracle.is_valid({case: one}) for one in SAMPLES[kind][2]]
    faults = [fault for found in in_python for fault in found]
    assert {fault["code"] for fault in faults} == {CONSTRAINTS[key].test.code} and [] in in_python
    assert all(json.dumps(SAMPLES[kind][1]) in fault["message"].partition("got")[0] for fault in faults)


def test_import_gives_each_limit_back(limited, project):
    project.write("All.json", limited.read("generated/schemas/direct/All.json"))
    assert project.run("import", "--strict", "All.json").exit_code == 0
    before, after = (
        {field.name: field.type.limits for field in one.load().types["All"].fields}
        for one in (limited, project)
    )
    assert after == before


def registry_with(**types):
    return {"version": 1, "name": "steps", "targets": {"python": False, "js": False}, "types": types}


def test_two_steps_both_hold(project):
    types = {"Four": {"type": "integer", "multiple_of": 4}, "Both": {"type": "Four", "multiple_of": 6}}
    project.write("registry.yaml", registry_with(**types))
    verdicts = {text: project.run("validate", "Both", stdin=text) for text in ("4", "6", "12")}
    assert [verdict.exit_code for verdict in verdicts.values()] == [1, 1, 0]
    assert "expected an integer divisible by 12, got 4" in verdicts["4"].output


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"multiple_of": 10, "minimum": 1, "maximum": 9}, "no multiple of 10 fits between minimum 1 and"),
        ({"multiple_of": 0.5}, "must be a whole number, not 0.5"),
        ({"multiple_of": 0}, "must be at least 1"),
        ({"multiple_of": 2, "type": "number"}, "`multiple_of` limits an integer, not this number"),
    ],
)
def test_a_step_that_cannot_hold_is_refused(project, limits, message):
    result = project.write("registry.yaml", registry_with(Step={"type": "integer"} | limits)).run("generate")
    assert result.exit_code == 2 and message in result.stderr


@pytest.mark.parametrize(("step", "is_rejecting"), [(8, True), (6, True), (2, False)])
def test_diff_knows_which_step_refuses_old_values(project, step, is_rejecting):
    for path, value in (("old.yaml", 4), ("registry.yaml", step)):
        registry = registry_with(Count={"fields": {"n": {"type": "integer", "multiple_of": value}}})
        project.write(path, registry | {"agents": {"a": {"description": "Counts.", "returns": "Count"}}})
    (change,) = json.loads(project.run("diff", "--against", "old.yaml", "--format", "json").stdout)["changes"]
    assert ("values" in change["touches"]) == is_rejecting
