"""A kind of type that is added to the IR alone fails mypy, or a test here, wherever it must be handled."""

import random
import re
import shutil
import typing

import pytest

from contractc import ir
from contractc.runtime.core.tables import Kind
from support.project import PYTHON_BIN, ROOT
from support.random_registries import random_registry

KINDS = {
    kind
    for type_ in typing.get_args(ir.Type)
    for kind in typing.get_args(typing.get_type_hints(type_)["kind"])
}
# Where each job has its dispatch on the kind.
DISPATCHERS = [
    *("ir/walking.py", "ir/views.py", "lowering/phrases.py", "lowering/schema/json_schema.py"),
    *("lowering/prompt/examples.py", "lowering/prompt/encoding.py", "lowering/tables/contracts.py"),
    *("lowering/tables/expectations.py", "targets/js/declarations.py", "targets/python/", "diff/"),
    "lowering/resolved",
]


def test_the_runtime_knows_every_kind():
    """Its own dispatches end in `assert_never` on `Kind`."""
    assert set(typing.get_args(Kind)) == KINDS


@pytest.mark.parametrize(
    ("file", "entry"),
    [("checker.js", r"(?m)^  (\w+): .*(?:Check,|=>.*)$"), ("conversion.js", r'case "(\w+)":')],
)
def test_javascript_knows_every_kind(file, entry):
    assert set(re.findall(entry, (ROOT / "templates/js/runtime" / file).read_text(encoding="utf-8"))) == KINDS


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
