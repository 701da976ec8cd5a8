"""Generated Python packages, loaded into the test's own process."""

import importlib.util
import sys
import warnings

import pydantic

# `make test` also runs the package's tests on the oldest Pydantic, which has no `MISSING`.
ABSENT = "missing" if hasattr(pydantic, "MISSING") else "none"
ABSENT_STYLES = sorted({ABSENT, "none"})


def absent(package):
    return package.MISSING if ABSENT == "missing" else None


def imported(project, package):
    """Under a name of its own, so that many packages called the same can be loaded in one process."""
    name = f"{package}_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, project / f"generated/python/{package}/__init__.py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    with warnings.catch_warnings(action="error"):
        spec.loader.exec_module(module)
    return module
