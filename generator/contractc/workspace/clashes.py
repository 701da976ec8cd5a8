"""Paths that cannot be written, whatever the files hold. `--force` overrules none of these."""

import posixpath
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.workspace.disk import Disk
from contractc.workspace.outputs import File, Managed, Output


def folded(real: Path) -> str:
    """Gives a key that is equal for two paths that macOS or Windows takes for the same."""
    return unicodedata.normalize("NFC", str(real)).casefold()


def report_clashes(
    outputs: Sequence[Output], registry: ir.Registry, read: Collection[str], disk: Disk, problems: Problems
) -> None:
    sources = {folded(disk.real(path)): path for path in read}
    embedded = {folded(disk.real(path)): path for path in _embedded_sources(registry, read)}
    taken: dict[str, Output] = {}
    owners: dict[tuple[str, str], Managed] = {}  # of each part of a hand-written file
    folders: dict[str, Output] = {}  # each with the first output that needs it
    first_places: dict[str, Location] = {}  # a folder's fault is told once, not for each file in it
    for output in outputs:
        if fault := _why_unwritable(output, disk):
            problems.error(first_places.setdefault(fault, output.at), fault)
            continue
        key = folded(disk.real(output.path))
        if source := (embedded if isinstance(output, Managed) else sources).get(key):
            problems.error(
                output.at, f"{output.path} would be written over {source}, a source; move one of them"
            )
        elif (first := taken.setdefault(key, output)) is not output and not _can_share(first, output):
            problems.error(output.at, _collision(first, output))
        elif isinstance(output, Managed):
            _report_shared_parts(output, owners, problems)
        folders.setdefault(posixpath.dirname(output.path), output)
    for folder, output in folders.items():
        if obstacle := _file_in_the_way(disk.real_folder(folder), taken, disk):
            message = f"{output.path} needs a folder where the file {obstacle} is; move one of them"
            problems.error(output.at, message)


def _can_share(first: Output, second: Output) -> bool:
    return isinstance(first, Managed) and isinstance(second, Managed) and first.path == second.path


def _report_shared_parts(output: Managed, owners: dict[tuple[str, str], Managed], problems: Problems) -> None:
    parts = ["the frontmatter"] * (output.frontmatter is not None)
    for part in parts + [f'region "{name}"' for name in (*output.regions, *output.typed)]:
        if (first := owners.setdefault((output.path, part), output)) is not output:
            problems.error(output.at, f"{part} of {_collision(first, output)}")
            return


def _embedded_sources(registry: ir.Registry, read: Collection[str]) -> set[str]:
    """Gives the sources that may have no region, since filling it would change what the next run reads.

    Only the `file` of an agent or a skill is both read and written, and its regions are never read.
    """
    owners: list[ir.Agent | ir.Skill] = [*registry.agents.values(), *registry.skills.values()]
    files = {owner.file.path for owner in owners if owner.file}
    prompts = {owner.prompt.path for owner in owners if owner.prompt}
    blocks = {block.source.path for agent in registry.agents.values() for block in agent.blocks}
    return (set(read) - files) | prompts | blocks


def _why_unwritable(output: Output, disk: Disk) -> str | None:
    path = output.path
    if any(character < " " for character in path):
        return f"the path {path!r} holds a control character; remove it"
    if outside := disk.why_outside(path):
        return f"{path if disk.is_link(path) else posixpath.dirname(path) or path} {outside}"
    real = disk.real(path)
    if isinstance(output, Managed):
        return None if real.is_file() else f"there is no file {path}; create it, or correct the path"
    if isinstance(output, File) and disk.is_link(path):
        return f"{path} is a link to {disk.path_of(real)}, but a generated file goes there; remove the link"
    if not real.is_file() and real.exists():
        return f"{path} is a folder, but a generated file goes there; move one of them"
    return None


def _collision(first: Output, second: Output) -> str:
    other = f"the output of {first.at.path}:{first.at.line}" if first.at.line else "another output"
    if first.path == second.path:
        return f"{second.path} is also {other}; rename or move one of them"
    how = "differ only in case" if first.path.casefold() == second.path.casefold() else "are the same file"
    return f"{second.path} and {first.path}, {other}, {how}; rename or move one of them"


def _file_in_the_way(folder: Path, taken: dict[str, Output], disk: Disk) -> str | None:
    for step in (folder, *folder.parents):
        if folded(step) in taken:
            return taken[folded(step)].path
        if step.exists() or step.is_symlink():
            return None if step.is_dir() else disk.path_of(step)
    return None
