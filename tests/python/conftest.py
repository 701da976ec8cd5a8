import importlib.util
import sys
import warnings
from pathlib import Path

import pytest

from support.project import Project


def _imported(project, package):
    """Under a name of its own, so that many packages called the same can be loaded in one process."""
    name = f"{package}_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, project / f"generated/python/{package}/__init__.py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    with warnings.catch_warnings(action="error"):
        spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="session")
def desk_project(tmp_path_factory):
    registry = Path(__file__).with_name("desk.yaml").read_bytes()
    return Project(tmp_path_factory.mktemp("desk")).write("registry.yaml", registry).generate()


@pytest.fixture(scope="session")
def desk(desk_project):
    return _imported(desk_project, "parcel_desk")


@pytest.fixture
def package_of(project):
    """Generates the Python target alone for these keys of a registry, and imports it."""

    def package_of(**keys):
        targets = {"agents": False, "schemas": False, "js": False}
        project.write("registry.yaml", {"version": 1, "name": "sample", "targets": targets, **keys})
        return _imported(project.generate(), "sample")

    return package_of
