from pathlib import Path

import pytest
import yaml

from support.packages import ABSENT_STYLES, imported
from support.project import Project
from support.subclasses import PROFILES


@pytest.fixture(scope="module", params=ABSENT_STYLES)
def shop(request, tmp_path_factory):
    targets = {
        "agents": False,
        "js": False,
        "schemas": {"profiles": PROFILES},
        "python": {"absent": request.param},
    }
    project = Project(tmp_path_factory.mktemp("shop"))
    registry = yaml.safe_load(Path(__file__).with_name("shop.yaml").read_bytes()) | {"targets": targets}
    return imported(project.write("registry.yaml", registry).generate(), "shop")
