"""The target of any host: its agents, skills and hooks, as its record says."""

from collections.abc import Iterator
from posixpath import normpath

from contractc.hosts.hosted import HostedAgent
from contractc.hosts.roster import Roster
from contractc.json_text import pretty
from contractc.targets import skills
from contractc.targets.agents import as_prompt, body
from contractc.targets.build import Build
from contractc.targets.hooks import hook_files
from contractc.targets.host_warnings import warn_of_roster
from contractc.templating import fill
from contractc.workspace import frontmatter
from contractc.workspace.outputs import File, Output


def host_files(build: Build, roster: Roster) -> Iterator[Output]:
    host, target = roster.host, roster.target
    assert target is not None
    warn_of_roster(roster, build.problems)
    for path, manifest in host.manifests(build.registry).items():
        yield File(normpath(f"{target.folder}/{path}"), pretty(manifest), target.at)
    for hosted in roster.agents:
        if not roster.reads_itself(hosted.agent):
            yield _agent_file(build, roster, hosted)
    if top := host.top_folder(target.folder):
        yield from skills.whole_files(build, host, top)
    if roster.hooks and roster.hooks.target == host.target:  # `plugin` and `hooks` write their own
        yield from hook_files(build, roster)


def _agent_file(build: Build, roster: Roster, hosted: HostedAgent) -> File:
    agent = hosted.agent
    prompt = as_prompt(build, roster, agent, body(roster, agent))
    settings, text = roster.host.render(hosted, prompt, build.notice, build.problems)
    if settings is not None:
        text = fill("agents/agent.md", frontmatter=frontmatter.write(settings, build.notice), body=text)
    return File(roster.path_of(agent), text, agent.at, source=build.source_of(agent.file or agent.prompt))
