"""The other registries of a project, each of which would undo our work in a file that it shares."""

import contextlib
import os
from pathlib import Path

from contractc.diagnostics import CommandError
from contractc.workspace.disk import Disk
from contractc.workspace.manifest import manifest_path, read_manifest

_SUFFIX = manifest_path("")
_NOT_SEARCHED = {".git", "node_modules", ".venv", "venv", "__pycache__"}


def files_of_other_registries(disk: Disk, own_manifest: str) -> dict[Path, str]:
    """Gives each file that another manifest lists, with the path of its registry."""
    owners: dict[Path, str] = {}
    for folder, subfolders, names in os.walk(disk.tree):
        subfolders[:] = sorted(set(subfolders) - _NOT_SEARCHED)
        for name in sorted(name for name in names if name.endswith(_SUFFIX)):
            registry = Path(folder, name.removesuffix(_SUFFIX))
            with contextlib.suppress(CommandError, OSError):
                if registry.samefile(disk.folder / own_manifest.removesuffix(_SUFFIX)):
                    continue
                other = Disk(registry.parent)
                claims = read_manifest(name, other).claims
                owners |= {other.real(path): disk.path_of(registry) for path in claims}
    return owners
