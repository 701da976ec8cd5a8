"""Whether the generated files are where the host looks, be it in place, behind a link or as a copy."""

import json
import os
import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from contractc.doctor.findings import Finding
from contractc.hosts.commands import climb, hooks_file
from contractc.hosts.roster import Roster
from contractc.names import kebab_case
from contractc.runtime.core.wording import counted, listed


class Placement:
    def __init__(self, roster: Roster, folder: Path) -> None:
        self.roster, self.host, self.folder = roster, roster.host, folder
        target, hooks = roster.target, roster.hooks
        paths = [hosted.agent.file.path for hosted in roster.agents if hosted.agent.file]
        levels = climb(hooks.folder if hooks else target.folder if target else paths[0])
        self.project = Path(os.path.abspath(folder / ("../" * levels)))  # noqa: PTH100  (links stay)
        # The plugin or the extension: where it is generated, and where the host has it.
        self.package = self.installed = None
        if target and (hooks.is_packaged if hooks else self.host.is_always_packaged):
            self.package = folder / (posixpath.dirname(hooks.folder) if hooks else target.folder)
            self.installed = self.host.installed_package(kebab_case(roster.registry.name), self.package)

    def of_agents(self) -> Iterator[Finding]:
        roster, title = self.roster, self.host.title
        places = [self.project / place for place in self.host.reads_agents_in]
        has_prefix = any(hosted.agent.agent_type != hosted.agent.host_name for hosted in roster.agents)
        if has_prefix and self.host.has_namespaces and not self.package:
            yield Finding("to do", "Install the plugin that `namespace` names, with these agents in it.")
            return
        if self.package:
            step = self.host.how_to_install.format(_shown(self.package))
            if self.installed is None:
                yield Finding("problem", f"{title} does not have {_shown(self.package)}. {step}")
                return
            if self.host.installs_by_option:
                yield Finding("to do", step)
            places.append(self.installed / self._agents_in_package())
        seen = {
            _content(file) for place in places for file in place.rglob("*") if file.suffix in (".md", ".toml")
        }
        files = {}
        for agent in (hosted.agent for hosted in roster.agents):
            is_copied = self.host.installs_by_option and self.package
            is_own = agent.file and roster.reads_itself(agent) and not is_copied
            files[agent.name] = self.folder / (
                agent.file.path if agent.file and is_own else roster.path_of(agent)
            )
        if unseen := [name for name, file in files.items() if _content(file) not in seen - {None}]:
            where = _shown(places[-1] if self.package else places[0])
            cause = f"{title} does not see {listed(unseen, most=4)} as generated"
            fix = (
                "install it again"
                if self.package
                else f"set the `path` of `targets.{self.host.target}` so that they go there"
            )
            yield Finding("problem", f"{cause}, for it looks in {where}; {fix}.")
        else:
            yield Finding("ok", f"{counted(len(files), 'agent')} where {title} looks.")

    def of_hooks(self) -> Iterator[Finding]:
        roster, host = self.roster, self.host
        assert roster.hooks is not None
        generated = self.folder / hooks_file(roster.registry, host, roster.hooks)
        settings = [file for pattern in host.reads_hooks_in for file in self.project.glob(pattern)]
        read = [self.installed / "hooks" / generated.name] if self.installed else settings
        holders = [file for file in read if _holds(file, generated)]
        if switches := [file for file in settings if _json(file).get("disableAllHooks")]:
            yield Finding(
                "problem", f"`disableAllHooks` in {_shown(switches[0])} turns the hooks off; remove it."
            )
        elif holders:
            yield Finding("ok", f"The hooks are in {_shown(holders[0])}.")
            yield from self._of_subfolders(holders)
        elif not self.package:
            place = _shown(
                self.project / host.reads_hooks_in[0].replace("**/", "").replace("*", generated.stem)
            )
            fix = f"copy the hooks of {_shown(generated)} to {place}, in place of any older ones"
            yield Finding("problem", f"{host.title} does not have these hooks; {fix}.")
        elif self.installed:
            yield Finding(
                "problem", f"{_shown(self.installed)} has other hooks than these; install it again."
            )

    def _agents_in_package(self) -> str:
        assert self.roster.target and self.package
        return os.path.relpath(self.folder / self.roster.target.folder / "agents", self.package)

    def _of_subfolders(self, holders: list[Path]) -> Iterator[Finding]:
        missed = {self.project / path for path in self.host.reads_only_where_started}
        if set(holders) <= missed:
            is_below = self.project.resolve() in Path.cwd().parents
            limit = f"{self.host.title} reads {_shown(holders[0])} only when it is started in {self.project}"
            fix = f"to start it in a subfolder, put the hooks in {self.host.reads_hooks_in[-1]} too"
            yield Finding("problem" if is_below else "note", f"{limit}; {fix}.")


def _holds(file: Path, generated: Path) -> bool:
    """Whether it is a copy, or has all of our hooks among its own."""
    ours, theirs = (_json(each).get("hooks", {}) for each in (generated, file))
    if not ours or not isinstance(theirs, dict):
        return _content(generated) is not None and _content(file) == _content(generated)
    return all(entry in (theirs.get(event) or []) for event, entries in ours.items() for entry in entries)


def _json(file: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def _content(file: Path) -> bytes | None:
    return file.read_bytes().replace(b"\r\n", b"\n") if file.is_file() else None


def _shown(path: Path) -> str:
    return Path(os.path.relpath(path)).as_posix()
