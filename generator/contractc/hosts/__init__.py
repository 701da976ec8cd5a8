"""All that is particular to a host, one record for each. No other part of the compiler asks which it is."""

from collections.abc import Mapping

from contractc.hosts.claude import Claude
from contractc.hosts.codex import Codex
from contractc.hosts.copilot import Copilot
from contractc.hosts.gemini import Gemini
from contractc.hosts.host import Host
from contractc.hosts.opencode import OpenCode
from contractc.hosts.tools import bare_tool, split_tools

__all__ = ["HOSTS", "Host", "bare_tool", "split_tools"]

HOSTS: Mapping[str, Host] = {host.name: host for host in (Claude(), Copilot(), Codex(), OpenCode(), Gemini())}
