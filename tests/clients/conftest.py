import shutil

import pytest
import yaml

from support.clients import CLIENTS
from support.clone import fresh_clone
from support.project import ROOT, Project


@pytest.fixture(scope="module", params=CLIENTS, ids=lambda client: client.id)
def client(request):
    return request.param


@pytest.fixture(scope="module")
def with_host(client, tmp_path_factory):
    """Gives a fresh clone of the root registry, generated for this client with more agents and options."""

    def generate(agents=(), prompts=(), **options):
        project = Project(tmp_path_factory.mktemp(client.name) / "origin")
        shutil.copytree(ROOT / "prompts", project / "prompts")
        for path, text in dict(prompts).items():
            project.write(path, text.encode())
        registry = yaml.safe_load((ROOT / "registry.yaml").read_bytes())
        registry["agents"].update(agents)
        registry["targets"] = {
            **dict.fromkeys(("agents", "schemas", "js", "python"), False),
            client.name: client.options | options,
        }
        return fresh_clone(project.write("registry.yaml", registry).generate())

    return generate
