"""Each host's record, held against the runtime and the reference page."""

from importlib import import_module
from pathlib import Path

import pytest

from contractc.hosts import HOSTS, host_of
from support.pages import read_page


def test_the_reference_page_names_the_versions_that_doctor_names():
    versions = " | ".join(", ".join(host.tested_versions) for host in HOSTS.values())

    assert f"| Versions that the tests run | {versions} |" in read_page("docs/reference/hosts.md")


@pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)
def test_every_host_has_a_hook_module_and_recognises_the_files_that_it_reads(host):
    file = Path("/project", host.reads_agents_in[0], Path(host.agent_file.format("helper")).name)

    assert callable(import_module(f"contractc.runtime.hook.{host.name}").answer)
    assert host_of(file, {}) is host
