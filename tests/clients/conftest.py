import shutil

import pytest
import yaml

from support.clients import CLIENTS
from support.project import ROOT, Project


@pytest.fixture(scope="module", params=CLIENTS, ids=lambda client: client.name)
def client(request):
    return request.param


@pytest.fixture(scope="module")
def with_host(client, tmp_path_factory):
    """Generates the root registry for this client alone, with more agents and more options for its target."""

    def generate(agents=(), prompts=(), **options):
        project = Project(tmp_path_factory.mktemp(client.name) / "a project")
        shutil.copytree(ROOT / "prompts", project / "prompts")
        for path, text in dict(prompts).items():
            project.write(path, text.encode())
        registry = yaml.safe_load((ROOT / "registry.yaml").read_bytes())
        registry["agents"].update(agents)
        registry["targets"] = {
            **dict.fromkeys(("agents", "schemas", "js"), False),
            "python": {"path": client.python_path},
            client.name: client.options | options,
        }
        project.write("registry.yaml", registry).generate().git("init")
        return project

    return generate
