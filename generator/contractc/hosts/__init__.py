"""All that is particular to a host, in one record for each. The rest of the compiler asks the record."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from contractc.hosts.claude import CLAUDE_AGENTS, Claude
from contractc.hosts.codex import Codex
from contractc.hosts.copilot import Copilot
from contractc.hosts.gemini import Gemini
from contractc.hosts.host import Host
from contractc.hosts.opencode import OpenCode
from contractc.hosts.tools import bare_tool, split_tools

__all__ = ["CLAUDE_AGENTS", "DEFAULT_HOST", "HOSTS", "Host", "bare_tool", "host_of", "split_tools"]

DEFAULT_HOST = Claude()  # in whose terms an agent is written unless it says otherwise
HOSTS: Mapping[str, Host] = {
    host.name: host for host in (DEFAULT_HOST, Copilot(), Codex(), OpenCode(), Gemini())
}


def host_of(file: Path, settings: Mapping[str, Any]) -> Host:
    """Gives the host that an agent file is written for, by its place or else by its keys."""
    hosts = list(HOSTS.values())[::-1]  # other hosts read the default host's folder too
    by_place = [host for host in hosts if host.recognises(file)]
    by_keys = [host for host in hosts if host.recognises_keys(settings)]
    return (by_place or by_keys or [DEFAULT_HOST])[0]
