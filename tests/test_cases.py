"""Each folder in cases/ is a project, beside the errors or the output that it must give.

`pytest --update-cases` rewrites what is expected. Read the diff before you commit it.
"""

import re
import shutil
from pathlib import Path

import pytest

from support.project import Project

CASES = Path(__file__).parent / "cases"
# The copied runtimes are run by the tests of their targets. Here they would bury the rest.
LEFT_OUT = ("/_runtime/", "manifest")
JS_RUNTIME = re.compile(rb"(?s)(?<=\n)  // JavaScript values.*\n(?=  return \{\n)")


def cases(prefix):
    return pytest.mark.parametrize("case", sorted(CASES.glob(f"{prefix}-*")), ids=lambda case: case.name)


def copy_of(case, tmp_path):
    shutil.copytree(case, tmp_path / "project", ignore=shutil.ignore_patterns("expected*"))
    return Project(tmp_path / "project")


@cases("error")
def test_errors(case, tmp_path, pytestconfig):
    project = copy_of(case, tmp_path)
    before = project.snapshot()
    result = project.run("generate")
    if pytestconfig.getoption("update_cases"):
        (case / "expected-errors.txt").write_text(result.stderr, encoding="utf-8")
    assert result.exit_code == 2
    assert result.stderr == (case / "expected-errors.txt").read_text(encoding="utf-8")
    assert project.snapshot() == before


@cases("output")
@pytest.mark.slow
def test_output(case, tmp_path, pytestconfig):
    project = copy_of(case, tmp_path)
    before = project.snapshot()
    written = {
        path: JS_RUNTIME.sub(b"  // ...\n", content)
        for path, content in project.generate().snapshot().items()
        if content != before.get(path) and not any(part in path for part in LEFT_OUT)
    }
    if pytestconfig.getoption("update_cases"):
        shutil.rmtree(case / "expected", ignore_errors=True)
        for path, content in written.items():
            Project(case / "expected").write(path, content)
    assert written == Project(case / "expected").snapshot()
    assert project.run("check").exit_code == 0
