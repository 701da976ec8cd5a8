"""All that is particular to a host, one record for each. No other part of the compiler asks which it is."""

from collections.abc import Mapping

from contractc import ir
from contractc.hosts.claude import Claude
from contractc.hosts.codex import Codex
from contractc.hosts.copilot import Copilot
from contractc.hosts.gemini import Gemini
from contractc.hosts.host import Host
from contractc.hosts.opencode import OpenCode
from contractc.hosts.tools import bare_tool, split_tools
from contractc.resources import RUNTIME

__all__ = ["HOSTS", "Host", "bare_tool", "hook_modules", "split_tools"]

HOSTS: Mapping[str, Host] = {host.name: host for host in (Claude(), Copilot(), Codex(), OpenCode(), Gemini())}


def hook_modules(registry: ir.Registry) -> list[str]:
    """The files of the runtime that the registry's hooks need, beside those that check a reply."""
    hooked = {name for name, target in registry.targets.hosts.items() if target.hooks}
    unused = HOSTS.keys() - hooked
    modules = (path for path in (RUNTIME / "hook").glob("*.py") if path.stem not in unused)
    return sorted(f"hook/{path.name}" for path in modules) if hooked else []
