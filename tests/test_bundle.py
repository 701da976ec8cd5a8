"""The runtime's modules can share the few files of a bundle."""

import ast
import re
from collections import Counter

import pytest

from contractc.hosts import HOSTS
from contractc.lowering.bundle import with_runtime
from contractc.resources import RUNTIME


def whole_bundle(host):
    paths = (path.relative_to(RUNTIME).with_suffix("") for path in RUNTIME.rglob("[!_]*.py"))
    modules = [".".join(path.parts) for path in paths if path.parts[0] != "hook"]
    return with_runtime({}, also=[*modules, f"hook.{host}"])


def top_level_names(text):
    for node in ast.parse(text).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            if "overload" not in map(ast.unparse, node.decorator_list):
                yield node.name
        elif isinstance(node, ast.Import | ast.ImportFrom):
            yield from (alias.asname or alias.name for alias in node.names)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from re.findall(r"\w+", ast.unparse(target))


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.slow
def test_no_two_modules_of_a_file_define_one_name(host):
    for path, text in whole_bundle(host).items():
        assert [name for name, count in Counter(top_level_names(text)).items() if count > 1] == [], path


@pytest.mark.slow
def test_the_runtime_imports_its_own_names_as_they_are():
    """A bundle drops these imports, so an alias or a module's name would be left undefined."""
    for path in RUNTIME.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                assert node.module and not any(alias.asname for alias in node.names), (path, node.lineno)


def test_a_bundle_holds_only_what_is_imported():
    files = with_runtime({"own.py": "from ._runtime.core.pointers import pointer\n"})
    assert files.keys() == {"own.py", "_runtime/__init__.py"}
    assert files["own.py"] == "from ._runtime import pointer\n"
    names = set(top_level_names(files["_runtime/__init__.py"]))
    assert "pointer" in names and "check" not in names
