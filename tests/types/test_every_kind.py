"""A kind of type that is added to the IR alone fails mypy, or a test here, wherever it must be handled."""

import random
import shutil
import typing

import pytest

from contractc import ir
from contractc.runtime.core.tables import Kind
from support.javascript import paths_and_codes, run_js, write_registry
from support.project import PYTHON_BIN, ROOT
from support.random_registries import random_registry

KINDS = {
    kind
    for type_ in typing.get_args(ir.Type)
    for kind in typing.get_args(typing.get_type_hints(type_)["kind"])
}
# For each kind: a type, a value as it is sent, and that value as `parse` gives it.
SAMPLES = {
    "string": ("string", "a", "a"),
    "integer": ("integer", 1, 1),
    "number": ("number", 0.5, 0.5),
    "boolean": ("boolean", True, True),
    "enum": ("Choice", "a", "a"),
    "any": ("any", "[1]", [1]),
    "record": ("Inner", {"filled": None}, {"filled": 1}),
    "list": (["Inner"], [{"filled": None}], [{"filled": 1}]),
    "map": ({"map": "Inner"}, [{"key": "a", "value": {"filled": None}}], {"a": {"filled": 1}}),
    "nullable": ({"any_of": ["Inner", None]}, {"filled": None}, {"filled": 1}),
    "union": ({"any_of": ["string", "Inner"]}, {"filled": None}, {"filled": 1}),
}
# Where each job has its dispatch on the kind.
DISPATCHERS = [
    *("ir/walking.py", "ir/views.py", "lowering/phrases.py", "lowering/schema/json_schema.py"),
    *("lowering/example_replies.py", "lowering/prompt/encoding.py", "lowering/tables/contracts.py"),
    *("lowering/tables/expectations.py", "targets/js/declarations.py", "targets/python/", "diff/"),
    *("lowering/resolved", "lowering/prompt/form.py"),
]


def test_the_runtime_knows_every_kind():
    """Its own dispatches end in `assert_never` on `Kind`."""
    assert set(typing.get_args(Kind)) == KINDS


def test_javascript_checks_converts_and_fills_every_kind(project):
    """Each kind gets a valid value, as `openai-strict` sends it, and one that is no JSON at all."""
    assert SAMPLES.keys() == KINDS
    fields = {kind: {"type": type_, "required": True} for kind, (type_, _, _) in SAMPLES.items()}
    inner = {"fields": {"filled": {"type": "integer", "default": 1}}}
    write_registry(project, types={"Choice": {"enum": ["a"]}, "Inner": inner, "All": {"fields": fields}})
    assert {field.type.kind for field in project.generate().load().types["All"].fields} == KINDS
    code = """
        const faulty = Object.fromEntries(Object.keys(given).map((kind) => [kind, new Date()]));
        return [parse("All", given, "openai-strict"), validate("All", faulty).errors];
    """
    value, errors = run_js(project, code, {kind: sent for kind, (_, sent, _) in SAMPLES.items()})
    assert value == {kind: meant for kind, (_, _, meant) in SAMPLES.items()}
    assert paths_and_codes(errors) == [(f"/{kind}", "type") for kind in SAMPLES]


def test_random_registries_use_every_kind(project):
    registries = (
        project.write("registry.yaml", random_registry(random.Random(seed))).load() for seed in range(5)
    )
    assert {type_.kind for registry in registries for type_ in ir.walk(*registry.types.values())} == KINDS


@pytest.mark.slow
def test_mypy_points_at_every_dispatch(project):
    shutil.copytree(ROOT / "generator/contractc", project / "contractc")
    new_kind = 'class Pair(_Type):\n    kind: Literal["pair"] = "pair"\n\n\nType: TypeAlias = Pair | '
    project.edit("contractc/ir/types.py", "Type: TypeAlias = ", new_kind)
    options = ["--strict", "--no-site-packages", "--ignore-missing-imports"]
    report = project.spawn(PYTHON_BIN / "mypy", *options, "contractc", check=False).stdout
    unhandled = "\n".join(line for line in report.splitlines() if "assert_never" in line)
    assert [path for path in DISPATCHERS if f"contractc/{path}" not in unhandled] == []
