"""The markdown in an agent's hand-written `file`, which for Codex stands inside TOML."""

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.hosts import HOSTS
from contractc.runtime.core.wording import listed
from contractc.workspace import toml_agents


def markdown_of(file: ir.Prose | None, host: str, at: Location, problems: Problems) -> ir.Prose | None:
    """Gives the file as markdown. Text from TOML gets an empty frontmatter, lest a `---` in it start one."""
    is_toml = toml_agents.is_toml(HOSTS[host].agent_file)
    if file and toml_agents.is_toml(file.path) != is_toml:
        hosts = (f"`host: {name}`" for name in HOSTS if toml_agents.is_toml(HOSTS[name].agent_file))
        problems.error(at, f"a `file` ends in .toml if its agent has {listed(hosts, 'or')}, and only then")
    elif file and is_toml:
        try:
            return ir.Prose(file.path, "---\n---\n" + toml_agents.read(file.text, file.path).instructions)
        except CommandError as refusal:
            problems.extend(refusal.diagnostics)
    return file
