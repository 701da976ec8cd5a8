import shutil

import pytest

from support.project import ROOT, Project


def pytest_addoption(parser):
    parser.addoption("--update-cases", action="store_true", help="Rewrite what tests/cases expects.")


@pytest.fixture
def project(tmp_path):
    """An empty folder."""
    return Project(tmp_path / "project")


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """The root registry, freshly generated. Tests share it, so none may change it."""
    copy = Project(tmp_path_factory.mktemp("shipped"))
    shutil.copy(ROOT / "registry.yaml", copy.folder)
    shutil.copytree(ROOT / "prompts", copy / "prompts")
    return copy.generate()
