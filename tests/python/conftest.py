from pathlib import Path

import pytest
import yaml

from support.packages import ABSENT, ABSENT_STYLES, imported
from support.project import Project

HERE = Path(__file__).parent


def _sample(project, python=None, profiles=("direct",), **keys):
    """Generates the Python target alone, for these keys of a registry."""
    targets = {
        "agents": False,
        "js": False,
        "schemas": {"profiles": list(profiles)},
        "python": {"absent": ABSENT, **(python or {})},
    }
    return project.write(
        "registry.yaml", {"version": 1, "name": "sample", "targets": targets, **keys}
    ).generate()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as slow each test that generates and imports a package of its own."""
    for item in items:
        if "package_of" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def desk_project(tmp_path_factory):
    registry = yaml.safe_load((HERE / "desk.yaml").read_bytes())
    registry["targets"]["python"] = {"absent": ABSENT}
    return Project(tmp_path_factory.mktemp("desk")).write("registry.yaml", registry).generate()


@pytest.fixture(scope="session")
def desk(desk_project):
    return imported(desk_project, "parcel_desk")


@pytest.fixture
def package_of(project):
    return lambda **keys: imported(_sample(project, **keys), "sample")


@pytest.fixture(scope="session")
def shapes_projects(tmp_path_factory):
    """Gives a registry with every kind of type, as each kind of package."""
    keys = yaml.safe_load((HERE / "shapes.yaml").read_bytes())
    settings = {**{absent: {"absent": absent} for absent in ABSENT_STYLES}, "stdlib": {"style": "stdlib"}}
    return {
        kind: _sample(Project(tmp_path_factory.mktemp(kind)), python, ["direct", "openai-strict"], **keys)
        for kind, python in settings.items()
    }


@pytest.fixture(scope="session")
def packages(shapes_projects):
    return {kind: imported(project, "sample") for kind, project in shapes_projects.items()}


@pytest.fixture(params=ABSENT_STYLES)
def shapes(packages, request):
    return packages[request.param]
