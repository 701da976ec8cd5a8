"""Finds out whether the generated files are where the host looks: in place, behind a link or as a copy."""

import os
import posixpath
import shlex
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from contractc.diagnostics import CommandError
from contractc.doctor.findings import Finding, shown
from contractc.doctor.settings import setting, switches
from contractc.hosts.commands import (
    SCRIPT,
    climb,
    hooks_file,
    powershell_command,
    script_folder,
    shell_command,
)
from contractc.hosts.roster import Roster
from contractc.names import kebab_case
from contractc.runtime.core.wording import counted, listed
from contractc.targets.hooks import loaded_file
from contractc.workspace.git import git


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
            step = self.host.how_to_install.format(shlex.quote(shown(self.package)))
            if self.installed is None:
                yield Finding("problem", f"{title} does not have {shown(self.package)}. {step}")
                return
            if self.host.installs_by_option:
                yield Finding("to do", step)
            places.append(self.installed / self._agents_in_package())
        seen = {
            _content(file) for place in places for file in place.rglob("*") if file.suffix in (".md", ".toml")
        }
        files = self._agent_files
        if unseen := [name for name, file in files.items() if _content(file) not in seen - {None}]:
            where = shown(places[-1] if self.package else places[0])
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
        host, generated, holders = self.host, self._generated_hooks, self._holders
        if turned_off := list(switches(host, self.project)):
            yield from turned_off
        elif holders and (file := self._stale_copy()):
            yield Finding("problem", f"{shown(file)} is not as generated; install it again.")
        elif holders:
            yield Finding("ok", f"The hooks are in {shown(holders[0])}.")
            yield from self._of_subfolders(holders)
        elif not self.package:
            place = self.project / host.reads_hooks_in[0].replace("**/", "").replace("*", generated.stem)
            copy = f"copy the hooks of {shown(generated)} to {shown(place)}, in place of any older ones"
            fix = "run `contractc generate`" if shown(place) == shown(generated) else copy
            yield Finding("problem", f"{host.title} does not have these hooks; {fix}.")
        elif self.installed:
            yield Finding("problem", f"{shown(self.installed)} has other hooks than these; install it again.")

    def of_clones(self) -> Iterator[Finding]:
        """Gives a finding if git ignores a file that the host needs, so that a teammate never gets it."""
        files = list(self._agent_files.values())
        if self.roster.hooks:
            holders = [self._generated_hooks] if self.package else self._holders[:1]
            files = [*holders, self._generated_scripts / SCRIPT, *files]
        with suppress(CommandError):  # git fails if it ignores none, and outside a repository
            paths = (os.path.relpath(file, self.project) for file in files)
            ignored = git(self.project, "check-ignore", "--", *paths).decode(errors="replace").splitlines()
            yield Finding("to do", f"Git ignores {listed(ignored, most=2)}, which a fresh clone needs.")

    @cached_property
    def scripts(self) -> Path:
        """Gives the folder of the script that the host would start."""
        if self.installed:
            return self.installed / "hooks"
        if self.host.runs_hooks_in_a_shell or not self._holders:
            return self._generated_scripts
        # A plugin looks beside itself.
        return self._holders[0].resolve().parent / self._generated_scripts.name

    @cached_property
    def _agent_files(self) -> dict[str, Path]:
        return {
            one.agent.name: self.folder / loaded_file(self.roster, one.agent) for one in self.roster.agents
        }

    @cached_property
    def _generated_hooks(self) -> Path:
        assert self.roster.hooks
        return self.folder / hooks_file(self.roster.registry, self.host, self.roster.hooks)

    @cached_property
    def _generated_scripts(self) -> Path:
        assert self.roster.hooks
        return self.folder / script_folder(self.roster.registry, self.host, self.roster.hooks)

    @cached_property
    def _holders(self) -> list[Path]:
        """Gives the files that the host reads and that hold our hooks."""
        settings = [file for pattern in self.host.reads_hooks_in for file in self.project.glob(pattern)]
        read = [self.installed / "hooks" / self._generated_hooks.name] if self.installed else settings
        return list(filter(self._holds_hooks, read))

    def _holds_hooks(self, file: Path) -> bool:
        """Tells whether a file is a copy of our plugin, or has all of our hooks among its own."""
        if not self.host.runs_hooks_in_a_shell:
            return _content(file) == _content(self._generated_hooks)
        assert self.roster.hooks
        setup = self.roster.registry, self.host, self.roster.hooks
        ours = self.host.hook_config(shell_command(*setup), powershell_command(*setup))["hooks"]
        return all(
            isinstance(theirs := setting(file, f"hooks.{event}"), list) and entry in theirs
            for event, entries in ours.items()
            for entry in entries
        )

    def _stale_copy(self) -> Path | None:
        """Gives a file of the hook that the host has in another version, as after a contract was edited."""
        ours = self._generated_scripts
        if self.scripts.resolve() == ours.resolve():
            return None
        files = (file for file in sorted(ours.rglob("*")) if file.suffix in (".py", ".json", ".txt"))
        copies = {self.scripts / file.relative_to(ours): file for file in files}
        return next((copy for copy, file in copies.items() if _content(copy) != _content(file)), None)

    def _agents_in_package(self) -> str:
        assert self.roster.target and self.package
        return os.path.relpath(self.folder / self.roster.target.folder / "agents", self.package)

    def _of_subfolders(self, holders: list[Path]) -> Iterator[Finding]:
        missed = {self.project / path for path in self.host.reads_only_where_started}
        if set(holders) <= missed:
            is_below = self.project.resolve() in Path.cwd().parents
            limit = f"{self.host.title} reads {shown(holders[0])} only when it is started in {self.project}"
            fix = f"to start it in a subfolder, put the hooks in {self.host.reads_hooks_in[-1]} too"
            yield Finding("problem" if is_below else "note", f"{limit}; {fix}.")


def _content(file: Path) -> bytes | None:
    return file.read_bytes().replace(b"\r\n", b"\n") if file.is_file() else None
