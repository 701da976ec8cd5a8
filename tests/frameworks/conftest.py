import shutil
from pathlib import Path

import pytest

from support.project import Project


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    """Gives a project with desk.yaml generated, and the programs that use it."""
    here, project = Path(__file__).parent, Project(tmp_path_factory.mktemp("desk"))
    shutil.copytree(here / "programs", project.folder, dirs_exist_ok=True)
    return project.write("registry.yaml", (here / "desk.yaml").read_bytes()).generate()
